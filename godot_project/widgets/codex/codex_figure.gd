class_name CodexFigure
extends PanelContainer
## One of an enemy's numbers.

@onready var _amount: Counter = %Amount
@onready var _title: Label = %Title


func show_figure(figure: Thing) -> void:
	_amount.icon = figure.icon
	_amount.set_value(Numerals.short(figure.count))
	_title.text = figure.title
