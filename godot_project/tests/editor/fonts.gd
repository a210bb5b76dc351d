@tool
extends "res://tests/editor/job.gd"
## A font that is dropped into the theme shows at once, and is all that a save adds. It runs
## after a job that has had the preview lend the fonts.

const DROPPED = "res://fonts/Lato-Black.ttf"


func run():
	var original = read(THEME)
	var theme = ThemeDB.get_project_theme()
	var own = theme.default_font
	var scene = await open("res://screens/battle/battle.tscn")
	var label = Label.new()
	scene.add_child(label)
	check(label.get_theme_font(&"font").has_char("雷".unicode_at(0)), "the game's fonts are used")
	var before = _saved(theme)
	check("res://fonts" not in before, "the theme names no fetched font")

	var chosen = FontVariation.new()
	chosen.base_font = load(DROPPED)
	chosen.base_font.set_fallbacks([])
	theme.default_font = chosen
	await frames(3)
	check(label.get_theme_font(&"font") == chosen, "a new font is used")
	check(chosen.has_char("雷".unicode_at(0)), "Chinese falls back to the bundled font")
	var after = _saved(theme)
	check(after.count("res://fonts") == 1 and DROPPED in after, "only that font is saved")
	check(after.count("/fonts/font") == before.count("/fonts/font"), "for no type besides")
	check(after.count("fallbacks") == before.count("fallbacks"), "and no fallback")

	theme.default_font = own
	await frames(3)
	check(_saved(theme) == before, "the theme is as it was")
	label.free()
	EditorInterface.close_scene()
	write(THEME, original)


func _saved(theme):
	ResourceSaver.save(theme, THEME)
	return read(THEME)
