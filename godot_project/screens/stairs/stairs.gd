class_name StairsScreen
extends Screen
## After a boss: press on, or walk out.

## In place of the stair down, where it leads into the Deep.
@export var deep_arch: Texture2D

@onready var press_on: Doorway = %PressOn
@onready var walk_out: Doorway = %WalkOut
@onready var _room: Room = %Room
@onready var _top_bar: TopBar = %TopBar
@onready var _diorama: Diorama = %Diorama
@onready var _speech: Speech = %Speech
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _sold: Counter = %Sold


func refresh() -> void:
	var view: AdventureView = adventure.view()
	var stairs: StairsView = view.stairs
	if stairs == null:
		return
	_room.show_biome(Art.biome(view.biome))
	_top_bar.show_view(view)
	_diorama.show_explorer(view.explorer)
	_speech.show_view(view)
	_title.text = tr(&"stairs.title").format({"place": view.biome_title})
	_sold.visible = stairs.bag_gold > 0
	_sold.show_value(tr(&"stairs.sold").format({"amount": stairs.bag_gold}), "gain")
	_show_way_down(stairs)
	walk_out.show_tip(Tip.new("ui.stairs_up", tr(&"stairs.walk_out"), tr(&"stairs.homeward")))
	if stairs.into_the_deep:
		_show_the_deep(view)
	walk_out.show_gains({"ui.token": tr(&"stairs.tokens").format({"amount": stairs.exit_tokens})})


func focus_first() -> void:
	var view: AdventureView = adventure.view()
	var is_just_won: bool = (
		view.stairs != null and view.stairs.into_the_deep and view.deep_level == 0
	)
	Focus.give(walk_out if is_just_won else press_on)
	_diorama.explorer.perform(&"cheer")


func _show_way_down(stairs: StairsView) -> void:
	var onward: String = tr(&"stairs.onward").format({"place": stairs.next_title})
	press_on.show_tip(Tip.new("ui.stairs_down", tr(&"stairs.press_on"), onward))
	var gains: Dictionary[String, String] = {"ui.torch": tr(&"stairs.torch")}
	if stairs.rest > 0:
		gains["ui.health"] = tr(&"stake.heal").format({"amount": stairs.rest})
	press_on.show_gains(gains)


func _show_the_deep(view: AdventureView) -> void:
	var facts: Dictionary = {"deep": view.deep_level + 1, "place": view.stairs.next_title}
	if view.deep_level == 0:
		_title.text = tr(&"stairs.won")
	_text.text = "stairs.deep_text"
	press_on.show_arch(deep_arch)
	var title: String = tr(&"stairs.into_the_deep" if view.deep_level == 0 else &"stairs.deeper")
	press_on.show_tip(Tip.new("ui.deep", title, tr(&"stairs.deep_onward").format(facts)))
	walk_out.show_tip(Tip.new("ui.stairs_up", tr(&"stairs.go_home"), tr(&"stairs.victorious")))


func _on_press_on_pressed() -> void:
	_leave_by(adventure.press_on())


func _on_walk_out_pressed() -> void:
	_leave_by(adventure.walk_out())
