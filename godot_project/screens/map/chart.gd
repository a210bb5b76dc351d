class_name Chart
extends Control
## Draws a level's grid: a button for each site, the corridors between them, and the explorer.

signal site_pointed(site: SiteView)
signal site_pressed(site: SiteView)
signal rock_pressed(rock: RockView)

@export var rock_scene: PackedScene
@export var site_scene: PackedScene
@export var corridor_scene: PackedScene
## Seconds for each step of a walk.
@export var step_time: float = 0.18
@export var walked_colour: Color = Color("8d80a6")
@export var open_colour: Color = Color("574b6e")
@export var far_colour: Color = Color("2e273b")
@export var way_colour: Color = Color("f5c566")
## How bright the explorer's light is once the torch is out.
@export var dark_light: float = 0.25

var _map: MapView
var _sites: Dictionary[Vector2i, SiteView] = {}
var _way: Array[Vector2i] = []

@onready var _corridors: Node2D = $Corridors
@onready var _buttons: Control = $Sites
@onready var _explorer: Control = $Explorer
@onready var _light: Control = $Explorer/Light


func _draw() -> void:
	var from: Vector2i = _map.explorer if _map != null else Vector2i.ZERO
	for step: Vector2i in _way:
		draw_dashed_line(_centre(from), _centre(step), way_colour, 5.0, 7.0)
		from = step


func show_map(map: MapView, biome: Biome, lit: bool) -> void:
	_map = map
	_way = []
	_sites.clear()
	Rows.fit(_buttons, site_scene, map.sites.size())
	for index: int in map.sites.size():
		_sites[map.sites[index].cell] = map.sites[index]
		(_buttons.get_child(index) as SiteButton).show_site(map.sites[index], biome)
	Rows.fit($Rocks, rock_scene, map.rock.size())
	_light.modulate.a = 1.0 if lit else dark_light
	_place()


func show_face(face: String) -> void:
	($Explorer/Icon as Icon).key = face


func show_way(way: Array[Vector2i]) -> void:
	_way = way
	queue_redraw()


func button_at(cell: Vector2i) -> Button:
	for index: int in _map.rock.size():
		if _map.rock[index].cell == cell:
			return $Rocks.get_child(index) as Button
	return _buttons.get_child(_sites.keys().find(cell)) as SiteButton


func walk(path: Array[Vector2i]) -> Tween:
	show_way([])
	var tween: Tween = create_tween().set_speed_scale(Preferences.animation_speed())
	for step: Vector2i in path:
		tween.tween_property(_explorer, ^"position", _centre(step), step_time)
	return tween


func _centre(cell: Vector2i) -> Vector2:
	return ((Vector2(cell) + Vector2(0.5, 0.5)) * size / Vector2(_map.size)).round()


func _place() -> void:
	if _map == null:
		return
	for cell: Vector2i in _sites:
		button_at(cell).position = _centre(cell) - button_at(cell).size / 2.0
	for rock: RockView in _map.rock:
		button_at(rock.cell).position = _centre(rock.cell) - button_at(rock.cell).size / 2.0
	_explorer.position = _centre(_map.explorer)
	_lay_corridors()
	queue_redraw()


func _lay_corridors() -> void:
	var ends: Array[Rect2i] = []
	for cell: Vector2i in _sites:
		for step: Vector2i in [Vector2i.RIGHT, Vector2i.DOWN]:
			if _sites.has(cell + step):
				ends.append(Rect2i(cell, step))
	Rows.fit(_corridors, corridor_scene, ends.size())
	var colours: Array[Color] = [far_colour, open_colour, walked_colour]
	for index: int in ends.size():
		var from: Vector2i = ends[index].position
		var to: Vector2i = ends[index].end
		var corridor: Line2D = _corridors.get_child(index) as Line2D
		var ground: Line2D = corridor.get_node(^"Floor")
		corridor.points = [_centre(from), _centre(to)]
		ground.points = corridor.points
		ground.default_color = colours[int(_sites[from].visited) + int(_sites[to].visited)]


func _on_sites_child_entered_tree(node: Node) -> void:
	var button: SiteButton = node as SiteButton
	button.pressed.connect(func() -> void: site_pressed.emit(button.site))
	button.mouse_entered.connect(func() -> void: site_pointed.emit(button.site))
	button.focus_entered.connect(_on_site_focus_entered.bind(button))


func _on_site_focus_entered(button: SiteButton) -> void:
	# On their own site the explorer is better served by the advice on where to go.
	if not Device.pointer_in_use and (button.site.cell != _map.explorer or button.site.waiting):
		site_pointed.emit(button.site)


func _on_rocks_child_entered_tree(node: Node) -> void:
	(node as Button).pressed.connect(func() -> void: rock_pressed.emit(_map.rock[node.get_index()]))
