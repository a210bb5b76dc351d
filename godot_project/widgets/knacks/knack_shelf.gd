class_name KnackShelf
extends HBoxContainer
## The explorer's knacks in a row. What harms or wears off comes first, and what does not fit is
## folded into the last badge.

const HARMFUL: Array[String] = ["strain", "burden"]

@export var badge_scene: PackedScene

## What is on show. A battle asks after every action, and it seldom changes.
var _shown: Array = []


static func harms(knack: KnackView) -> bool:
	return knack.kind in HARMFUL


## In at most `places` badges.
func show_knacks(knacks: Array[KnackView], places: int) -> void:
	var wanted: Array = [places]
	for knack: KnackView in knacks:
		wanted.append_array([knack.thing.icon, knack.thing.text])
	if wanted == _shown:
		return
	_shown = wanted
	var sorted: Array[KnackView] = []
	sorted.assign(knacks.filter(harms))
	sorted.append_array(knacks.filter(func(knack: KnackView) -> bool: return not harms(knack)))
	visible = not knacks.is_empty()
	var count: int = mini(places, knacks.size())
	Rows.fit(self, badge_scene, count)
	for index: int in count:
		var end: int = sorted.size() if index == count - 1 else index + 1
		(get_child(index) as KnackBadge).show_knacks(sorted.slice(index, end))


## The badge that stands for the knack with this picture; null if there is none.
func badge_of(icon: String) -> KnackBadge:
	for badge: KnackBadge in get_children():
		if icon in badge.icons:
			return badge
	return null
