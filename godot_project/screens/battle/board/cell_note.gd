class_name CellNote
extends PanelContainer
## Describes the cell under the cursor. It sits off the board, so that it never covers a number.

@export var entry_scene: PackedScene
## It stands on the lower left corner of this, and grows upwards.
@export var perch: Control
@export var margin: float = 8.0
## Seconds that the cursor must rest, so that passing over cells does not flicker.
@export var delay: float = 0.45
## The same on a tether, whose line the note would hide.
@export var tether_delay: float = 1.3

var _wait: Tween

@onready var _entries: VBoxContainer = $Entries


func _process(_delta: float) -> void:
	_place()


## `preview` is null for none.
func show_preview(preview: CellPreview) -> void:
	hide()
	if _wait != null:
		_wait.kill()
	if preview == null:
		return
	var tips: Array[Tip] = Tip.of_all(preview.things)
	if preview.odds >= 0:
		var odds: Dictionary = {"percent": preview.odds}
		var words: String = tr(&"chamber.odds_tip").format(odds)
		tips.append(Tip.new("ui.gamble", tr(&"chamber.odds_title").format(odds), words))
	if not tips.is_empty():
		_wait = create_tween()
		_wait.tween_interval(delay if preview.tether < 0 else tether_delay)
		_wait.tween_callback(_appear.bind(tips))


func _appear(tips: Array[Tip]) -> void:
	# It cannot be pointed at, so it defines the statuses that it names. The terms would crowd it.
	for meaning: Tip in Glossary.explain("", tips, self):
		if not meaning.is_term():
			tips.append(meaning)
	Rows.fit(_entries, entry_scene, tips.size())
	for index: int in tips.size():
		(_entries.get_child(index) as TipEntry).show_tip(tips[index])
	show()
	_place()


func _place() -> void:
	if perch != null and visible:
		reset_size()
		var room: Rect2 = perch.get_global_rect().grow(-margin)
		var corner: Vector2 = Vector2(room.position.x, room.end.y - size.y)
		var least: Vector2 = Vector2(margin, margin)
		global_position = corner.min(get_viewport_rect().size - size - least).max(least)
