class_name BoardOverlay
extends Control
## The finds, tethers, lanes and covered runes, over the tiles. Few cells have any, so the tiles
## carry none of it.

@export var find_scene: PackedScene
@export var tether_scene: PackedScene
@export var lane_scene: PackedScene
@export var rune_scene: PackedScene

var tethers: Array[TetherView] = []

var _board: BoardView

@onready var find_marks: Control = $Finds
@onready var tether_marks: Control = $Tethers
@onready var lane_marks: Control = $Lanes
@onready var rune_marks: Control = $Runes


func show_marks(board: BoardView, on_board: Array[TetherView], finds: Array[FindView]) -> void:
	_board = board
	tethers = on_board
	var taken: Array[Vector2i] = []
	Rows.fit(find_marks, find_scene, finds.size())
	for index: int in finds.size():
		var mark: FindMark = find_marks.get_child(index) as FindMark
		var cell: Vector2i = finds[index].cell
		mark.show_find(finds[index], not _is_bare(cell), _has_roots(cell) or _has_terrain(cell))
		_place(mark, cell)
		taken.append(cell)
	taken.append_array(_show_runes(taken))
	_show_tethers(taken)
	_show_lanes()


## Null if there is none with this [member TetherView.index].
func tether(index: int) -> TetherView:
	for each: TetherView in tethers:
		if each.index == index:
			return each
	return null


## Hides a find before the board is shown anew, as it flies off.
func lift_find(cell: Vector2i) -> void:
	for mark: FindMark in find_marks.get_children():
		if mark.cell == cell:
			mark.hide()


## The flag on this cell was wrong, so it cut nothing.
func uncut(cell: Vector2i) -> void:
	for mark: TetherMark in tether_marks.get_children():
		if mark.cell == cell:
			mark.uncut()


func clear() -> void:
	show_marks(_board, [], [])
	Rows.fit(rune_marks, rune_scene, 0)


## Returns their cells. An opened rune is its tile's to show, and a stirred one will never count.
func _show_runes(taken: Array[Vector2i]) -> Array[Vector2i]:
	var cells: BoardCells = BoardCells.new(_board)
	var shown: Array[Vector2i] = []
	for index: int in cells.runes.size():
		if cells.runes[index].is_empty() or cells.faces[index] in [CellFace.RUNE, CellFace.STIRRED]:
			continue
		var cell: Vector2i = BoardCells.cell_at(index, _board.size.x)
		shown.append(cell)
		Rows.fit(rune_marks, rune_scene, maxi(shown.size(), rune_marks.get_child_count()))
		var mark: RuneMark = rune_marks.get_child(shown.size() - 1) as RuneMark
		var glints: bool = not cells.badges[index].is_empty()
		var crowded: bool = cell in taken or glints or not _is_bare(cell)
		mark.show_rune(cell, cells.runes[index], crowded, _has_roots(cell))
		_place(mark, cell)
	Rows.fit(rune_marks, rune_scene, shown.size())
	return shown


func _show_tethers(taken: Array[Vector2i]) -> void:
	var count: int = 0
	for each: TetherView in tethers:
		if each.kind == TetherKind.LANE:
			continue
		for place: int in each.cells.size():
			# Once one of its cells has cut a tether, the others ask for nothing.
			if each.cut and each.worked[place] == 0:
				continue
			var cell: Vector2i = each.cells[place]
			count += 1
			Rows.fit(tether_marks, tether_scene, maxi(count, tether_marks.get_child_count()))
			var mark: TetherMark = tether_marks.get_child(count - 1) as TetherMark
			var plain: bool = _is_bare(cell) and not _has_terrain(cell)
			mark.show_tether(each, place, cell in taken or not _is_bare(cell), plain)
			_place(mark, cell)
	Rows.fit(tether_marks, tether_scene, count)


func _show_lanes() -> void:
	var lanes: Array[TetherView] = tethers.filter(
		func(each: TetherView) -> bool:
			return each.kind == TetherKind.LANE and not each.cells.is_empty()
	)
	Rows.fit(lane_marks, lane_scene, lanes.size())
	for index: int in lanes.size():
		(lane_marks.get_child(index) as LaneMark).show_lane(lanes[index], _board.size)


## Whether the middle of a cell is free: it has no number, flag or note.
func _is_bare(cell: Vector2i) -> bool:
	var index: int = _index_of(cell)
	return _board.faces[index] == CellFace.COVERED and _board.marks[index].is_empty()


func _has_terrain(cell: Vector2i) -> bool:
	return _board.terrains[_index_of(cell)] != CellTerrain.PLAIN


func _has_roots(cell: Vector2i) -> bool:
	for each: TetherView in tethers:
		if each.kind != TetherKind.LANE and not each.cut and cell in each.cells:
			return true
	return false


func _index_of(cell: Vector2i) -> int:
	return cell.y * _board.size.x + cell.x


func _place(mark: Control, cell: Vector2i) -> void:
	var rect: Rect2 = BoardCells.rect_of(cell, _board.size, size)
	mark.position = rect.position
	mark.size = rect.size


func _on_resized() -> void:
	if _board == null:
		return
	for find: FindMark in find_marks.get_children():
		_place(find, find.cell)
	for mark: TetherMark in tether_marks.get_children():
		_place(mark, mark.cell)
	for rune: RuneMark in rune_marks.get_children():
		_place(rune, rune.cell)
