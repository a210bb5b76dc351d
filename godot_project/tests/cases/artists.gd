extends "res://tests/support/case.gd"
## What an artist relies on outside the editor: F6, the gallery and the palettes.

# Looking for a host takes a while, so only these do.
const HOSTED = ["board_grid", "stage", "bag", "chart", "plinth"]


func test_every_widget_runs_alone():
	var paths = load("res://tests/support/files.gd").under("res://", ["tscn"])
	for path in paths.filter(func(it): return "/widgets/" in it or "/screens/" in it):
		get_tree().change_scene_to_file(path)
		await get_tree().scene_changed
		if path.get_file().get_basename() in HOSTED:
			check(await Solo.host_widget(), "%s is shown with a sample" % path)
		await frames(2)
		for host in Solo.get_children():
			host.free()
	get_tree().unload_current_scene()


func test_every_page_of_the_gallery_opens():
	var gallery = load("res://gallery/gallery.tscn").instantiate()
	add_child(gallery)
	for index in gallery.pages.size():
		gallery.turn_to(index)
		await seconds(0.1)
		check_equal(gallery.get_node("Page").get_child_count(), 1, "pages on show")
	gallery.free()


func test_every_biome_has_music_that_loops():
	for path in Collection.palettes():
		check(load("res://audio/music/%s.ogg" % load(path).music).loop, path)
