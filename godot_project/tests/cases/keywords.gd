extends "res://tests/support/case.gd"
## Keywords in rules text, and their definitions.

const TEXT = preload("res://widgets/keyword_text/keyword_text.tscn")


func test_it_wraps_and_grows_as_a_label_does_and_reads_no_markup():
	var words = "[b]Some[/b] long [color=red]words that need a second line, and a third."
	var column = VBoxContainer.new()
	column.custom_minimum_size.x = 180
	var label = Label.new()
	label.theme_type_variation = &"Body"
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.text = words
	var text = TEXT.instantiate()
	text.words = words
	column.add_child(label)
	column.add_child(text)
	add_child(column)
	for percent in [150, 100]:
		TextSize.set_percent(percent)
		await frames(3)
		check_equal(text.get_line_count(), label.get_line_count(), "lines at %d%%" % percent)
		check(absf(text.size.y / label.size.y - 1) < 0.1, "%s for %s" % [text.size, label.size])
	check_equal(text.get_parsed_text(), words, "the words")
	column.queue_free()
