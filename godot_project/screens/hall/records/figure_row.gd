class_name FigureRow
extends HBoxContainer
## A picture, a caption and an amount.

@export var icon: String = ""
## A translation key.
@export var caption: String = ""

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _amount: Label = %Amount


func show_amount(amount: int) -> void:
	_picture.key = icon
	_title.text = tr(caption)
	_amount.text = Numerals.short(amount)
	Art.tint(_amount, "plain" if amount > 0 else "quiet")
