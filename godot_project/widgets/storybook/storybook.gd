class_name Storybook
extends Control
## Pictures with a few lines under each. A press anywhere turns the page, and one skips them all.

signal finished

@export var memory_scene: PackedScene
## Tints the picture while memories are on show.
@export var sepia: Color = Color(0.9, 0.72, 0.52)
## The picture draws this much nearer, over `drift_time`.
@export var drift: float = 1.05
@export_group("Seconds")
@export var drift_time: float = 16.0
@export var fade_time: float = 0.45
## Between one memory and the next, and before the explorer speaks.
@export var beat_time: float = 0.5

var pages: Array[StoryPage] = []
var page_number: int = 0

var _drifting: Tween
var _turning: Tween

@onready var next_button: Button = %Next
@onready var back_button: Button = %Back
@onready var skip_button: Button = %Skip
@onready var speech: Speech = %Speech
@onready var explorer: Creature = %Explorer
@onready var picture: TextureRect = %Picture
@onready var _leaf: Control = %Leaf
@onready var _set: Control = %Set
@onready var _camera: Control = %Camera
@onready var _former: TextureRect = %Former
@onready var _emblem: Icon = %Emblem
@onready var _motes: CPUParticles2D = %Motes
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _memories: HBoxContainer = %Memories
@onready var _pips: Pips = %Pips


## The editor would make a deferred call of the scene's too, where this script does not run.
func _ready() -> void:
	_leaf.resized.connect(_on_leaf_resized, CONNECT_DEFERRED)
	_on_leaf_resized.call_deferred()


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		accept_event()
		_on_next_pressed()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") or event.is_action_pressed(&"menu"):
		accept_event()
		finished.emit()


## It stays on the page that is open, so the same pages can be given in another language.
func show_pages(given: Array[StoryPage]) -> void:
	pages = given
	_motes.visible = Preferences.lively()
	_turn_to(mini(page_number, pages.size() - 1))


func _turn_to(number: int) -> void:
	page_number = number
	var page: StoryPage = pages[number]
	if _turning != null:
		_turning.kill()
	_turning = create_tween().set_parallel()
	_show_picture(page)
	_show_words(page)
	_show_explorer(page)
	_pips.show_count(number + 1, pages.size())
	next_button.text = "menu.continue" if number == pages.size() - 1 else "story.next"
	if number == 0 and back_button.has_focus():
		Focus.give(next_button)
	back_button.visible = number > 0


func _show_picture(page: StoryPage) -> void:
	if picture.texture != page.picture:
		_former.texture = picture.texture
		_former.modulate.a = 1.0
		picture.texture = page.picture
	_emblem.key = page.emblem
	var tint: Color = Color.WHITE if page.memories.is_empty() else sepia
	_turning.tween_property(_former, ^"modulate:a", 0.0, fade_time)
	_turning.tween_property(_camera, ^"modulate", tint, fade_time)
	if _drifting == null and Preferences.lively():
		_drifting = create_tween().set_loops().set_trans(Tween.TRANS_SINE)
		_drifting.tween_property(_camera, ^"scale", Vector2(drift, drift), drift_time)
		_drifting.tween_property(_camera, ^"scale", Vector2.ONE, drift_time)


func _show_words(page: StoryPage) -> void:
	_title.text = page.title
	_title.visible = not page.title.is_empty()
	_text.text = page.text
	_text.visible = not page.text.is_empty()
	_fade_in(_title, 0.0)
	_fade_in(_text, 0.0)
	Rows.fit(_memories, memory_scene, page.memories.size())
	_memories.visible = not page.memories.is_empty()
	for note: Control in _memories.get_children():
		(note.get_node(^"Words") as Label).text = page.memories[note.get_index()]
		_fade_in(note, beat_time * note.get_index())


func _show_explorer(page: StoryPage) -> void:
	var feet: Node2D = explorer.get_parent() as Node2D
	feet.visible = not page.explorer.is_empty()
	if feet.visible and explorer.kind != page.explorer:
		explorer.kind = page.explorer
		explorer.sharpen(explorer.scale.y)
	if page.speech.is_empty():
		speech.hush()
	else:
		speech.say(page.face, page.speech, beat_time)


func _fade_in(control: Control, delay: float) -> void:
	control.modulate.a = 0.0
	_turning.tween_property(control, ^"modulate:a", 1.0, fade_time).set_delay(delay)


func _on_next_pressed() -> void:
	if page_number >= pages.size() - 1:
		finished.emit()
	else:
		Sound.play(&"page")
		_turn_to(page_number + 1)


func _on_back_pressed() -> void:
	Sound.play(&"page")
	_turn_to(page_number - 1)


func _on_skip_pressed() -> void:
	finished.emit()


func _on_leaf_resized() -> void:
	_set.scale = _leaf.size / _set.size
