extends "res://tests/support/hands.gd"
## A picture of any format and size, wherever the game finds one by its id.

## A red 400x800 on a clear 1024x1024; a green 300x100; a blue 40x20.
const PNG = "res://tests/pictures/part.png"
const WEBP = "res://tests/pictures/part.webp"
const SVG = "res://tests/pictures/part.svg"

var _held = []


func test_a_png_comes_before_a_webp_and_that_before_an_svg():
	var stem = "res://art/icons/ui/thrice"
	_put(SVG, stem + ".svg")
	check_equal(_colour(Art.icon("ui.thrice", 201), 0.5, 0.5), Color.BLUE, "the drawing")
	_put(WEBP, stem + ".webp")
	check_equal(_colour(Art.icon("ui.thrice", 202), 0.5, 0.5), Color.GREEN, "the WebP")
	_put(PNG, stem + ".png")
	check_equal(_colour(Art.icon("ui.thrice", 203), 0.5, 0.5), Color.RED, "the PNG")
	check_equal(Collection.pictures(PNG.get_base_dir() + "/"), PackedStringArray([PNG]), "listed")
	Art.forget()


func test_an_icon_of_any_shape_is_a_square_of_the_asked_size_and_is_not_squashed():
	for pair in [[PNG, 0.5], [WEBP, 3.0], [SVG, 2.0]]:
		var id = "odd_" + pair[0].get_extension()
		_put(pair[0], "res://art/icons/ui/%s.%s" % [id, pair[0].get_extension()])
		for side in [17, 64]:
			var icon = Art.icon("ui." + id, side)
			check_equal(icon.get_size(), Vector2(side, side), id)
			var image = icon.get_image()
			check(image.has_mipmaps() and image.get_width() <= side * 4, "%s is light" % id)
			var shape = image.get_used_rect().size.aspect()
			check(absf(shape / pair[1] - 1.0) < 0.15, "%s at %d is %s" % [id, side, shape])
	Art.forget()


func test_a_new_painting_gets_mipmaps_and_they_are_used():
	check(load(PNG).get_image().has_mipmaps(), "the import")
	var defaults = ProjectSettings.get_setting("importer_defaults/texture")
	check(defaults["mipmaps/generate"], "the default")
	var filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	check_equal(get_viewport().canvas_item_default_texture_filter, filter, "the filter")


func test_a_painted_place_stands_on_the_floor_at_the_size_of_a_drawn_one():
	_put(WEBP, "res://art/places/treasure.webp")
	await launch_sample("treasure_full_bag")
	var piece = main.screen.diorama.drawing.texture
	check_equal(piece.get_size(), Vector2(Art.PLACE_SIZE), "its size")
	check_equal([_colour(piece, 0.5, 0.9), _colour(piece, 0.5, 0.5).a], [Color.GREEN, 0.0], "low")
	Art.forget()


func test_scenes_and_wares_may_be_painted():
	var scene = _put(PNG, "res://art/scenes/opening_1.png")
	var ware = _put(WEBP, "res://art/places/wares/rest.webp")
	check_equal([Art.scene("opening_1"), Art.prop("rest")], [scene, ware], "the paintings")


func test_a_painting_takes_the_place_and_size_of_the_svg_that_a_scene_names():
	var paintings = Paintings.get_script().new()
	paintings.paint_over(SVG.get_base_dir() + "/")
	var shown = load(SVG)
	check_equal(shown.get_size(), Vector2(40, 20), "the drawing's size")
	check_equal([_colour(shown, 0.5, 0.5), _colour(shown, 0.35, 0.5).a], [Color.RED, 0.0], "paint")
	paintings.free()


## As if the file had been copied to `path`, until the test ends.
func _put(file, path):
	var original = load(file)
	var copy
	if original is DPITexture:
		copy = DPITexture.create_from_string(original.get_source())
	else:
		copy = ImageTexture.create_from_image(original.get_image())
	copy.take_over_path(path)
	_held.append(copy)
	return copy


func _colour(texture, x, y):
	var image = texture.get_image()
	return image.get_pixelv(Vector2(image.get_size()) * Vector2(x, y))
