class_name PipGroup
extends VBoxContainer
## One part of the [TorchGauge]: a pip for each step, over a caption.

## A translation key, with an `{amount}`.
@export var caption: String = "map.needed"
## A colour of the palette.
@export var tone: String = "gain"
@export var icon: String = "ui.torch"
## Beyond these, the caption alone counts.
@export var most_pips: int = 12

var count: int = 0

@onready var _pips: Pips = $Pips
@onready var _rule: ColorRect = $Rule
@onready var _caption: Label = $Caption


func show_count(amount: int) -> void:
	count = maxi(amount, 0)
	visible = count > 0
	_pips.lit_icon = icon
	_pips.show_count(mini(count, most_pips), 0)
	_rule.color = Art.colour(tone)
	_caption.text = tr(caption).format({"amount": count})
	Art.tint(_caption, tone)
