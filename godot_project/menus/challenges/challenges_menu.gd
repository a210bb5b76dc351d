class_name ChallengesMenu
extends Modal
## Chooses a challenge for the next adventure.

## `null` for none.
signal chosen(challenge: Entry)

@export var tile_scene: PackedScene

var adventure: Adventure
## The id of the one that is already chosen; empty for none.
var current: String = ""

var _group: ButtonGroup = ButtonGroup.new()

@onready var tiles: GridContainer = %Tiles
@onready var _won: Counter = %Won
@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _story: Label = %Story
@onready var _rules: KeywordText = %Rules
@onready var _explorer: Counter = %Explorer
@onready var _prize: Counter = %Prize
@onready var _closed: Control = %Closed
@onready var _obstacle: KeywordText = %Obstacle
@onready var _none: Button = %None
@onready var _accept_button: Button = %Accept


## Its text without the story that opens it.
static func rules_of(challenge: Entry) -> String:
	return "\n".join(challenge.thing.gist.split("\n").slice(1))


func _ready() -> void:
	super()
	if adventure == null:
		adventure = Adventure.sample("old_hand")
	var challenges: Array[Entry] = adventure.home().challenges()
	Rows.fit(tiles, tile_scene, challenges.size())
	for tile: ChallengeTile in tiles.get_children():
		tile.show_entry(challenges[tile.get_index()])
		tile.button_group = _group
		tile.pressed.connect(_on_tile_pressed.bind(tile))
		tile.focus_entered.connect(_select.bind(tile))
	var won: int = challenges.filter(func(each: Entry) -> bool: return each.owned).size()
	_won.show_value(tr(&"challenges.won").format({"won": won, "all": challenges.size()}))
	_none.visible = not current.is_empty()
	var first: int = challenges.find_custom(_is_wanted)
	_select(tiles.get_child(maxi(first, 0)) as ChallengeTile)


func focus_first() -> void:
	Focus.give(_group.get_pressed_button())


func _is_wanted(challenge: Entry) -> bool:
	if current.is_empty():
		return challenge.obstacle.is_empty() and not challenge.owned
	return challenge.id == current


func _select(tile: ChallengeTile) -> void:
	var challenge: Entry = tile.entry
	tile.button_pressed = true
	_picture.key = challenge.thing.icon
	_title.text = challenge.thing.title
	_story.text = challenge.thing.gist.get_slice("\n", 0)
	_rules.words = rules_of(challenge)
	_show_explorer(adventure.explorer_for(challenge.id))
	_prize.icon = "ui.score" if challenge.owned else "ui.token"
	var figures: Dictionary = {"best": challenge.thing.count, "amount": challenge.price}
	var prize: StringName = &"challenges.best" if challenge.owned else &"challenges.prize"
	_prize.set_value(tr(prize).format(figures), "gain")
	_closed.visible = not challenge.obstacle.is_empty()
	_obstacle.words = "\n".join([challenge.obstacle, _way_to_open(challenge)]).strip_edges()
	_accept_button.disabled = _closed.visible


func _show_explorer(id: String) -> void:
	_explorer.icon = "ui.explorer" if id.is_empty() else "face.%s_calm" % id
	_explorer.set_value(tr(&"challenges.anyone"))
	for explorer: ExplorerView in adventure.explorers():
		if explorer.id == id:
			_explorer.set_value(explorer.title)


## What the achievement that opens it asks for.
func _way_to_open(challenge: Entry) -> String:
	for achievement: Entry in adventure.home().achievements():
		for thing: Thing in achievement.opens:
			if thing.icon == challenge.thing.icon:
				return achievement.thing.gist
	return ""


func _accept() -> void:
	if _accept_button.disabled:
		Sound.play(&"refuse")
		return
	close()
	chosen.emit((_group.get_pressed_button() as ChallengeTile).entry)


## The focus has shown it already, so a key takes it. A click only shows it.
func _on_tile_pressed(tile: ChallengeTile) -> void:
	_select(tile)
	if not Device.pointer_in_use:
		_accept()


func _on_none_pressed() -> void:
	close()
	chosen.emit(null)
