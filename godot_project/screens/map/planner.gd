class_name Planner
extends Node
## Answers whatever is pointed at on a [Chart] with its way, its card and what it does to the torch.
## With nothing pointed at, it shows the boss.

const NOWHERE: Vector2i = Vector2i(-1, -1)

@export var chart: Chart
@export var gauge: TorchGauge
@export var card: SiteCard
@export var route: RouteSign
## Whether the player can travel and break in from here, or only look.
@export var acts: bool = true

## Whether it stands still, while something plays on the chart.
var held: bool = false

var _view: AdventureView
var _map: MapView
var _pointed: Vector2i = NOWHERE


func _ready() -> void:
	chart.site_pointed.connect(func(site: SiteView) -> void: point_at(site.cell))
	chart.rock_pointed.connect(func(rock: RockView) -> void: point_at(rock.cell))
	chart.left.connect(point_at.bind(NOWHERE))


func show_map(view: AdventureView, map: MapView) -> void:
	# Its buttons change places meanwhile, and tell of a pointer that has not moved.
	var pointed: Vector2i = _pointed
	held = true
	_view = view
	_map = map
	chart.show_map(map, Art.biome(view.biome), not view.torch_is_out)
	chart.show_explorer(view.explorer)
	card.show_biome(Art.biome(view.biome))
	route.show_route(view.route)
	held = false
	point_at(pointed if Rect2i(Vector2i.ZERO, map.size).has_point(pointed) else NOWHERE)


func point_at(cell: Vector2i) -> void:
	var before: Vector2i = _pointed
	_pointed = cell
	if held or _map == null or not is_inside_tree():
		return
	if before != cell and before != NOWHERE and chart.button_at(before) is RockButton:
		(chart.button_at(before) as RockButton).show_tool(false)
	chart.mark(cell)
	var button: Button = chart.button_at(_map.boss if cell == NOWHERE else cell)
	if button is RockButton:
		_show_rock(button as RockButton)
	else:
		_show_site((button as SiteButton).site, cell != NOWHERE)


func _show_site(site: SiteView, is_chosen: bool) -> void:
	var way: Array[Vector2i] = _map.way_to_boss if site.visited else site.way_by
	chart.trail.show_way(way, site.steps if is_chosen else 0, _view.torch)
	gauge.show_plan(_map, _view.torch, way.size())
	card.show_site(site, site.cell == _map.boss)
	if acts and not site.waiting and (not is_chosen or site.cell == _map.explorer):
		card.show_cost(tr(&"map.choose"), "gain")
	else:
		card.show_cost(_cost_of(site, way.size()), "harm" if site.steps > _view.torch else "gain")


func _cost_of(site: SiteView, burnt: int) -> String:
	if site.waiting:
		return tr(&"map.waiting")
	if site.visited:
		return tr(&"map.here" if site.cell == _map.explorer else &"map.visited")
	if site.open and _view.torch_is_out:
		return TorchGauge.toll(_map)
	var detour: int = burnt - _map.way_to_boss.size()
	var sentences: PackedStringArray = [tr(&"map.costs" if site.open else &"map.far")]
	if site.cell != _map.boss:
		sentences.append(tr(&"map.off_the_way" if detour > 0 else &"map.on_the_way"))
	return "\n".join(sentences).format({"steps": site.steps, "detour": detour})


func _show_rock(button: RockButton) -> void:
	var rock: RockView = button.rock
	var breaks: bool = acts and rock.breachable
	var burnt: int = _map.breach_torch if breaks else 0
	chart.trail.show_way(_map.way_to_boss, 0, _view.torch - burnt)
	gauge.show_plan(_map, _view.torch, _map.way_to_boss.size() + burnt)
	card.show_rock(rock)
	button.show_tool(breaks)
	if breaks:
		var words: String = Bindings.prompt(&"map.breach_again" if button.armed else &"map.breach")
		card.show_cost(words.format({"amount": burnt}), "gain")
	else:
		card.show_cost(rock.obstacle if acts and not rock.solid else "", "quiet")
