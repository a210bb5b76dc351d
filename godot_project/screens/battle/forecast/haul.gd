class_name Haul
extends HBoxContainer
## The shards and boons gathered in this round.

@export var counter_scene: PackedScene


func show_haul(things: Array[Thing]) -> void:
	Rows.fit(self, counter_scene, things.size())
	for index: int in things.size():
		var thing: Thing = things[index]
		var counter: Counter = get_child(index) as Counter
		var capped: bool = thing.cap > 0 and thing.count >= thing.cap
		var tone: String = "gain" if capped else ("plain" if thing.count > 0 else "quiet")
		counter.icon = thing.icon
		counter.show_value("%d/%d" % [thing.count, thing.cap] if capped else str(thing.count), tone)
		counter.accessibility_name = thing.title
		Tips.attach(counter, [Tip.of(thing)])


## Where a reward with this picture lands.
func place_of(icon: String) -> Control:
	for child: Node in get_children():
		if (child as Counter).icon == icon:
			return (child as Counter).picture
	return get_child(-1) as Control if get_child_count() > 0 else self


func light(icon: String) -> void:
	for child: Node in get_children():
		if (child as Counter).icon == icon:
			Pop.play(child as Counter, 1.5)
