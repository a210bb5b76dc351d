class_name Chart
extends Control
## Draws a level as a cutaway: rooms and their doorways, the rock between them, and the explorer.

signal site_pointed(site: SiteView)
signal site_pressed(site: SiteView)
signal rock_pointed(rock: RockView)
signal rock_pressed(rock: RockView)
## The pointer or the focus has left its cell.
signal left

## The size at which the pictures of `art/map/` are drawn.
const CELL: Vector2 = Vector2(120, 116)
## Where a room's doorways meet.
const FLOOR: Vector2 = Vector2(60, 75)
const SIDES: Dictionary[Side, Vector2i] = {
	SIDE_LEFT: Vector2i.LEFT,
	SIDE_TOP: Vector2i.UP,
	SIDE_RIGHT: Vector2i.RIGHT,
	SIDE_BOTTOM: Vector2i.DOWN,
}

@export var room_scene: PackedScene
@export var site_scene: PackedScene
@export var rock_scene: PackedScene
@export var corridor_scene: PackedScene
## Seconds for each step of a walk.
@export var step_time: float = 0.22
## Seconds in which a hollow's rock falls away.
@export var crumble_time: float = 0.5
## The most that a small level is enlarged.
@export var largest: float = 1.4
@export var walked_colour: Color = Color(1.1, 1.0, 0.84)
@export var open_colour: Color = Color(0.92, 0.88, 0.86)
@export var seen_colour: Color = Color(0.66, 0.65, 0.7)
@export var far_colour: Color = Color(0.5, 0.49, 0.57)
## Tints all of those once the torch is out.
@export var dark_colour: Color = Color(0.42, 0.52, 0.74)
## How bright the explorer's light is then.
@export var dark_light: float = 0.25

var _map: MapView
var _biome: Biome
var _lit: bool = true
var _sites: Dictionary[Vector2i, SiteView] = {}
var _buttons: Dictionary[Vector2i, Button] = {}

@onready var trail: Trail = %Trail
@onready var reach: Control = %Reach
@onready var tidings: Tidings = %Tidings
@onready var _bedrock: Control = $Bedrock
@onready var _plan: Control = $Plan
@onready var _rocks: Control = %Rocks
@onready var _rooms: Control = %Rooms
@onready var _corridors: Node2D = %Corridors
@onready var _contents: Control = %Sites
@onready var _explorer: Node2D = %Explorer
@onready var _figure: Miniature = %Figure
@onready var _light: Sprite2D = %Light
@onready var _cursor: Control = %Cursor
@onready var _rubble: CPUParticles2D = %Rubble


static func floor_of(cell: Vector2i) -> Vector2:
	return Vector2(cell) * CELL + FLOOR


## One of some pictures, always the same for a cell; null if there are none.
static func pick(pictures: Array[Texture2D], cell: Vector2i) -> Texture2D:
	return null if pictures.is_empty() else pictures[hash(cell) % pictures.size()]


func show_map(map: MapView, biome: Biome, lit: bool) -> void:
	_map = map
	_biome = biome
	_lit = lit
	_sites.clear()
	_buttons.clear()
	_lay_rooms()
	_lay_rock()
	_lay_corridors()
	_join_buttons()
	trail.show_sites(_sites, map.explorer)
	_bedrock.self_modulate = biome.map_tint() * _shade(seen_colour)
	_light.modulate.a = 1.0 if lit else dark_light
	_explorer.position = floor_of(map.explorer)
	_place()


func show_explorer(kind: String) -> void:
	_figure.role = "explorer"
	_figure.kind = kind


## Marks a cell, and the eight that its draught counts. One outside the map clears the marks.
func mark(cell: Vector2i) -> void:
	_cursor.visible = _buttons.has(cell)
	_cursor.position = Vector2(cell) * CELL
	reach.visible = _sites.has(cell) and _sites[cell].draught >= 0
	var around: Rect2i = Rect2i(cell, Vector2i.ONE).grow(1)
	around = around.intersection(Rect2i(Vector2i.ZERO, _map.size))
	reach.position = Vector2(around.position) * CELL
	reach.size = Vector2(around.size) * CELL


## A [SiteButton] or a [RockButton].
func button_at(cell: Vector2i) -> Button:
	return _buttons[cell]


## Where a cell is on the chart.
func rect_of(cell: Vector2i) -> Rect2:
	return _plan.get_transform() * Rect2(Vector2(cell) * CELL, CELL)


func walk(path: Array[Vector2i]) -> Tween:
	trail.show_way([], 0, 0)
	var tween: Tween = create_tween().set_speed_scale(Preferences.animation_speed())
	var from: Vector2i = _map.explorer
	for step: Vector2i in path:
		tween.tween_callback(_face.bind(step.x - from.x))
		if from.distance_squared_to(step) > 1:
			tween.tween_property(_figure, ^"modulate:a", 0.0, step_time)
			tween.tween_property(_explorer, ^"position", floor_of(step), step_time * 2.0)
			tween.tween_property(_figure, ^"modulate:a", 1.0, step_time)
		else:
			tween.tween_property(_explorer, ^"position", floor_of(step), step_time)
			tween.parallel().tween_method(_stride, 0.0, TAU, step_time)
		from = step
	return tween


