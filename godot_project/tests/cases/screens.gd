extends "res://tests/support/hands.gd"
## What holds for every scene and every screen.

const Files = preload("res://tests/support/files.gd")

var _raw_key = RegEx.create_from_string("^[a-z_]+\\.[a-z_.]+$|[{}]")


func test_every_scene_runs_alone():
	for path in Files.under("res://", ["tscn"]):
		var scene = load(path).instantiate()
		add_child(scene)
		await frames(3)
		check(scene is not Screen or scene.adventure != null, "%s has its sample" % path)
		if is_instance_valid(scene):
			scene.free()


## Under X11 a field takes the input method's focus as it draws, so a still one loses its first key.
func test_every_text_field_blinks_for_the_input_method():
	for path in Files.under("res://", ["tscn"]):
		var scene = load(path).instantiate()
		for field in scene.find_children("*", "LineEdit"):
			check(field.caret_blink, "%s: %s" % [path, field.name])
		scene.free()


func test_every_sample_fits_the_window_and_has_the_focus_in_both_languages():
	for language in ["en", "zh_CN"]:
		Preferences.settings.language = language
		Preferences.apply()
		for sample in Adventure.sample_names():
			await launch_sample(sample)
			_check_on_show("%s in %s" % [sample, language])


func test_every_page_of_the_hall_and_every_menu_fits_in_both_languages():
	for language in ["en", "zh_CN"]:
		Preferences.settings.language = language
		Preferences.apply()
		await launch_sample("veteran")
		main.show_title()
		await settled()
		for button in ["New", "Help", "Settings", "Slots", "Mods"]:
			await click(named(button))
			_check_on_show("%s in %s" % [button, language])
			await click(named("Back"))
		await click(named("Hall"))
		for tab in named("Tabs").get_children():
			await click(tab)
			_check_on_show("%s in %s" % [tab.name, language])


func test_the_long_games_menus_fit_in_both_languages_and_at_the_largest_interface_scale():
	for scale in [100, 150]:
		for language in ["en", "zh_CN"]:
			Preferences.settings.language = language
			await _set_scale(scale)
			await launch_sample("banishing_stall")
			await click(main.screen.banish_button)
			_check_on_show("banishing in %s at %d" % [language, scale])
			await launch_sample("old_hand")
			main.show_title()
			await settled()
			for button in ["New", "Challenges", "Accept"]:
				await click(named(button))
				_check_on_show("%s in %s at %d" % [button, language, scale])


func test_the_trials_fit_in_both_languages_and_at_the_largest_interface_scale():
	for scale in [100, 150]:
		for language in ["en", "zh_CN"]:
			Preferences.settings.language = language
			await _set_scale(scale)
			await launch()
			await click(named("Trials"))
			_check_on_show("the list in %s at %d" % [language, scale])
			await click(main.screen.tiles["no_room"])
			await press_key(KEY_H)
			_check_on_show("a trial in %s at %d" % [language, scale])
			await click(tile(0, 2), MOUSE_BUTTON_RIGHT)
			await click(tile(2, 2), MOUSE_BUTTON_RIGHT)
			check(modal() is TrialResultCard, "the result is on show")
			_check_on_show("a result in %s at %d" % [language, scale])


func test_screens_hold_at_16_to_10_and_21_to_9():
	for size in [Vector2i(1280, 800), Vector2i(3440, 1440)]:
		get_window().size = size
		for sample in ["ice", "map", "merchant", "door", "camp", "stairs", "ending"]:
			await launch_sample(sample)
			_check_on_show("%s at %s" % [sample, size])


func test_the_largest_interface_scale_enlarges_the_text_of_every_sample_and_it_fits():
	for sample in Adventure.sample_names():
		await _set_scale(100)
		await launch_sample(sample)
		var usual = _text_heights()
		await _set_scale(150)
		_check_on_show(sample)
		var large = _text_heights()
		# What is only for show, such as a relic's flavour, gives way.
		var kept = usual.keys().filter(func(each): return each in large)
		for label in kept.filter(func(each): return usual[each] <= TextSize.USUAL_SIZE):
			check(large[label] >= usual[label] * 1.25, "%s: %s grows" % [sample, label.name])
		await _set_scale(100)
		check(_text_heights() == usual, "%s returns to its size" % sample)


func test_the_pages_and_menus_fit_at_the_largest_interface_scale():
	await _set_scale(150)
	await test_every_page_of_the_hall_and_every_menu_fits_in_both_languages()


