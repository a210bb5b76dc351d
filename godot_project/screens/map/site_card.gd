class_name SiteCard
extends PanelContainer
## A close look at one cell of the map: who or what is there, and what going there costs.

@export var whole_rock: Texture2D
@export var cracked_rock: Texture2D
@export var solid_rock: Texture2D
## Pixels between the enemies and the edges of their picture.
@export var margin: float = 8.0
## The share of its height that is left above them, for the explorer's words.
@export var headroom: float = 0.26
## Tints the scenery of what cannot be seen into.
@export var blind_tint: Color = Color(0.4, 0.4, 0.46)

@onready var _scene: Control = %Scene
@onready var _scenery: TextureRect = %Scenery
@onready var _pack: Pack = %Pack
@onready var _piece: TextureRect = %Piece
@onready var _picture: Icon = %Picture
@onready var _emblem: Icon = %Emblem
@onready var _title: Label = %Title
@onready var _text: KeywordText = %Text
@onready var _air: Control = %Air
@onready var _draught: Draught = %Draught
@onready var _meaning: Label = %Meaning
@onready var _cost: Label = %Cost


## Empty where no draught has been felt.
static func draught_words(count: int) -> String:
	var keys: Array[StringName] = [&"map.draught_none", &"map.draught_one", &"map.draught"]
	var words: String = TranslationServer.translate(keys[clampi(count, 0, 2)])
	return words.format({"amount": count}) if count >= 0 else ""


static func rock_title(rock: RockView) -> StringName:
	return &"map.solid" if rock.solid else &"map.cracked" if rock.cracked else &"map.rock"


func show_biome(biome: Biome) -> void:
	_scenery.texture = biome.backdrop


func show_site(site: SiteView, is_boss: bool) -> void:
	if site.thing == null:
		_show("ui.unknown", tr(&"map.unknown"), tr(&"map.unknown_text"), [])
	elif is_boss and not site.enemies.is_empty():
		var boss: Thing = site.enemies[0]
		var title: String = tr(&"map.boss").format({"name": boss.title})
		_show(site.thing.icon, title, boss.gist, site.enemies)
	else:
		var text: String = "\n".join(PackedStringArray([site.thing.gist]) + _roll(site.enemies))
		_show(site.thing.icon, site.thing.title, text, site.enemies)
	_scenery.self_modulate = blind_tint if site.thing == null else Color.WHITE
	_air.visible = site.draught >= 0
	_draught.show_count(site.draught)
	_meaning.text = draught_words(site.draught)


func show_rock(rock: RockView) -> void:
	var text: StringName = &"map.cracked_text" if rock.cracked else &"map.rock_text"
	var icon: String = "ui.crack" if rock.cracked else "ui.dig"
	_show(icon, tr(rock_title(rock)), tr(&"map.solid_text" if rock.solid else text), [])
	_piece.texture = solid_rock if rock.solid else cracked_rock if rock.cracked else whole_rock
	_scenery.self_modulate = blind_tint
	_air.hide()


func show_cost(words: String, tone: String) -> void:
	_cost.text = words
	_cost.visible = not words.is_empty()
	Art.tint(_cost, tone)


func _show(icon: String, title: String, text: String, enemies: Array[Thing]) -> void:
	_emblem.key = icon
	var stands: bool = enemies.is_empty() and icon.begins_with("site.")
	_piece.texture = Art.set_piece(icon.get_slice(".", 1)) as Texture2D if stands else null
	_picture.key = icon if stands and _piece.texture == null else ""
	_pack.show_enemies(enemies)
	_title.text = title
	_text.words = text


## A line for each kind of enemy: its moves and, if it has the room to itself, its quirks.
func _roll(enemies: Array[Thing]) -> PackedStringArray:
	var kinds: Dictionary[String, Thing] = {}
	for enemy: Thing in enemies:
		kinds[enemy.icon] = enemy
	var lines: PackedStringArray = []
	for enemy: Thing in kinds.values():
		var text: String = enemy.gist if kinds.size() == 1 else enemy.gist.get_slice("\n", 0)
		lines.append("%s · %s" % [enemy.title, text])
	return lines


func _place_pack() -> void:
	if is_node_ready():
		_pack.position = Vector2(_scene.size.x / 2.0, _scene.size.y - margin)
		_pack.room = _scene.size * Vector2(1.0, 1.0 - headroom) - Vector2(margin * 2.0, margin)
