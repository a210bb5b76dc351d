class_name EntryGrid
extends GridContainer
## A page of entries, one of them selected. Talents stand in their tree, joined by lines.

signal picked(index: int)

@export var tile_scene: PackedScene
@export var list_columns: int = 4
## Pixels between rows, in a tree and in a list.
@export var tree_gap: int = 72
@export var list_gap: int = 8
@export var open_link: Color = Color("3fd0bd")
@export var closed_link: Color = Color("574b6e")

var _tiles_by_id: Dictionary[String, EntryTile] = {}


func _draw() -> void:
	for tile: EntryTile in _tiles_by_id.values():
		for id: String in tile.entry.requires:
			var above: EntryTile = _tiles_by_id.get(id)
			if above != null:
				var from: Vector2 = above.position + above.size * Vector2(0.5, 1.0)
				var to: Vector2 = tile.position + tile.size * Vector2(0.5, 0.0)
				draw_line(from, to, open_link if above.entry.owned else closed_link, 4.0, true)


## A collection dims what is not owned; the other pages dim what cannot be had.
func show_entries(entries: Array[Entry], is_tree: bool, is_collection: bool) -> void:
	var widest: int = 0
	_tiles_by_id.clear()
	Rows.fit(self, tile_scene, entries.size())
	for index: int in entries.size():
		var entry: Entry = entries[index]
		var tile: EntryTile = get_child(index) as EntryTile
		var closed: bool = not entry.owned if is_collection else not entry.obstacle.is_empty()
		tile.show_entry(entry, closed and not entry.owned, entry.owned and not is_collection)
		widest = maxi(widest, entry.column)
		_tiles_by_id[entry.id] = tile
	columns = widest + 1 if is_tree else list_columns
	add_theme_constant_override(&"v_separation", tree_gap if is_tree else list_gap)
	queue_redraw()


## Marks the entry at this index and returns it; null if there is none.
func select(index: int) -> Entry:
	for child: Node in get_children():
		(child as EntryTile).set_pressed_no_signal(child.get_index() == index)
	return (get_child(index) as EntryTile).entry if index >= 0 else null


func _on_child_entered_tree(node: Node) -> void:
	var tile: EntryTile = node as EntryTile
	tile.toggle_mode = true
	tile.pressed.connect(func() -> void: picked.emit(tile.get_index()))
