class_name WareCard
extends Card
## Something on offer, with its rarity and its price. The statuses that it names are explained
## by its tooltip.

## How bright the light behind the picture is, by rarity. Its colour is the palette's.
@export
var glows: Dictionary[String, float] = {"common": 0.3, "rare": 0.5, "epic": 0.6, "legendary": 0.75}
## Tints all of a ware that has been taken.
@export var taken_tint: Color = Color(1, 1, 1, 0.6)

@onready var kind_line: KindLine = %KindLine
@onready var notes: RelicNotes = %Notes
@onready var _light: TextureRect = %Light


func show_thing(thing: Thing, kind: String, rarity: String) -> void:
	var tip: Tip = Tip.of(thing)
	show_tip(tip)
	_text.words = thing.gist
	Tips.attach(self, Tip.combo_of(thing))
	accessibility_description = thing.text
	kind_line.show_kind(kind, rarity, thing.relic)
	notes.show_tip(tip)
	# One of the two takes the spare room, so that the prices of a row of cards are level.
	_text.size_flags_vertical = SIZE_SHRINK_BEGIN if notes.visible else SIZE_EXPAND
	var glow: String = rarity if glows.has(rarity) else "common"
	_light.self_modulate = Color(Art.colour("rarity_%s" % glow), glows[glow])


## One that is too dear, or that needs room in the bag, can still be pressed.
func show_ware(ware: WareView) -> void:
	show_thing(ware.thing, ware.kind, ware.rarity)
	modulate = taken_tint if ware.taken else Color.WHITE
	if ware.taken:
		show_terms(0, tr(&"ware.taken"))
	else:
		show_terms(ware.price, tr(&"ware.needs_room") if ware.needs_room else ware.obstacle)
	Art.tint(_obstacle, "gain" if ware.needs_room else "harm")
	if ware.needs_room:
		_picture.modulate = Color.WHITE
	if ware.too_dear:
		_price.set_value(str(ware.price), "harm")
	disabled = disabled and not ware.needs_room and not ware.too_dear


## What selling it fetches.
func show_proceeds(gold: int) -> void:
	show_terms(gold, "")
	_price.set_value("+%d" % gold, "safe")
