class_name OutcomeRow
extends PanelContainer
## A knack, an item or another thing that the camp brings or takes, with its rules.

@export var plain: StyleBox
## For a knack that harms.
@export var alarming: StyleBox

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _rules: KeywordText = %Rules


func show_words(icon: String, title: String, tone: String, rules: String) -> void:
	_picture.key = icon
	_title.text = title
	Art.tint(_title, tone)
	_rules.words = rules
	_rules.visible = not rules.is_empty()
	add_theme_stylebox_override(&"panel", plain)
	Tips.attach(self, [])


## Without room for the rules, the tooltip has them.
func show_stake(stake: StakeView, with_rules: bool, is_warning: bool) -> void:
	var rules: String = stake.thing.gist if stake.thing != null and with_rules else ""
	show_words(stake.icon, stake.label, Stake.tone_of(stake), rules)
	if is_warning:
		add_theme_stylebox_override(&"panel", alarming)
	if stake.thing != null and not with_rules:
		Tips.attach(self, [Tip.of(stake.thing)])
