class_name Gain
extends PanelContainer
## One thing that came of a choice, with its rules if it has any.

@onready var _picture: Icon = %Picture
@onready var _label: Label = %Label
@onready var _text: KeywordText = %Text


## Without `at_length`, the rules are left to the tooltip.
func show_stake(stake: StakeView, at_length: bool) -> void:
	_picture.key = stake.icon
	_label.text = stake.label
	Art.tint(_label, Stake.tone_of(stake))
	accessibility_name = stake.label
	var tips: Array[Tip] = []
	if stake.thing != null:
		tips.append(Tip.of(stake.thing))
		_text.words = stake.thing.gist
	Tips.attach(self, tips)
	_text.visible = at_length and not tips.is_empty()
	size_flags_horizontal = SIZE_EXPAND_FILL if _text.visible else SIZE_FILL
	mouse_filter = MOUSE_FILTER_PASS
	focus_mode = FOCUS_NONE if tips.is_empty() else FOCUS_ALL
	Pop.play(_picture, 1.6, 0.45)
