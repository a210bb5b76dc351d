extends "res://tests/support/case.gd"
## A scene written for any release finds every class and member that it had.

const ClassList = preload("res://tests/support/class_list.gd")
const Files = preload("res://tests/support/files.gd")


func test_every_released_member_is_still_there_with_its_type():
	var lists = Files.under(ProjectSettings.globalize_path("res://") + "../tests/classes", ["json"])
	check(not lists.is_empty(), "there is a release's list")
	for path in lists:
		var released = JSON.parse_string(FileAccess.get_file_as_string(path))
		check(released.has("Adventure"), "%s lists the classes" % path.get_file())
		check_equal(ClassList.missing(released, ClassList.current()), [], path.get_file())


func test_a_loss_or_a_changed_type_is_noticed_and_an_addition_is_not():
	var now = ClassList.current()
	check_equal(ClassList.missing({"Reply": ["var ok: bool"]}, now), [], "a part of today's")
	var breaks = {
		"Gone": ["extends RefCounted"],
		"Reply": ["var gone: bool", "var ok: int"],
		"Board": ["func sample(String) -> Board", "func dig(Vector2) -> Reply"],
	}
	check_equal(ClassList.missing(breaks, now).size(), 5, "breaks noticed")