## Plays the breaking of a cell that is still drawn as rock.
func crumble(cell: Vector2i, hollow: bool) -> Tween:
	_face(cell.x - _map.explorer.x)
	_figure.perform(&"attack", Preferences.animation_speed())
	_rubble.position = (Vector2(cell) + Vector2(0.5, 0.5)) * CELL
	_rubble.color = _biome.map_tint()
	if Preferences.lively():
		_rubble.restart()
	var rock: Button = button_at(cell)
	Pop.play(rock, 0.88)
	var tween: Tween = create_tween().set_speed_scale(Preferences.animation_speed())
	tween.tween_property(rock, ^"modulate:a", 0.0 if hollow else 1.0, crumble_time)
	tween.tween_callback(rock.set_modulate.bind(Color.WHITE))
	return tween


func _face(towards: int) -> void:
	if towards != 0:
		_figure.scale.x = absf(_figure.scale.x) * signi(towards)


func _stride(phase: float) -> void:
	_figure.rotation = sin(phase) * 0.12 if Preferences.lively() else 0.0


func _place() -> void:
	if _map == null:
		return
	var whole: Vector2 = Vector2(_map.size) * CELL
	var zoom: float = minf(largest, minf(size.x / whole.x, size.y / whole.y))
	# The pictures are sharpest at their own size.
	zoom = 1.0 if zoom > 1.0 and zoom < 1.05 else zoom
	_plan.scale = Vector2(zoom, zoom)
	_plan.position = ((size - whole * zoom) / 2.0).round()


func _shade(light: Color) -> Color:
	return light if _lit else light * dark_colour


func _light_in(site: SiteView) -> Color:
	if site.visited or site.open:
		return _shade(walked_colour if site.visited else open_colour)
	return _shade(seen_colour if site.thing != null else far_colour)


func _lay_rooms() -> void:
	Rows.fit(_rooms, room_scene, _map.sites.size())
	Rows.fit(_contents, site_scene, _map.sites.size())
	for button: SiteButton in _contents.get_children():
		var site: SiteView = _map.sites[button.get_index()]
		var room: MapRoom = _rooms.get_child(button.get_index()) as MapRoom
		room.show_room(site, _biome, _light_in(site), site.cell == _map.boss, _lit)
		room.position = Vector2(site.cell) * CELL
		button.show_site(site, _map)
		button.position = room.position
		_sites[site.cell] = site
		_buttons[site.cell] = button


func _lay_rock() -> void:
	var known: Dictionary[Vector2i, RockView] = {}
	for rock: RockView in _map.rock:
		known[rock.cell] = rock
	Rows.fit(_rocks, rock_scene, _map.size.x * _map.size.y - _sites.size())
	for y: int in _map.size.y:
		for x: int in _map.size.x:
			var cell: Vector2i = Vector2i(x, y)
			if not _sites.has(cell):
				var button: RockButton = _rocks.get_child(_buttons.size() - _sites.size())
				var rock: RockView = known.get(cell)
				var light: Color = (
					walked_colour if rock != null and rock.breachable else seen_colour
				)
				button.show_rock(cell, rock, _biome, _shade(light))
				button.position = Vector2(cell) * CELL
				_buttons[cell] = button


func _lay_corridors() -> void:
	var ends: Array[Rect2i] = []
	for cell: Vector2i in _sites:
		for step: Vector2i in [Vector2i.RIGHT, Vector2i.DOWN]:
			if _sites.has(cell + step):
				ends.append(Rect2i(cell, step))
	Rows.fit(_corridors, corridor_scene, ends.size())
	for corridor: Node2D in _corridors.get_children():
		var pair: Rect2i = ends[corridor.get_index()]
		var light: Color = _light_in(_sites[pair.position]).lerp(_light_in(_sites[pair.end]), 0.5)
		corridor.position = (Vector2(pair.position + pair.end) + Vector2.ONE) * CELL / 2.0
		corridor.modulate = _biome.map_tint() * light
		(corridor.get_node(^"Across") as Node2D).visible = pair.size == Vector2i.RIGHT
		(corridor.get_node(^"Down") as Node2D).visible = pair.size == Vector2i.DOWN


## The arrows go cell by cell, over rock that cannot take the focus.
func _join_buttons() -> void:
	for cell: Vector2i in _buttons:
		for side: Side in SIDES:
			var next: Vector2i = cell + SIDES[side]
			while _buttons.has(next) and _buttons[next].focus_mode == FOCUS_NONE:
				next += SIDES[side]
			var button: Button = _buttons[cell]
			var path: NodePath = button.get_path_to(_buttons[next]) if _buttons.has(next) else ^""
			button.set_focus_neighbor(side, path)


func _on_button_entered_tree(node: Node) -> void:
	var button: Button = node as Button
	button.pressed.connect(_tell.bind(button, site_pressed, rock_pressed))
	button.mouse_entered.connect(_tell.bind(button, site_pointed, rock_pointed))
	button.mouse_exited.connect(left.emit)
	button.focus_entered.connect(_on_focus_moved.bind(button))
	button.focus_exited.connect(_on_focus_moved.bind(null))


func _on_focus_moved(button: Button) -> void:
	if Device.pointer_in_use:
		return
	if button == null:
		left.emit()
	else:
		_tell(button, site_pointed, rock_pointed)


func _tell(button: Button, of_site: Signal, of_rock: Signal) -> void:
	if button is SiteButton:
		of_site.emit((button as SiteButton).site)
	else:
		of_rock.emit((button as RockButton).rock)
