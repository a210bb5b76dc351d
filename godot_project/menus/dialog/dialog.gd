class_name Dialog
extends Modal
## Tells the player something, or asks before what cannot be undone.

signal confirmed

const SCENE: String = "res://menus/dialog/dialog.tscn"

## The tallest that the text grows before it scrolls.
@export var text_height_limit: float = 380.0

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _scroll: ScrollContainer = %Scroll
@onready var _text: Label = %Text
@onready var _back: Button = %Back
@onready var _confirm: Button = %Confirm


## `title` is a translation key; `text` is shown as it is.
static func tell(beneath: Control, title: StringName, text: String) -> Dialog:
	var dialog: Dialog = (load(SCENE) as PackedScene).instantiate() as Dialog
	dialog.open_over(beneath)
	dialog._title.text = title
	dialog._text.text = text
	dialog._confirm.hide()
	dialog._back.text = "menu.ok"
	return dialog


static func ask(
	beneath: Control, title: StringName, text: String, confirm: StringName, then: Callable
) -> Dialog:
	var dialog: Dialog = tell(beneath, title, text)
	dialog._back.text = "menu.back"
	dialog._confirm.text = confirm
	dialog._confirm.show()
	dialog.confirmed.connect(then)
	return dialog


## Turns a warning into an invitation. `instead` runs if the player declines.
func offer(instead: Callable) -> void:
	_confirm.theme_type_variation = &"PrimaryButton"
	_back.text = "menu.no_thanks"
	_back.pressed.connect(instead)
	Focus.give(_confirm)


func show_picture(icon: String) -> void:
	_picture.key = icon
	_picture.show()


func _on_text_resized() -> void:
	if is_node_ready():
		_scroll.custom_minimum_size.y = minf(_text.size.y, text_height_limit)


func _on_confirm_pressed() -> void:
	close()
	confirmed.emit()
