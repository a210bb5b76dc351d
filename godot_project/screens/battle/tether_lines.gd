class_name TetherLines
extends Control
## The lines from tethered cells to their enemies' intents. One shows only while it is pointed at,
## as it grows and as it snaps. It crosses the board between two rows, so it covers no number.

@export var chamber: Chamber
@export var stage: Stage
@export var width: float = 3.5
## How high a line arches over the stage, in pixels.
@export var arch: float = 70.0
## Pixels between the beads that run from the cell to the enemy, and their pixels a second.
@export var bead_gap: float = 34.0
@export var bead_speed: float = 60.0
@export_group("Seconds")
@export var grow_time: float = 0.45
## A grown line lingers, and fades in the last third of this.
@export var linger_time: float = 0.9
@export var snap_time: float = 0.5

## The tethers whose lines are pointed at.
var pointed: Array[int] = []

var _clock: float = 0.0
var _grown_at: float = -INF
var _snaps: Array[Snap] = []


class Snap:
	var way: Curve2D
	var colour: Color
	var began: float


func _process(delta: float) -> void:
	_clock += delta
	while not _snaps.is_empty() and _clock > _snaps[0].began + snap_time:
		_snaps.pop_front()
	queue_redraw()
	set_process(not pointed.is_empty() or not _snaps.is_empty() or _is_growing())


func _draw() -> void:
	for tether: TetherView in chamber.grid.overlay.tethers:
		var colour: Color = Art.colour(Threat.tone_of(tether.index))
		if tether.cut:
			continue
		if tether.index in pointed:
			for way: Curve2D in _ways_of(tether):
				_draw_pointed(way, colour)
		elif _is_growing():
			var age: float = _clock - _grown_at
			colour.a = minf(3.0 * (grow_time + linger_time - age) / linger_time, 1.0)
			for way: Curve2D in _ways_of(tether):
				_draw_part(way, 1.0 - minf(age / grow_time, 1.0), 1.0, colour, 0.0)
	for each: Snap in _snaps:
		_draw_snap(each)


## By [member TetherView.index]; -1 for none.
func point_at_one(index: int) -> void:
	pointed.assign([index] if index >= 0 else [])
	set_process(true)


## All the tethers of an enemy; -1 for none.
func point_at_enemy(number: int) -> void:
	pointed.clear()
	for tether: TetherView in chamber.grid.overlay.tethers:
		if tether.enemy == number:
			pointed.append(tether.index)
	set_process(true)


## Every tether reaches out from its enemy.
func grow() -> void:
	if Preferences.lively():
		_grown_at = _clock
		set_process(true)


func snap(index: int) -> void:
	var tether: TetherView = chamber.grid.overlay.tether(index)
	if tether == null or not Preferences.lively():
		return
	for way: Curve2D in _ways_of(tether):
		var each: Snap = Snap.new()
		each.way = way
		each.colour = Art.colour(Threat.tone_of(index))
		each.began = _clock
		_snaps.append(each)
	set_process(true)


func _is_growing() -> bool:
	return _clock < _grown_at + grow_time + linger_time


func _ways_of(tether: TetherView) -> Array[Curve2D]:
	var ways: Array[Curve2D] = []
	var badge: Control = stage.badge_of(tether.index)
	if badge == null:
		return ways
	var goal: Rect2 = badge.get_global_rect()
	var top: Vector2 = Vector2(goal.get_center().x, goal.position.y) - global_position
	# The stage may stand on either side of the board.
	var towards: float = 1.0 if stage.global_position.x >= chamber.global_position.x else -1.0
	var edge: float = _side_of(chamber.grid, towards)
	for cell: Vector2i in _ends_of(tether):
		var tile: Rect2 = chamber.grid.tile_at(cell).get_global_rect()
		var start: Vector2 = Vector2(tile.get_center().x, tile.position.y) - global_position
		var way: Curve2D = Curve2D.new()
		way.bake_interval = 10.0
		way.add_point(start)
		if start.y < top.y + arch * 2.0:
			way.add_point(Vector2(edge, start.y), Vector2.ZERO, Vector2(towards * arch * 1.5, 0.0))
		else:
			# From a low row it climbs beside the board, and so keeps off the forecast.
			var side: float = (_side_of(chamber, towards) + _side_of(stage, -towards)) / 2.0
			var turn: Vector2 = Vector2(side, top.y + arch)
			var reach: float = turn.x - edge
			way.add_point(Vector2(edge, start.y), Vector2.ZERO, Vector2(reach * 1.5, 0.0))
			way.add_point(turn, Vector2(0.0, start.y - turn.y), Vector2(0.0, -arch * 2.0))
		way.add_point(top, Vector2(-towards * arch, -arch * 1.5))
		ways.append(way)
	return ways


## The x of a control's right side, or of its left if `towards` is negative.
func _side_of(control: Control, towards: float) -> float:
	var rect: Rect2 = control.get_global_rect()
	return (rect.end.x if towards > 0.0 else rect.position.x) - global_position.x


## The cells that it still holds, or those that cut it. A lane has one line, from a corner.
func _ends_of(tether: TetherView) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	if tether.kind == TetherKind.LANE:
		for cell: Vector2i in tether.cells:
			if cells.is_empty() or cell.x > cells[0].x:
				cells.assign([cell])
		return cells
	for place: int in tether.cells.size():
		if (tether.worked[place] == 1) == tether.cut:
			cells.append(tether.cells[place])
	return cells


func _draw_pointed(way: Curve2D, colour: Color) -> void:
	_draw_part(way, 0.0, 1.0, colour, 0.0)
	var along: float = fmod(_clock * bead_speed, bead_gap) if Preferences.lively() else 0.0
	while along < way.get_baked_length():
		draw_circle(way.sample_baked(along), width, colour.lightened(0.5), true, -1.0, true)
		along += bead_gap


## It flashes taut, and then its halves whip back to their ends.
func _draw_snap(each: Snap) -> void:
	var age: float = (_clock - each.began) / snap_time
	var left: float = 1.0 - ease(maxf(age - 0.2, 0.0) / 0.8, 0.5)
	var colour: Color = Color.WHITE.lerp(each.colour, minf(age * 3.0, 1.0))
	_draw_part(each.way, 0.0, 0.6 * left, colour, 0.0)
	_draw_part(each.way, 1.0 - 0.4 * left, 1.0, colour, (1.0 - left) * arch / 4.0)


## `from` and `to` are shares of the way.
func _draw_part(way: Curve2D, from: float, to: float, colour: Color, wobble: float) -> void:
	var baked: PackedVector2Array = way.get_baked_points()
	var points: PackedVector2Array = baked.slice(
		roundi(from * baked.size()), roundi(to * baked.size())
	)
	if points.size() < 2:
		return
	for index: int in points.size() if wobble > 0.0 else 0:
		points[index].y += (
			sin(index + _clock * 30.0) * wobble * (1.0 - float(index) / points.size())
		)
	draw_polyline(points, Color(Art.colour("outline"), colour.a), width + 3.0, true)
	draw_polyline(points, colour, width, true)
