class_name CellNote
extends PanelContainer
## Describes the cell under the cursor. It sits off the board, so that it never covers a number.

@export var entry_scene: PackedScene
## Seconds that the cursor must rest, so that passing over cells does not flicker.
@export var delay: float = 0.45

var _wait: Tween

@onready var _entries: VBoxContainer = $Entries


func show_things(things: Array[Thing]) -> void:
	hide()
	if _wait != null:
		_wait.kill()
	Rows.fit(_entries, entry_scene, things.size())
	for index: int in things.size():
		(_entries.get_child(index) as TipEntry).show_tip(Tip.of(things[index]))
	if not things.is_empty():
		_wait = create_tween()
		_wait.tween_callback(show).set_delay(delay)
