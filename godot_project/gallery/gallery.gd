class_name Gallery
extends Control
## Every tile, creature, icon, effect and sound, a page at a time. It finds them by listing folders.

@export var palette_scene: PackedScene
@export var rune_scene: PackedScene
@export var shelf_scene: PackedScene
@export var exhibit_scene: PackedScene
## Columns and rows of each kind of page.
@export var creature_grid: Vector2i = Vector2i(6, 3)
@export var icon_grid: Vector2i = Vector2i(13, 7)
@export var moment_grid: Vector2i = Vector2i(3, 2)
@export var effect_grid: Vector2i = Vector2i(4, 3)
@export var sound_grid: Vector2i = Vector2i(8, 6)

## By title; each makes its page.
var pages: Dictionary[String, Callable] = {}

@onready var _choice: OptionButton = %Choice
@onready var _page: Control = %Page


func _ready() -> void:
	for path: String in Collection.palettes():
		pages["tiles %s" % path.get_file().get_basename()] = _palette.bind(path)
	for path: String in Collection.palettes():
		pages["rune tiles %s" % path.get_file().get_basename()] = _runes.bind(path)
	_add_shelves("creatures", Collection.creatures(), creature_grid, &"show_creature")
	_add_shelves("icons", Collection.icons(), icon_grid, &"show_icon")
	_add_shelves("moments", Collection.moments(), moment_grid, &"show_moment")
	_add_shelves("effects", Collection.effects(), effect_grid, &"show_effect")
	_add_shelves("sounds", Collection.sounds(), sound_grid, &"show_sound")
	for title: String in pages:
		_choice.add_item(title)
	turn_to(0)


func turn_to(index: int) -> void:
	_choice.select(posmod(index, pages.size()))
	for old: Node in _page.get_children():
		old.queue_free()
	pages[_choice.text].call()


func _turn_by(step: int) -> void:
	turn_to(_choice.selected + step)


func _add_shelves(kind: String, paths: PackedStringArray, grid: Vector2i, how: StringName) -> void:
	var room: int = grid.x * grid.y
	for page: int in ceili(float(paths.size()) / room):
		var share: PackedStringArray = paths.slice(page * room, (page + 1) * room)
		pages["%s %d" % [kind, page + 1]] = _shelf.bind(share, grid, how)


func _palette(path: String) -> void:
	var sheet: PaletteSheet = palette_scene.instantiate() as PaletteSheet
	sheet.biome = load(path) as Biome
	_page.add_child(sheet)


func _runes(path: String) -> void:
	var sheet: RuneSheet = rune_scene.instantiate() as RuneSheet
	sheet.biome = load(path) as Biome
	_page.add_child(sheet)


func _shelf(paths: PackedStringArray, grid: Vector2i, how: StringName) -> void:
	var shelf: GridContainer = shelf_scene.instantiate() as GridContainer
	shelf.columns = grid.x
	_page.add_child(shelf)
	for path: String in paths:
		var exhibit: Exhibit = exhibit_scene.instantiate() as Exhibit
		exhibit.custom_minimum_size = (_page.size / Vector2(grid)).floor() - Vector2(4, 4)
		shelf.add_child(exhibit)
		exhibit.call(how, path)
