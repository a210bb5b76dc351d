extends Node
## Takes a picture of each page of the gallery.


func shoot_all(film):
	Preferences.settings.language = "en"
	Preferences.apply()
	var gallery = load("res://gallery/gallery.tscn").instantiate()
	add_child(gallery)
	for index in gallery.pages.size():
		var file = "gallery_%s.png" % gallery.pages.keys()[index].replace(" ", "_")
		if film.wants(file):
			gallery.turn_to(index)
			await get_tree().create_timer(1.2 if "tiles" in file else 0.3).timeout
			await film.expose(get_viewport(), file)
