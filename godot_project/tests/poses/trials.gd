extends "res://tests/support/trial_hands.gd"
## The list of trials, an attempt, and each way in which it ends.


func pose_trials_new():
	await unlock_trial("full_number")
	await seconds(0.6)


func pose_trials_list():
	await unlock_trial("knight_3")
	point_at(main.screen.tiles["cross_1"])
	await seconds(0.6)


func pose_trials_list_large():
	_enlarge()
	await pose_trials_list()


func pose_trial_first():
	await _pose_trial("full_number")


func pose_trial_idea():
	await _pose_trial("focus")
	await press_key(KEY_H)


func pose_trial_rune():
	await _pose_trial("knight_3")


func pose_trial_introduction():
	Preferences.settings.tips = true
	await launch_sample("late_control")
	await seconds(0.6)


func pose_trial_large():
	_enlarge()
	await _pose_trial("one_two_two_one")
	await press_key(KEY_H)
	await seconds(0.2)


func pose_trial_won():
	await open_trial("one_one")
	await win_trial()
	await seconds(0.3)


func pose_trial_lucky():
	await guess_luckily()
	await seconds(0.3)


func pose_trial_lost_large():
	_enlarge()
	await open_trial("no_room")
	await give_up()
	await seconds(0.3)


func _pose_trial(id):
	await open_trial(id)
	_rest_the_pointer()
	await seconds(1.0)


func _enlarge():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
