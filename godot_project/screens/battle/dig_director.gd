class_name DigDirector
extends Node
## Animates the events of digging. The board already shows their result, so nobody waits for it.

const SOUNDS: Dictionary[String, StringName] = {
	EventKind.FLAGGED: &"flag",
	EventKind.UNFLAGGED: &"unflag",
	EventKind.NOTED: &"note",
	EventKind.TOOL_USED: &"boon",
	EventKind.ROUND_STARTED: &"round",
	EventKind.TETHERED: &"tether",
	EventKind.FOUND: &"find",
	EventKind.FIND_LOST: &"find_lost",
	EventKind.WEATHERED: &"weather",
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
@export var tether_lines: TetherLines
@export var moments: Moments
## Seconds between the rings of a collapse.
@export var ring_time: float = 0.07
## Seconds from an action to the snap of its first tether, and from each to the next.
@export var cut_time: float = 0.08
## The pitch of each ring, in semitones.
@export var ring_pitches: PackedInt32Array = PackedInt32Array([0, 3, 5, 7, 10, 12, 15, 17])
## Seconds to let a round's last action be seen before its settlement, and to let a sweep be.
@export var action_lull: float = 0.55
@export var sweep_lull: float = 1.5

## Where the latest action was taken.
var _worked: Vector2i


## As a battle opens, its boss enters, or else its tethers reach out.
func open(view: BattleView) -> void:
	for enemy: FighterView in view.enemies:
		if enemy.is_boss:
			stage.introduce(enemy)
			return
	tether_lines.grow()
	# The lines arch over the place where the explorer speaks.
	stage.speech.postpone(tether_lines.grow_time + tether_lines.linger_time)


## Returns the seconds that should pass before a settlement.
func play(events: Array[GameEvent]) -> float:
	chamber.narrator.hush()
	var lull: float = action_lull
	var rings: Dictionary[int, Tween] = {}
	for event: GameEvent in events:
		_follow_work(event)
		if event.kind != EventKind.OPENED:
			lull = maxf(lull, _play_event(event))
			continue
		var ring: int = event.amount
		var tile: Tile = chamber.grid.tile_at(event.cell)
		tile.crumble(ring * ring_time)
		if not rings.has(ring):
			rings[ring] = _announce(ring)
			if ring <= 1:
				var moment: Signal = moments.dig if ring == 0 else moments.collapse
				rings[ring].tween_callback(moments.mark.bind(moment, _middle_of(_worked)))
			lull = maxf(lull, action_lull + ring * ring_time)
		rings[ring].tween_callback(_give.bind(event, tile.get_global_rect()))
	return lull


func _follow_work(event: GameEvent) -> void:
	if event.kind == EventKind.WALKED and not event.cells.is_empty():
		_worked = event.cells[-1]
	elif event.kind == EventKind.FLAGGED or event.kind == EventKind.OPENED and event.amount == 0:
		_worked = event.cell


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
			_shatter_focus()
			Sound.play(&"stir")
		EventKind.FLAGGED, EventKind.NOTED:
			grid.tile_at(event.cell).stamp()
		EventKind.ADVISED:
			_advise(event.advice)
		EventKind.BOARD_DEALT:
			Sound.play(&"refresh")
		EventKind.BOARD_CHANGED:
			grid.sparkle_later(event.cells)
		EventKind.RELIC_ACTED:
			top_bar.flash_relic(event.things[0].icon)
		EventKind.SWEPT:
			_sweep(event)
			return sweep_lull
		_:
			_play_stakes(event)
	return 0.0


## What happens to tethers, finds, Focus and the weather.
func _play_stakes(event: GameEvent) -> void:
	var grid: BoardGrid = chamber.grid
	match event.kind:
		EventKind.TETHERED:
			tether_lines.grow()
		EventKind.CUT:
			var delay: float = cut_time * (event.amount + 1)
			var tween: Tween = create_tween()
			tween.tween_callback(_cut.bind(event.amount)).set_delay(delay)
			tween.tween_callback(moments.mark.bind(moments.cut, _place_of_cut(event.amount)))
		EventKind.FOUND:
			grid.overlay.lift_find(event.cell)
			grid.sparkle_later([event.cell])
			for thing: Thing in event.things:
				forecast.haul.note_origin(thing.icon, true, _rect_of(event.cell))
				_fly(thing, _rect_of(event.cell), 0.0)
		EventKind.FIND_LOST:
			for thing: Thing in event.things:
				flights.drop(thing.icon, _rect_of(event.cell))
		EventKind.FOCUS_CHANGED when event.amount > 0 and event.cell != BoardGrid.NOWHERE:
			var box: FigureBox = forecast.tally.focus
			flights.send("ui.focus", _rect_of(event.cell), box, 0.0, box.flash)
		EventKind.WEATHERED:
			grid.sparkle_later(event.cells)
			chamber.narrator.bring_news(event.things[0])


func _cut(index: int) -> void:
	var tether: TetherView = chamber.grid.overlay.tether(index)
	# At a high speed the clash may be over by now, and its enemy gone.
	if tether != null and stage.badge_of(index) != null:
		Sound.play(&"cut")
		tether_lines.snap(index)
		stage.fighter(tether.enemy).reel()


func _rect_of(cell: Vector2i) -> Rect2:
	return chamber.grid.tile_at(cell).get_global_rect()


func _middle_of(cell: Vector2i) -> Vector2:
	return _rect_of(cell).get_center()


## Of a tether's cells, the nearest to the action.
func _place_of_cut(index: int) -> Vector2:
	var tether: TetherView = chamber.grid.overlay.tether(index)
	if tether == null or tether.cells.is_empty():
		return chamber.grid.get_global_rect().get_center()
	var nearest: Vector2i = tether.cells[0]
	for cell: Vector2i in tether.cells:
		if cell.distance_squared_to(_worked) < nearest.distance_squared_to(_worked):
			nearest = cell
	return _middle_of(nearest)


func _advise(advice: AdviceView) -> void:
	if advice.kind == AdviceKind.HINT:
		Sound.play(&"hint")
	elif advice.kind == AdviceKind.SHARP:
		Sound.play(&"sharp")
		moments.mark(moments.sharp_dig, _middle_of(advice.cell))
		Pop.play(chamber.message.text, 1.5, 0.4)
		chamber.grid.sparkle_later(advice.clues)


## The tally still shows what there was before the stir.
func _shatter_focus() -> void:
	if forecast.tally.focus.value > Tally.NEUTRAL:
		forecast.tally.focus.shatter()
		Sound.play(&"crack")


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
		forecast.haul.note_origin(thing.icon, false, from)
		_fly(thing, from, 0.0)


func _fly(thing: Thing, from: Rect2, delay: float) -> void:
	var table: String = thing.icon.get_slice(".", 0)
	var goal: Control = bag if table == "item" else forecast.place_of(thing.icon)
	flights.send(thing.icon, from, goal, delay, Sound.play.bind(REWARD_SOUNDS.get(table, &"boon")))


func _sweep(event: GameEvent) -> void:
	var plain: bool = event.detail == SweepKind.PLAIN
	Sound.play(&"sweep" if plain else &"flawless")
	banner.announce("banner.%s" % event.detail, "gain", not plain)
	chamber.grid.celebrate()
	moments.mark(moments.sweep, chamber.grid.get_global_rect().get_center())
	for thing: Thing in event.things:
		_fly(thing, chamber.grid.get_global_rect(), action_lull)
