class_name TipPanel
extends PanelContainer
## A tooltip and its definitions, by the control that [Tips] has chosen.

## A tooltip that would stand on a control of this group goes over it, or else to the side.
const HEADINGS: StringName = &"headings"
## Beside a child of such a container, it would hide the next. So it stands before them all.
const CARD_ROWS: StringName = &"card_rows"

## Past this share of the window's height, the definitions stand beside the tooltip.
@export var tallest: float = 0.8

var _source: Control
## Where the pointer rested on a keyword; without area if the whole source is explained.
var _word: Rect2

@onready var main: PanelContainer = %Main
@onready var definitions: Definitions = %Definitions
@onready var _stack: BoxContainer = %Stack
@onready var _entries: VBoxContainer = %Entries


func _ready() -> void:
	Tips.rested_on.connect(_explain)


func _process(_delta: float) -> void:
	if visible and is_instance_valid(_source):
		_place()


## It stays hidden if there is nothing to explain.
func _explain(source: Control, tips: Array[Tip], rules: String, keyword: String) -> void:
	_source = source
	_word = Rect2()
	Rows.fit(_entries, Tips.entry_scene, tips.size())
	for index: int in tips.size():
		(_entries.get_child(index) as TipEntry).show_tip(tips[index])
	main.visible = not tips.is_empty()
	var text: String = "%s\n%s" % [Glossary.text_in(source), rules]
	var meanings: Array[Tip] = Glossary.explain(text, tips, source)
	var pointed: Tip = Glossary.define(keyword, source) if keyword else null
	if pointed != null:
		meanings = [pointed]
		_word = Rect2(source.get_global_mouse_position(), Vector2.ZERO).grow(Tips.gap)
	definitions.show_meanings(meanings)
	visible = main.visible or definitions.visible
	_place()


## Below the control if there is room, otherwise above; beside a tall one.
func _place() -> void:
	var around: Rect2 = _word if _word.has_area() else _source.get_global_rect()
	var gap: float = Tips.gap
	var window: Vector2 = get_viewport_rect().size
	var height: float = main.get_combined_minimum_size().y + definitions.get_minimum_size().y
	_stack.vertical = height < window.y * tallest
	reset_size()
	scale = Vector2.ONE * minf(1.0, (window.y - 2.0 * gap) / maxf(size.y, 1.0))
	var shown: Vector2 = size * scale
	var least: Vector2 = Vector2(gap, gap)
	var most: Vector2 = (window - shown - least).max(least)
	var middle: float = clampf(around.get_center().x - shown.x / 2.0, least.x, most.x)
	var spot: Vector2 = Vector2(middle, around.end.y + gap)
	if spot.y > most.y:
		spot.y = _over_headings(Rect2(Vector2(middle, around.position.y - shown.y - gap), shown))
	if spot.y < least.y:
		spot = Vector2(_beside(around, shown.x, most.x), around.position.y)
	position = spot.clamp(least, most).round()


## Where its left edge goes, which should be no further right than `most`.
func _beside(around: Rect2, width: float, most: float) -> float:
	var row: Control = _source.get_parent_control()
	if (
		row != null
		and row.is_in_group(CARD_ROWS)
		and row.global_position.x >= width + 2.0 * Tips.gap
	):
		return row.global_position.x - width - Tips.gap
	var right: float = around.end.x + Tips.gap
	return right if right <= most else around.position.x - width - Tips.gap


## The top of a rectangle, once it is raised until it covers no heading.
func _over_headings(rect: Rect2) -> float:
	for heading: Control in get_tree().get_nodes_in_group(HEADINGS):
		var taken: Rect2 = heading.get_global_rect()
		if taken.intersects(rect) and Gaze.is_in_sight(heading):
			rect.position.y = taken.position.y - rect.size.y - Tips.gap
			return _over_headings(rect)
	return rect.position.y
