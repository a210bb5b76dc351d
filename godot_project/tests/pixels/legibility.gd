extends "res://tests/support/case.gd"
## What the board looks like once it is drawn, in every palette.

const LEAST_CONTRAST = 7.0
## Two terrains differ in grey if this share of their pixels differs by this much of black to white.
const LEAST_SHARE = 0.08
const GREY_STEP = 0.12
## A tile's side on the largest board, where numbers are smallest.
const SIDE = 52
## What may be drawn over a number; the last two at once.
const HIGHLIGHTS = [
	[], ["cursor"], ["subject"], ["sharp"], ["clue", "cursor"], ["instead", "cursor"]
]

var _grid


func test_numbers_stand_out_from_their_floor():
	var sample = load("res://screens/battle/board/tile.tscn").instantiate()
	var grounds = sample.grounds
	sample.free()
	var cells: Array[Dictionary] = []
	for ground in grounds:
		cells.append_array(Specimens.numbers())
	var lowest = INF
	for pair in _biomes_and_inks():
		Art.palette = pair[1]
		await _lay(pair[0], cells, Specimens.COLUMNS)
		for index in cells.size():
			_tiles()[index].get_node("Ground").texture = grounds[
				index * grounds.size() / cells.size()
			]
		for highlight in HIGHLIGHTS:
			_highlight(highlight)
			var ratios = await _contrasts()
			var worst = ratios.min()
			var where = [pair, highlight, cells[ratios.find(worst)]]
			check(worst >= LEAST_CONTRAST, "%.2f:1 in %s" % [worst, where])
			lowest = minf(lowest, worst)
	print("       the lowest contrast is %.2f:1" % lowest)


func test_numbers_stand_out_in_lanes_and_under_badges():
	var cells: Array[Dictionary] = Specimens.numbers()
	var rows = cells.size() / Specimens.COLUMNS
	var tethers: Array[TetherView] = []
	for row in rows:
		tethers.append(Specimens.lane(row, Vector2i(0, row), Vector2i.RIGHT, Specimens.COLUMNS))
	for column in Specimens.COLUMNS:
		tethers.append(Specimens.lane(column % 3, Vector2i(column, 0), Vector2i.DOWN, rows))
		for row in rows:
			var at: Array[Vector2i] = [Vector2i(column, row)]
			var worked = PackedByteArray([1])
			tethers.append(
				Mock.tether({"index": row, "cells": at, "worked": worked, "cut": column % 2 == 0})
			)
	for pair in _biomes_and_inks():
		Art.palette = pair[1]
		await _lay(pair[0], cells, Specimens.COLUMNS)
		var bare = await _picture()
		var no_finds: Array[FindView] = []
		_grid.overlay.show_marks(
			Mock.board(cells, Specimens.COLUMNS, Vector2i.ZERO), tethers, no_finds
		)
		await frames(2)
		var marked = await _picture()
		check(marked.get_data() != bare.get_data(), "the marks are drawn")
		for each in _tiles():
			var middle = Rect2i(each.position + Vector2(0.3, 0.25) * SIDE, Vector2(0.4, 0.5) * SIDE)
			var same = marked.get_region(middle).get_data() == bare.get_region(middle).get_data()
			check(same, "a mark covers the number of %s" % cells[each.get_index()])
		var ratios = await _contrasts()
		var where = [pair, cells[ratios.find(ratios.min())]]
		check(ratios.min() >= LEAST_CONTRAST, "%.2f:1 in %s" % [ratios.min(), where])


func test_terrains_differ_in_grey():
	var cells: Array[Dictionary] = []
	for terrain in Specimens.TERRAINS:
		cells.append({"terrain": terrain})
	# A fogged number must not pass for an empty cell.
	cells.append_array([{"face": "fog", "terrain": "fog"}, {"face": "number"}])
	cells.append({"face": "fog", "terrain": "web"})
	await _check_all_differ_in_grey(cells, "terrains")


func test_a_runes_number_stands_out_from_its_plate():
	var cells: Array[Dictionary] = Specimens.rune_numbers()
	var lowest = INF
	for pair in _biomes_and_inks():
		Art.palette = pair[1]
		await _lay(pair[0], cells, Specimens.COLUMNS)
		_highlight(["clue", "cursor"])
		var ratios = await _contrasts()
		var where = [pair, cells[ratios.find(ratios.min())]]
		check(ratios.min() >= LEAST_CONTRAST, "%.2f:1 in %s" % [ratios.min(), where])
		lowest = minf(lowest, ratios.min())
	print("       the lowest contrast of a rune is %.2f:1" % lowest)


func test_runes_and_rock_differ_in_grey():
	var cells: Array[Dictionary] = [{}, {"face": "rock"}, {"face": "number", "number": 1}]
	for kind in Specimens.RUNES:
		cells.append_array([{"rune": kind}, {"rune": kind, "face": "rune", "number": 1}])
		cells.append({"rune": kind, "face": "rune", "number": 1, "finished": 1})
	await _check_all_differ_in_grey(cells, "runes")


