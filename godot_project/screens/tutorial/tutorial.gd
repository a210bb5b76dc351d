class_name Tutorial
extends Screen
## Lessons on the real battle screen, on set boards and a game that never saves.

@export var battle_scene: PackedScene
@export var lessons: Array[Lesson] = []

var battle_screen: BattleScreen
var lesson_number: int = -1

@onready var next_button: Button = %Next
@onready var _host: Control = $Host
@onready var _spotlight: Spotlight = $Spotlight
@onready var _coach: Control = %Coach
@onready var _text: Label = %Text
@onready var _progress: Label = %Progress


func _process(_delta: float) -> void:
	# The coach keeps to the top of the stage, where only scenery is.
	var stage: Rect2 = battle_screen.stage.get_global_rect()
	_coach.position = stage.position
	_coach.size = Vector2(stage.size.x, 0.0)
	_coach.visible = battle_screen.can_process() and not _is_won()
	# Hiding it for a settlement would cost its button the focus.
	_coach.modulate.a = 1.0 if battle_screen.is_at_rest() else 0.0
	_spotlight.visible = _coach.visible and battle_screen.is_at_rest()
	if _coach.visible and next_button.visible and get_viewport().gui_get_focus_owner() == null:
		Focus.give(next_button)


func lesson() -> Lesson:
	return lessons[lesson_number]


func refresh() -> void:
	_text.text = Bindings.prompt(lesson().text)
	_progress.text = "%d / %d" % [lesson_number + 1, lessons.size()]


func focus_first() -> void:
	if next_button.visible:
		_coach.show()
		Focus.give(next_button)
	elif lesson().control.is_empty():
		battle_screen.focus_first()
	else:
		Focus.first_in(_control(lesson().control))


func _open() -> void:
	Device.changed.connect(refresh)
	_advance()


func _request_menu() -> void:
	Dialog.ask(self, &"tutorial.leave", tr(&"tutorial.leave_text"), &"tutorial.skip", finished.emit)


func _advance() -> void:
	if lesson_number + 1 == lessons.size():
		finished.emit()
		return
	lesson_number += 1
	if not lesson().sample.is_empty():
		_begin_battle(lesson().sample)
	next_button.visible = lesson().verb.is_empty()
	var grid: BoardGrid = battle_screen.chamber.grid
	_spotlight.clues.assign(lesson().clues.map(grid.tile_at))
	_spotlight.subject = _control(lesson().control) if lesson().control else null
	if lesson().cell != BoardGrid.NOWHERE:
		_spotlight.subject = grid.tile_at(lesson().cell)
	refresh()
	focus_first()


func _begin_battle(situation: String) -> void:
	for old: Node in _host.get_children():
		(old as Control).hide()
		old.queue_free()
	battle_screen = battle_scene.instantiate() as BattleScreen
	battle_screen.adventure = Adventure.sample(situation)
	battle_screen.objection = _objection
	battle_screen.acted.connect(_on_acted)
	battle_screen.finished.connect(_advance)
	battle_screen.menu_requested.connect(_request_menu)
	_host.add_child(battle_screen)


func _control(control_name: String) -> Control:
	return battle_screen.find_child(control_name, true, false) as Control


func _is_won() -> bool:
	return lesson().verb == &"win" and battle_screen.battle.is_over()


func _objection(verb: StringName, cell: Vector2i) -> String:
	var asked_for: bool = verb == lesson().verb and cell == lesson().cell
	if asked_for or lesson().verb == &"win" or verb in [&"walk_to", &"note"]:
		return ""
	return tr(&"tutorial.read_first" if lesson().verb.is_empty() else &"tutorial.follow")


func _on_acted(verb: StringName) -> void:
	if verb == lesson().verb:
		_advance()
	elif verb == &"settle":
		focus_first()
