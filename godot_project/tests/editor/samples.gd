@tool
extends "res://tests/editor/job.gd"
## An artist's own samples: a file on disk, and choices in the inspector.

const BATTLE = "res://screens/battle/battle.tscn"

var _file = ProjectSettings.globalize_path("res://").path_join("../data/samples/mine.json")


func run():
	var scene = await open(BATTLE)
	await preview_caught_up()
	await _check_choices(scene)
	_check_files(scene)
	EditorInterface.close_scene()


func _check_choices(scene):
	var offered = {"situation": "boss", "enemies": "rat", "relics": "parrot", "board": "forge"}
	for field in offered:
		check(offered[field] in _offered(scene.sample, field), "%s has its drop-down" % field)
	var badges = scene.find_child("Relics", true, false).get_children(true)
	check(not badges.is_empty() and badges[0].size.x > 20.0, "the relics are laid out")
	var saved = scene.sample.values()
	scene.sample.enemies.assign(["frost_wyrm"])
	await preview_caught_up()
	check(_shows(scene, "frost_wyrm.tscn"), "a chosen enemy is shown before it is saved")
	check(not scene.find_child("BossCard", true, false).visible, "with nothing over the stage")
	scene.sample.enemies.assign(["wyrm"])
	await preview_caught_up()
	check("no enemy `wyrm`" in preview.problem(), "a wrong id is named: " + preview.problem())
	check(_shows(scene, "rat.tscn"), "and the situation is shown without it")
	scene.sample.enemies = saved.enemies
	await preview_caught_up()
	check(preview.problem().is_empty(), "mended, it is no longer complained of")


func _check_files(scene):
	write(_file, '{"mine": {"site": "battle", "enemies": ["yeti_cub"]}, "typo": {"enemys": []}}')
	Sample.forget_choices()
	check("mine" in _offered(scene.sample, "situation"), "a new sample is offered")
	check(_problems_of("mine").is_empty(), "and starts, beside a wrong one")
	check("mine.json, sample `typo`: enemys" in _problems_of("typo"), _problems_of("typo"))
	write(_file, '{"battle": {}}')
	check("in both mine.json and samples.json" in _problems_of("boss"), _problems_of("boss"))
	write(_file, '{\n"mine": {"site" "battle"}}')
	check("mine.json cannot be read: line 2" in _problems_of("mine"), _problems_of("mine"))
	check("boss" in Adventure.sample_names(), "a bad file leaves the other samples")
	DirAccess.remove_absolute(_file)


func _offered(sample, field):
	var listed = sample.get_property_list().filter(func(it): return it.name == field)
	return listed[0].hint_string.split(",")


func _problems_of(situation):
	var setup = SampleSetup.new()
	setup.situation = situation
	setup.start()
	return "\n".join(setup.problems)


func _shows(node, file):
	if node.scene_file_path.get_file() == file:
		return true
	return node.get_children(true).any(_shows.bind(file))
