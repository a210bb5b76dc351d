extends "res://tests/support/camera.gd"
## Every lesson of the tutorial, and the tips of a battle.

## The sample that each tip is shown over.
const TIPS = {
	"tether": "tethers",
	"find": "tethers",
	"focus": "tethers",
	"lane": "lane",
	"fuse": "either_tether",
	"web": "battle",
}


func list_poses():
	var poses = {}
	var tutorial = load("res://screens/tutorial/tutorial.tscn").instantiate()
	for number in tutorial.lessons.size():
		var key = tutorial.lessons[number].text.trim_prefix("lesson.")
		poses["tutorial_%02d_%s" % [number + 1, key]] = _pose_lesson.bind(key)
	tutorial.free()
	for topic in TIPS:
		poses["tip_" + topic] = _pose_tip.bind(topic)
	return poses


func _pose_lesson(key):
	Preferences.settings.animation_speed = 100000
	await reach_lesson(key)
	_rest_the_pointer()
	await seconds(1.0)


func _pose_tip(topic):
	await launch()
	want_tips([topic])
	await launch_sample(TIPS[topic])
	await seconds(0.6)
	check(modal() != null, "the tip is open")
