extends "res://tests/support/trial_hands.gd"
## The signal and the effect of each moment of a battle.

const MOMENTS = ["dig", "collapse", "cut", "sharp_dig", "sweep", "blow", "victory", "defeat"]
const SOUND = "res://audio/sfx/dig.wav"

## By moment, each place at which it came.
var _seen = {}


func test_a_dig_that_cuts_a_tether_marks_each_once_though_the_clash_tells_it_again():
	await _open("tethers")
	var cell = _middle(1, 6)
	await click(tile(1, 6))
	await seconds(0.5)
	check_equal([_seen.get("dig"), _seen.get("cut")], [[cell], [cell]], "the dig and the cut")
	while main.screen.battle.view().round == 1:
		await click(main.screen.end_button)
	check_equal([_seen.cut.size(), _seen.blow.size()], [1, 1], "cuts and blows")


func test_a_flag_cuts_at_its_own_cell():
	await _open("three_tethers")
	await click(tile(6, 4))
	await click(tile(6, 5), MOUSE_BUTTON_RIGHT)
	await seconds(0.6)
	check_equal(_seen.get("cut"), [_middle(6, 5)], "the cut")


func test_the_largest_collapse_is_one_moment_with_one_effect():
	await _open("largest_collapse")
	playing().moments.collapse_effect = _scene([])
	playing().moments.cut_effect = null
	var cell = _middle(1, 1)
	await click(tile(1, 1))
	await seconds(0.8)
	check_equal([_seen.get("dig"), _seen.get("collapse")], [[cell], [cell]], "where")
	check_equal(playing().moments.effects().map(func(it): return it.global_position), [cell], "it")


func test_a_sharp_dig_is_marked_on_its_cell():
	await _open("sharp")
	await click(tile(2, 2))
	await seconds(0.2)
	check_equal([_seen.get("dig"), _seen.get("sharp_dig")], [[_middle(2, 2)], [_middle(2, 2)]], "")


func test_a_sweep_a_blow_and_a_victory_come_in_their_places():
	await _open("boss_falls")
	var board = playing().chamber.grid.get_global_rect().get_center()
	var enemy = playing().stage.enemies.get_child(0).get_global_rect()
	var explorer = playing().stage.fighter(-1).get_global_rect()
	await click(tile(4, 1))
	check_equal(_seen.get("sweep"), [board], "the sweep")
	check(_seen.blow.size() == 1 and enemy.has_point(_seen.blow[0]), str(_seen))
	check(_seen.victory.size() == 1 and explorer.has_point(_seen.victory[0]), str(_seen))
	check(not _seen.has("defeat"), "no defeat")
	await seconds(2.0)
	check_equal(playing().moments.get_child_count(), 0, "effects left")


func test_a_defeat_is_marked_on_the_explorer():
	await _open("lethal")
	await give_up()
	var explorer = playing().stage.fighter(-1).get_global_rect()
	check(_seen.defeat.size() == 1 and explorer.has_point(_seen.defeat[0]), str(_seen))
	check(not _seen.has("victory"), "no victory")


func test_a_skipped_clash_has_its_signals_and_no_effects():
	await _open("boss_falls")
	playing().moments.sweep_effect = _scene([])
	tap(tile(4, 1))
	await seconds(0.7)
	check(not playing().moments.effects().is_empty(), "the sweep's plays")
	await press_key(KEY_SPACE)
	check_equal([_seen.blow.size(), _seen.victory.size()], [1, 1], "blows and victories")
	check_equal(playing().moments.effects(), [], "effects")
	check(not playing().moments.skipping, "later ones would play")


