extends "res://tests/support/camera.gd"
## The review and the replay, on an adventure that a release recorded.

const Recordings = preload("res://tests/support/recordings.gd")


func pose_review_fatal():
	await _review("warden-novice-died")


func pose_review_deduction():
	var menu = await _review("torchbearer-veteran-conquered")
	await _show(menu.tiles[0])


func pose_review_missed_proof():
	var menu = await _review("warden-novice-died")
	await _show(menu.tiles.filter(func(tile): return tile.moment.icon == "ui.ambush")[0])


func pose_review_large():
	Preferences.settings.interface_scale = 150
	Preferences.apply()
	await _review("warden-novice-died")


func pose_review_no_recording():
	await _review("never-made")


func pose_review_replay():
	await _review("warden-novice-died")
	await _show(modal().card.watch_button)


func _review(recording):
	await launch()
	var menu = await Recordings.review(main.screen, Recordings.released(recording))
	await seconds(0.8)
	return menu


func _show(control):
	await click(control)
	_rest_the_pointer()
	await seconds(1.0)
