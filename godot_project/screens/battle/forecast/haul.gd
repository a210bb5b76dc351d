class_name Haul
extends HBoxContainer
## The shards, boons and finds gathered in this round.

@export var counter_scene: PackedScene

## The cells that this round's rewards came from, by picture, for the count at the settlement.
var _shard_origins: Dictionary[String, Array] = {}
var _find_origins: Dictionary[String, Array] = {}


func show_haul(things: Array[Thing]) -> void:
	Rows.fit(self, counter_scene, things.size())
	var seen: PackedStringArray = []
	for index: int in things.size():
		var thing: Thing = things[index]
		var counter: Counter = get_child(index) as Counter
		var capped: bool = thing.cap > 0 and thing.count >= thing.cap
		var tone: String = "gain" if capped else ("plain" if thing.count > 0 else "quiet")
		counter.icon = thing.icon
		var words: String = "%d/%d" % [thing.count, thing.cap] if capped else str(thing.count)
		# Finds lie outside the caps, so each follows on its own, and adds to what is before it.
		if thing.icon in seen:
			counter.show_value("+" + words, "gain")
		else:
			counter.show_value(words, tone)
		seen.append(thing.icon)
		counter.accessibility_name = thing.title
		Tips.attach(counter, [Tip.of(thing)])


## Where a reward with this picture lands.
func place_of(icon: String) -> Control:
	for child: Node in get_children():
		if (child as Counter).icon == icon:
			return (child as Counter).picture
	return get_child(-1) as Control if get_child_count() > 0 else self


func note_origin(icon: String, is_find: bool, cell: Rect2) -> void:
	var origins: Dictionary[String, Array] = _find_origins if is_find else _shard_origins
	if not origins.has(icon):
		origins[icon] = []
	origins[icon].append(cell)


## Each is given once. With none left, as in a game that was loaded, it is the haul's own picture.
func take_origin(icon: String, is_find: bool) -> Rect2:
	var cells: Array = (_find_origins if is_find else _shard_origins).get(icon, [])
	return place_of(icon).get_global_rect() if cells.is_empty() else cells.pop_front()


func forget_origins() -> void:
	_shard_origins.clear()
	_find_origins.clear()


func light(icon: String) -> void:
	for child: Node in get_children():
		if (child as Counter).icon == icon:
			Pop.play(child as Counter, 1.5)
