class_name Stakes
extends Container
## Gains and losses that come together, with when or why they do.

@export var stake_scene: PackedScene
## Whether it takes the focus, for a tooltip on the things that it names.
@export var explains: bool = false

@onready var _caption: Label = %Caption
@onready var _nothing: Label = %Nothing
@onready var _stakes: Container = %Stakes


static func fill(container: Control, scene: PackedScene, groups: Array[StakesView]) -> void:
	Rows.fit(container, scene, groups.size())
	container.visible = not groups.is_empty()
	for index: int in groups.size():
		(container.get_child(index) as Stakes).show_stakes(groups[index])


## Of the things that have rules of their own, each once.
static func tips_of(groups: Array[StakesView]) -> Array[Tip]:
	var tips: Dictionary[String, Tip] = {}
	for group: StakesView in groups:
		for stake: StakeView in group.stakes:
			if stake.thing != null:
				tips[stake.icon] = Tip.of(stake.thing)
	return tips.values()


func show_stakes(group: StakesView) -> void:
	_caption.text = group.caption
	_caption.visible = not group.caption.is_empty()
	_nothing.visible = group.stakes.is_empty()
	Rows.fit(_stakes, stake_scene, group.stakes.size())
	for chip: Stake in _stakes.get_children():
		chip.show_stake(group.stakes[chip.get_index()])
	if explains:
		var tips: Array[Tip] = tips_of([group])
		Tips.attach(self, tips)
		accessibility_name = group.caption
		mouse_filter = MOUSE_FILTER_PASS
		focus_mode = FOCUS_NONE if tips.is_empty() else FOCUS_ALL
