class_name ExplorerSheet
extends Modal
## The explorer's figures, growth, builds and bag, and every relic with what it has contributed.

const SCENE: String = "res://menus/sheet/explorer_sheet.tscn"

@export var row_scene: PackedScene
@export var build_scene: PackedScene
@export var item_scene: PackedScene

var adventure: Adventure

@onready var rows: VBoxContainer = %Rows
@onready var growth: SheetGrowth = %Growth
@onready var _face: Icon = %Face
@onready var _name: Label = %Name
@onready var _place: Label = %Place
@onready var _health: Counter = %Health
@onready var _attack: Counter = %Attack
@onready var _speed: Counter = %Speed
@onready var _ap: Counter = %Ap
@onready var _focus: Counter = %FocusWorth
@onready var _potency: Counter = %Potency
@onready var _potency_text: Label = %PotencyText
@onready var _builds_title: Label = %BuildsTitle
@onready var _builds: HFlowContainer = %Builds
@onready var _bag_title: Label = %BagTitle
@onready var _items: RelicShelf = %Items
@onready var _relics_title: Label = %RelicsTitle
@onready var _gifts_title: Label = %GiftsTitle
@onready var _empty: Label = %Empty
@onready var _scroll: ScrollContainer = %Scroll
@onready var _back: Button = %Back


static func open(beneath: Control, shown: Adventure) -> void:
	var sheet: ExplorerSheet = (load(SCENE) as PackedScene).instantiate() as ExplorerSheet
	sheet.adventure = shown
	sheet.open_over(beneath)


func _ready() -> void:
	super()
	if adventure == null:
		adventure = Adventure.sample("late_control")
	var sheet: SheetView = adventure.sheet()
	var view: AdventureView = adventure.view()
	_show_figures(view, sheet)
	growth.show_growth(sheet.tracks, view.knacks)
	_show_builds(sheet.builds)
	_show_bag(view.bag)
	_show_relics(sheet.relics)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sheet"):
		accept_event()
		close()
	else:
		super(event)


func focus_first() -> void:
	# The rows have no places yet, so following the focus would scroll to nowhere.
	_scroll.follow_focus = false
	Focus.give(rows.get_child(0) as Control if rows.get_child_count() > 0 else _back)
	_scroll.follow_focus = true


func _show_figures(view: AdventureView, sheet: SheetView) -> void:
	_face.key = view.face
	_name.text = view.name
	_place.text = TopBar.whereabouts(view)
	_show(_health, &"sheet.health", "%d / %d" % [view.health, view.max_health])
	_show(_attack, &"sheet.attack", Numerals.short(sheet.attack))
	_show(_speed, &"sheet.speed", str(sheet.speed))
	_show(_ap, &"sheet.ap", str(sheet.ap))
	_show(_focus, &"sheet.focus", str(sheet.focus_percent))
	_show(_potency, &"sheet.potency", Numerals.factor(view.potency))
	_potency_text.text = tr(&"sheet.potency_text").format({"amount": Numerals.factor(view.potency)})
	_potency.visible = view.potency != Tally.NEUTRAL
	_potency_text.visible = _potency.visible


func _show(counter: Counter, key: StringName, amount: String) -> void:
	counter.show_value(tr(key).format({"amount": amount}))


func _show_builds(builds: Array[Thing]) -> void:
	_builds_title.visible = not builds.is_empty()
	Rows.fit(_builds, build_scene, builds.size())
	for emblem: Counter in _builds.get_children():
		var build: Thing = builds[emblem.get_index()]
		emblem.icon = build.icon
		emblem.show_value("%s ×%d" % [build.title, build.count])
		emblem.focus_mode = Control.FOCUS_ALL
		Tips.attach(emblem, [Tip.of(build)])


## A wayside camp has no bag of its own on show.
func _show_bag(bag: Array[ItemView]) -> void:
	var things: Array[Thing] = []
	for item: ItemView in bag:
		things.append(item.thing)
	Badge.fill(_items, item_scene, things)
	_bag_title.visible = not bag.is_empty()
	_items.visible = _bag_title.visible


func _show_relics(relics: Array[SheetRelic]) -> void:
	_relics_title.text = tr(&"sheet.relics").format({"amount": relics.size()})
	_empty.visible = relics.is_empty()
	_gifts_title.visible = relics.any(
		func(each: SheetRelic) -> bool: return not each.gifts.is_empty()
	)
	Rows.fit(rows, row_scene, relics.size())
	for row: RelicRow in rows.get_children():
		row.show_relic(relics[row.get_index()], _gifts_title.visible)
