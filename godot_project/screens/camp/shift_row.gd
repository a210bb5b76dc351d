class_name ShiftRow
extends HBoxContainer
## A figure, before and after.

var _shift: ShiftView

@onready var _picture: Icon = %Picture
@onready var _name: Label = %Name
@onready var _before: Label = %Before
@onready var _after: Label = %After


func show_shift(shift: ShiftView) -> void:
	_shift = shift
	_picture.key = shift.thing.icon
	_name.text = shift.thing.title
	_before.text = "%d →" % shift.before
	Art.tint(_after, "safe" if shift.good else "harm")
	show_growing(1.0)


## `share` is from 0 to 1.
func show_growing(share: float) -> void:
	_after.text = str(roundi(lerpf(_shift.before, _shift.after, share)))
