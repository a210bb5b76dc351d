class_name Focus
extends Object
## Moves the focus without showing its ring to someone who plays by mouse.


static func give(control: Control) -> void:
	control.grab_focus(Tips.pointer_in_use)


## Focuses the first control under `root` that can take it.
static func first_in(root: Control) -> void:
	for node: Node in root.find_children("*", "Control", true, false):
		var control: Control = node as Control
		if control.is_visible_in_tree() and control.focus_mode == Control.FOCUS_ALL:
			give(control)
			return
