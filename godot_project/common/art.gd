class_name Art
extends Object
## Finds pictures, creatures and palettes by content id, so adding or replacing a file is enough.
## A picture may have any of [constant Pictures.FORMATS], and any size.

const STAND_IN_ICON: String = "res://art/icons/site/unknown"
const CREATURES: String = "res://art/creatures/"
const BASE_CREATURE: String = "res://art/creatures/base.tscn"
const STAND_IN_CREATURE: String = "res://art/creatures/stand_in.tscn"
const STAND_IN_BIOME: String = Biome.STAND_IN
const PLACES: String = "res://art/places/"
const PLACE_SIZE: Vector2i = Vector2i(360, 340)
## Drawing a picture takes longer than a frame can spare, so this many outlive their use.
const DRAWINGS_KEPT: int = 400

## A folder or zip to use as the only mod; empty for none. See [method Mod.use] for several.
static var overrides: String = "":
	set(value):
		overrides = value
		Mod.load_from(value)
## A type of the theme, whose colours come before those of `Palette`.
static var palette: StringName = &"Palette"

static var _recent: Array[Texture2D] = []
static var _busy_frame: int = -1
static var _rationed_until: SceneTreeTimer


## The picture `kind.id`, as a square of this side, drawn for that size so that it stays crisp.
static func icon(key: String, side: float) -> Texture2D:
	var cache_path: String = _cache_path(key, side)
	if ResourceLoader.has_cached(cache_path):
		return ResourceLoader.get_cached_ref(cache_path) as Texture2D
	var picture: Texture2D = override_picture(key)
	if picture == null:
		picture = Pictures.open("res://art/icons/" + key.replace(".", "/"))
	if picture == null:
		picture = Pictures.open(STAND_IN_ICON)
	_busy_frame = Engine.get_process_frames()
	var drawn: Texture2D = Pictures.fitted(picture, Vector2i.ONE * maxi(roundi(side), 1))
	drawn.take_over_path(cache_path)
	# In the editor, a changed file must show at once.
	if not Engine.is_editor_hint():
		_keep(drawn)
	return drawn


## Until the timer ends, each frame draws at most one new picture, and the others wait.
static func ration(until: SceneTreeTimer) -> void:
	_rationed_until = until


static func can_draw(key: String, side: float) -> bool:
	var rationed: bool = _rationed_until != null and _rationed_until.time_left > 0.0
	var spent: bool = rationed and _busy_frame == Engine.get_process_frames()
	return not spent or ResourceLoader.has_cached(_cache_path(key, side))


## Lets go of the drawings that nothing shows.
static func forget() -> void:
	_recent.clear()
	_rationed_until = null


## A mod's picture for `kind.id`, of any size and format; null if it has none. A creature whose
## kind is unknown is `creature.id`.
static func override_picture(key: String) -> Texture2D:
	var own: Texture2D = Mod.picture(key)
	if key.begins_with("creature."):
		for role: String in ["enemy", "explorer", "folk"]:
			own = own if own != null else Mod.picture(key.replace("creature.", role + "."))
	return own


## A creature's scene, or else a stand-in. Its [method lone_picture] comes before either.
static func creature(id: String) -> PackedScene:
	var path: String = "%s%s/%s.tscn" % [CREATURES, id, id]
	return load(path if ResourceLoader.exists(path) else STAND_IN_CREATURE) as PackedScene


## The one picture that a creature is; null if it is a scene. `role` is [member Creature.role].
static func lone_picture(id: String, role: String) -> Texture2D:
	var own: Texture2D = override_picture("%s.%s" % [role, id])
	var path: String = lone_picture_path(id)
	return load(path) as Texture2D if own == null and not path.is_empty() else own


## Inside a creature's folder, a picture of its name may be a sheet or a part of its scene.
static func lone_picture_path(id: String) -> String:
	var path: String = Pictures.find(CREATURES + id)
	var inner: String = "%s%s/%s" % [CREATURES, id, id]
	if path.is_empty() and not ResourceLoader.exists(inner + ".tscn"):
		return Pictures.find(inner)
	return path


## What stands at a site: a texture, or else a scene. Null if it has neither, or a mod gives its
## picture.
static func set_piece(site: String) -> Resource:
	if override_picture("site." + site) != null:
		return null
	var picture: Texture2D = Pictures.open(PLACES + site)
	if picture == null:
		var path: String = "%s%s/%s.tscn" % [PLACES, site, site]
		return load(path) if ResourceLoader.exists(path) else null
	if picture is DPITexture and Vector2i(Pictures.size_of(picture)) == PLACE_SIZE:
		return picture
	var cache_path: String = _cache_path("place." + site, PLACE_SIZE.y)
	if ResourceLoader.has_cached(cache_path):
		return ResourceLoader.get_cached_ref(cache_path)
	var fitted: Texture2D = Pictures.fitted(picture, PLACE_SIZE, Vector2(0.5, 1.0))
	fitted.take_over_path(cache_path)
	_keep(fitted)
	return fitted


## A picture that fills the window, from `art/scenes/`; null if there is none.
static func scene(id: String) -> Texture2D:
	var own: Texture2D = override_picture("scene." + id)
	return own if own != null else Pictures.open("res://art/scenes/" + id)


## A kind of ware as a thing on the floor; null if it has no such picture.
static func prop(kind: String) -> Texture2D:
	return Pictures.open("%swares/%s" % [PLACES, kind])


## The same picture at the same size, with enough pixels to be shown `scale` times as large. A
## painting has all the pixels that it will ever have.
static func sharpened(picture: Texture2D, scale: float) -> Texture2D:
	var vector: DPITexture = picture as DPITexture
	if vector == null or vector.resource_path.is_empty() or Engine.is_editor_hint():
		return picture
	var cache_path: String = "%s@%d" % [vector.resource_path, roundi(scale * 100.0)]
	if ResourceLoader.has_cached(cache_path):
		return ResourceLoader.get_cached_ref(cache_path) as Texture2D
	var drawn: DPITexture = DPITexture.create_from_string(vector.get_source(), scale)
	drawn.set_size_override(Vector2i(vector.get_size()))
	drawn.take_over_path(cache_path)
	_keep(drawn)
	return drawn


static func biome(id: String) -> Biome:
	var dressed: Biome = Mod.biome(id)
	return dressed if dressed != null else Biome.of(id)


## A colour of the theme's `Palette` type: `plain`, `quiet`, `gain`, `control`, `harm`, `number_1`…
static func colour(tone: String) -> Color:
	var theme: Theme = ThemeDB.get_project_theme()
	return theme.get_color(tone, palette if theme.has_color(tone, palette) else &"Palette")


## Colours a label's text. An override is slow even when it changes nothing, so that is left out.
static func tint(label: Control, tone: String) -> void:
	var wanted: Color = colour(tone)
	if label.get_theme_color(&"font_color") != wanted:
		label.add_theme_color_override(&"font_color", wanted)


static func _keep(drawn: Texture2D) -> void:
	_recent.append(drawn)
	if _recent.size() > DRAWINGS_KEPT:
		_recent.pop_front()


## The resource cache shares each drawing for as long as anything holds it.
static func _cache_path(key: String, side: float) -> String:
	return "res://art/icons/%s@%d@%s" % [key, roundi(side), Mod.generation]
