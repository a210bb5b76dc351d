extends "res://tests/support/case.gd"
## What an artist relies on outside the editor: F6, the gallery and the palettes.

# Looking for a host takes a while, so only these do.
const HOSTED = ["board_grid", "stage", "bag", "chart", "plinth"]


class Warnings:
	extends Logger

	var logged = []

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _traces):
		logged.append(rationale if rationale else code)


## F6 on every scene; that of `main/` is F5.
func test_every_scene_runs_alone_without_a_warning():
	var warnings = Warnings.new()
	OS.add_logger(warnings)
	for path in load("res://tests/support/files.gd").under("res://", ["tscn"]):
		get_tree().change_scene_to_file(path)
		await get_tree().scene_changed
		if path.get_file().get_basename() in HOSTED:
			check(await Solo.host_widget(), "%s is shown with a sample" % path)
		await frames(2)
		for host in Solo.get_children():
			host.free()
		check_equal(warnings.logged, [], path)
		warnings.logged.clear()
	get_tree().unload_current_scene()
	OS.remove_logger(warnings)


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
