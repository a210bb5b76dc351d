extends "res://tests/support/case.gd"
## The constants of `common/names/`, which stand for the strings that the library gives.

const Files = preload("res://tests/support/files.gd")


func test_the_constants_are_the_values_of_the_library():
	var classes = []
	for path in Files.under("res://common/names", ["gd"]):
		var title = load(path).get_global_name()
		classes.append(str(title))
		var wanted = {}
		for value in NameSets.values(title):
			wanted[StringName(value.to_upper())] = value
		check_equal(load(path).get_script_constant_map(), wanted, title)
	classes.sort()
	check_equal(classes, Array(NameSets.classes()), "the classes")


func test_what_a_battle_gives_is_among_the_constants():
	var battle = Battle.sample("nearly_flawless")
	for event in battle.board().dig(Vector2i(4, 4)).events + battle.settle().events:
		check(event.kind in NameSets.values("EventKind"), event.kind)
		if event.kind == EventKind.SETTLED:
			check(event.line.kind in NameSets.values("LineKind"), event.line.kind)
			for outcome in event.line.outcomes:
				check(outcome.kind in NameSets.values("OutcomeKind"), outcome.kind)


func test_no_script_compares_a_closed_set_with_a_literal():
	var members = "kind|detail|phase|rank|verdict|screen|outcome|_?face"
	var literal = RegEx.create_from_string('\\b(%s) (==|!=|in|not in) \\[?"\\w' % members)
	check(literal.search('if event.kind == "opend":') != null, "a literal is noticed")
	for path in Files.under("res://", ["gd"]).filter(func(each): return "/tests/" not in each):
		for found in literal.search_all(FileAccess.get_file_as_string(path)):
			check(false, "%s: %s…" % [path, found.get_string()])
