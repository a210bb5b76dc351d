extends SceneTree
## Has the expert play one round of a sample at a watcher's pace, for the README's moving picture.

const SAMPLE = "three_tethers"
const RELICS = ["war_banner", "barbed_seal", "shears"]


func _initialize():
	_play.call_deferred()


func _play():
	# Scripts that are first reached by class name from a test would be reported as leaks at exit.
	var game = load("res://main/main.tscn")
	var hands = load("res://tests/support/hands.gd").new()
	root.add_child(hands)
	await hands.reset()
	await hands.launch_sample(SAMPLE)
	await hands.give(RELICS)
	print("The round starts at frame %d" % Engine.get_frames_drawn())
	var pilot = Autopilot.named("expert")
	var battle = hands.main.screen.battle
	while not battle.is_over() and battle.view().round == 1:
		await hands.seconds(0.5)
		await hands.carry_out(JSON.parse_string(pilot.suggest(hands.main.adventure)))
		hands.send(InputEventMouseMotion.new())
	await hands.seconds(1.0)
	hands.quit_game()
	hands.free()
	quit()
