class_name CampScreen
extends Screen
## Plan, carry out, be answered.

@export var tile_scene: PackedScene
@export var slot_scene: PackedScene
@export var folk_scene: PackedScene

@onready var activities: GridContainer = %Activities
@onready var plan: HBoxContainer = %Plan
@onready var go_button: Button = %Go
@onready var gate: InputGate = $Gate
@onready var _backdrop: Backdrop = $Backdrop
@onready var _top_bar: TopBar = %TopBar
@onready var _explorer: Creature = %Explorer
@onready var _speech: Speech = %Speech
@onready var _greeting: Label = %Greeting
@onready var _folk: VBoxContainer = %Folk
@onready var _advice: Label = %Advice
@onready var _outcome: Label = %Outcome


func refresh() -> void:
	var view: AdventureView = adventure.view()
	var camp: CampView = view.camp
	if camp == null:
		return
	_backdrop.show_biome(Art.biome(view.biome))
	_top_bar.show_view(view)
	_speech.show_view(view)
	_explorer.kind = view.explorer
	_greeting.text = tr(&"camp.greeting").format({"title": view.title})
	Rows.fit(_folk, folk_scene, camp.folk.size())
	for index: int in camp.folk.size():
		(_folk.get_child(index) as FolkRow).show_folk(camp.folk[index])
	Rows.fit(activities, tile_scene, camp.activities.size())
	for index: int in camp.activities.size():
		var entry: Entry = camp.activities[index]
		var tile: EntryTile = activities.get_child(index) as EntryTile
		tile.show_entry(entry, not entry.obstacle.is_empty(), entry.owned)
	_show_plan(camp)
	_advice.text = tr(&"camp.done_text" if camp.done else &"camp.plan_text")
	topic_met.emit("camp")


func focus_first() -> void:
	if adventure.view().camp.done:
		Focus.give(go_button)
	else:
		Focus.first_in(activities)


func _show_plan(camp: CampView) -> void:
	Rows.fit(plan, slot_scene, camp.slots)
	for index: int in camp.slots:
		var thing: Thing = camp.plan[index] if index < camp.plan.size() else null
		(plan.get_child(index) as Slot).show_thing(thing, "" if camp.done else tr(&"camp.unplan"))
	_outcome.text = camp.result if camp.done else camp.preview
	go_button.text = "camp.leave" if camp.done else "camp.rest"
	var ready_to_go: bool = camp.done or camp.plan.size() == camp.slots
	go_button.theme_type_variation = &"PrimaryButton" if ready_to_go else &""


func _plan(tile: EntryTile) -> void:
	Sound.play(&"note" if adventure.plan(tile.get_index()).ok else &"refuse")
	refresh()


func _unplan(slot: Slot) -> void:
	Sound.play(&"unflag" if adventure.unplan(slot.get_index()).ok else &"refuse")
	refresh()


func _rest() -> void:
	adventure.rest()
	Sound.play(&"heal")
	gate.blink()
	_explorer.perform(&"cheer")
	refresh()


func _on_go_pressed() -> void:
	var camp: CampView = adventure.view().camp
	if camp.done:
		_leave_by(adventure.leave())
	elif camp.plan.is_empty():
		Dialog.ask(self, &"guard.title", tr(&"camp.idle"), &"camp.leave", _leave_idle)
	else:
		_rest()


func _leave_idle() -> void:
	_leave_by(adventure.leave())


func _on_activities_child_entered_tree(node: Node) -> void:
	(node as EntryTile).pressed.connect(_plan.bind(node))


func _on_plan_child_entered_tree(node: Node) -> void:
	(node as Slot).pressed.connect(_unplan.bind(node))
