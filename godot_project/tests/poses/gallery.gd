extends Node
## Takes a picture of each page of the gallery.


func shoot_all(folder, filter):
	Preferences.settings.language = "en"
	Preferences.apply()
	var gallery = load("res://gallery/gallery.tscn").instantiate()
	add_child(gallery)
	var taken = 0
	for index in gallery.pages.size():
		var file = "gallery_%s.png" % gallery.pages.keys()[index].replace(" ", "_")
		if Array(filter.split(",")).any(func(part): return part.is_empty() or part in file):
			gallery.turn_to(index)
			await get_tree().create_timer(1.2 if "tiles" in file else 0.3).timeout
			await RenderingServer.frame_post_draw
			get_viewport().get_texture().get_image().save_png(folder.path_join(file))
			taken += 1
	return taken
