class_name Draught
extends Control
## A room's count of the hollows around it, in the colours of the board's numbers.

@onready var _still: Control = $Still
@onready var _wisp: Control = $Wisp
@onready var _count: Label = $Count
@onready var _none: Label = $None


## Below 0, nothing is known.
func show_count(count: int) -> void:
	visible = count >= 0
	_still.visible = count == 0
	_none.visible = count == 0
	_wisp.visible = count > 0
	_count.visible = count > 0
	if count > 0:
		_count.text = str(count)
		Art.tint(_count, "number_%d" % count)
