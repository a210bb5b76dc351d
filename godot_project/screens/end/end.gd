class_name EndScreen
extends Screen
## How the adventure ended, what it came to, and the way into the next.

signal again_requested(departure: Departure)
signal hall_requested

@export var badge_scene: PackedScene
## Seconds before the count begins, and between its sections.
@export var pause_time: float = 0.4

## Whether the figures count up as it opens. Set before the screen enters the tree.
var counts: bool = false

@onready var done_button: Button = %Done
@onready var again_button: Button = %Again
@onready var reckoning: Reckoning = %Reckoning
@onready var tableau: Tableau = %Tableau
@onready var score: ScoreCard = %Score
@onready var gains: Gains = %Gains
@onready var _feats: Feats = %Feats
@onready var _room: Room = %Room
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _who: Label = %Who
@onready var _how: KeywordText = %How
@onready var _where: Label = %Where
@onready var _relics: RelicShelf = %Relics
@onready var _foot: Control = %Foot
@onready var _copy: Button = %Copy


func _ready() -> void:
	super()
	if adventure != null and (counts or get_tree().current_scene == self) and Preferences.lively():
		_count_up()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sheet"):
		accept_event()
		_open_sheet()
	else:
		super(event)


func refresh() -> void:
	reckoning.finish()
	var view: AdventureView = adventure.view()
	if view.epilogue == null:
		return
	_show_fate(view)
	Badge.fill(_relics, badge_scene, view.relics)
	_relics.visible = not view.relics.is_empty()
	_show_score(view.result)
	_feats.show_view(view)
	gains.show_gains(adventure, view)
	# A replay has no profile to gain anything.
	gains.visible = not watching
	_foot.visible = not watching
	_explain_buttons(view)


func is_at_rest() -> bool:
	return super() and not reckoning.is_running()


func focus_first() -> void:
	Focus.give(again_button)


func _show_fate(view: AdventureView) -> void:
	var killer: Thing = view.result.killer if view.result != null else null
	var is_home: bool = view.won and view.health > 0
	var painting: Texture2D = Art.scene(view.epilogue.icon.replace(".", "_")) if is_home else null
	if painting != null:
		_room.show_painting(painting)
	else:
		_room.show_biome(Art.biome(view.biome))
	tableau.show_fate(view, "" if killer == null else killer.icon.get_slice(".", 1))
	_title.text = tr(&"end.given_up") if view.ending == "abandoned" else view.epilogue.title
	Art.tint(_title, "gain" if view.won else "harm")
	var facts: Dictionary = {"place": view.biome_title, "deep": view.deep_level}
	var fate: String = view.ending
	if view.deep_level > 0:
		fate = "left_the_deep" if is_home else "fell_in_the_deep"
	_text.text = tr("end.%s.text" % fate).format(facts)
	_who.text = view.name
	_how.visible = killer != null
	if killer != null:
		_who.text = tr(&"end.killer").format({"name": killer.title})
		_how.words = killer.text
	_where.text = TopBar.whereabouts(view)
	Art.tint(_who, "gain" if killer == null else "harm")


func _show_score(result: ResultView) -> void:
	score.visible = result != null and result.is_scored
	if not score.visible:
		return
	var best: int = 0
	if result.challenge == null:
		for bests: BestsView in adventure.home().records():
			best = bests.score if bests.explorer == result.explorer else best
	else:
		for entry: Entry in adventure.home().challenges():
			best = entry.thing.count if entry.thing.icon == result.challenge.icon else best
	score.show_result(result, best, result.is_best and not watching)


func _explain_buttons(view: AdventureView) -> void:
	_copy.visible = view.result != null
	_copy.text = "end.copy"
	if view.result != null:
		var seed_line: String = tr(&"result.seeded").format({"seed": view.seed})
		Tips.attach(_copy, [Tip.new("", "", view.result.line), Tip.new("", "", seed_line)])
	again_button.accessibility_description = tr(&"end.again_tip")


func _count_up() -> void:
	reckoning.begin()
	reckoning.wait(pause_time / 2.0)
	tableau.enter(reckoning)
	reckoning.wait(pause_time)
	if _feats.blow.visible:
		reckoning.reveal(_feats.blow, &"hit")
		reckoning.wait(pause_time)
	if score.visible:
		score.count_up(reckoning)
	gains.count_up(reckoning)
	reckoning.flourish(Pop.play.bind(again_button, 1.12, 0.5))


func _on_again_pressed() -> void:
	again_requested.emit(NewAdventure.completed(adventure.again(NewAdventure.fresh_seed())))


func _on_talents_pressed() -> void:
	hall_requested.emit()


func _on_review_pressed() -> void:
	var review: ReviewMenu = (load(ReviewMenu.SCENE) as PackedScene).instantiate() as ReviewMenu
	review.open_adventure(adventure)
	review.open_over(self)


func _on_copy_pressed() -> void:
	DisplayServer.clipboard_set(adventure.view().result.line)
	_copy.custom_minimum_size.x = _copy.size.x
	_copy.text = "end.copied"


func _on_done_pressed() -> void:
	finished.emit()
