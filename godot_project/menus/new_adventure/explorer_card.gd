class_name ExplorerCard
extends Card
## An explorer to set out with, and the first line of their description.

var explorer: ExplorerView

@onready var _creature: Creature = %Creature


func show_explorer(shown: ExplorerView) -> void:
	explorer = shown
	_creature.kind = shown.id
	show_tip(Tip.new("", shown.title, shown.text.get_slice("\n", 0)))


## Dims one who cannot set out.
func show_benched(benched: bool) -> void:
	_creature.modulate = closed_tint if benched else Color.WHITE


## The rest of the description: their figures, and then their relic and kit.
func details() -> String:
	return "\n".join(explorer.text.split("\n").slice(1))


func _on_toggled(chosen: bool) -> void:
	if chosen and explorer != null:
		_creature.perform(&"cheer")
