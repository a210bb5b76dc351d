class_name AchievementsPage
extends EntryPage
## Every achievement, and what each opens.

@onready var detail: EntryDetail = %Detail
@onready var _count: Label = %Count
@onready var _progress: ProgressBar = %Progress


func show_profile(adventure: Adventure) -> void:
	super(adventure)
	var earned: int = entries.filter(func(entry: Entry) -> bool: return entry.owned).size()
	_count.text = tr(&"hall.earned_count").format({"amount": earned, "all": entries.size()})
	_progress.max_value = maxi(entries.size(), 1)
	_progress.value = earned


func _fetch() -> Array[Entry]:
	return home.achievements()


func _dress(tile: Button, entry: Entry) -> void:
	(tile as Medal).show_entry(entry)


func _show_entry(entry: Entry) -> void:
	detail.show_entry(entry)
	if entry != null and entry.owned:
		detail.show_standing(tr(&"hall.earned"), "control")
		detail.show_linked(tr(&"hall.opened"), entry.opens)
	elif entry != null:
		detail.show_standing(tr(&"hall.unearned"), "quiet")
		detail.show_linked(tr(&"hall.opens"), entry.opens)


func _onward() -> Control:
	return detail.first_link()
