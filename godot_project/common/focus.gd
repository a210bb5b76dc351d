class_name Focus
extends Object
## Moves the focus without showing its ring to someone who plays by mouse.


static func give(control: Control) -> void:
	if control.get_focus_mode_with_override() != Control.FOCUS_NONE:
		control.grab_focus(Device.pointer_in_use)


## Focuses `root`, or else the first control under it that can take the focus.
static func first_in(root: Control) -> void:
	for node: Node in [root] + root.find_children("*", "Control", true, false):
		var control: Control = node as Control
		if (
			control.is_visible_in_tree()
			and control.get_focus_mode_with_override() == Control.FOCUS_ALL
		):
			give(control)
			return
