extends RefCounted
## Takes the pictures that a run asks for. No other frame is drawn: in software that is very slow.

var _taken = 0
var _queue = preload("res://tests/support/queue.gd").new()
var _folder
var _parts


## Without a folder, the pictures are drawn but not saved.
func _init(folder = "", filter = ""):
	_folder = folder
	_parts = Array(filter.split(","))
	RenderingServer.render_loop_enabled = false


## Ask once for each picture.
func wants(file):
	return _parts.any(func(part): return part.is_empty() or part in file) and _queue.take()


func expose(viewport, file):
	# The next frame begins with the last one's layout done.
	await viewport.get_tree().process_frame
	RenderingServer.force_draw(false)
	var picture = viewport.get_texture().get_image()
	var error = picture.save_png(_folder.path_join(file)) if _folder else OK
	if error != OK:
		push_error("%s: %s" % [file, error_string(error)])
	_taken += 1


func sum_up():
	_queue.sum_up(_taken, 0)
