extends "res://tests/support/hands.gd"
## The Mods screen, and what it switches on.

const Shelf = preload("res://tests/support/shelf.gd")
const CAVES = "glow caves 洞.zip"
const TRINKETS = "trinkets"
const MARKUP = "[b]{name}[/b] <focus:menu.back> %s"


func reset():
	await super()
	Shelf.remove()


func _exit_tree():
	Shelf.remove()


func test_two_mods_are_switched_on_by_pad_and_play_together():
	device = "pad"
	await _launch_with_examples()
	await use(named("Mods"))
	for file in [CAVES, TRINKETS]:
		await use(modal().row_of(file).switch)
	await press_pad("b")
	check_equal(named("Mods").text, "Mods: 2", "the button")
	main.start(NewAdventure.departure_of(AdventureKind.SEEDED, "mods"), true)
	await settled()
	var view = main.adventure.view()
	check_equal(view.biome, "glow_caves", "the first level")
	check(not view.biome_title.contains("_") and view.relics.size() == 1, "its name, and a trinket")
	var biome = Art.biome(view.biome)
	check_equal(biome.backdrop.get_size(), Vector2(1600, 720), "the scenery")
	check(biome.stone != Biome.of(view.biome).stone, "the palette")
	check(biome.room_trims[0] is ImageTexture, "the trims")
	check(biome.music == "glow_caves" and Sound.stream_of(biome.music).loop, "the music")
	check_equal(await play_out("expert", true), "walked_out", "the level is played through")


func test_the_folder_is_made_and_a_mod_that_is_put_in_it_appears():
	await launch()
	await click(named("Mods"))
	check(named("Empty").visible and DirAccess.dir_exists_absolute(Mod.FOLDER), "an empty folder")
	Shelf.put_example("tinkers_trinkets", TRINKETS)
	modal().notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	check(not named("Empty").visible and not modal().row_of(TRINKETS).mod.on, "it is there, off")


func test_the_order_decides_a_clash_which_is_shown_and_both_are_kept():
	for name in ["a", "b"]:
		Shelf.put(name, {"locale/en.po": _strings("title.trials", name)})
	Shelf.switch_on(["a", "b"])
	await launch()
	check_equal(tr("title.trials"), "b", "the later wins")
	await click(named("Mods"))
	var clash = "a/locale/en.po:3: title.trials: replaced by b/locale/en.po:3"
	check(clash in words_in(modal().detail), words_in(modal().detail))
	await click(modal().row_of("a").down)
	await click(named("Back"))
	check_equal(tr("title.trials"), "a", "after the move")
	Preferences.settings = PlayerSettings.open("user://settings.json")
	await launch()
	check_equal(tr("title.trials"), "a", "after a restart")
	await click(named("Mods"))
	for name in ["a", "b"]:
		await click(modal().row_of(name).switch)
	await click(named("Back"))
	check_equal(tr("title.trials"), "Trials", "with both off")


func test_a_mod_with_a_fault_is_shown_by_file_and_line_and_the_others_play():
	Shelf.put("broken.zip", {"relics.json": '[\n{"id": "x", "prise": 3}]'})
	Shelf.put_example("tinkers_trinkets", TRINKETS)
	await launch()
	await click(named("Mods"))
	var fault = "broken.zip/broken/relics.json:2: x.prise"
	check(fault in words_in(modal().detail), "the fault shows while it is off")
	for file in ["broken.zip", TRINKETS]:
		await click(modal().row_of(file).switch)
	await click(named("Back"))
	check(fault in named("Text").text, named("Text").text)
	await click(named("Back"))
	check(named("Trouble").visible and named("Mods").text == "Mods: 1", "the title's button")


func test_a_mods_words_stay_words():
	var manifest = {"name": MARKUP, "version": "menu.ok", "description": "menu.back"}
	var files = {"mod.json": JSON.stringify(manifest), "rules.json": '{"open_trials": 5}'}
	Shelf.put("words", files)
	Shelf.switch_on(["words"])
	await launch(["--seed", "words"])
	await launch()
	await click(named("Mods"))
	for pair in [["Title", MARKUP], ["Description", "menu.back"]]:
		var label = modal().detail.get_node("%" + pair[0])
		check_equal(label.atr(label.text), pair[1], pair[0])
	await click(modal().row_of("words").switch)
	await click(named("Back"))
	check(MARKUP + " menu.ok" in named("Text").text, named("Text").text)
	await click(named("GoOn"))
	check(main.screen is MapScreen, "the adventure goes on without it")
	await launch()
	check_equal(modal(), null, "a second question")


func test_a_missing_mod_can_be_put_back():
	await _lose_a_mod()
	check("Tinker" in named("Text").text and not named("GoOn").visible, named("Text").text)
	await click(named("Back"))
	await click(named("Continue"))
	check(modal() is MissingMods, "Continue asks again")
	await click(named("Mods"))
	Shelf.put_example("tinkers_trinkets", "newer.zip")
	await click(named("Reread"))
	await click(modal().row_of("newer.zip").switch)
	await click(named("Back"))
	await click(named("Continue"))
	check(main.screen is MapScreen and not main.adventure.is_saving_off(), "it goes on")


func test_a_missing_mods_adventure_can_be_given_up_and_the_profile_is_kept():
	await _lose_a_mod()
	check_equal(Adventure.peek(SlotsMenu.path_of(1)).adventures, 1, "the slot's card")
	await click(named("GiveUp"))
	await click(named("Confirm"))
	check(modal() == null and not named("Continue").visible, "nothing is left to ask")
	check(not main.adventure.is_saving_off(), "the game saves")
	check_equal(main.adventure.profile().adventures, 1, "the profile")


func test_a_damaged_painting_is_named_when_it_is_needed():
	var whole = Image.create_empty(64, 64, false, Image.FORMAT_RGBA8).save_png_to_buffer()
	Shelf.put("cut", {"art/ui/token.png": whole.slice(0, -30)})
	Shelf.switch_on(["cut"])
	await launch()
	check(Art.icon("ui.token", 31) is DPITexture, "the game's own picture stands in")
	await frames(3)
	check("token.png:1: this is no whole PNG" in named("Text").text, named("Text").text)


func _launch_with_examples():
	Shelf.put_example("glow_caves", CAVES)
	Shelf.put_example("tinkers_trinkets", TRINKETS)
	await launch()


func _lose_a_mod():
	Shelf.put_example("tinkers_trinkets", TRINKETS)
	Shelf.switch_on([TRINKETS])
	await launch(["--seed", "lost"])
	Shelf.remove()
	await launch()


func _strings(key, words):
	return 'msgid ""\nmsgstr "Language: en"\nmsgid "%s"\nmsgstr "%s"' % [key, words]
