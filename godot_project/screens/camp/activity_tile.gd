class_name ActivityTile
extends FilledButton
## Something to do at camp. Its corners show what it chiefly brings, and any harm.

## The right mouse button, or the flag key, was used on it.
signal marked

## Tints an activity that cannot be planned now.
@export var closed_tint: Color = Color(0.55, 0.55, 0.62)

var entry: Entry
var preview: PreviewView

@onready var warning: Icon = %Warning
@onready var _column: Control = %Column
@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _brings: Icon = %Brings
@onready var _planned: Control = %Planned


func _gui_input(event: InputEvent) -> void:
	if Bindings.is_flag_press(event):
		accept_event()
		marked.emit()


func show_activity(shown: Entry, outcome: PreviewView) -> void:
	entry = shown
	preview = outcome
	var is_open: bool = entry.obstacle.is_empty()
	_picture.key = entry.thing.icon
	_title.text = entry.thing.title
	_brings.key = chief_gain() if is_open else ""
	warning.visible = is_open and preview.warning != null
	_planned.visible = entry.owned
	_column.modulate = Color.WHITE if is_open or entry.owned else closed_tint
	accessibility_name = entry.thing.title
	accessibility_description = "%s %s" % [entry.thing.text, entry.obstacle]


## The picture of the figure that it betters most, or else of what it gives; empty for nothing.
func chief_gain() -> String:
	var best: ShiftView = null
	for shift: ShiftView in preview.shifts:
		if shift.good and (best == null or _share(shift) > _share(best)):
			best = shift
	if best != null:
		return best.thing.icon
	for stake: StakeView in preview.stakes:
		if not stake.harmful:
			return stake.icon
	return ""


func _share(shift: ShiftView) -> float:
	return absf(shift.after - shift.before) / maxf(maxi(shift.before, shift.after), 1.0)
