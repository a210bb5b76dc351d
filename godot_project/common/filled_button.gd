class_name FilledButton
extends Button
## A button that grows around its first child, which a button does not do by itself.

@onready var _filling: Control = get_child(0)
@onready var _least: Vector2 = custom_minimum_size


func _ready() -> void:
	_filling.minimum_size_changed.connect(_grow)
	_grow.call_deferred()


func _grow() -> void:
	var margins: Vector2 = Vector2(
		_filling.offset_left - _filling.offset_right, _filling.offset_top - _filling.offset_bottom
	)
	var least: Vector2 = _least * Vector2(TextSize.widening(), 1.0)
	custom_minimum_size = least.max(_filling.get_combined_minimum_size() + margins)
