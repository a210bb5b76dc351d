extends "res://tests/support/hands.gd"
## `--data`: a folder of tables, strings and pictures.

const FOLDER = "user://我的 mod"
const PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">
<circle cx="32" cy="32" r="30" fill="#123456"/></svg>"""
const STRINGS = """msgid ""
msgstr "Language: en\\n"

msgid "item.moon_rock"
msgstr "Moon Rock"

msgid "level.upper_vaults"
msgstr "The Attic"
"""


## An empty folder that an earlier test left would be warned of.
func reset():
	await super()
	load("res://tests/support/shelf.gd").remove(FOLDER)


func test_a_mod_adds_an_item_with_its_picture_and_name():
	var item = {
		"id": "moon_rock", "use_timing": "dig", "price": 1, "effects": [{"board": {"ap": 2}}]
	}
	var explorer = {
		"id": "torchbearer", "health": 77, "attack": 5, "speed": 5, "bag": ["moon_rock"]
	}
	_write("items.json", JSON.stringify([item]))
	_write("explorers.json", JSON.stringify([explorer]))
	_write("art/moon_rock.svg", PICTURE)
	_write("locale/en.po", STRINGS)
	await launch(["--data", ProjectSettings.globalize_path(FOLDER), "--seed", "mod"])
	var view = main.adventure.view()
	check_equal([view.health, view.bag[0].thing.title], [77, "Moon Rock"], "health and item")
	check_equal(view.biome_title, "The Attic", "a replaced string")
	check("#123456" in Art.icon("item.moon_rock", 40).get_source(), "the picture")
	Mod.load_from("")
	check_equal(tr("level.upper_vaults"), "The Upper Vaults", "the string without the mod")


func test_a_blow_that_armour_takes_to_nothing_shows_0_and_another_move_its_name():
	var armour = {
		"id": "plate", "price": 1, "modifiers": [{"quantity": "damage_taken", "add": -999}]
	}
	_write("relics.json", JSON.stringify([armour]))
	await launch(["--data", ProjectSettings.globalize_path(FOLDER), "--seed", "mod"])
	await answer_dialogs()
	await give(["plate"])
	var sites = main.adventure.view().map.sites
	var open = sites.filter(func(site): return site.open and not site.visited)
	await click(main.screen.chart.button_at(open[0].cell))
	var threats = Threat.all_of(main.screen.battle.forecast())
	var first = threats.find_custom(func(threat): return threat.is_blow)
	if check(first >= 0, "a blow is coming"):
		var row = named("Forecast").threats.get_child(first).get_node("%Damage")
		var bubble = main.screen.stage.fighter(threats[first].enemy).intent.figures
		for shown in [row, bubble.get_child(0)]:
			check(shown.is_visible_in_tree(), "the figure shows")
			check_equal(shown.figure.text.get_slice("×", 0), "0", "the figure")
		threats[first].is_blow = false
		check_equal(threats[first].figure(), threats[first].thing.title, "a move that is no blow")


func test_a_broken_table_is_named_and_starts_nothing():
	_write("relics.json", '[\n{"id": "x", "prise": 3}]')
	await launch(["--data", ProjectSettings.globalize_path(FOLDER), "--seed", "mod"])
	check("relics.json:2: x.prise" in named("Text").text, named("Text").text)
	check(not main.adventure.is_under_way(), "no adventure began on the wrong tables")


func test_what_has_no_effect_is_named_and_stops_nothing():
	_write("relics.jsn", "[]")
	_write("inner/items.json", "[]")
	await launch(["--data", ProjectSettings.globalize_path(FOLDER), "--seed", "mod"])
	for part in ["no table was found", "relics.jsn", "inner/items.json"]:
		check(part in named("Text").text, "%s in %s" % [part, named("Text").text])
	check(main.adventure.is_under_way(), "the adventure began")


func test_a_mod_of_strings_alone_gives_no_warning():
	_write("locale/en.po", STRINGS.replace("item.moon_rock", "title.quit"))
	await launch(["--data", ProjectSettings.globalize_path(FOLDER)])
	check_equal(modal(), null, "a notice")
	Mod.load_from("")


func test_every_data_option_is_loaded_and_the_last_lies_on_top():
	_write("a/locale/en.po", STRINGS.replace("item.moon_rock", "title.trials"))
	_write(
		"b/locale/en.po", STRINGS.replace("item.moon_rock", "title.quit").replace("Attic", "Loft")
	)
	var folder = ProjectSettings.globalize_path(FOLDER)
	await launch(["--data", folder + "/a", "--data=" + folder + "/b"])
	var shown = ["title.trials", "title.quit", "level.upper_vaults"].map(tr)
	check_equal(shown, ["Moon Rock", "Moon Rock", "The Loft"], "the strings of both")
	check("level.upper_vaults: replaces" in named("Text").text, named("Text").text)


func test_a_page_of_any_shape_is_not_squashed():
	var page = PICTURE.replace('width="64" height="64"', 'width="32" height="64"')
	_write("art/ui/gold.svg", page.replace("<circle", '<rect width="32" height="64"/><circle'))
	await launch(["--data", ProjectSettings.globalize_path(FOLDER)])
	var drawn = Art.icon("ui.gold", 40).get_image().get_used_rect().size
	check_equal(drawn.y, drawn.x * 2, "its height")
	check("is shown in a square" in named("Text").text, named("Text").text)


func test_content_without_art_gets_stand_ins():
	check(Art.icon("relic.nothing", 40) != null, "a picture")
	check(Art.creature("nothing").can_instantiate(), "a creature")
	check(Art.biome("nothing").backdrop != null, "a palette")


func _write(path, text):
	DirAccess.make_dir_recursive_absolute(FOLDER.path_join(path).get_base_dir())
	FileAccess.open(FOLDER.path_join(path), FileAccess.WRITE).store_string(text)
