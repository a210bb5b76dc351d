class_name CampScreen
extends Screen
## Plan the night, see it pass, and hear the folk out.

@export var tile_scene: PackedScene
@export var slot_scene: PackedScene
@export var line_scene: PackedScene
## The activities stand in two rows, or in more where a row would be longer than this.
@export var most_columns: int = 10
@export var slot_side: float = 56.0

var _camp: CampView
## The activity or the person under the pointer or, by keyboard and pad, with the focus.
var _pointed: Control
## The bond scene on show; -1 before the first.
var _scene: int = -1
## The camp just before the night, and the language that is in. The rules keep no figures from then.
var _eve: CampView
var _eve_locale: String = ""

@onready var activities: GridContainer = %Activities
@onready var plan: HBoxContainer = %Plan
@onready var go_button: Button = %Go
@onready var listen_button: Button = %Listen
@onready var gate: InputGate = $Gate
@onready var night: Night = $Night
@onready var stage: CampStage = %Stage
@onready var diary: VBoxContainer = %Diary
@onready var outlook: Outlook = %Outlook
@onready var radar: Radar = %Radar
@onready var fatigue: Meter = %Fatigue
@onready var morale: Meter = %Morale
@onready var _top_bar: TopBar = %TopBar
@onready var _sum: PlanSum = %Sum
@onready var _tale: Control = %Tale
@onready var _speaker: Label = %Speaker
@onready var _story: Label = %Story


func _process(_delta: float) -> void:
	var pointed: Control = _find_pointed()
	if pointed != _pointed and not night.is_passing():
		_pointed = pointed
		_show_pointed()


func refresh() -> void:
	var view: AdventureView = adventure.view()
	if view.camp == null:
		return
	night.finish()
	_camp = view.camp
	_top_bar.show_view(view)
	stage.show_view(view)
	radar.show_tracks(_camp.tracks)
	fatigue.show_track(_camp.tracks[Tracks.FATIGUE])
	morale.show_track(_camp.tracks[Tracks.MORALE])
	_show_activities()
	_show_plan()
	_show_morning()
	_show_pointed()
	_meet("camp")


func focus_first() -> void:
	if listen_button.visible:
		Focus.give(listen_button)
	elif activities.visible:
		Focus.first_in(activities)
	else:
		Focus.give(go_button)


## Counts the figures from the evening's to the morning's; `share` is from 0 to 1.
func show_growing(share: float) -> void:
	var before: PackedInt32Array = Tracks.values(_eve.tracks)
	outlook.show_growing(share)
	radar.show_growing(share, before)
	fatigue.show_growing(share, before[Tracks.FATIGUE])
	morale.show_growing(share, before[Tracks.MORALE])


func _show_activities() -> void:
	var count: int = _camp.activities.size()
	activities.visible = not _camp.done and count > 0
	activities.columns = clampi(ceili(count / 2.0), 1, most_columns)
	Rows.fit(activities, tile_scene, count)
	for tile: ActivityTile in activities.get_children():
		tile.show_activity(_camp.activities[tile.get_index()], _camp.previews[tile.get_index()])


func _show_plan() -> void:
	plan.visible = not _camp.done
	Rows.fit(plan, slot_scene, _camp.slots)
	for slot: Slot in plan.get_children():
		var is_filled: bool = slot.get_index() < _camp.plan.size()
		slot.show_thing(_camp.plan[slot.get_index()] if is_filled else null, tr(&"camp.unplan"))
	if _camp.done:
		_sum.show_words(tr(&"camp.done_text") if _camp.scenes.is_empty() else "")
	elif _camp.plan.is_empty():
		_sum.show_words(_camp.preview)
	else:
		_sum.show_plan(_camp.whole)
	listen_button.visible = _scene + 1 < _camp.scenes.size()
	if listen_button.visible:
		listen_button.text = tr(&"camp.listen").format({"name": _camp.scenes[_scene + 1].title})
	go_button.text = "camp.leave" if _camp.done else "camp.rest"
	var is_next: bool = not listen_button.visible if _camp.done else _is_full()
	go_button.theme_type_variation = &"PrimaryButton" if is_next else &""


## The diary, or a bond's scene.
func _show_morning() -> void:
	_tale.visible = _scene >= 0
	diary.visible = _camp.done and not _tale.visible
	Rows.fit(diary, line_scene, _camp.diary.size())
	for line: Stake in diary.get_children():
		var told: Thing = _camp.diary[line.get_index()]
		line.show_words(told.icon, told.text, "plain")
	stage.bring_forward(stage.spot_of(_camp.scenes[_scene].icon) if _tale.visible else null)
	if _tale.visible:
		_speaker.text = _camp.scenes[_scene].title
		_story.text = _camp.scenes[_scene].text


func _find_pointed() -> Control:
	var viewport: Viewport = get_viewport()
	var control: Control = (
		viewport.gui_get_hovered_control()
		if Device.pointer_in_use
		else viewport.gui_get_focus_owner()
	)
	# Crossing the gap between two tiles changes nothing.
	if control == activities:
		return _pointed
	var is_subject: bool = control is ActivityTile or control is FolkSpot and _scene < 0
	return control if is_subject and control.is_visible_in_tree() else null


