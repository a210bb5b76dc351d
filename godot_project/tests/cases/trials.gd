extends "res://tests/support/trial_hands.gd"
## The list of trials, an attempt, and the progress that is kept.


func test_a_trial_is_won_and_the_next_begun_by_mouse_alone():
	await _win_the_first_and_go_on()


func test_a_trial_is_won_and_the_next_begun_by_keyboard_alone():
	device = "keyboard"
	await _win_the_first_and_go_on()


func test_a_trial_is_won_and_the_next_begun_by_pad_alone():
	device = "pad"
	await _win_the_first_and_go_on()


func test_all_the_trials_can_be_won_on_screen_in_order():
	Preferences.settings.animation_speed = 100000
	await open_trial("full_number")
	for trial in Trials.of(main.adventure).list():
		if check_equal(main.screen.trial_id, trial.id, "the trial") and failures.is_empty():
			await win_trial()
			check_equal(named("Text").text, trial.idea, "the idea after the win")
			await click(named("Next") if named("Next").visible else named("Back"))
	check(main.screen is TrialsScreen, "the last leads to the list")
	check_equal(won_trials().size(), 40, "trials won")


func test_a_win_is_saved_before_its_clash_is_shown_and_spares_the_adventure():
	await launch(["--seed", "trials"])
	main.show_title()
	await settled()
	await click(named("Trials"))
	await click(main.screen.tiles["full_number"])
	await click(tile(2, 1))
	tap(tile(4, 1))
	await frames(2)
	check(modal() == null and not playing().is_at_rest(), "the clash is playing")
	await launch()
	check_equal(won_trials(), ["full_number"], "trials won")
	check(main.adventure.is_under_way(), "the adventure goes on")
	check_equal(main.adventure.profile().adventures, 1, "adventures begun")


func test_a_locked_trial_shows_no_board_and_refuses():
	await launch()
	await click(named("Trials"))
	var sounds = listen()
	await click(main.screen.tiles["count"])
	check(main.screen is TrialsScreen and &"refuse" in sounds, "it is refused")
	check_equal(named("Detail").get_node("%Board").get_child_count(), 0, "boards on show")
	check_equal(named("Detail").get_node("%Goal").text, tr("trials.locked_text"), "the reason")


func test_a_lucky_guess_is_named_and_not_counted():
	await guess_luckily()
	check_equal(named("Title").text, "A lucky guess", "the result")
	check_equal(main.screen.get_node("Spotlight").subjects, [tile(5, 2)], "the framed cell")
	check_equal(won_trials(), [], "trials won")
	check_equal(focused(), named("Retry"), "the focus")
	await click(named("Retry"))
	await win_trial()
	check_equal(won_trials(), ["step_by_step"], "trials won")


func test_a_loss_offers_a_retry_and_keeps_the_idea_to_itself():
	await open_trial("no_room")
	await give_up()
	check_equal(named("Title").text, "You fell", "the result")
	check(Trials.of(main.adventure).list()[1].idea not in named("Text").text, "no idea is given")
	await press_key(KEY_R)
	check(modal() == null and playing().battle.view().ap == 2, "it has begun again")


func test_the_idea_comes_on_request_and_stays_through_a_retry():
	await open_trial("full_number")
	var idea = Trials.of(main.adventure).list()[0].idea
	check(main.screen.idea.words.text != idea, "it is hidden at first")
	await press_key(KEY_H)
	await click(tile(2, 1))
	check_equal(playing().battle.view().ap, 1, "AP")
	await press_key(KEY_R)
	check_equal(playing().battle.view().ap, 2, "AP after the retry")
	check_equal(main.screen.idea.words.text, idea, "the idea")
	await press_pad("back")
	check(main.screen.idea.words.text != idea, "the pad hides it again")


func _win_the_first_and_go_on():
	await launch()
	await use(named("Trials"))
	await use(main.screen.tiles["full_number"])
	await win_trial()
	await use(named("Next"))
	check_equal(main.screen.trial_id, "no_room", "the next trial")
	await use(main.screen.idea)
	check(main.screen.idea.button_pressed, "the idea is on show")
	await use(named("Retry"))
	await use(named("Back"))
	var tiles = main.screen.tiles
	check(tiles["full_number"].trial.won and tiles["no_room"].trial.next, "the list has moved on")
	check_equal(focused(), tiles["no_room"], "the focus")
	await use(named("Back"))
	check(main.screen is TitleScreen, "back at the title")


func test_a_rune_is_introduced_once_on_a_small_board_and_the_battle_waits():
	Preferences.settings.tips = true
	Preferences.settings.see_tip("rune")
	await launch_sample("late_control")
	var health = main.adventure.view().health
	var introduced = []
	while main.screen is TrialScreen:
		introduced.append(main.screen.trial_id)
		check_equal(tr(named("Title").text), tr("introduction.title"), "the notice")
		Preferences.settings.tips = false
		await click(named("Back"))
		await win_trial()
		check(not named("Next").visible, "it leads to no other trial")
		Preferences.settings.tips = true
		await click(named("Back"))
	check("liar_1" in introduced, "the liar is among %s" % [introduced])
	check(main.screen is BattleScreen, "the battle follows")
	check_equal(main.adventure.view().health, health, "health")
	await launch_sample("late_control")
	check(main.screen is BattleScreen, "none is introduced twice")
