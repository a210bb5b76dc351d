class_name StairsScreen
extends Screen
## After a boss: press on, or walk out.

@onready var press_on: Card = %PressOn
@onready var walk_out: Card = %WalkOut
@onready var _backdrop: Backdrop = $Backdrop
@onready var _top_bar: TopBar = %TopBar
@onready var _vignette: Vignette = %Vignette
@onready var _speech: Speech = %Speech
@onready var _title: Label = %Title
@onready var _sold: Counter = %Sold


func refresh() -> void:
	var view: AdventureView = adventure.view()
	var stairs: StairsView = view.stairs
	if stairs == null:
		return
	_backdrop.show_biome(Art.biome(view.biome))
	_top_bar.show_view(view)
	_vignette.show_view(view)
	_speech.show_view(view)
	_title.text = tr(&"stairs.title").format({"place": view.biome_title})
	_sold.visible = stairs.bag_gold > 0
	_sold.show_value(tr(&"stairs.sold").format({"amount": stairs.bag_gold}), "gain")
	var below: Dictionary = {"place": stairs.next_title, "amount": stairs.rest}
	var onward: String = tr(&"stairs.press_on_text").format(below)
	press_on.show_tip(Tip.new("ui.stairs_down", tr(&"stairs.press_on"), onward))
	var homeward: String = tr(&"stairs.walk_out_text").format({"amount": stairs.exit_tokens})
	walk_out.show_tip(Tip.new("ui.stairs_up", tr(&"stairs.walk_out"), homeward))


func focus_first() -> void:
	Focus.give(press_on)
	_vignette.explorer.perform(&"cheer")


func _on_press_on_pressed() -> void:
	_leave_by(adventure.press_on())


func _on_walk_out_pressed() -> void:
	_leave_by(adventure.walk_out())