func _show_pointed() -> void:
	var tile: ActivityTile = _pointed as ActivityTile
	var spot: FolkSpot = _pointed as FolkSpot
	var ghost: PackedInt32Array = _camp.whole.tracks
	if _scene >= 0:
		_show_gift(_camp.scenes[_scene])
	elif spot != null:
		var bond: TrackView = _bond_of(spot)
		outlook.show_words(spot.folk.icon, spot.folk.title, tr(&"camp.bond_tip"))
		outlook.add_gifts(bond.knacks, bond.value)
	elif tile != null and not (tile.entry.owned and _is_full()):
		_show_activity(tile)
		ghost = tile.preview.tracks if tile.entry.obstacle.is_empty() else ghost
	else:
		_show_whole()
	stage.let_talk(spot)
	stage.show_ghost(ghost)
	if _eve != null:
		show_growing(1.0)
	else:
		radar.show_ghost(ghost)
		fatigue.show_ghost(ghost[Tracks.FATIGUE])
		morale.show_ghost(ghost[Tracks.MORALE])


func _show_activity(tile: ActivityTile) -> void:
	var thing: Thing = tile.entry.thing
	var title: String = thing.title
	if tile.entry.owned:
		title = tr(&"camp.again").format({"name": title})
	var note: String = tile.entry.obstacle
	if note.is_empty() and tile.chief_gain().is_empty():
		note = tr(&"camp.no_gain")
	outlook.show_words(thing.icon, title, note, "harm")
	outlook.add_outcome(tile.preview.shifts, tile.preview)


func _show_whole() -> void:
	if _camp.done:
		var recalled: bool = _eve_locale == TranslationServer.get_locale()
		outlook.show_words("ui.camp", tr(&"camp.brought"), "" if recalled else _camp.preview)
		outlook.add_outcome(
			_off_the_tracks((_eve if recalled else _camp).whole.shifts), _camp.whole
		)
	elif _camp.plan.is_empty():
		var greeting: String = tr(&"camp.greeting").format({"title": adventure.view().title})
		outlook.show_words("ui.camp", greeting, tr(&"camp.plan_text"))
		if not TextSize.is_large():
			outlook.add_next_perks(_camp.tracks.slice(0, Tracks.ATTRIBUTES))
	else:
		outlook.show_words("ui.camp", tr(&"camp.whole"), "")
		outlook.add_outcome(_off_the_tracks(_camp.whole.shifts), _camp.whole)


func _show_gift(scene: Thing) -> void:
	var gifts: Array[KnackView] = _bond_of(stage.spot_of(scene.icon)).knacks.filter(
		func(gift: KnackView) -> bool: return gift.step == scene.count
	)
	var note: String = tr(&"camp.bond_grew").format({"bond": scene.count})
	outlook.show_words(scene.icon, scene.title if gifts.is_empty() else tr(&"camp.gift"), note)
	outlook.add_gifts(gifts, scene.count)
	if not gifts.is_empty():
		outlook.add_prize(gifts[0].thing.icon)


## Without those that the chart, the bars and the pips already show.
func _off_the_tracks(shifts: Array[ShiftView]) -> Array[ShiftView]:
	var icons: Array = _camp.tracks.map(func(track: TrackView) -> String: return track.thing.icon)
	return shifts.filter(func(shift: ShiftView) -> bool: return shift.thing.icon not in icons)


func _bond_of(spot: FolkSpot) -> TrackView:
	return _camp.tracks[Tracks.ATTRIBUTES + spot.get_index()]


func _is_full() -> bool:
	return _camp.plan.size() == _camp.slots


func _plan(tile: ActivityTile) -> void:
	var planned: bool = adventure.plan(tile.get_index()).ok
	Sound.play(&"note" if planned else &"refuse")
	refresh()
	if planned:
		Pop.play(plan.get_child(_camp.plan.size() - 1) as Control)


func _unplan(slot: Slot) -> void:
	Sound.play(&"unflag" if adventure.unplan(slot.get_index()).ok else &"refuse")
	refresh()


## Out of the last slot that has it.
func _take_back(tile: ActivityTile) -> void:
	var icon: String = tile.entry.thing.icon
	var slot: int = _camp.plan.rfind_custom(func(thing: Thing) -> bool: return thing.icon == icon)
	if slot >= 0:
		_unplan(plan.get_child(slot) as Slot)


func _rest() -> void:
	if not adventure.rest().ok:
		Sound.play(&"refuse")
		return
	_eve = _camp
	_eve_locale = TranslationServer.get_locale()
	_pointed = null
	gate.close()
	refresh()
	focus_first()
	night.play(Tracks.values(_eve.tracks))


func _on_night_ended() -> void:
	gate.open()
	gate.blink()
	_show_pointed()


func _on_listen_pressed() -> void:
	_scene += 1
	_pointed = null
	gate.blink()
	Sound.play(&"page")
	refresh()
	focus_first()
	stage.spot_of(_camp.scenes[_scene].icon).figure.creature.perform(&"cheer")
	Pop.play(outlook.prize, 0.2, 0.5)


func _on_go_pressed() -> void:
	if _camp.done:
		_leave_by(adventure.leave())
	elif _camp.plan.is_empty():
		Dialog.ask(self, &"guard.title", tr(&"camp.idle"), &"camp.leave", _leave_idle)
	else:
		_rest()


func _leave_idle() -> void:
	_leave_by(adventure.leave())


func _on_activities_child_entered_tree(node: Node) -> void:
	var tile: ActivityTile = node as ActivityTile
	tile.pressed.connect(_plan.bind(tile))
	tile.marked.connect(_take_back.bind(tile))


func _on_plan_child_entered_tree(node: Node) -> void:
	var slot: Slot = node as Slot
	slot.custom_minimum_size = Vector2(slot_side, slot_side)
	slot.pressed.connect(_unplan.bind(slot))
