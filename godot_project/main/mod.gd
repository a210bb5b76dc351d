class_name Mod
extends Object
## Turns the strings, pictures, palettes and music of the mods in use into Godot's resources. Rust
## has read and checked them, and no script is ever loaded from a mod.

const FOLDER: String = "user://mods"
## An SVG is drawn at most this large, until a size is asked for.
const LARGEST_DRAWING: float = 2048.0
## Of each kind of trim, by the property of [Biome] that holds it.
const TRIMS: Dictionary[String, String] = {"room_trims": "room", "rock_trims": "rock"}

## Null while there are none.
static var in_use: Mods
## Differs after the mods have changed, so that nothing that was drawn before is taken for new.
static var generation: int = 0

static var _strings: Array[Translation] = []
static var _pictures: Dictionary[String, Texture2D] = {}
static var _biomes: Dictionary[String, Biome] = {}


## Replaces the mods that were in use. Null stands for none.
static func use(mods: Mods) -> void:
	var wanted: Mods = mods if mods != null and mods.count() > 0 else null
	if wanted == in_use:
		return
	in_use = wanted
	generation += 1
	_pictures.clear()
	_biomes.clear()
	_replace_strings()


## Uses one folder or zip, or none for `""`. Returns what could not be loaded, for the player.
static func load_from(folder: String) -> PackedStringArray:
	var mods: Mods = null if folder.is_empty() else Mods.of([folder])
	use(mods)
	return PackedStringArray() if mods == null else mods.list()[0].warnings


## The picture for `kind.id`; null if no mod has one.
static func picture(key: String) -> Texture2D:
	if in_use == null:
		return null
	if not _pictures.has(key):
		var found: ModPicture = in_use.picture(key)
		_pictures[key] = null if found == null else texture_of(found)
	return _pictures[key]


static func texture_of(found: ModPicture) -> Texture2D:
	if found.image == null:
		var longest: float = maxi(found.size.x, found.size.y)
		return DPITexture.create_from_string(found.svg, minf(1.0, LARGEST_DRAWING / longest))
	found.image.fix_alpha_edges()
	found.image.generate_mipmaps()
	return ImageTexture.create_from_image(found.image)


## A level's palette, with all that the mods have for it; null while there are no mods.
static func biome(level: String) -> Biome:
	if in_use != null and not _biomes.has(level):
		_biomes[level] = _dress(level)
	return null if in_use == null else _biomes[level]


## Null if no mod has this piece.
static func music(piece: String) -> AudioStream:
	if in_use == null or not in_use.has_music(piece):
		return null
	var stream: AudioStreamOggVorbis = AudioStreamOggVorbis.load_from_buffer(in_use.music(piece))
	if stream != null:
		stream.loop = true
	return stream


static func _dress(level: String) -> Biome:
	var palette: ModPalette = in_use.palette(level)
	if palette == null:
		palette = ModPalette.new()
	var dressed: Biome = Biome.of(palette.like if palette.like else level).duplicate()
	for index: int in palette.tints.size():
		dressed.set(palette.tints[index], palette.colours[index])
	if picture("level." + level) != null:
		dressed.backdrop = picture("level." + level)
	for property: String in TRIMS:
		var trims: Array[Texture2D] = []
		for key: String in in_use.picture_keys("trim.%s_%s" % [level, TRIMS[property]]):
			trims.append(picture(key))
		if not trims.is_empty():
			dressed.set(property, trims)
	for piece: String in [level, palette.music]:
		if in_use.has_music(piece) or ResourceLoader.exists(Biome.MUSIC % piece):
			dressed.music = piece
	return dressed


## Godot takes the first translation that has a key, so the game's own are moved behind the mods'.
static func _replace_strings() -> void:
	for strings: Translation in _strings:
		TranslationServer.remove_translation(strings)
	_strings.clear()
	if in_use == null:
		return
	_strings = in_use.translations()
	var own: Array[Translation] = TranslationServer.get_translations()
	TranslationServer.clear()
	for strings: Translation in _strings + own:
		TranslationServer.add_translation(strings)
