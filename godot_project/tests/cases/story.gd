extends "res://tests/support/hands.gd"
## The opening and the endings.

const FOLDER = "user://story mod"
const NAME = "[b]{name}%s"


func test_the_opening_is_read_once_by_any_device():
	for hand in ["mouse", "keyboard", "pad"]:
		device = hand
		await reset()
		await launch()
		await _set_out()
		var read = await read_story()
		check_equal(read.size(), 4, "pages by %s" % hand)
		for index in read.size():
			check(tr("opening.%d" % (index + 1)) in read[index], read[index])
		check(tr("explorer.torchbearer.intro") in read[-1], "it ends on the explorer")
		check(main.screen is MapScreen, "the adventure has begun")
	main.adventure.abandon()
	await launch()
	await _set_out()
	check(main.screen is MapScreen, "a second adventure has no opening")


func test_a_seed_on_the_command_line_starts_at_once():
	await launch(["--seed", "hurry"])
	check(main.screen is MapScreen, "the map is on show")


func test_the_opening_is_seen_again_from_the_credits_and_skipped_by_any_device():
	await launch()
	var ways = [
		func(): await click(main.screen.book.skip_button),
		func(): await press_key(KEY_ESCAPE),
		func(): await press_pad("b"),
		func(): await press_pad("start"),
	]
	for skip in ways:
		await click(named("Credits"))
		await click(named("Opening"))
		check(main.screen is OpeningScreen, "the opening is on show")
		await skip.call()
		check(main.screen is TitleScreen and modal() == null, "it returns to the title")
	check_equal(main.adventure.profile().adventures, 0, "adventures begun")


func test_a_click_on_the_picture_turns_the_page_and_back_returns():
	await launch()
	await _set_out()
	var book = main.screen.book
	await click(book.picture)
	check_equal(book.page_number, 1, "the page after a click")
	device = "pad"
	await use(book.back_button)
	check_equal([book.page_number, focused()], [0, book.next_button], "the page and the focus")


func test_walking_out_is_told_with_memories_and_a_farewell():
	await launch_sample("stairs")
	await click(main.screen.walk_out)
	await answer_dialogs()
	var view = main.adventure.view()
	check_equal(main.screen.book.explorer.kind, view.explorer, "who stands in the picture")
	check(main.screen.book.picture.texture == Art.scene("ending_daylight"), "the picture")
	var read = await read_story()
	check_equal(read.size(), view.ending_pages.size() + 1, "pages")
	check(view.epilogue.title in read[0] and view.ending_pages[0] in read[0], read[0])
	check(not view.memories.is_empty(), "something is remembered")
	for memory in view.memories:
		check(memory in read[-2], "%s comes before the last page" % memory)
	check(view.ending_pages[-1] in read[-1] and view.remark in read[-1], read[-1])
	check(main.screen is EndScreen, "the end screen follows")


func test_the_dead_speak_first_and_are_not_in_the_picture():
	Preferences.settings.animation_speed = 100000
	await launch_sample("lethal")
	while main.screen is BattleScreen and failures.is_empty():
		await click(main.screen.end_button)
		await answer_dialogs()
	check_equal(main.screen.book.explorer.kind, "", "who stands in the picture")
	check(not main.adventure.view().remark.is_empty(), "there are last words")
	check_equal(main.screen.book.speech.said(), main.adventure.view().remark, "the last words")
	await press_key(KEY_ESCAPE)
	check(main.screen is EndScreen, "skipping leads to the end screen")


func test_giving_up_has_no_story():
	await launch(["--seed", "enough"])
	await press_key(KEY_ESCAPE)
	await click(named("Abandon"))
	await click(named("Confirm"))
	check(main.screen is EndScreen, "the end screen is on show")


func test_every_ending_has_its_picture():
	var path = ProjectSettings.globalize_path("res://../data/endings.json")
	for ending in JSON.parse_string(FileAccess.get_file_as_string(path)):
		check(Art.scene("ending_" + ending.id) != null, ending.id)


func test_a_mods_ending_gets_a_stand_in_and_the_name_stays_text():
	DirAccess.make_dir_recursive_absolute(FOLDER.path_join("locale"))
	_write("endings.json", '[{"id": "moon", "order": 1}]')
	var strings = 'msgid ""\nmsgstr "Language: en\\n"\n\nmsgid "ending.moon.text"\n'
	_write("locale/en.po", strings + 'msgstr "{name} is on the moon."\n')
	Preferences.settings.animation_speed = 100000
	await launch(["--data", ProjectSettings.globalize_path(FOLDER)])
	check("there is no `art/ending/" in named("Text").text, "the stand-in is told of")
	await answer_dialogs()
	await click(named("New"))
	named("Name").text = NAME
	await click(named("Begin"))
	await read_story()
	main.adventure.abandon()
	main.tell(main.ending_scene, main.show_adventure)
	await settled()
	check(main.screen.book.picture.texture != null, "there is a picture")
	check_equal(main.screen.book.pages[0].emblem, "ending.moon", "its emblem")
	var read = await read_story()
	check(NAME + " is on the moon." in read[0], read[0])
	Mod.load_from("")


func test_every_page_fits_at_the_largest_text_in_both_languages():
	Preferences.settings.interface_scale = 150
	for language in ["en", "zh_CN"]:
		Preferences.settings.language = language
		Preferences.apply()
		await launch_sample("victory")
		for story in [main.opening_scene, main.ending_scene]:
			main.tell(story, main.show_adventure)
			await settled()
			while main.screen is StoryScreen and failures.is_empty():
				var window = get_viewport().get_visible_rect().grow(1.0)
				for label in main.screen.find_children("*", "Label", true, false):
					if label.is_visible_in_tree():
						check(window.encloses(label.get_global_rect()), label.text)
				await click(main.screen.book.next_button)


func test_each_explorer_shows_their_quirk():
	await launch()
	await click(named("New"))
	for card in named("Explorers").get_children():
		point_at(card)
		await frames(2)
		check_equal(named("Quirk").text, tr("explorer.%s.quirk" % card.explorer.id), "the quirk")


func _set_out():
	await use(named("New"))
	await use(named("Begin"))


func _write(path, text):
	FileAccess.open(FOLDER.path_join(path), FileAccess.WRITE).store_string(text)
