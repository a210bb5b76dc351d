@tool
class_name PlanSum
extends Fit
## The whole plan in a line or two, which stays in view while an activity is pointed at.

@export var stake_scene: PackedScene

@onready var _chips: HFlowContainer = %Chips
@onready var _words: Label = %Words


func show_plan(whole: PreviewView) -> void:
	_words.hide()
	Rows.fit(_chips, stake_scene, whole.shifts.size() + whole.stakes.size())
	for chip: Stake in _chips.get_children():
		if chip.get_index() < whole.shifts.size():
			var shift: ShiftView = whole.shifts[chip.get_index()]
			var change: String = Tracks.change(shift.before, shift.after)
			chip.show_words(shift.thing.icon, change, "safe" if shift.good else "harm")
		else:
			var stake: StakeView = whole.stakes[chip.get_index() - whole.shifts.size()]
			chip.show_words(stake.icon, stake.label, Stake.tone_of(stake))
	_chips.show()


func show_words(words: String) -> void:
	_chips.hide()
	_words.text = words
	_words.show()