func test_moments_come_in_the_tutorial_a_trial_and_a_replay():
	get_tree().node_added.connect(_watch)
	await launch()
	await use(named("Tutorial"))
	while not _seen.has("dig") and main.screen.lesson_number < 6:
		await follow_lesson()
		await seconds(0.1)
	check(_seen.has("dig"), "in the tutorial")
	await open_trial("full_number")
	_seen.clear()
	await win_trial()
	check(_seen.has("dig") and _seen.has("cut"), "in a trial: %s" % [_seen])
	await launch(["--seed", "replayed"])
	var pilot = Autopilot.named("expert")
	Preferences.settings.animation_speed = 100000
	_seen.clear()
	while main.adventure.view().record.battles_won == 0 and failures.is_empty():
		await carry_out(JSON.parse_string(pilot.suggest(main.adventure)))
	var played = [_seen.dig.size(), _seen.blow.size(), 1]
	_seen.clear()
	await launch(["--replay", "user://slot-1.replays/adventure-1.jsonl"])
	while not named("Pause").button_pressed:
		await frames()
	await seconds(0.5)
	check_equal([_seen.dig.size(), _seen.blow.size(), _seen.victory.size()], played, "replayed")


func test_each_kind_of_effect_starts_by_itself_follows_the_speed_and_is_freed():
	await _open("battle")
	for make in [_particles, _frames, _animation]:
		for speed in [1.0, 2.0]:
			Preferences.settings.animation_speed = roundi(speed * 100)
			var time = await _life_of(_scene([make.call()]))
			check(absf(time - 1.0 / speed) < 0.2, "%s at ×%s: %s s" % [make, speed, time])
	Preferences.settings.animation_speed = 100
	var endless = _particles()
	endless.one_shot = false
	var time = await _life_of(_scene([endless]))
	check(absf(time - playing().moments.longest_time) < 0.1, "an endless one: %s s" % time)


func test_with_reduced_motion_an_effect_is_only_heard():
	Preferences.settings.reduced_motion = true
	await _open("battle")
	check(await _life_of(_scene([_particles()])) < 0.1, "a silent one goes at once")
	var sound = AudioStreamPlayer.new()
	sound.stream = load(SOUND)
	playing().moments.dig_effect = _scene([_particles(), sound])
	playing().moments.mark(playing().moments.dig, Vector2.ZERO)
	var effect = playing().moments.effects()[0]
	var heard = effect.get_child(0).get_child(1)
	check(not effect.visible and heard.playing, "hidden, and playing")
	check_equal(heard.bus, &"Sound", "its bus")
	heard.stop()


func test_the_game_s_effects_end_by_themselves_and_are_in_the_gallery():
	await _open("battle")
	for moment in MOMENTS:
		var scene = playing().moments.get(moment + "_effect")
		check(scene == null or scene.resource_path in Collection.moments(), moment)
	for path in Collection.moments():
		var time = await _life_of(load(path))
		check(time > 0.1 and time < playing().moments.longest_time - 0.1, "%s: %s" % [path, time])


func _open(sample):
	await launch_sample(sample)
	_watch(playing().moments)


func _watch(node):
	if node is Moments:
		for moment in MOMENTS:
			node.connect(moment, func(at): _seen.get_or_add(moment, []).append(at))


func _middle(x, y):
	return tile(x, y).get_global_rect().get_center()


func _life_of(scene):
	var moments = playing().moments
	moments.dig_effect = scene
	moments.mark(moments.dig, Vector2(300, 300))
	var time = 0.0
	while moments.get_child_count() > 0:
		await frames()
		time += get_process_delta_time()
	return time


func _scene(nodes):
	var root = Node2D.new()
	for node in nodes:
		root.add_child(node)
		node.owner = root
	var scene = PackedScene.new()
	scene.pack(root)
	root.free()
	return scene


## These three last a second, and are as the editor leaves them: nothing is set to start.
func _particles():
	var emitter = CPUParticles2D.new()
	emitter.one_shot = true
	emitter.explosiveness = 1.0
	emitter.emitting = false
	return emitter


func _frames():
	var sprite = AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	for frame in 5:
		sprite.sprite_frames.add_frame(&"default", Art.icon("ui.gold", 32))
	return sprite


func _animation():
	var player = AnimationPlayer.new()
	player.add_animation_library(&"", AnimationLibrary.new())
	player.get_animation_library(&"").add_animation(&"flash", Animation.new())
	return player
