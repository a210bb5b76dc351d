extends "res://tests/support/hands.gd"
## A creature as one picture, a sprite sheet or a cut-out, and the motion that they share.

## Red, 400x800, in the middle of a clear 1024x1024.
const PAINTING = "res://tests/pictures/part.png"
const MOTIONS = "res://art/creatures/motions.tres"
const ACTIONS = [&"attack", &"hurt", &"die", &"cheer", &"idle"]

var _held = []


func test_every_creature_s_scene_inherits_the_base_and_moves_no_part_that_it_lacks():
	for id in Collection.creatures():
		var figure = _stand(id).get_child(0)
		if not check(figure is Figure, id):
			continue
		check(figure.player.get_animation_library(&"") == load(MOTIONS), "%s shares" % id)
		for action in figure.gestures.get_animation_list():
			var own = figure.gestures.get_animation(action)
			for track in own.get_track_count():
				var path = str(own.track_get_path(track)).get_slice(":", 0)
				check(path != "Body" and figure.has_node(path), "%s: %s" % [id, path])


func test_a_lone_picture_stands_on_its_feet_and_moves():
	_paint("res://art/creatures/newt.png")
	var creature = _stand("newt")
	creature.perform(&"hurt")
	creature.player().seek(0.0, true)
	var bounds = creature.bounds()
	check(bounds.is_equal_approx(Rect2(-27, -108, 54, 108)), "it covers %s" % bounds)
	creature.perform(&"attack")
	await seconds(_impact())
	check(creature.bounds().position.x < -35.0, "it lunges to the left")
	await seconds(_length(&"attack"))
	check_equal(creature.player().current_animation, &"idle", "afterwards")


func test_a_lone_picture_replaces_a_scene_and_keeps_its_height_and_facing():
	for pair in [["rat_king", -1.0], ["sapper", 1.0]]:
		var height = _stand(pair[0]).height()
		_paint("res://art/creatures/%s.webp" % pair[0])
		var creature = _stand(pair[0])
		check_equal(creature.find_children("*", "Sprite2D", true, false).size(), 1, "pictures")
		check_equal(creature.height(), height, "its height")
		_pose(creature, &"attack", _impact())
		check_equal(signf(creature.get_child(0).get_node("Body").position.x), pair[1], "its lunge")


func test_a_mod_s_picture_is_a_lone_picture():
	DirAccess.make_dir_recursive_absolute("user://painted/art")
	DirAccess.copy_absolute("res://tests/pictures/part.svg", "user://painted/art/rat.svg")
	var usual = _stand("rat").height()
	Mod.load_from(ProjectSettings.globalize_path("user://painted"))
	var creature = _pose(_stand("rat", "enemy"), &"hurt", 0.0)
	Mod.load_from("")
	var size = creature.bounds().size
	check(size.is_equal_approx(Vector2(1.0, 0.5) * usual * Creature.WIDEST), "wide: %s" % size)


func test_a_sprite_sheet_plays_its_frames_and_else_its_idle():
	var creature = _stand_sheet()
	var sheet = creature.find_child("Sheet", true, false)
	check(sheet.is_playing() and sheet.animation == &"idle", "it idles")
	creature.perform(&"attack")
	var seen = {}
	await frames()
	while creature.player().current_animation == &"attack":
		seen[[sheet.animation, sheet.frame]] = true
		await frames()
	check_equal(seen.keys(), range(4).map(func(frame): return [&"attack", frame]), "its frames")
	_pose(creature, &"hurt", 0.06)
	check(sheet.is_playing() and sheet.animation == &"idle", "it has no frames for `hurt`")
	check(sheet.get_parent().position.x > 5.0, "and flinches all the same")


func test_a_cut_out_keeps_its_own_character():
	var bat = _stand("bat")
	var rat = _stand("rat")
	var before = _parts(bat)
	await seconds(0.2)
	check(_parts(bat) != before, "the bat's wings beat")
	_pose(rat, &"attack", _impact())
	_pose(bat, &"attack", _impact())
	check(absf(rat.get_node("Rat/Body/Arm").rotation - 0.785) < 0.01, "the rat claws")
	check(bat.get_node("Bat/Body").position.x < rat.get_node("Rat/Body").position.x, "reach")
	rat.perform(&"die")
	await seconds(_length(&"die") + 0.4)
	check_equal(rat.get_node("Rat/Body").modulate.a, 0.0, "it stays dead")


func test_a_scene_that_does_not_inherit_the_base_still_works():
	_file(load("res://tests/pictures/old_creature.tscn").instantiate(), "elder")
	var creature = _stand("elder")
	check_equal([creature.height(), creature.impact_time(0.3)], [108.0, 0.3], "height, impact")
	creature.perform(&"cheer")
	creature.perform(&"attack")
	await seconds(0.2)
	check(creature.get_child(0).get_node("Body").position.x < -10.0, "it lunges")
	await seconds(0.5)
	check_equal(creature.player().current_animation, &"idle", "afterwards")


