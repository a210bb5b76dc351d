extends RefCounted
## Takes the pictures that a run asks for. No other frame is drawn: in software that is very slow.

var taken = 0

var _folder
var _parts


func _init(folder, filter):
	_folder = folder
	_parts = Array(filter.split(","))
	RenderingServer.render_loop_enabled = false


func wants(file):
	return _parts.any(func(part): return part.is_empty() or part in file)


func expose(viewport, file):
	# The next frame begins with the last one's layout done.
	await viewport.get_tree().process_frame
	RenderingServer.force_draw(false)
	var error = viewport.get_texture().get_image().save_png(_folder.path_join(file))
	if error != OK:
		push_error("%s: %s" % [file, error_string(error)])
	taken += 1
