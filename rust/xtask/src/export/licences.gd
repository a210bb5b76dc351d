extends SceneTree
## Takes `-- NOTICES LICENCE FILE`. Writes the licences of Godot and of its parts to NOTICES, and
## the text of that one licence to FILE.


func _init() -> void:
	var arguments := OS.get_cmdline_user_args()
	var file := FileAccess.open(arguments[0], FileAccess.WRITE)
	file.store_line(Engine.get_license_text())
	for component: Dictionary in Engine.get_copyright_info():
		file.store_line("\n%s" % component["name"])
		for part: Dictionary in component["parts"]:
			for holder: String in part["copyright"]:
				file.store_line("  Copyright %s" % holder)
			file.store_line("  Licence: %s" % part["license"])
	var texts := Engine.get_license_info()
	for licence: String in texts:
		file.store_line("\n== %s ==\n\n%s" % [licence, texts[licence]])
	file.close()
	file = FileAccess.open(arguments[2], FileAccess.WRITE)
	file.store_line(texts[arguments[1]])
	file.close()
	quit()
