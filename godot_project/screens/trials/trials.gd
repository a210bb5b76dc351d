class_name TrialsScreen
extends Screen
## The list of trials, by chapter, with a look at the one that has the focus or the pointer.

signal trial_requested(id: String)

@export var chapter_scene: PackedScene

## The trial on show. Left empty, it is the next to win.
var selected: String = ""
var tiles: Dictionary[String, TrialTile] = {}

var _trials: Trials

@onready var _chapters: VBoxContainer = %Chapters
@onready var _progress: Counter = %Progress
@onready var _detail: TrialDetail = %Detail
@onready var _back: Button = %Back


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		accept_event()
		finished.emit()
	else:
		super(event)


func refresh() -> void:
	var all: Array[TrialView] = _trials.list()
	var chapters: Dictionary[String, Array] = {}
	var won: int = 0
	for trial: TrialView in all:
		if not chapters.has(trial.chapter):
			chapters[trial.chapter] = []
		chapters[trial.chapter].append(trial)
		won += int(trial.won)
		if selected.is_empty() and trial.next:
			selected = trial.id
	_progress.show_value("%d / %d" % [won, all.size()])
	_show_chapters(chapters)
	_detail.visible = not all.is_empty()
	if not all.is_empty():
		_select(tiles[selected if tiles.has(selected) else all[0].id].trial)


func focus_first() -> void:
	Focus.give(tiles[selected] as Button if tiles.has(selected) else _back)


func _open() -> void:
	_trials = Trials.of(adventure)


func _request_menu() -> void:
	finished.emit()


func _show_chapters(chapters: Dictionary[String, Array]) -> void:
	Rows.fit(_chapters, chapter_scene, chapters.size())
	for index: int in chapters.size():
		var trials: Array[TrialView] = []
		trials.assign(chapters[chapters.keys()[index]])
		for tile: TrialTile in (_chapters.get_child(index) as TrialChapter).show_trials(trials):
			tiles[tile.trial.id] = tile


func _select(trial: TrialView) -> void:
	selected = trial.id
	_detail.show_trial(trial, _trials.begin(trial.id))


func _on_tile_pointed(trial: TrialView) -> void:
	if trial.id != selected:
		_select(trial)


func _on_tile_chosen(trial: TrialView) -> void:
	if _trials.begin(trial.id) == null:
		Sound.play(&"refuse")
	else:
		trial_requested.emit(trial.id)


func _on_chapters_child_entered_tree(node: Node) -> void:
	(node as TrialChapter).pointed.connect(_on_tile_pointed)
	(node as TrialChapter).chosen.connect(_on_tile_chosen)
