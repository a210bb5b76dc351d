class_name ExplorerCard
extends Card
## An explorer to set out with.

var explorer: ExplorerView

@onready var _creature: Creature = %Creature


func show_explorer(shown: ExplorerView) -> void:
	explorer = shown
	_creature.kind = shown.id
	show_tip(Tip.new("", shown.title, shown.text))


func _on_toggled(chosen: bool) -> void:
	if chosen and explorer != null:
		_creature.perform(&"cheer")
