extends "res://tests/support/case.gd"
## What points at a panel goes with it when an artist moves or resizes that.


func test_a_tooltip_follows_its_control():
	await launch_sample("battle")
	var slot = playing().bag.find_children("*", "BaseButton", true, false)[0]
	point_at(slot)
	await seconds(Tips.delay + 0.1)
	check(Tips.panel.visible and _is_beside(Tips.panel, slot), "at first")
	var before = Tips.panel.position
	_swap_columns(playing())
	playing().stage.get_parent().move_child(playing().bag.get_parent(), 0)
	await frames(3)
	point_at(slot)
	await seconds(Tips.delay + 0.1)
	check(Tips.panel.position.distance_to(before) > 400.0, "it has moved")
	check(Tips.panel.visible and _is_beside(Tips.panel, slot), "with the bag")


func test_a_cells_note_and_a_tethers_line_follow_the_stage():
	await launch_sample("tethers")
	var screen = playing()
	var tether = screen.chamber.grid.overlay.tethers[0]
	var lines = screen.get_node("TetherLines")
	var note = screen.get_node("%CellNote")
	note._appear([Tip.new("", "A note", "Words")] as Array[Tip])
	_swap_columns(screen)
	await frames(3)
	check(screen.stage.global_position.x < screen.chamber.global_position.x, "the stage has moved")
	check(screen.stage.get_global_rect().encloses(note.get_global_rect()), "the note is on it")
	for way in lines._ways_of(tether):
		var points = Array(way.get_baked_points())
		var badge = screen.stage.badge_of(tether.index).get_global_rect()
		check(badge.grow(2.0).has_point(points[-1]), "the line ends at its badge")
		check(points.all(func(it): return it.x <= points[0].x + 1.0), "and sets out towards it")


func test_the_tutorials_coach_follows_the_stage():
	var tutorial = load("res://screens/tutorial/tutorial.tscn").instantiate()
	add_child(tutorial)
	tutorial.position = Vector2(30, 20)
	_swap_columns(tutorial.battle_screen)
	await frames(3)
	var stage = tutorial.battle_screen.stage.get_global_rect()
	check(stage.grow(1.0).encloses(tutorial.get_node("%Coach").get_global_rect()), "the coach")
	var spotlight = tutorial.get_node("Spotlight")
	var grid = tutorial.battle_screen.chamber.grid
	var framed = spotlight.get_global_transform() * spotlight.frame_of(spotlight.subjects[0])
	check(framed.is_equal_approx(grid.get_global_rect()), "the spotlight frames the board")
	tutorial.free()


func _swap_columns(screen):
	screen.chamber.get_parent().move_child(screen.chamber, -1)


func _is_beside(panel, control):
	var near = control.get_global_rect().grow(Tips.gap + 1.0)
	return near.intersects(panel.get_global_rect())
