extends "res://tests/support/case.gd"
## Any enemy, relic, board or level can be chosen in a screen's sample.


func test_every_choice_gives_a_battle_with_it():
	var choices = SampleSetup.choices()
	# Several at a time, since each start reads the tables.
	for first in range(0, choices.enemies.size(), 3):
		var enemies = Array(choices.enemies.slice(first, first + 3))
		var shown = _start({"enemies": enemies}).battle().view().enemies
		check_equal(shown.slice(0, 3).map(func(it): return it.kind), enemies, "the enemies")
	for first in range(0, choices.relics.size(), 20):
		var relics = Array(choices.relics.slice(first, first + 20))
		var held = _start({"relics": relics}).view().relics.map(func(it): return it.relic.id)
		check(relics.all(func(it): return it in held), "%s are held" % [relics])
	for level in choices.level:
		check_equal(_start({"level": level}).view().biome, level, "the level")
	var drawn = _start({}).battle().board().view().size
	for board in choices.board:
		check(_start({"board": board}).battle().board().view().size != drawn, board)


func test_a_boss_brings_its_rank():
	var battle = _start({"enemies": ["broodmother"]}).battle()
	check_equal(battle.view().rank, BattleRank.BOSS, "the rank")


func test_what_is_wrong_is_said_and_the_situation_stands():
	var wrong = {
		"no enemy `rats` in data/enemies.json": {"enemies": ["rats"]},
		"no relic `Echo Stone` in data/relics.json": {"relics": ["Echo Stone"]},
		"`moon` in data/boards.json": {"board": "moon"},
		"`moon` in data/levels.json": {"level": "moon"},
		"at most": {"enemies": Array("rat ".repeat(12).split(" "))},
		"a situation that is a battle": {"situation": "stall", "enemies": ["rat"]},
	}
	for words in wrong:
		var setup = _setup(wrong[words])
		check(setup.start() != null, "a game in spite of %s" % wrong[words])
		check(words in "".join(setup.problems), "%s says %s" % [setup.problems, words])
	var missing = _setup({"situation": "moon"})
	check(missing.start() == null and "no sample `moon`" in missing.problems[0], "no such sample")


func test_a_screen_that_runs_alone_shows_the_choice():
	var screen = load("res://screens/battle/battle.tscn").instantiate()
	screen.sample = Sample.new()
	screen.sample.enemies.assign(["yeti_cub", ""])
	screen.sample.level = "frozen_deep"
	add_child(screen)
	await frames(3)
	check_equal(screen.battle.view().enemies.map(func(it): return it.kind), ["yeti_cub"], "enemies")
	check_equal(screen.adventure.view().biome, "frozen_deep", "the level")
	screen.free()


func _setup(values):
	var setup = SampleSetup.new()
	setup.situation = "battle"
	for field in values:
		setup.set(field, values[field])
	return setup


func _start(values):
	var setup = _setup(values)
	var adventure = setup.start()
	check(setup.problems.is_empty(), "%s: %s" % [values, setup.problems])
	return adventure
