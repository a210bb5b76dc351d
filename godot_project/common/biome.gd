class_name Biome
extends Resource
## A level's palette. It is found at `art/biomes/<level id>.tres`.

const STAND_IN: String = "res://art/biomes/stand_in.tres"
const MUSIC: String = "res://audio/music/%s.ogg"

## Tints covered flagstones.
@export var stone: Color = Color.WHITE
## Tints what grows on them.
@export var moss: Color = Color.WHITE
## Tints the wall behind every screen.
@export var wall: Color = Color.WHITE
## The scene behind the fight.
@export var backdrop: Texture2D
## Laid over the rooms of the map, one for each…
@export var room_trims: Array[Texture2D] = []
## …and over some of its rock.
@export var rock_trims: Array[Texture2D] = []
## A file in `audio/music/`, without its ending.
@export var music: String = "dungeon"


## A level's own, as it is without mods. [method Art.biome] has the mods' too.
static func of(level: String) -> Biome:
	var path: String = "res://art/biomes/%s.tres" % level
	return load(path if ResourceLoader.exists(path) else STAND_IN) as Biome


## Tints the map's rooms and rock.
func map_tint() -> Color:
	return stone * wall
