class_name MoveTag
extends Label
## Ties a move in a list to its cell: a letter on a square for the player's, and a number on a disc
## for a proven one.

@export var played_box: StyleBox
@export var proven_box: StyleBox


## `index` is the move's place in its list.
func show_move(index: int, is_played: bool) -> void:
	text = char(ord("A") + index) if is_played else str(index + 1)
	add_theme_stylebox_override(&"normal", played_box if is_played else proven_box)
	self_modulate = Art.colour("harm" if is_played else "safe")
