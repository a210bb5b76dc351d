class_name TetherMark
extends Control
## One cell of a tether. While it waits to be worked out it has roots and a large badge. The
## badge moves to a corner when something else needs the middle of the cell.

const WORDS: Dictionary[String, StringName] = {
	TetherKind.EITHER: &"tether.either", TetherKind.BOTH: &"tether.both"
}

@export var pip_scene: PackedScene
## Tints the badge of a tether that is cut, and all of one that can no longer be.
@export var done_tint: Color = Color(0.78, 0.76, 0.8)

var cell: Vector2i = BoardGrid.NOWHERE

@onready var _roots: Control = $Roots
@onready var _shade: Control = $Shade
@onready var _badge: Icon = $Badge
@onready var _corner: Icon = $Corner
@onready var _slash: Control = $Corner/Slash
@onready var _tick: Control = $Corner/Tick
@onready var _tag: Control = $Tag
@onready var _word: Label = %Word
@onready var _fuse: HBoxContainer = %Fuse


## `place` is the cell's among the tether's. `crowded` is whether the middle of the cell is taken,
## and `plain` whether its stone has no terrain or note, which a shade would dim.
func show_tether(tether: TetherView, place: int, crowded: bool, plain: bool) -> void:
	cell = tether.cells[place]
	var worked: bool = tether.worked[place] == 1
	var done: bool = tether.cut or tether.spent
	var waiting: bool = not done and not worked
	var colour: Color = Art.colour(Threat.tone_of(tether.index))
	_roots.visible = not tether.cut and not worked
	_roots.self_modulate = colour if waiting else done_tint
	_badge.visible = waiting and not crowded
	_shade.visible = waiting and plain
	_shade.self_modulate = colour
	_badge.key = Threat.badge_of(tether.index)
	_corner.visible = not _badge.visible
	_corner.key = _badge.key
	_corner.self_modulate = done_tint if done else Color.WHITE
	_slash.visible = tether.cut
	_tick.visible = worked and not done
	_word.visible = WORDS.has(tether.kind)
	_word.text = WORDS.get(tether.kind, &"")
	_word.self_modulate = colour
	_fuse.visible = tether.fuse > 0
	Rows.fit(_fuse, pip_scene, maxi(tether.fuse, 0))
	_tag.visible = waiting and (_word.visible or _fuse.visible)


func uncut() -> void:
	_slash.hide()
	_tick.hide()
	_corner.self_modulate = Color.WHITE
	Pop.play(_corner, 1.8)
