@tool
class_name Sample
extends Resource
## What a scene shows in the editor and when it runs alone. What is left empty is as the situation
## has it.

const FIELDS: Array[StringName] = [&"situation", &"enemies", &"relics", &"board", &"level"]

## What the inspector offers for each field. It takes the tables to tell, so it is kept.
static var _choices: Dictionary = {}

## One of those in `data/samples/`.
@export var situation: String = "battle"
## In place of the battle's own.
@export var enemies: Array[String] = []
## In place of those that the explorer holds.
@export var relics: Array[String] = []
## The plan of `data/boards.json` that the battle's board is dealt from.
@export var board: String = ""
## The level that it all happens on, and so the biome.
@export var level: String = ""

## Is told each thing that is wrong.
var complain: Callable = func(problem: String) -> void: push_error(problem)


## For when a file of `data/` has changed.
static func forget_choices() -> void:
	_choices = {}


func _validate_property(property: Dictionary) -> void:
	var field: String = property["name"]
	if not Engine.is_editor_hint() or field not in FIELDS:
		return
	if _choices.is_empty():
		_choices = SampleSetup.choices()
	var ids: PackedStringArray = _choices[field]
	property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
	property["hint_string"] = ",".join(ids)
	if property["type"] == TYPE_ARRAY:
		property["hint_string"] = "%d/%d:%s" % [TYPE_STRING, property["hint"], ",".join(ids)]
		property["hint"] = PROPERTY_HINT_TYPE_STRING


## A game that never saves. A choice that is wrong is left out; null if the situation is wrong.
func start() -> Adventure:
	var setup: SampleSetup = SampleSetup.new()
	setup.situation = situation
	setup.enemies = enemies
	setup.relics = relics
	setup.board = board
	setup.level = level
	var adventure: Adventure = setup.start()
	for problem: String in setup.problems:
		complain.call(problem)
	return adventure


## A copy of each field, by its name.
func values() -> Dictionary:
	var by_name: Dictionary = {}
	for field: StringName in FIELDS:
		by_name[field] = get(field)
	return by_name.duplicate(true)
