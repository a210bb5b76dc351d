extends Node
## In an export, draws the title's large vectors on another core while its scripts are compiled. An
## autoload, which comes just after `Paintings` because a painting may stand in for one of them.

@export var pictures: Array[Texture2D] = []:
	set(value):
		pictures = value
		if OS.has_feature("template"):
			_task = WorkerThreadPool.add_task(_draw_pictures, true)

var _task: int = -1


## Autoloads enter the tree before any screen, so nothing else has asked for the pictures yet.
func _enter_tree() -> void:
	if _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)


## The title holds its own by now.
func _process(_delta: float) -> void:
	pictures.clear()
	set_process(false)


## To ask a vector for its size is to draw it.
func _draw_pictures() -> void:
	for picture: Texture2D in pictures:
		picture.get_size()
