class_name Notebook
extends Modal
## The clues found on this level: a page for each mechanism that is still shut.

@export var tab_scene: PackedScene
## Shown when it runs alone.
@export var sample: Sample

## Set before it enters the tree.
var pages: Array[NoteView] = []
## The page that it opens at.
var page: int = 0

@onready var _tabs: HBoxContainer = %Tabs
@onready var _name: Label = %Name
@onready var _clues: HBoxContainer = %Clues


func _ready() -> void:
	super()
	if pages.is_empty():
		pages = sample.start().view().notebook
	Rows.fit(_tabs, tab_scene, pages.size())
	for index: int in pages.size():
		var tab: Button = _tabs.get_child(index)
		(tab.get_node(^"Picture") as Icon).key = pages[index].thing.icon
		tab.accessibility_name = pages[index].thing.title
		tab.focus_entered.connect(_turn_to.bind(index))
		tab.pressed.connect(_turn_to.bind(index))
	_turn_to(page)
	Sound.play(&"page")


func focus_first() -> void:
	Focus.give(_tabs.get_child(page) as Control)


func _turn_to(index: int) -> void:
	page = index
	for tab: Button in _tabs.get_children():
		tab.set_pressed_no_signal(tab.get_index() == index)
	_name.text = pages[index].thing.title
	ClueCard.fill(_clues, pages[index], false)
