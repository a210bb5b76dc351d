class_name Miniature
extends Creature
## A creature at another size. Its parts are drawn anew, as scaled ones would look ragged.

## Of its usual pixels. Set it before `kind`.
@export var detail: float = 0.6


func _replace_figure() -> void:
	super()
	if _figure != null and detail != 1.0:
		for part: Sprite2D in _figure.find_children("*", "Sprite2D"):
			part.texture = Art.sharpened(part.texture, detail)
