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
		draw_style_box(clue_box, frame_of(clue))
	for subject: Control in subjects:
		draw_style_box(subject_box, frame_of(subject))


## Where a control is now, in this one's own space.
func frame_of(control: Control) -> Rect2:
	return get_global_transform().affine_inverse() * control.get_global_rect()
