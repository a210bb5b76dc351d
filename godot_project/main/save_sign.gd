class_name SaveSign
extends PanelContainer
## Stands under every screen for as long as play is not being saved. It takes no input.

@onready var _text: Label = %Text


func show_state(failing: bool, off: bool) -> void:
	visible = failing or off
	_text.text = &"unsaved.failing" if failing else &"unsaved.off"
