class_name MoveRow
extends FilledButton
## A move of a line. A proven one can be chosen, to see its proof.

@onready var _tag: MoveTag = %Tag
@onready var _icon: Icon = %Icon
@onready var _title: Label = %Title


## In a long line, a move on the board is only its tag and its picture.
func show_move(move: MoveView, is_played: bool, is_brief: bool) -> void:
	var on_board: bool = move.cell != BoardGrid.NOWHERE
	_tag.show_move(get_index(), is_played)
	_tag.visible = on_board or not is_played
	_icon.key = move.icon
	_title.text = move.title
	_title.visible = not (is_brief and on_board)
	accessibility_name = "%s %s" % [_tag.text, move.title]
	flat = is_played
	focus_mode = FOCUS_NONE if is_played else FOCUS_ALL
	mouse_filter = MOUSE_FILTER_IGNORE if is_played else MOUSE_FILTER_STOP
