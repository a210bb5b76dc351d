class_name MomentTile
extends FilledButton
## A moment in the review's list.

var moment: MomentView

@onready var _icon: Icon = %Icon
@onready var _title: Label = %Title
@onready var _caption: Label = %Caption


func show_moment(shown: MomentView) -> void:
	moment = shown
	_icon.key = moment.icon
	_title.text = moment.title
	_caption.text = "%s · %s" % [tr(&"top.level").format({"level": moment.level}), moment.caption]
	Art.tint(_caption, "harm" if moment.is_fatal else "quiet")
	accessibility_name = "%s, %s" % [_title.text, _caption.text]


func mark(is_shown: bool) -> void:
	set_pressed_no_signal(is_shown)
	Art.tint(_title, "gain" if is_shown else "plain")
