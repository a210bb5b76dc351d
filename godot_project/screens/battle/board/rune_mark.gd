class_name RuneMark
extends Control
## The rune of a covered cell: large, or in a corner when something else has the middle.

## Its size on a cell that has a tether too, whose roots and words must still show.
@export var shared_scale: float = 0.82

var cell: Vector2i = BoardGrid.NOWHERE

@onready var _large: Icon = $Large
@onready var _corner: Control = $Corner
@onready var _corner_picture: Icon = $Corner/Picture


## `crowded` is whether the middle of its cell is taken, and `shared` whether it has a tether.
func show_rune(at: Vector2i, kind: String, crowded: bool, shared: bool) -> void:
	cell = at
	_large.visible = not crowded
	_corner.visible = crowded
	_large.scale = Vector2.ONE * (shared_scale if shared else 1.0)
	_large.key = "rune.%s" % kind
	_corner_picture.key = _large.key
