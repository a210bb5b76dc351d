class_name ClueLine
extends BoxContainer
## One statement of a clue: its pictures, and its sentence.

@export var icon_scene: PackedScene
## More pictures than these stand above the sentence.
@export var icons_beside: int = 3

@onready var _icons: HBoxContainer = %Icons
@onready var _text: Label = %Text


func show_statement(statement: StatementView) -> void:
	Rows.fit(_icons, icon_scene, statement.icons.size())
	for index: int in statement.icons.size():
		(_icons.get_child(index) as Icon).key = statement.icons[index]
	_icons.visible = not statement.icons.is_empty()
	vertical = statement.icons.size() > icons_beside
	_text.text = statement.text
