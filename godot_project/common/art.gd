class_name Art
extends Object
## Finds pictures, creatures and palettes by content id, so adding or replacing a file is enough.

const STAND_IN_ICON: String = "res://art/icons/site/unknown.svg"
const STAND_IN_CREATURE: String = "res://art/creatures/stand_in.tscn"
const STAND_IN_BIOME: String = "res://art/biomes/stand_in.tres"
## Drawing a picture takes longer than a frame can spare, so this many outlive their use.
const DRAWINGS_KEPT: int = 400

## The folder of overrides, whose `art/<id>.svg` files come first. Empty for none.
static var overrides: String = ""
## A type of the theme, whose colours come before those of `Palette`.
static var palette: StringName = &"Palette"

static var _recent: Array[Texture2D] = []


## The picture `kind.id`, drawn for a square of this side so that it stays crisp.
static func icon(key: String, side: float) -> Texture2D:
	# The resource cache shares each drawing for as long as anything shows it.
	var cache_path: String = "res://art/icons/%s@%d" % [key, roundi(side)]
	if ResourceLoader.has_cached(cache_path):
		return ResourceLoader.get_cached_ref(cache_path) as Texture2D
	var picture: Texture2D = override_picture(key.get_slice(".", 1))
	if picture == null:
		var path: String = "res://art/icons/%s.svg" % key.replace(".", "/")
		picture = load(path if ResourceLoader.exists(path) else STAND_IN_ICON) as Texture2D
	var vector: DPITexture = picture as DPITexture
	if vector == null:
		return picture
	var scale: float = maxf(side, 1.0) / maxf(vector.get_width(), 1.0)
	var drawn: DPITexture = DPITexture.create_from_string(vector.get_source(), scale)
	drawn.take_over_path(cache_path)
	# In the editor, a changed file must show at once.
	if not Engine.is_editor_hint():
		_recent.append(drawn)
		if _recent.size() > DRAWINGS_KEPT:
			_recent.pop_front()
	return drawn


## Lets go of the drawings that nothing shows.
static func forget() -> void:
	_recent.clear()


static func override_picture(id: String) -> Texture2D:
	var path: String = overrides.path_join("art/%s.svg" % id)
	if overrides.is_empty() or not FileAccess.file_exists(path):
		return null
	return DPITexture.create_from_string(FileAccess.get_file_as_string(path))


static func creature(id: String) -> PackedScene:
	var path: String = "res://art/creatures/%s/%s.tscn" % [id, id]
	var own: bool = ResourceLoader.exists(path) and override_picture(id) == null
	return load(path if own else STAND_IN_CREATURE) as PackedScene


static func biome(id: String) -> Biome:
	var path: String = "res://art/biomes/%s.tres" % id
	return load(path if ResourceLoader.exists(path) else STAND_IN_BIOME) as Biome


## A colour of the theme's `Palette` type: `plain`, `quiet`, `gain`, `control`, `harm`, `number_1`…
static func colour(tone: String) -> Color:
	var theme: Theme = ThemeDB.get_project_theme()
	return theme.get_color(tone, palette if theme.has_color(tone, palette) else &"Palette")


## Colours a label's text. An override is slow even when it changes nothing, so that is left out.
static func tint(label: Control, tone: String) -> void:
	var wanted: Color = colour(tone)
	if label.get_theme_color(&"font_color") != wanted:
		label.add_theme_color_override(&"font_color", wanted)
