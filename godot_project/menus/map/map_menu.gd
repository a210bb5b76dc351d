class_name MapMenu
extends Modal
## The level's map, to be looked at from any other screen of an adventure.

const SCENE: String = "res://menus/map/map_menu.tscn"

var adventure: Adventure

@onready var chart: Chart = %Chart
@onready var _planner: Planner = $Planner
@onready var _title: Label = %Title
@onready var _place: Label = %Place
@onready var _torch: Counter = %Torch


static func open(beneath: Control, shown: Adventure) -> void:
	var menu: MapMenu = (load(SCENE) as PackedScene).instantiate() as MapMenu
	menu.adventure = shown
	menu.open_over(beneath)


func _ready() -> void:
	super()
	if adventure == null:
		adventure = Adventure.sample("map_draughts")
	var view: AdventureView = adventure.view()
	_title.text = view.biome_title
	_place.text = tr(&"top.level").format({"level": view.level})
	_torch.show_value(str(view.torch), "harm" if view.torch_is_out else "plain")
	_planner.show_map(view, adventure.chart())


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"map"):
		accept_event()
		close()
	else:
		super(event)


func focus_first() -> void:
	Focus.give(chart.button_at(adventure.chart().explorer))
