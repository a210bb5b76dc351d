class_name Miniature
extends Creature
## A creature at another size, for which its parts are drawn.

## Of its usual pixels. Set it before `kind`.
@export var detail: float = 0.6


func _replace_figure() -> void:
	super()
	if detail != 1.0:
		sharpen(detail)
