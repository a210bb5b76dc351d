extends Node
## An autoload for the exported game: watches a replay with the mod `tooth` to its end.

const RELIC = "relic.lucky_tooth"


func _process(_delta):
	Preferences.settings.animation_speed = 10000
	var replay = get_tree().current_scene.screen
	if not replay is ReplayScreen:
		_report({"the replay opens": false})
	elif replay.playback.position == replay.playback.length and replay.shown is EndScreen:
		var relics = replay.adventure.view().relics
		var findings = {
			"the replay is a whole adventure": replay.playback.length > 100,
			"the relic is held": relics.any(func(relic): return relic.icon == RELIC),
			"the relic has its name": tr(RELIC) == "Lucky Tooth",
			"the relic has its picture": "M14 10h36" in Art.icon(RELIC, 64).get_source(),
		}
		_report(findings)


func _report(findings):
	set_process(false)
	var failed = findings.keys().filter(func(claim): return not findings[claim])
	for claim in failed:
		print("Not so: ", claim)
	print("%d passed, %d failed" % [findings.size() - failed.size(), failed.size()])
	get_tree().current_scene.notification(NOTIFICATION_WM_CLOSE_REQUEST)
