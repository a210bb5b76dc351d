class_name Spotlight
extends Control
## Frames the controls that a lesson speaks of.

@export var subject_box: StyleBox
@export var clue_box: StyleBox

var subjects: Array[Control] = []
var clues: Array[Control] = []


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	for clue: Control in clues:
		draw_style_box(clue_box, clue.get_global_rect())
	for subject: Control in subjects:
		draw_style_box(subject_box, subject.get_global_rect())
