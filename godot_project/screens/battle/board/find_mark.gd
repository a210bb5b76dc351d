class_name FindMark
extends Control
## A find on its cell: large, or in a corner when a flag or a note has the middle.

## Its size on a cell that has a tether or a terrain too, which must still show.
@export var shared_scale: float = 0.8

var cell: Vector2i = BoardGrid.NOWHERE

@onready var _large: Control = $Large
@onready var _glow: Control = $Large/Glow
@onready var _picture: Icon = %Picture
@onready var _amount: Label = %Amount
@onready var _corner: Control = $Corner
@onready var _corner_picture: Icon = %CornerPicture


## `crowded` is whether the middle of its cell is taken, and `shared` whether it has either.
func show_find(find: FindView, crowded: bool, shared: bool) -> void:
	show()
	cell = find.cell
	_large.visible = not crowded
	_corner.visible = crowded
	_glow.visible = not shared
	_picture.scale = Vector2.ONE * (shared_scale if shared else 1.0)
	_picture.key = find.thing.icon
	_corner_picture.key = find.thing.icon
	_amount.visible = find.thing.count > 1
	_amount.text = "+%d" % find.thing.count
