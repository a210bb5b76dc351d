class_name EndScreen
extends Screen
## How the adventure ended, and what it came to.

@export var badge_scene: PackedScene

@onready var done_button: Button = %Done
@onready var _backdrop: Backdrop = $Backdrop
@onready var _picture: Icon = %Picture
@onready var _explorer: Creature = %Explorer
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _figures: GridContainer = %Figures
@onready var _tokens: Counter = %Tokens
@onready var _relics: HFlowContainer = %Relics
@onready var _story: Label = %Story
@onready var _report: Label = %Report
@onready var _unlocked: HFlowContainer = %Unlocked
@onready var _seed: Label = %Seed


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sheet"):
		accept_event()
		_open_sheet()
	else:
		super(event)


func refresh() -> void:
	var view: AdventureView = adventure.view()
	_backdrop.show_biome(Art.biome(view.biome))
	_picture.key = view.epilogue.icon
	_explorer.kind = view.explorer if view.won else ""
	_title.text = view.epilogue.title
	_story.text = view.epilogue.text
	_report.text = view.report
	Badge.fill(_unlocked, badge_scene, view.unlocked)
	_title.add_theme_color_override(&"font_color", Art.colour("gain" if view.won else "harm"))
	_text.text = tr("end.%s.text" % view.ending).format({"place": view.biome_title})
	# Each counter is named after the member of the record that it shows.
	for child: Node in _figures.get_children():
		var figure: String = child.name.to_snake_case()
		var words: String = tr("figure.%s" % figure).format({"amount": view.record.get(figure)})
		(child as Counter).show_value(words)
	var tokens: Dictionary = {"amount": view.record.tokens, "total": adventure.profile().tokens}
	_tokens.show_value(tr(&"end.tokens").format(tokens), "gain")
	Badge.fill(_relics, badge_scene, view.relics)
	_seed.text = view.seed


func focus_first() -> void:
	Focus.give(done_button)


func _on_copy_pressed() -> void:
	DisplayServer.clipboard_set(_seed.text)


func _on_done_pressed() -> void:
	finished.emit()