func test_every_menu_opens_and_closes_by_pad_alone():
	device = "pad"
	await launch()
	for button in ["New", "Help", "Settings", "Credits", "Slots"]:
		await _open_and_close(named(button))
	await launch_sample("battle")
	await _open_and_close(named("Forecast").find_child("Log"))
	await press_pad("start")
	for button in ["Help", "Settings", "Abandon"]:
		await _open_and_close(named(button))
	await use(named("Settings"))
	await _open_and_close(named("Controls"))
	await press_pad("b")
	await press_pad("b")
	check(modal() == null and main.screen.is_ancestor_of(focused()), "the battle has the focus")


func test_a_tooltip_follows_the_focus():
	device = "keyboard"
	await launch_sample("battle")
	_bring_focus_to(main.screen.bag.get_child(0))
	await seconds(0.5)
	check(Tips.panel.visible, "it shows")
	check_equal(Tips.panel.find_child("Title", true, false).text, "Fire Flask", "its title")


func test_the_tooltips_of_the_portrait_and_the_rank_say_nothing_twice():
	await launch_sample("camp")
	var standing = main.adventure.view().standing
	var lines = (await tooltip_of(named("TopBar").get_node("%Explorer"))).split("\n")
	check("Explorer level %d" % standing[0].count in lines, str(lines))
	check("Fatigue %d" % standing[5].count in lines, str(lines))
	await launch()
	main.adventure = Adventure.sample("veteran")
	main._show_hall()
	await settled()
	var rank = await tooltip_of(named("Rank"))
	check_equal(rank.countn("brings"), 1, rank)


func test_the_language_changes_at_once_and_is_kept():
	await launch_sample("battle")
	await press_key(KEY_ESCAPE)
	await click(named("Settings"))
	await click(named("Language").button)
	check_equal(main.screen.get_node("%TopBar").get_node("%Title").text, "上层墓窖", "the title")
	check_equal(PlayerSettings.open("user://settings.json").language, "zh_CN", "the file")


func _set_scale(percent):
	Preferences.settings.interface_scale = percent
	Preferences.keep()
	await frames(3)


## In pixels of the window. The board's numbers follow their tiles instead.
func _text_heights():
	var heights = {}
	for label in main.screen.find_children("*", "Label", true, false):
		if label.is_visible_in_tree() and not label.is_in_group(TextSize.FIXED):
			var fit = main.screen.get_node("Fit").get_child(0).scale.y
			heights[label] = label.get_theme_font_size("font_size") * fit
	return heights


func _open_and_close(button):
	var beneath = modal()
	await use(button)
	if check(modal() != beneath, "%s opens a menu" % button.name):
		_check_on_show(button.name)
		check(modal().is_ancestor_of(focused()), "%s takes the focus" % button.name)
		await press_pad("b")
		check_equal(focused(), button, "the focus after %s" % button.name)


func _check_on_show(what):
	check(focused() != null and focused().is_visible_in_tree(), "%s: focus" % what)
	var window = get_viewport().get_visible_rect().grow(1.0)
	for control in main.find_children("*", "Control", true, false):
		if not control.is_visible_in_tree() or not (control is Label or control is Button):
			continue
		var where = "%s: %s" % [what, main.get_path_to(control)]
		check(
			window.encloses(control.get_global_rect()) or _scrolls(control), where + " is cut off"
		)
		var shown = control.atr(control.text)
		var raw = control.name != "Licences" and _raw_key.search(shown)
		check(not raw, "%s shows %s" % [where, shown])
		if control is Label:
			check(_fits_its_button(control), where + " spills out of its button")
			check(
				control.get_visible_line_count() >= control.get_line_count(), where + " overflows"
			)
		elif control.focus_mode == Control.FOCUS_ALL:
			check(shown or control.accessibility_name, where + " has no name")


func _fits_its_button(label):
	var box = label.get_parent_control()
	var kinds = [EntryTile, ActivityTile, ChallengeTile, Card, Choice, EndButton]
	kinds += [Medal, HistoryRow, CodexSection]
	while box != null and not kinds.any(func(kind): return is_instance_of(box, kind)):
		box = box.get_parent_control()
	return box == null or box.get_global_rect().grow(1.0).encloses(label.get_global_rect())


func _scrolls(control):
	return (
		control != null and (control is ScrollContainer or _scrolls(control.get_parent_control()))
	)
