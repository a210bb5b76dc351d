@tool
extends "res://tests/editor/job.gd"
## The library's classes in the editor's help.


func run():
	var editor = EditorInterface.get_script_editor()
	var phrases = {"Adventure": "A profile and", "Battle": "settle", "Board": "dig"}
	for title in phrases:
		editor.goto_help("class_name:" + title)
		await frames(1)
		var pages = editor.find_children(title, "EditorHelp", true, false)
		var labels = pages[0].find_children("*", "RichTextLabel", true, false) if pages else []
		var text = labels[0].get_parsed_text() if labels else ""
		var described = phrases[title] in text and "no description for this class" not in text
		check(described, "%s has a help page" % title)
