@tool
class_name BoardWalls
extends Control
## The rock of a shaped board: a pillar where a cell stands alone, and otherwise one mass of
## masonry, with a coping wherever it meets the floor. It covers the board.

## Two cells square, and seamless.
@export var masonry: Texture2D
@export var pillar: Texture2D
## From the floor inwards, each band of the coping and where it ends, as a share of a cell.
@export var coping_colours: PackedColorArray = PackedColorArray()
@export var coping_depths: PackedFloat32Array = PackedFloat32Array()

## The editor's preview sets these too.
var rock_cells: Array[Vector2i] = []
var rock_bounds: Rect2i
var rock_tint: Color = Color.WHITE


func _draw() -> void:
	var walls: Array[Vector2i] = []
	for cell: Vector2i in rock_cells:
		if is_pillar(cell):
			draw_texture_rect(pillar, _rect_of(cell), false, rock_tint.lerp(Color.WHITE, 0.4))
		else:
			walls.append(cell)
			var quarter: Vector2 = masonry.get_size() / 2.0
			var region: Rect2 = Rect2(Vector2(cell % 2) * quarter, quarter)
			draw_texture_rect_region(masonry, _rect_of(cell), region, rock_tint)
	# The deepest first, so that each band only has to reach the floor.
	for band: int in range(coping_colours.size() - 1, -1, -1):
		for cell: Vector2i in walls:
			_draw_band(cell, coping_depths[band], coping_colours[band] * rock_tint)


func show_rock(board: BoardView, biome: Biome) -> void:
	rock_bounds = Rect2i(Vector2i.ZERO, board.size)
	rock_tint = biome.wall
	rock_cells.clear()
	var faces: PackedStringArray = board.faces
	for y: int in rock_bounds.size.y:
		for x: int in rock_bounds.size.x:
			if faces[y * rock_bounds.size.x + x] == CellFace.ROCK:
				rock_cells.append(Vector2i(x, y))
	queue_redraw()


func is_pillar(cell: Vector2i) -> bool:
	var sides: Array[Vector2i] = BoardGrid.STEPS.values()
	return (
		cell in rock_cells
		and sides.all(func(side: Vector2i) -> bool: return _is_floor(cell + side))
	)


func _is_floor(cell: Vector2i) -> bool:
	return rock_bounds.has_point(cell) and cell not in rock_cells


## Floor on a diagonal gets a square, which joins the bands of an inner corner.
func _draw_band(cell: Vector2i, depth: float, colour: Color) -> void:
	var whole: Rect2 = _rect_of(cell)
	var reach: Vector2 = whole.size - (whole.size * depth).round()
	for y: int in range(-1, 2):
		for x: int in range(-1, 2):
			if _is_floor(cell + Vector2i(x, y)):
				var moved: Rect2 = Rect2(whole.position + Vector2(x, y) * reach, whole.size)
				draw_rect(whole.intersection(moved), colour)


func _rect_of(cell: Vector2i) -> Rect2:
	return BoardCells.rect_of(cell, rock_bounds.size, size)
