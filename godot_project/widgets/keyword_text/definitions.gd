class_name Definitions
extends VBoxContainer
## A column of the definitions that a text needs. It hides when there are none.

@export var definition_scene: PackedScene
## More than this would be a wall of text.
@export var most: int = 4
## At the usual text size.
@export var width: float = 314.0


## `meanings` are from [method Glossary.explain].
func show_meanings(meanings: Array[Tip]) -> void:
	var count: int = mini(meanings.size(), most)
	visible = count > 0
	Rows.fit(self, definition_scene, count)
	for index: int in count:
		(get_child(index) as Definition).show_tip(meanings[index], width * TextSize.widening())
