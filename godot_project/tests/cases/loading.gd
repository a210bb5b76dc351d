extends "res://tests/support/hands.gd"
## What the title waits for, and what is loaded after it.

## The title needs about 45 of some 300. Each one more is compiled before the first frame.
const MOST_SCRIPTS = 50


func test_the_title_waits_for_no_other_screen():
	var needed = {}
	_gather("res://main/main.tscn", needed)
	for setting in ProjectSettings.get_property_list():
		if setting.name.begins_with("autoload/"):
			_gather(ProjectSettings.get_setting(setting.name).trim_prefix("*"), needed)
	check(needed.has("res://screens/title/title.gd"), "the title is among them")
	for path in needed:
		var is_screen = path.begins_with("res://screens/")
		check(not is_screen or path.begins_with("res://screens/title/"), "it waits for %s" % path)
	var scripts = needed.keys().filter(func(path): return path.ends_with(".gd"))
	check(scripts.size() <= MOST_SCRIPTS, "it waits for %s" % [scripts])


func test_the_head_start_draws_only_what_the_title_shows():
	var shown = {}
	_gather("res://screens/title/title.tscn", shown)
	var head_start = load("res://common/head_start.tscn").instantiate()
	check(not head_start.pictures.is_empty(), "it draws something")
	for picture in head_start.pictures:
		check(shown.has(picture.resource_path), "the title shows %s" % picture.resource_path)
	head_start.free()


func test_the_rest_is_loaded_after_the_title():
	await launch()
	await seconds(main.fade_time + 0.1)
	while Scenes.is_loading():
		await frames()
	for path in Scenes.AHEAD:
		check(ResourceLoader.has_cached(path), "%s is loaded" % path)


func test_an_empty_slot_gives_the_games_own_scene():
	await launch()
	for holder in [main, main.mod_keeper, main.screen]:
		for property in holder.get_property_list():
			if property.hint_string in ["PackedScene", "ScreenSet"]:
				check(holder.get(property.name) != null, "%s has a scene" % property.name)


func test_a_scene_that_is_put_in_a_slot_is_shown():
	await launch()
	main.screen.help_scene = load(Scenes.CREDITS)
	await click(named("Help"))
	check(modal() is Credits, "the title opens the chosen menu")
	main.opening_scene = load(Scenes.TRIALS)
	main.screen.opening_requested.emit()
	check(main.screen is TrialsScreen, "the game shows the chosen screen")


## Adds a file and all that loading it loads: a scene's parts, and the classes that a script names.
func _gather(path, found):
	if found.has(path):
		return
	found[path] = true
	if path.ends_with(".gd"):
		var wordy = RegEx.create_from_string('#.*|"[^"\\n]*"|[.$%]\\w+')
		var code = wordy.sub(FileAccess.get_file_as_string(path), "", true)
		for entry in ProjectSettings.get_global_class_list():
			if RegEx.create_from_string("\\b%s\\b" % entry["class"]).search(code):
				_gather(entry["path"], found)
	elif path.get_extension() in ["tscn", "tres"]:
		for entry in ResourceLoader.get_dependencies(path):
			_gather(entry.split("::")[-1], found)
