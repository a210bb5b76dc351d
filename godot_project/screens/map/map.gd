class_name MapScreen
extends Screen
## The level's sites, and the choice of where to go.

@export var badge_scene: PackedScene

@onready var chart: Chart = %Chart
@onready var gate: InputGate = $Gate
@onready var _backdrop: Backdrop = $Backdrop
@onready var _top_bar: TopBar = %TopBar
@onready var _vignette: Vignette = %Vignette
@onready var _speech: Speech = %Speech
@onready var _overflow: OverflowNote = %OverflowNote
@onready var _keepsakes: HFlowContainer = %Keepsakes
@onready var _about: TipEntry = %About
@onready var _cost: Label = %Cost


func refresh() -> void:
	var view: AdventureView = adventure.view()
	if view.map == null:
		return
	_backdrop.show_biome(Art.biome(view.biome))
	_top_bar.show_view(view)
	_vignette.show_view(view)
	_speech.show_view(view)
	chart.show_face(view.face)
	_overflow.show_bag_of(adventure)
	_speech.visible = not _overflow.visible
	Badge.fill(_keepsakes, badge_scene, view.keepsakes)
	chart.show_map(view.map, Art.biome(view.biome), not view.torch_is_out)
	_about.show_tip(Tip.new("ui.torch", tr(&"map.title"), tr(&"map.text")))
	_cost.text = tr(&"map.dark") if view.torch_is_out else ""
	if view.torch_is_out:
		topic_met.emit("dark")
	if view.relics.any(func(held: Thing) -> bool: return not held.relic.curse.is_empty()):
		topic_met.emit("curse")


func focus_first() -> void:
	Focus.give(chart.button_at(adventure.view().map.explorer))


func _on_chart_site_pointed(site: SiteView) -> void:
	var hidden_site: Tip = Tip.new("site.unknown", tr(&"map.unknown"), tr(&"map.unknown_text"))
	_about.show_tip(Tip.of(site.thing) if site.thing != null else hidden_site)
	chart.show_way(adventure.way_to(site.cell))
	if site.waiting:
		_cost.text = tr(&"map.waiting")
	elif site.visited:
		_cost.text = tr(&"map.visited")
	elif not site.open:
		_cost.text = tr(&"map.far")
	else:
		_cost.text = tr(&"map.dark" if adventure.view().torch_is_out else &"map.costs")


func _on_chart_site_pressed(site: SiteView) -> void:
	var reply: Reply = adventure.travel(site.cell)
	if not reply.ok:
		Sound.play(&"refuse")
		_cost.text = reply.message
		return
	Sound.play(&"travel")
	gate.close()
	var path: Array[Vector2i] = []
	var clues: Array[Thing] = []
	for event: GameEvent in reply.events:
		if event.kind == EventKind.TRAVELLED:
			path = event.cells
		elif event.kind == EventKind.CLUE_FOUND:
			clues = event.things
	chart.walk(path).tween_callback(_arrive.bind(clues))


func _arrive(clues: Array[Thing]) -> void:
	gate.open()
	if not clues.is_empty():
		Sound.play(&"hint")
		var found: Dialog = Dialog.tell(self, &"map.clue", clues[0].text)
		found.show_picture(clues[0].icon)
		found.closed.connect(_arrive.bind([] as Array[Thing]))
	elif adventure.view().screen == ScreenKind.MAP:
		refresh()
	else:
		finished.emit()


func _on_chart_rock_pressed(rock: RockView) -> void:
	if rock.breachable:
		var text: String = tr(&"map.breach").format({"amount": adventure.chart().breach_torch})
		Dialog.ask(self, &"map.rock", text, &"menu.ok", _breach.bind(rock.cell))


func _breach(cell: Vector2i) -> void:
	adventure.breach(cell)
	refresh()
	focus_first()
