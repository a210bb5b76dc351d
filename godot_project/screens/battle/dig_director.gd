class_name DigDirector
extends Node
## Animates the events of digging. The board already shows their result, so nobody waits for it.

const SOUNDS: Dictionary[String, StringName] = {
	EventKind.FLAGGED: &"flag",
	EventKind.UNFLAGGED: &"unflag",
	EventKind.NOTED: &"note",
	EventKind.TOOL_USED: &"boon",
	EventKind.ROUND_STARTED: &"round",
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


## Returns the seconds that should pass before a settlement.
func play(events: Array[GameEvent]) -> float:
	var lull: float = action_lull
	var rings: Dictionary[int, Tween] = {}
	for event: GameEvent in events:
		if event.kind != EventKind.OPENED:
			lull = maxf(lull, _play_event(event))
			continue
		var ring: int = event.amount
		var tile: Tile = chamber.grid.tile_at(event.cell)
		tile.crumble(ring * ring_time)
		if not rings.has(ring):
			rings[ring] = _announce(ring)
			lull = maxf(lull, action_lull + ring * ring_time)
		rings[ring].tween_callback(_give.bind(event, tile.get_global_rect()))
	return lull


func _play_event(event: GameEvent) -> float:
	var grid: BoardGrid = chamber.grid
	if SOUNDS.has(event.kind):
		Sound.play(SOUNDS[event.kind])
	match event.kind:
		EventKind.WALKED:
			grid.walk(event.cells)
		EventKind.CRACKED:
			grid.tile_at(event.cell).jolt()
			Sound.play(&"crack")
		EventKind.STIRRED:
			grid.tile_at(event.cell).crumble(0.0)
			grid.shake()
			stage.rouse()
			Sound.play(&"stir")
		EventKind.FLAGGED, EventKind.NOTED:
			grid.tile_at(event.cell).stamp()
		EventKind.ADVISED:
			if event.advice.kind == AdviceKind.HINT:
				Sound.play(&"hint")
		EventKind.BOARD_DEALT:
			Sound.play(&"refresh")
		EventKind.BOARD_CHANGED:
			grid.sparkle_later(event.cells)
		EventKind.RELIC_ACTED:
			top_bar.flash_relic(event.things[0].icon)
		EventKind.SWEPT:
			_sweep(event)
			return sweep_lull
	return 0.0


## Waits for a ring and sounds it. What is added to the tween happens with that sound.
func _announce(ring: int) -> Tween:
	var pitch: int = ring_pitches[mini(ring, ring_pitches.size() - 1)]
	var sound: StringName = &"dig" if ring == 0 else &"collapse"
	var tween: Tween = create_tween()
	tween.tween_interval(ring * ring_time)
	tween.tween_callback(Sound.play.bind(sound, pitch))
	return tween.set_parallel()


func _give(event: GameEvent, from: Rect2) -> void:
	for thing: Thing in event.things:
		_fly(thing, from, 0.0)


func _fly(thing: Thing, from: Rect2, delay: float) -> void:
	var table: String = thing.icon.get_slice(".", 0)
	var goal: Control = bag if table == "item" else forecast.haul.place_of(thing.icon)
	flights.send(thing.icon, from, goal, delay, Sound.play.bind(REWARD_SOUNDS[table]))


func _sweep(event: GameEvent) -> void:
	var plain: bool = event.detail == SweepKind.PLAIN
	Sound.play(&"sweep" if plain else &"flawless")
	banner.announce("banner.%s" % event.detail, "gain", not plain)
	chamber.grid.celebrate()
	for thing: Thing in event.things:
		_fly(thing, chamber.grid.get_global_rect(), action_lull)
