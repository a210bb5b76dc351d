class_name MapScreen
extends Screen
## The level's sites, and the choice of where to go.

@export var badge_scene: PackedScene
## Seconds for which what befell the explorer is shown before the site's own screen opens.
@export var tidings_time: float = 1.0

@onready var chart: Chart = %Chart
@onready var gate: InputGate = $Gate
@onready var _planner: Planner = $Planner
@onready var _backdrop: Backdrop = $Backdrop
@onready var _top_bar: TopBar = %TopBar
@onready var _speech: Speech = %Speech
@onready var _overflow: OverflowNote = %OverflowNote
@onready var _keepsakes: HFlowContainer = %Keepsakes


func refresh() -> void:
	var view: AdventureView = adventure.view()
	if view.map == null:
		return
	_backdrop.show_biome(Art.biome(view.biome))
	_top_bar.show_view(view)
	_speech.show_view(view)
	_overflow.show_bag_of(adventure)
	Badge.fill(_keepsakes, badge_scene, view.keepsakes)
	_planner.show_map(view, view.map)
	if view.torch_is_out:
		_meet("dark")
	if view.relics.any(func(held: Thing) -> bool: return not held.relic.curse.is_empty()):
		_meet("curse")


func focus_first() -> void:
	Focus.give(chart.button_at(adventure.view().map.explorer))


func _on_chart_site_pressed(site: SiteView) -> void:
	var reply: Reply = adventure.travel(site.cell)
	if not reply.ok:
		_refuse(site.cell, reply.message)
		return
	Sound.play(&"travel")
	_hold()
	var path: Array[Vector2i] = []
	var clues: Array[Thing] = []
	var befell: Array[StakeView] = []
	for event: GameEvent in reply.events:
		if event.kind == EventKind.TRAVELLED:
			path = event.cells
		elif event.kind == EventKind.CLUE_FOUND:
			clues = event.things
		elif event.kind == EventKind.BEFELL:
			befell.append_array(event.stakes)
	var walk: Tween = chart.walk(path)
	if not befell.is_empty():
		walk.tween_callback(_tell.bind(befell, site.cell))
		if adventure.view().screen != ScreenKind.MAP:
			walk.tween_interval(tidings_time)
	walk.tween_callback(_arrive.bind(clues))


## It takes two presses, with a pause between them, so that no slip burns torch.
func _on_chart_rock_pressed(rock: RockView) -> void:
	var button: RockButton = chart.button_at(rock.cell) as RockButton
	if not rock.breachable:
		_refuse(rock.cell, tr(&"map.solid") if rock.solid else rock.obstacle)
	elif button.armed:
		button.show_tool(false)
		_breach(rock.cell)
	else:
		Sound.play(&"dig")
		button.armed = true
		_planner.point_at(rock.cell)
		gate.blink()


func _breach(cell: Vector2i) -> void:
	for event: GameEvent in adventure.breach(cell).events:
		if event.kind == EventKind.BREACHED:
			var hollow: bool = event.detail == ChoiceResult.SUCCESS
			Sound.play(&"collapse" if hollow else &"crack")
			_hold()
			chart.crumble(cell, hollow).tween_callback(_look_inside.bind(cell))


func _look_inside(cell: Vector2i) -> void:
	gate.open()
	refresh()
	Focus.give(chart.button_at(cell))
	var found: SiteButton = chart.button_at(cell) as SiteButton
	if found == null:
		chart.tidings.show_words("ui.dig", tr(&"map.solid"), "quiet", chart.rect_of(cell))
	else:
		Sound.play(&"find")
		Pop.play(found)
		chart.tidings.show_words("ui.draught", tr(&"map.hollow"), "gain", chart.rect_of(cell))


func _hold() -> void:
	gate.close()
	_planner.held = true


func _refuse(cell: Vector2i, reason: String) -> void:
	Sound.play(&"refuse")
	chart.tidings.show_words("ui.warning", reason, "harm", chart.rect_of(cell))


func _tell(befell: Array[StakeView], cell: Vector2i) -> void:
	var harms: bool = befell.any(func(stake: StakeView) -> bool: return stake.harmful)
	Sound.play(&"hurt" if harms else &"boon")
	chart.tidings.show_stakes(befell, chart.rect_of(cell))
	var view: AdventureView = adventure.view()
	_top_bar.show_health(view.health, view.max_health)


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
