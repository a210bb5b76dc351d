class_name ScreenKeyboard
extends Modal
## Types into a field by mouse or by pad.

@export var key_scene: PackedScene
## One key for each, in rows of the grid's width.
@export var characters: String = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.'"

## Set before it enters the tree.
var field: LineEdit

@onready var keys: GridContainer = %Keys
@onready var _typed: LineEdit = %Typed
@onready var _capitals: Button = %Capitals


func _ready() -> void:
	super()
	if field == null:
		field = _typed
	_typed.text = field.text
	_typed.placeholder_text = field.placeholder_text
	Rows.fit(keys, key_scene, characters.length())
	for child: Node in keys.get_children():
		var key: Button = child as Button
		key.pressed.connect(func() -> void: _type(key.text))
	_label_keys()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventJoypadButton and event.is_action_pressed(&"flag"):
		accept_event()
		_erase()
	else:
		super(event)


func _label_keys() -> void:
	var shown: String = characters if _capitals.button_pressed else characters.to_lower()
	for index: int in shown.length():
		(keys.get_child(index) as Button).text = shown[index]


func _type(character: String) -> void:
	_write(field.text + character)


func _erase() -> void:
	_write(field.text.left(-1))


func _write(text: String) -> void:
	for line: LineEdit in [field, _typed]:
		line.text = text
		line.caret_column = text.length()
	field.text_changed.emit(text)
