@tool
class_name PlanSum
extends Fit
## The whole plan in a line or two, which stays in view while an activity is pointed at.

const HEALTH: String = "ui.health"
const MAX_HEALTH: String = "figure.max_health"

@export var stake_scene: PackedScene

@onready var _chips: HFlowContainer = %Chips
@onready var _words: Label = %Words


func show_plan(whole: PreviewView) -> void:
	_words.hide()
	var shifts: Array[ShiftView] = _without_echo(whole.shifts)
	Rows.fit(_chips, stake_scene, shifts.size() + whole.stakes.size())
	for chip: Stake in _chips.get_children():
		if chip.get_index() < shifts.size():
			var shift: ShiftView = shifts[chip.get_index()]
			var change: String = Tracks.change(shift.before, shift.after)
			chip.show_words(shift.thing.icon, change, "safe" if shift.good else "harm")
		else:
			chip.show_stake(whole.stakes[chip.get_index() - shifts.size()])
	_chips.show()


func show_words(words: String) -> void:
	_chips.hide()
	_words.text = words
	_words.show()


## A chip has no name, so health that only follows its maximum would read as one heart twice.
func _without_echo(shifts: Array[ShiftView]) -> Array[ShiftView]:
	var changes: Dictionary[String, Vector2i] = {}
	for shift: ShiftView in shifts:
		changes[shift.thing.icon] = Vector2i(shift.before, shift.after)
	if changes.get(HEALTH) != changes.get(MAX_HEALTH):
		return shifts
	return shifts.filter(func(shift: ShiftView) -> bool: return shift.thing.icon != HEALTH)