func test_one_edit_retimes_every_creature_and_all_its_parts():
	_paint("res://art/creatures/newt.png")
	var all = Array(Collection.creatures()).map(_stand) + [_stand("newt"), _stand_sheet()]
	for action in ACTIONS:
		var time = _length(action) * 0.4
		var before = all.map(func(each): return _parts(_pose(each, action, time)))
		_stretch(action, 2.0)
		for index in all.size():
			var now = _parts(_pose(all[index], action, time * 2.0))
			check_equal(now, before[index], "%s of %s" % [action, all[index].kind])
		_stretch(action, 0.5)


func test_a_longer_length_alone_slows_the_parts_too():
	var rat = _stand("rat")
	var hurt = load(MOTIONS).get_animation(&"hurt")
	var before = _pose(rat, &"hurt", 0.15).get_node("Rat/Body/Tail").rotation
	hurt.length *= 4.0
	var after = _pose(rat, &"hurt", 0.6).get_node("Rat/Body/Tail").rotation
	hurt.length /= 4.0
	check(before != 0.0 and absf(before - after) < 0.001, "%s and %s" % [before, after])


func test_blows_land_at_the_marker_of_the_shared_attack():
	for factor in [1.0, 2.5]:
		_stretch(&"attack", factor)
		await launch_sample("tethers")
		var late = {}
		var note = func(sound):
			if sound == &"hurt" or sound.begins_with("blow_"):
				for creature in main.screen.stage.find_children("*", "Creature", true, false):
					var swings = creature.player().current_animation == &"attack"
					if swings and (creature.role == "enemy") == (sound == &"hurt"):
						var gap = creature.player().current_animation_position - _impact()
						late[creature.role] = minf(late.get(creature.role, INF), absf(gap))
		Sound.played.connect(note)
		while main.screen.battle.view().round == 1:
			await click(main.screen.end_button)
		Sound.played.disconnect(note)
		_stretch(&"attack", 1.0 / factor)
		check(late.size() == 2 and late.values().max() < 0.05, "×%s: %s" % [factor, late])


func _stand(id, role = "creature"):
	var creature = Creature.new()
	creature.role = role
	creature.kind = id
	add_child(creature)
	return creature


func _impact():
	return load(MOTIONS).get_animation(&"attack").get_marker_time(Figure.IMPACT)


func _length(action):
	return load(MOTIONS).get_animation(action).length


func _paint(path):
	_held.append(ImageTexture.create_from_image(load(PAINTING).get_image()))
	_held[-1].take_over_path(path)


## As if `root` had been saved as the scene of `id`, until the test ends.
func _file(root, id):
	_held.append(PackedScene.new())
	_held[-1].pack(root)
	_held[-1].take_over_path("res://art/creatures/%s/%s.tscn" % [id, id])
	root.free()


func _stand_sheet():
	var root = load(Art.BASE_CREATURE).instantiate()
	var sheet = AnimatedSprite2D.new()
	sheet.name = "Sheet"
	sheet.sprite_frames = SpriteFrames.new()
	for action in [&"idle", &"attack"]:
		sheet.sprite_frames.add_animation(action)
		for frame in 4:
			sheet.sprite_frames.add_frame(action, load(PAINTING))
	root.get_node("Body").add_child(sheet)
	sheet.owner = root
	_file(root, "flicker")
	return _stand("flicker")


func _pose(creature, action, time):
	creature.perform(action)
	creature.player().seek(time, true)
	return creature


## How the body and each part stand. Parts that only idle through an action keep their own time.
func _parts(creature):
	var figure = creature.get_child(0)
	var action = figure.player.assigned_animation
	var pose = []
	for part in figure.find_children("*", "Node2D", true, false):
		if part.name == "Body" or figure.gestures.has_animation(action):
			pose.append("%.1f %.1f %.2f" % [part.position.x, part.position.y, part.rotation])
			pose.append("%.2f %.2f" % [part.scale.y, part.modulate.a])
		if part is AnimatedSprite2D and action == &"attack":
			pose.append(part.frame)
	return pose


## What an artist does in the Animation panel: the keys, the markers and the length.
func _stretch(action, factor):
	var shared = load(MOTIONS).get_animation(action)
	_held.append(load(MOTIONS))
	shared.length *= factor
	for track in shared.get_track_count():
		var keys = range(shared.track_get_key_count(track))
		if factor > 1.0:
			keys.reverse()
		for key in keys:
			shared.track_set_key_time(track, key, shared.track_get_key_time(track, key) * factor)
	for marker in shared.get_marker_names():
		var time = shared.get_marker_time(marker)
		shared.remove_marker(marker)
		shared.add_marker(marker, time * factor)
