class_name NotebookButton
extends Button
## Opens the notebook over its screen, and announces each clue that is found away from its room.

## The adventure, level and turn that `_announced` belongs to. They outlast a screen.
static var _place: String = ""
static var _turn: int = 0
static var _announced: PackedStringArray = []

@export var notebook_scene: PackedScene

var _pages: Array[NoteView] = []
var _latest: int = 0

@onready var _slip: Control = %Slip
@onready var _picture: Icon = %Picture
@onready var _words: Label = %Words
@onready var _player: AnimationPlayer = $AnimationPlayer


func show_view(view: AdventureView, in_battle: bool) -> void:
	_pages = view.notebook
	visible = not _pages.is_empty()
	# A clue among the spoils waits for them to be shown.
	if in_battle and not _place.is_empty():
		return
	# What a loaded adventure has found is no news.
	var place: String = "%s/%d" % [view.seed, view.level]
	var is_news: bool = place == _place and view.record.turns > _turn
	var known: PackedStringArray = _announced if is_news else PackedStringArray()
	_place = place
	_turn = view.record.turns
	_announced = []
	for index: int in _pages.size():
		var far: Array[StatementView] = _pages[index].clues[1].statements
		if far.is_empty():
			continue
		var mechanism: Thing = _pages[index].thing
		if is_news and _announced.count(mechanism.icon) >= known.count(mechanism.icon):
			_announce(mechanism)
			_latest = index
		_announced.append(mechanism.icon)


func _announce(mechanism: Thing) -> void:
	_picture.key = mechanism.icon
	_words.text = tr(&"puzzle.noted").format({"mechanism": mechanism.title})
	_slip.show()
	Animations.replace(_player, &"announce")
	Sound.play(&"hint")
	Pop.play(self, 1.6, 0.5)


func _on_announced(_animation: StringName) -> void:
	_slip.hide()


func _open() -> void:
	var above: Node = self
	while above != null and above is not Screen:
		above = above.get_parent()
	var screen: Screen = above as Screen
	if screen != null and screen.is_at_rest() and not screen.watching:
		_slip.hide()
		var notebook: Notebook = notebook_scene.instantiate() as Notebook
		notebook.pages = _pages
		notebook.page = mini(_latest, _pages.size() - 1)
		notebook.open_over(screen)
