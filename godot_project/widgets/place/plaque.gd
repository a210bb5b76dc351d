class_name Plaque
extends PanelContainer
## The words of a button that is a thing in a room. It lights up in place of the button.

## While the button is pointed at, or has the focus.
@export var lit: StyleBox

@onready var _button: Button = owner as Button
@onready var _unlit: StyleBox = get_theme_stylebox(&"panel")


func _ready() -> void:
	_button.draw.connect(_follow, CONNECT_DEFERRED)


func _follow() -> void:
	var is_lit: bool = _button.has_focus(true) or _button.is_hovered() and not _button.disabled
	var wanted: StyleBox = lit if is_lit else _unlit
	if get_theme_stylebox(&"panel") != wanted:
		add_theme_stylebox_override(&"panel", wanted)
