class_name DigDirector
extends Node
## Animates the events of digging. The board already shows their result, so nobody waits for it.

const SOUNDS: Dictionary[String, StringName] = {
	"flagged": &"flag",
	"unflagged": &"unflag",
	"noted": &"note",
	"tool_used": &"boon",
	"round_started": &"round",
}
const REWARD_SOUNDS: Dictionary[String, StringName] = {
	"shard": &"shard", "boon": &"boon", "item": &"chest"
}

@export var chamber: Chamber
@export var forecast: ForecastPanel
@export var stage: Stage
@export var bag: Bag
@export var top_bar: TopBar
@export var flights: Flights
@export var banner: Banner
## Seconds between the rings of a collapse.
@export var ring_time: float = 0.07
## The pitch of each ring, in semitones.
@export var ring_pitches: PackedInt32Array = [0, 3, 5, 7, 10, 12, 15, 17]
## Seconds to let a round's last action be seen before its settlement, and to let a sweep be.
@export var action_lull: float = 0.55
@export var sweep_lull: float = 1.5

var _rings_heard: int = 0


## Returns the seconds that should pass before a settlement.
func play(events: Array[GameEvent]) -> float:
	var lull: float = action_lull
	_rings_heard = 0
	for event: GameEvent in events:
		if SOUNDS.has(event.kind):
			Sound.play(SOUNDS[event.kind])
		lull = maxf(lull, _play_event(event))
	return lull


func _play_event(event: GameEvent) -> float:
	var grid: BoardGrid = chamber.grid
	match event.kind:
		"walked":
			grid.walk(event.cells)
		"opened":
			_open(event)
			return action_lull + event.amount * ring_time
		"cracked":
			grid.tile_at(event.cell).jolt()
			Sound.play(&"crack")
		"stirred":
			grid.tile_at(event.cell).crumble(0.0)
			grid.shake()
			stage.rouse()
			Sound.play(&"stir")
		"flagged", "noted":
			grid.tile_at(event.cell).stamp()
		"advised":
			if event.advice.kind == "hint":
				Sound.play(&"hint")
		"board_dealt":
			Sound.play(&"refresh")
		"board_changed":
			grid.sparkle_later(event.cells)
		"relic_acted":
			top_bar.flash_relic(event.things[0].icon)
		"swept":
			_sweep(event)
			return sweep_lull
	return 0.0


func _open(event: GameEvent) -> void:
	var delay: float = event.amount * ring_time
	var tile: Tile = chamber.grid.tile_at(event.cell)
	tile.crumble(delay)
	if event.amount >= _rings_heard:
		_rings_heard = event.amount + 1
		var pitch: int = ring_pitches[mini(event.amount, ring_pitches.size() - 1)]
		var sound: StringName = &"dig" if event.amount == 0 else &"collapse"
		create_tween().tween_callback(Sound.play.bind(sound, pitch)).set_delay(delay)
	for thing: Thing in event.things:
		_fly(thing, tile, delay)


func _fly(thing: Thing, from: Control, delay: float) -> void:
	var kind: String = thing.icon.get_slice(".", 0)
	var goal: Control = bag if kind == "item" else forecast.haul.place_of(thing.icon)
	flights.send(thing.icon, from, goal, delay, Sound.play.bind(REWARD_SOUNDS[kind]))


func _sweep(event: GameEvent) -> void:
	var plain: bool = event.detail == "plain"
	Sound.play(&"sweep" if plain else &"flawless")
	banner.announce("banner.%s" % event.detail, "gain", not plain)
	chamber.grid.celebrate()
	for thing: Thing in event.things:
		_fly(thing, chamber.grid, action_lull)
