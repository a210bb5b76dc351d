extends Node
## An autoload for the exported game: watches a replay with the mod `tooth` to its end.
## It is loaded from outside the project's `tests/`, so it is held to the type checks.

const RELIC: String = "relic.lucky_tooth"


func _process(_delta: float) -> void:
	Preferences.settings.animation_speed = 10000
	var replay: ReplayScreen = (get_tree().current_scene as Main).screen as ReplayScreen
	if replay == null:
		_report({"the replay opens": false})
	elif replay.playback.position == replay.playback.length and replay.shown is EndScreen:
		var is_tooth: Callable = func(relic: Thing) -> bool: return relic.icon == RELIC
		var picture: DPITexture = Art.icon(RELIC, 64) as DPITexture
		var findings: Dictionary[String, bool] = {
			"the replay is a whole adventure": replay.playback.length > 100,
			"the relic is held": replay.adventure.view().relics.any(is_tooth),
			"the relic has its name": tr(RELIC) == "Lucky Tooth",
			"the relic has its picture": "M14 10h36" in picture.get_source(),
		}
		_report(findings)


func _report(findings: Dictionary[String, bool]) -> void:
	set_process(false)
	print(findings)
	var failed: int = findings.values().count(false)
	print("%d passed, %d failed" % [findings.size() - failed, failed])
	get_tree().current_scene.notification(NOTIFICATION_WM_CLOSE_REQUEST)
