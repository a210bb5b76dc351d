extends "res://tests/support/camera.gd"
## Plays trials as a player would.


func won_trials():
	var won = Array(Trials.of(main.adventure).list()).filter(func(trial): return trial.won)
	return won.map(func(trial): return trial.id)


## Starts the game, with every trial before this one won unless it is open already.
func unlock_trial(id):
	await launch()
	var trials = Trials.of(main.adventure)
	for trial in trials.list():
		if trials.begin(id) == null:
			_win_unseen(trials.begin(trial.id))
	await click(named("Trials"))


func open_trial(id):
	await unlock_trial(id)
	await use(main.screen.tiles[id])


## Up to the result.
func win_trial():
	for action in JSON.parse_string(Autopilot.solve_trial(playing().adventure)):
		if action.do in CELL_VERBS:
			await use_cell(Vector2i(action.at[0], action.at[1]), CELL_VERBS[action.do])
		elif modal() == null:
			await use(_control_for(action))
		if modal() is Dialog:
			await use(named("Confirm"))
	if check(modal() is TrialResultCard, "%s has a result" % main.screen.trial_id):
		check_equal(named("Title").text, tr("trial_result.won"), main.screen.trial_id)


## Takes a find whose cell nothing has proven yet.
func guess_luckily():
	await open_trial("step_by_step")
	await click(tile(3, 2))
	await click(tile(4, 1))
	await click(tile(5, 2))


func give_up():
	await click(playing().end_button)
	await click(named("Confirm"))
	if modal() == null:
		await click(playing().end_button)


func _win_unseen(attempt):
	var battle = attempt.battle()
	for action in JSON.parse_string(Autopilot.solve_trial(attempt)):
		if action.do in CELL_VERBS:
			battle.board().call(action.do, Vector2i(action.at[0], action.at[1]))
		elif action.do == "target":
			battle.target(action.enemy)
		else:
			battle.call(action.do)
