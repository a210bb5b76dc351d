class_name ScoreRow
extends PanelContainer
## One part of the score, and what it was for.

var points: int

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _points: Label = %Points


func show_part(part: Thing) -> void:
	points = part.count
	_picture.key = part.icon
	_title.text = part.title
	_text.text = part.text
	_points.text = "+%d" % points
