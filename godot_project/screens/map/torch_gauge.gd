class_name TorchGauge
extends PanelContainer
## The torch, split by what a plan would burn it on, and the steps that it would leave dark.

@onready var needed: PipGroup = %Needed
@onready var detour: PipGroup = %Detour
@onready var spare: PipGroup = %Spare
@onready var dark: PipGroup = %Dark
@onready var _verdict: Label = %Verdict


## What the next step in the dark would cost.
static func toll(map: MapView) -> String:
	var key: StringName = &"map.toll" if map.dark_hurt > 0 else &"map.toll_light"
	var amounts: Dictionary = {"health": map.dark_hurt, "percent": map.dark_enemy_percent}
	return TranslationServer.translate(key).format(amounts)


## `burnt` is all that the plan takes, up to the boss's door and through it.
func show_plan(map: MapView, torch: int, burnt: int) -> void:
	needed.show_count(mini(map.way_to_boss.size(), torch))
	detour.show_count(mini(burnt, torch) - needed.count)
	spare.show_count(torch - burnt)
	dark.show_count(burnt - torch)
	if dark.count > 0:
		_verdict.text = toll(map)
	elif spare.count == 0:
		_verdict.text = tr(&"map.just_enough")
	else:
		_verdict.text = tr(&"map.enough").format({"amount": spare.count})
	Art.tint(_verdict, "harm" if dark.count > 0 else "quiet")
