extends "res://tests/support/camera.gd"
## The opening, the endings, the explorer's speech and their knacks.


func pose_story_opening():
	await _open(0)


func pose_story_setting_out():
	await _open(3)


func pose_story_ending():
	await _end("victory", 0)


func pose_story_memories():
	await _end("victory", 2)


func pose_story_farewell():
	await _end("ending", 3)


func pose_story_death():
	await _end("death", 0)


func pose_story_large():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await _end("ending", 2)


func pose_story_stand_in():
	await _end("victory", 0)
	var page = main.screen._blank_page(main.adventure.view(), null)
	page.text = main.screen.book.pages[0].text
	var pages: Array[StoryPage] = [page]
	main.screen.book.show_pages(pages)
	await seconds(0.6)


func pose_speech_in_a_crowd():
	await launch_sample("three_tethers")
	await _speak()


func pose_speech_large():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await pose_speech_in_a_crowd()


func pose_speech_at_the_stall():
	await launch_sample("stall")
	await _speak()


func pose_knacks_folded():
	await launch_sample("many_knacks")
	await tooltip_of(named("TopBar").get_node("%Knacks").get_child(-1))


func _open(page):
	await launch()
	await click(named("New"))
	await click(named("Begin"))
	await _turn_to(page)


func _end(sample, page):
	await launch_sample(sample)
	main._go(&"move_on")
	await settled()
	await _turn_to(page)


func _turn_to(page):
	for turn in page:
		await click(main.screen.book.next_button)
	_rest_the_pointer()
	await seconds(1.6)


func _speak():
	var speech = main.screen.find_child("Speech", true, false)
	speech.say("face.torchbearer_afraid", tr("remark.torchbearer_lullaby"))
	_rest_the_pointer()
	await seconds(1.5)
