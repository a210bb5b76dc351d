class_name Tutorial
extends Screen
## Lessons on the real battle screen, on set boards and a game that never saves.

signal skipped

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
	_coach.global_position = stage.position
	_coach.size = Vector2(stage.size.x, 0.0)
	_coach.visible = battle_screen.can_process()
	# Hiding it for a settlement would cost its button the focus.
	_coach.modulate.a = 1.0 if battle_screen.is_at_rest() else 0.0
	_spotlight.visible = _coach.visible and battle_screen.is_at_rest()
	if _coach.visible and next_button.visible and get_viewport().gui_get_focus_owner() == null:
		Focus.give(next_button)


func lesson() -> Lesson:
	return lessons[lesson_number]


## A lesson with no sample of its own goes on from the battle as it stands.
func begin_lesson(number: int) -> void:
	lesson_number = number
	if not lesson().sample.is_empty():
		_begin_battle(lesson().sample)
	next_button.visible = lesson().verb.is_empty()
	_aim_spotlight()
	refresh()
	focus_first()


func refresh() -> void:
	_text.text = Bindings.prompt(lesson().text)
	_progress.text = "%d / %d" % [lesson_number + 1, lessons.size()]


func focus_first() -> void:
	if next_button.visible:
		_coach.show()
		Focus.give(next_button)
	elif lesson().verb == &"stop":
		Focus.give(battle_screen.end_button)
	else:
		battle_screen.focus_first()


func _open() -> void:
	Device.changed.connect(refresh)
	_advance()


func _request_menu() -> void:
	Dialog.ask(self, &"tutorial.leave", tr(&"tutorial.leave_text"), &"tutorial.skip", skipped.emit)


func _advance() -> void:
	if lesson_number + 1 == lessons.size():
		finished.emit()
	else:
		begin_lesson(lesson_number + 1)


func _aim_spotlight() -> void:
	var grid: BoardGrid = battle_screen.chamber.grid
	_spotlight.clues.assign(lesson().clues.map(grid.tile_at))
	_spotlight.subjects.clear()
	if not lesson().control.is_empty():
		_spotlight.subjects.append(battle_screen.find_child(lesson().control, true, false))
	if lesson().cell != BoardGrid.NOWHERE and not lesson().is_riddle:
		_spotlight.subjects.append(grid.tile_at(lesson().cell))


func _begin_battle(situation: String) -> void:
	for old: Node in _host.get_children():
		(old as Control).hide()
		old.queue_free()
	battle_screen = battle_scene.instantiate() as BattleScreen
	battle_screen.adventure = Adventure.sample(situation)
	battle_screen.objection = _objection
	battle_screen.silent = true
	battle_screen.acted.connect(_on_acted)
	battle_screen.finished.connect(_advance)
	battle_screen.menu_requested.connect(_request_menu)
	_host.add_child(battle_screen)
	# An enemy's quirk under the board would be a second lesson at once.
	battle_screen.chamber.narrator.quirk_ap = 0
	battle_screen.refresh()


func _objection(verb: StringName, cell: Vector2i) -> String:
	if lesson().allows(verb, cell):
		return ""
	if lesson().verb.is_empty():
		return tr(&"tutorial.read_first")
	if cell == lesson().cell and cell != BoardGrid.NOWHERE:
		return Bindings.prompt(
			&"tutorial.use_dig" if lesson().verb == &"dig" else &"tutorial.use_flag"
		)
	return tr(&"tutorial.look_again" if lesson().is_riddle else &"tutorial.follow")


func _on_acted(verb: StringName) -> void:
	if not lesson().is_done_by(verb, battle_screen.battle):
		return
	if not lesson().replaces_tip.is_empty():
		Preferences.settings.see_tip(lesson().replaces_tip)
		Preferences.settings.save()
	_advance()
