class_name TalentTree
extends Container
## Stands each [TalentNode] at its column and row, and draws an arrow from all that it requires.

## From one talent to the next. The tree spreads out if it has the room, and scrolls if not.
@export var least_pitch: Vector2 = Vector2(92, 92)
@export var most_pitch: Vector2 = Vector2(160, 130)
@export var closed_link: Color = Color("574b6e")
@export var link_width: float = 4.0
## How far a link bows out to pass a talent that stands in its way, as a share of the pitch.
@export var bow: float = 0.55


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN:
		_arrange()


func _draw() -> void:
	var nodes: Dictionary[String, TalentNode] = {}
	for node: TalentNode in get_children():
		nodes[node.entry.id] = node
	for node: TalentNode in get_children():
		for id: String in node.entry.requires:
			if nodes.has(id):
				_draw_link(nodes[id], node)


func _arrange() -> void:
	if get_child_count() == 0:
		return
	var cells: Rect2 = Rect2(_cell_of(get_child(0) as TalentNode), Vector2.ZERO)
	for node: TalentNode in get_children():
		cells = cells.expand(_cell_of(node))
	var count: Vector2 = cells.size + Vector2.ONE
	custom_minimum_size = count * least_pitch
	var pitch: Vector2 = (size / count).clamp(least_pitch, most_pitch)
	var first: Vector2 = ((size - count * pitch).max(Vector2.ZERO) + pitch) / 2.0
	for node: TalentNode in get_children():
		var centre: Vector2 = first + (_cell_of(node) - cells.position) * pitch
		node.size = node.custom_minimum_size
		node.position = (centre - node.size / 2.0).round()
		node.focus_neighbor_left = _way_from(node, Vector2.LEFT)
		node.focus_neighbor_right = _way_from(node, Vector2.RIGHT)
		node.focus_neighbor_top = _way_from(node, Vector2.UP)
		node.focus_neighbor_bottom = _way_from(node, Vector2.DOWN)
	queue_redraw()


## Sideways the focus keeps to its row, and up or down it goes to the next row that has any talent.
## So each is reached, whatever the tree's shape. Past an edge, the way is left to Godot.
func _way_from(node: TalentNode, direction: Vector2) -> NodePath:
	var way: NodePath = ^""
	var nearest: Vector2 = Vector2.INF
	for other: TalentNode in get_children():
		var offset: Vector2 = _cell_of(other) - _cell_of(node)
		var away: Vector2 = Vector2(offset.dot(direction), absf(offset.cross(direction)))
		if away.x > 0.0 and (direction.x == 0.0 or away.y == 0.0) and away < nearest:
			nearest = away
			way = node.get_path_to(other)
	return way


func _cell_of(node: TalentNode) -> Vector2:
	return Vector2(node.entry.column, node.entry.row)


func _draw_link(from: TalentNode, to: TalentNode) -> void:
	var start: Vector2 = from.get_rect().get_center()
	var end: Vector2 = to.get_rect().get_center()
	var way: PackedVector2Array = [start, end]
	if _is_blocked(from, to):
		var along: Vector2 = start.direction_to(end) * least_pitch * bow
		way = [start, start + along + along.orthogonal(), end - along + along.orthogonal(), end]
	var colour: Color = Art.colour("control") if from.entry.owned else closed_link
	if to.is_affordable:
		colour = Art.colour("gain")
	draw_polyline(way, Art.colour("outline"), link_width + 4.0, true)
	draw_polyline(way, colour, link_width, true)
	var back: Vector2 = end.direction_to(way[-2])
	var tip: Vector2 = end + back * (to.size.x / 2.0 - 1.0)
	var wing: Vector2 = back.orthogonal() * link_width * 2.0
	var base: Vector2 = tip + back * link_width * 2.5
	draw_colored_polygon([tip, base + wing, base - wing], colour)


func _is_blocked(from: TalentNode, to: TalentNode) -> bool:
	for node: TalentNode in get_children():
		var centre: Vector2 = node.get_rect().get_center()
		var nearest: Vector2 = Geometry2D.get_closest_point_to_segment(
			centre, from.get_rect().get_center(), to.get_rect().get_center()
		)
		if node != from and node != to and nearest.distance_to(centre) < node.size.x / 2.0:
			return true
	return false
