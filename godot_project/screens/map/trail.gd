class_name Trail
extends Node2D
## The planned way, with a torch in each doorway that burns one, and where the crawlways come out.

@export var crawl_colour: Color = Color("3fd0bd")
@export var lit_disc: Color = Color("62502a")
@export var dark_disc: Color = Color("f0705c")
## How strong the way is beyond the site that is pointed at.
@export var onward_alpha: float = 0.55
@export var dot_gap: float = 12.0
@export var torch_side: float = 28.0
## How far a crawlway bows, as a share of its length.
@export var bow: float = 0.14

## Each a room, and the one that is entered from it.
var legs: Array[Rect2i] = []

var _sites: Dictionary[Vector2i, SiteView] = {}
var _explorer: Vector2i
var _chosen: int = 0
var _lit: int = 0
var _flame: Texture2D
var _smoke: Texture2D


func _ready() -> void:
	_flame = Art.icon("ui.torch", torch_side)
	_smoke = Art.icon("ui.dark", torch_side)


func _draw() -> void:
	for site: SiteView in _sites.values():
		if _sites.has(site.leads_to):
			_draw_crawlway(site)
	for index: int in legs.size():
		var colour: Color = Art.colour("gain" if index < _lit else "harm")
		var is_chosen: bool = index < _chosen
		colour.a = 1.0 if is_chosen else onward_alpha
		var points: PackedVector2Array = _points(legs[index].position, legs[index].end)
		for point: Vector2 in points:
			_dot(point, 3.8 if is_chosen else 2.6, colour)
		if is_chosen or index >= _lit:
			var middle: Vector2 = points[points.size() >> 1]
			var side: Vector2 = Vector2(torch_side, torch_side)
			_dot(middle, torch_side / 2.0, lit_disc if index < _lit else dark_disc)
			draw_texture_rect(
				_flame if index < _lit else _smoke, Rect2(middle - side / 2.0, side), false
			)


func show_sites(sites: Dictionary[Vector2i, SiteView], explorer: Vector2i) -> void:
	_sites = sites
	_explorer = explorer
	show_way([], 0, 0)


## Of the new sites of `way`, the first `chosen` lead to the one pointed at, and `lit` have torch.
func show_way(way: Array[Vector2i], chosen: int, lit: int) -> void:
	_chosen = chosen
	_lit = lit
	legs.clear()
	var reached: Array[Vector2i] = []
	for site: SiteView in _sites.values():
		if site.visited:
			reached.append(site.cell)
	# A step is drawn from the latest room that it could be taken from.
	reached.append(_explorer)
	for step: Vector2i in way:
		var from: Vector2i = reached[reached.rfind_custom(_are_joined.bind(step))]
		legs.append(Rect2i(from, step - from))
		reached.append(step)
	queue_redraw()


func _are_joined(one: Vector2i, other: Vector2i) -> bool:
	var crawls: bool = _sites[one].leads_to == other or _sites[other].leads_to == one
	return crawls or one.distance_squared_to(other) == 1


func _draw_crawlway(site: SiteView) -> void:
	var points: PackedVector2Array = _points(site.cell, site.leads_to)
	# It comes out at the room's edge, clear of what stands there.
	while points.size() > 2 and points[-1].distance_to(Chart.floor_of(site.leads_to)) < 48.0:
		points.remove_at(points.size() - 1)
	draw_polyline(points, Color(Art.colour("outline"), 0.8), 15.0, true)
	draw_polyline(points, Color(crawl_colour, 0.55), 9.0, true)
	_dot(points[-1], 12.0, crawl_colour)
	_dot(points[-1], 5.0, Art.colour("outline"))


func _points(from: Vector2i, to: Vector2i) -> PackedVector2Array:
	var start: Vector2 = Chart.floor_of(from)
	var end: Vector2 = Chart.floor_of(to)
	var bend: Vector2 = Vector2.ZERO
	if from.distance_squared_to(to) > 1:
		bend = (end - start).orthogonal() * bow * (1.0 if from < to else -1.0)
	var count: int = roundi(start.distance_to(end) / dot_gap)
	var points: PackedVector2Array = []
	for index: int in range(1, count + 1):
		var along: float = float(index) / count
		points.append(start.lerp(end, along) + bend * sin(along * PI))
	return points


func _dot(point: Vector2, radius: float, colour: Color) -> void:
	draw_circle(point, radius + 1.6, Color(Art.colour("outline"), colour.a), true, -1.0, true)
	draw_circle(point, radius, colour, true, -1.0, true)
