extends "res://tests/support/case.gd"
## `Board`, `Battle` and `Adventure`, as the author of a scene uses them.


func test_a_board_works_alone():
	var board = Board.sample("nearly_flawless")
	var kinds = board.dig(Vector2i(4, 4)).events.map(func(event): return event.kind)
	check_equal(kinds, ["opened", "swept", "round_ended", "cut"], "events")
	check_equal(board.view().safe_left, 0, "safe cells left")


func test_the_handles_share_one_game():
	var adventure = Adventure.sample("battle_start")
	adventure.battle().stop()
	check_equal(adventure.battle().board().dig(Vector2i.ZERO).code, "digging_over", "the refusal")


func test_a_handle_to_a_finished_battle_refuses_even_during_the_next():
	var adventure = Adventure.sample("nearly_flawless")
	var old = adventure.battle()
	old.board().dig(Vector2i(4, 4))
	old.settle()
	adventure.depart(NewAdventure.departure_of("seeded", "next"))
	var open = adventure.view().map.sites.filter(func(site): return site.open and not site.visited)
	adventure.travel(open[0].cell)
	check(adventure.battle() != null, "another battle is under way")
	check(old.is_over() and old.view() == null and not old.stop().ok, "the old handle refuses")


func test_wild_arguments_are_refused():
	var battle = Battle.sample("battle")
	for cell in [Vector2i(-1, 0), Vector2i(259, 6), Vector2i.MAX, Vector2i.MIN]:
		check_equal(battle.board().dig(cell).code, "off_board", "a dig at %s" % cell)
		check_equal(battle.board().preview(cell), null, "its preview")
	for index in [-1, 256, 1 << 30]:
		check(not battle.use_item(index).ok and not battle.target(index).ok, "index %d" % index)


func test_handles_made_with_new_refuse():
	check(not Board.new().hint().ok and not Battle.new().stop().ok, "board and battle")
	check_equal(Adventure.new().leave().code, "no_adventure", "the adventure")