func _check_all_differ_in_grey(cells, what):
	var lowest = INF
	for palette in Collection.palettes():
		await _lay_alike(palette, cells)
		var picture = await _picture()
		for one in cells.size():
			for other in one:
				var share = _share_that_differs(picture, one, other)
				var where = [palette.get_file(), cells[one], cells[other]]
				check(share >= LEAST_SHARE, "%.0f%% differs in %s" % [share * 100, where])
				lowest = minf(lowest, share)
	print("       the closest %s differ in %.0f%% of their pixels" % [what, lowest * 100])


## One row, in which only a cell's state may make a difference.
func _lay_alike(palette, cells):
	await _lay(palette, cells, cells.size())
	var no_tethers: Array[TetherView] = []
	var no_finds: Array[FindView] = []
	_grid.overlay.show_marks(Mock.board(cells, cells.size(), Vector2i.ZERO), no_tethers, no_finds)
	for each in _tiles():
		each.get_node("Cover/Stone").texture = each.stones[0]
		each.get_node("Ground").texture = each.grounds[0]
		each.get_node("Cover/Moss").hide()
		each.light(INF)
	await frames(2)


## Every biome with the standard colours, and every other set of colours with one biome.
func _biomes_and_inks():
	var pairs = Array(Collection.palettes()).map(func(biome): return [biome, "Palette"])
	for type in ThemeDB.get_project_theme().get_color_type_list():
		if type.begins_with("Palette") and type != "Palette":
			pairs.append([pairs[0][0], type])
	return pairs


## The real board over the real wall, so that any light on either is measured too.
func _lay(palette, cells, columns):
	for old in get_children():
		old.free()
	var backdrop = load("res://widgets/backdrop/backdrop.tscn").instantiate()
	add_child(backdrop)
	backdrop.show_biome(load(palette))
	_grid = load("res://screens/battle/board/board_grid.tscn").instantiate()
	_grid.biome = load(palette)
	_grid.ripple_time = 0.0
	_grid.size = Vector2(columns, cells.size() / columns) * SIDE
	add_child(_grid)
	# The explorer stands on the first number, and beside the terrains.
	var explorer = Vector2i(0, 0 if cells[0].has("number") else 3)
	_grid.show_board(Mock.board(cells, columns, explorer))
	await seconds(0.3)
	await frames(2)
	# The wall's dust and flicker would differ between the two pictures of a measurement.
	backdrop.process_mode = Node.PROCESS_MODE_DISABLED


func _tiles():
	return _grid.get_node("Tiles").get_children()


## Draws these boxes on every cell, by lending them to the two kinds of mark that take many cells.
func _highlight(names):
	var marks = _grid.marks
	if not marks.has_meta("clue"):
		marks.set_meta("clue", marks.clue_box)
	var boxes = names.map(func(it): return marks.get_meta(it, marks.get(it + "_box")))
	boxes.append_array([StyleBoxEmpty.new(), StyleBoxEmpty.new()])
	marks.nest_box = boxes[0]
	marks.clue_box = boxes[1]
	var all: Array[Vector2i] = []
	for index in _tiles().size():
		all.append(Vector2i(index % marks.cells.x, index / marks.cells.x))
	marks.advice = Mock.advice(Vector2i(-9, -9), all, all)


func _picture():
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


func _contrasts():
	var pictures = []
	for shown in [false, true]:
		for each in _tiles():
			each.number.visible = shown
		pictures.append(await _picture())
	return _tiles().map(func(each): return _contrast(pictures[1], pictures[0], each.position))


## WCAG's ratio of a number's ink to the brightest floor under it. Its dark outline gets no credit.
func _contrast(with_number, without, corner):
	var ink = 0.0
	var floor_light = 0.0
	for y in range(corner.y + SIDE * 0.2, corner.y + SIDE * 0.8):
		for x in range(corner.x + SIDE * 0.25, corner.x + SIDE * 0.75):
			var shown = with_number.get_pixel(x, y)
			var bare = without.get_pixel(x, y)
			if shown != bare and shown.get_luminance() > bare.get_luminance() + 0.1:
				ink = maxf(ink, shown.srgb_to_linear().get_luminance())
				floor_light = maxf(floor_light, bare.srgb_to_linear().get_luminance())
	return (ink + 0.05) / (floor_light + 0.05)


func _share_that_differs(picture, one, other):
	var count = 0
	for y in SIDE:
		for x in SIDE:
			var first = _grey(picture.get_pixel(one * SIDE + x, y))
			count += int(absf(first - _grey(picture.get_pixel(other * SIDE + x, y))) >= GREY_STEP)
	return float(count) / (SIDE * SIDE)


func _grey(colour):
	var light = colour.srgb_to_linear().get_luminance()
	return Color(light, light, light).linear_to_srgb().r
