class_name LineGroups
extends HBoxContainer
## The forecast's lesser lines, folded into a few chips.

## The groups' names, in the order that they are shown, and their tones.
const TONES: Dictionary[StringName, String] = {
	&"group.mistakes": "harm",
	&"group.controls": "control",
	&"group.boosts": "gain",
	&"group.effects": "plain",
	&"group.spoils": "gain",
}
## Any other kind of line is an effect.
const GROUPS: Dictionary[String, StringName] = {
	LineKind.STIR: &"group.mistakes",
	LineKind.BACKLASH: &"group.mistakes",
	LineKind.CONTROL: &"group.controls",
	LineKind.FIND: &"group.boosts",
	LineKind.BOON: &"group.boosts",
	LineKind.SWEEP: &"group.boosts",
	LineKind.ITEM: &"group.boosts",
	LineKind.RELIC: &"group.boosts",
	LineKind.OVERKILL: &"group.spoils",
	LineKind.SWIFT: &"group.spoils",
}

@export var chip_scene: PackedScene
## The letters that the chips share. One that holds a single line says what comes of it, if it can.
@export var letters: int = 64


func show_lines(lines: Array[LineView]) -> void:
	var members: Dictionary[StringName, Array] = {}
	for line: LineView in lines:
		if not _is_shown_elsewhere(line):
			var group: StringName = _group_of(line)
			members[group] = members.get(group, []) + [line]
	Rows.fit(self, chip_scene, members.size())
	var room: int = floori(letters / TextSize.growth() / maxi(members.size(), 1))
	var index: int = 0
	for group: StringName in TONES:
		if members.has(group):
			var own: Array[LineView] = []
			own.assign(members[group])
			var chip: GroupChip = get_child(index) as GroupChip
			chip.show_group(tr(group), TONES[group], own, room)
			index += 1


func _group_of(line: LineView) -> StringName:
	if line.kind == LineKind.HOOK and line.actor < 0 and line.tone == "gain":
		return &"group.boosts"
	return GROUPS.get(line.kind, &"group.effects")


## The haul has the shards, the tally has the strike, and the threats have the cuts and the blows.
func _is_shown_elsewhere(line: LineView) -> bool:
	if line.idle or line.kind in [LineKind.SHARD, LineKind.STRIKE, LineKind.CUT]:
		return true
	return (
		line.kind == LineKind.MOVE
		and line.outcomes.all(func(each: OutcomeView) -> bool: return each.kind == OutcomeKind.HURT)
	)
