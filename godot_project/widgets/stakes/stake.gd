class_name Stake
extends HBoxContainer
## One gain or loss: a picture, and a word or two.

## The picture of an outcome that is hidden, and so neither.
const UNKNOWN: String = "ui.hidden"

@onready var _picture: Icon = %Picture
@onready var _label: Label = %Label


static func tone_of(stake: StakeView) -> String:
	if stake.icon == UNKNOWN:
		return "focus"
	return "harm" if stake.harmful else "safe"


func show_stake(stake: StakeView) -> void:
	show_words(stake.icon, stake.label, tone_of(stake))


func show_words(icon: String, label: String, tone: String) -> void:
	_picture.key = icon
	_label.text = label
	Art.tint(_label, tone)
