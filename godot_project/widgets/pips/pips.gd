class_name Pips
extends HBoxContainer
## A row of marks, some of them lit.

@export var pip_scene: PackedScene
@export var lit_icon: String = "ui.ap"
@export var spent_icon: String = "ui.ap_spent"
## The side of each mark.
@export var side: float = 26.0


func show_count(lit: int, total: int) -> void:
	Rows.fit(self, pip_scene, maxi(lit, total))
	for index: int in get_child_count():
		var pip: Icon = get_child(index) as Icon
		var key: String = lit_icon if index < lit else spent_icon
		if pip.key != key and not pip.key.is_empty():
			Pop.play(pip, 1.5)
		pip.key = key
		pip.custom_minimum_size = Vector2(side, side)
