class_name EntryPage
extends HBoxContainer
## Entries on buttons, under `%Entries`, and the selected one in full beside them. The selection
## follows the focus, so a press by key or pad leaps over the other entries to what can be done.

@export var tile_scene: PackedScene

var home: Profile
var entries: Array[Entry] = []
var selected: int = 0

@onready var shelf: Container = %Entries


func show_profile(adventure: Adventure) -> void:
	home = adventure.home()
	_refill()


func select(index: int) -> void:
	selected = clampi(index, 0, maxi(entries.size() - 1, 0))
	for tile: Button in shelf.get_children():
		tile.set_pressed_no_signal(tile.get_index() == selected)
	_show_entry(entries[selected] if not entries.is_empty() else null)
	var onward: Control = _onward()
	if onward != null and not entries.is_empty():
		onward.focus_neighbor_left = onward.get_path_to(selected_tile())


func selected_tile() -> Button:
	return shelf.get_child(selected) as Button


func _refill() -> void:
	entries = _fetch()
	Rows.fit(shelf, tile_scene, entries.size())
	for tile: Button in shelf.get_children():
		if not tile.pressed.is_connected(_on_tile_pressed):
			tile.toggle_mode = true
			tile.pressed.connect(_on_tile_pressed.bind(tile))
			tile.focus_entered.connect(_on_tile_focused.bind(tile))
		_dress(tile, entries[tile.get_index()])
	select(selected)


func _fetch() -> Array[Entry]:
	return []


func _dress(_tile: Button, _entry: Entry) -> void:
	pass


## `_entry` is null on an empty page.
func _show_entry(_entry: Entry) -> void:
	pass


## Where a press on an entry takes the focus; null for nowhere.
func _onward() -> Control:
	return null


func _on_tile_focused(tile: Button) -> void:
	if tile.get_index() != selected:
		select(tile.get_index())


func _on_tile_pressed(tile: Button) -> void:
	_on_tile_focused(tile)
	tile.set_pressed_no_signal(true)
	var onward: Control = _onward()
	var is_closed: bool = onward == null or onward is Button and (onward as Button).disabled
	if not is_closed and not Device.pointer_in_use:
		Focus.give(onward)
