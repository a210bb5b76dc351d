@tool
class_name Outlook
extends Fit
## What an activity, the plan or a bond comes to. It shrinks to its room, so nothing else moves.

@export var shift_scene: PackedScene
@export var row_scene: PackedScene
## The lines that fit. Past these, only a harmful knack keeps its rules.
@export var most_lines: int = 14
## The lines that a thing with its rules is counted as.
@export var lines_of_rules: int = 3

@onready var shifts: VBoxContainer = %Shifts
@onready var rows: VBoxContainer = %Rows
@onready var prize: Icon = %Prize
@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _note: Label = %Note


## Empties it, but for a heading and a note.
func show_words(icon: String, title: String, note: String, tone: String = "plain") -> void:
	_picture.key = icon
	_title.text = title
	_note.text = note
	_note.visible = not note.is_empty()
	Art.tint(_note, tone)
	prize.hide()
	shifts.hide()
	rows.hide()


## Under the heading. The gains come before the costs.
func add_outcome(figures: Array[ShiftView], preview: PreviewView) -> void:
	var gains: Array[ShiftView] = figures.filter(func(it: ShiftView) -> bool: return it.good)
	var costs: Array[ShiftView] = figures.filter(func(it: ShiftView) -> bool: return not it.good)
	gains.append_array(costs)
	_fill(shifts, shift_scene, gains.size())
	for row: ShiftRow in shifts.get_children():
		row.show_shift(gains[row.get_index()])
	var has_room: bool = figures.size() + preview.stakes.size() * lines_of_rules <= most_lines
	_fill(rows, row_scene, preview.stakes.size())
	for row: OutcomeRow in rows.get_children():
		var stake: StakeView = preview.stakes[row.get_index()]
		var warns: bool = preview.warning != null and preview.warning.icon == stake.icon
		row.show_stake(stake, has_room or warns, warns)


## Under the heading: a bond's gifts, each with the step at which it comes.
func add_gifts(gifts: Array[KnackView], bond: int) -> void:
	_fill(rows, row_scene, gifts.size())
	for row: OutcomeRow in rows.get_children():
		var gift: KnackView = gifts[row.get_index()]
		var held: bool = gift.step <= bond
		var title: String = gift.thing.title
		if not held:
			title = tr(&"camp.gift_at").format({"bond": gift.step, "gift": title})
		row.show_words(gift.thing.icon, title, "safe" if held else "quiet", gift.thing.gist)


## Under the heading: the next perk of each attribute that has one.
func add_next_perks(attributes: Array[TrackView]) -> void:
	var perks: Dictionary[KnackView, TrackView] = {}
	for track: TrackView in attributes:
		var next: int = track.knacks.find_custom(
			func(perk: KnackView) -> bool: return perk.step > track.value
		)
		if next >= 0:
			perks[track.knacks[next]] = track
	_fill(rows, row_scene, perks.size())
	for row: OutcomeRow in rows.get_children():
		var perk: KnackView = perks.keys()[row.get_index()]
		var title: String = tr(&"camp.perk_at").format(
			{"attribute": perks[perk].thing.title, "step": perk.step, "perk": perk.thing.title}
		)
		row.show_words(perk.thing.icon, title, "gain", perk.thing.gist)


## Under the heading, and large.
func add_prize(icon: String) -> void:
	prize.key = icon
	prize.show()


## Counts each figure towards what it came to; `share` is from 0 to 1.
func show_growing(share: float) -> void:
	for row: ShiftRow in shifts.get_children():
		row.show_growing(share)


func _fill(list: VBoxContainer, scene: PackedScene, count: int) -> void:
	Rows.fit(list, scene, count)
	list.visible = count > 0
