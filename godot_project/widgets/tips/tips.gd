extends CanvasLayer
## Shows the tooltip of whatever is under the pointer or, by keyboard and pad, has the focus: the
## tips attached to it, or else its `tooltip_text`. An autoload.

const META: StringName = &"tips"
const KEY_META: StringName = &"tip_key"

@export var entry_scene: PackedScene
## Seconds of rest before a tooltip shows.
@export var delay: float = 0.3
## Pixels between a tooltip and its control, or the edge of the window.
@export var gap: float = 8.0

var _source: Control
var _rested: float = 0.0
## Once its control has been used, a tooltip would only hide what came of that.
var _dismissed: bool = false

@onready var panel: PanelContainer = $Panel
@onready var _ring: Control = $Ring
@onready var _entries: VBoxContainer = %Entries


func _process(delta: float) -> void:
	_ring_the_focus()
	var source: Control = _find_source()
	if source != _source:
		_source = source
		_restart()
	if source == null:
		panel.hide()
		return
	_rested += delta
	if _dismissed:
		panel.hide()
	elif _rested >= delay and not panel.visible:
		_fill(source)
	if panel.visible:
		_place(source.get_global_rect())


func _input(event: InputEvent) -> void:
	var uses: bool = event is InputEventMouseButton or event.is_action(&"ui_accept")
	if uses and event.is_pressed() and is_instance_valid(_source) and _source is BaseButton:
		_dismissed = true


func attach(control: Control, tips: Array[Tip]) -> void:
	control.set_meta(META, tips)
	control.accessibility_description = " ".join(
		tips.map(func(tip: Tip) -> String: return tip.text)
	)
	if control == _source:
		panel.hide()


## Counters and rows take the focus for their tooltips, but draw no ring of their own.
func _ring_the_focus() -> void:
	var focused: Control = get_viewport().gui_get_focus_owner()
	_ring.visible = not Device.pointer_in_use and (focused is Container or focused is Slider)
	if _ring.visible:
		_ring.position = focused.get_global_rect().position
		_ring.size = focused.get_global_rect().size


func _restart() -> void:
	_rested = 0.0
	_dismissed = false
	panel.hide()


func _find_source() -> Control:
	var viewport: Viewport = get_viewport()
	var control: Control = (
		viewport.gui_get_hovered_control()
		if Device.pointer_in_use
		else viewport.gui_get_focus_owner()
	)
	while control != null and _tips_of(control).is_empty():
		control = control.get_parent_control()
	return control if control != null and control.can_process() else null


func _tips_of(control: Control) -> Array[Tip]:
	var tips: Array[Tip] = []
	if control.has_meta(META):
		tips = control.get_meta(META)
	# The text is taken off the control, so that Godot's own tooltip does not show as well.
	if not control.tooltip_text.is_empty():
		control.set_meta(KEY_META, control.tooltip_text)
		control.tooltip_text = ""
	if tips.is_empty() and control.has_meta(KEY_META):
		var key: String = control.get_meta(KEY_META)
		return [Tip.new("", "", tr(key))]
	return tips


func _fill(source: Control) -> void:
	var tips: Array[Tip] = _tips_of(source)
	Rows.fit(_entries, entry_scene, tips.size())
	for index: int in tips.size():
		(_entries.get_child(index) as TipEntry).show_tip(tips[index])
	panel.show()


## Below the control if there is room, otherwise above; beside a tall one.
func _place(around: Rect2) -> void:
	panel.reset_size()
	var window: Vector2 = get_viewport().get_visible_rect().size
	panel.scale = Vector2.ONE * minf(1.0, (window.y - 2.0 * gap) / panel.size.y)
	var shown: Vector2 = panel.size * panel.scale
	var room: Vector2 = window - shown - Vector2(gap, gap)
	var spot: Vector2 = Vector2(around.get_center().x - shown.x / 2.0, around.end.y + gap)
	if spot.y > room.y:
		spot.y = around.position.y - shown.y - gap
	if spot.y < gap:
		spot = Vector2(around.end.x + gap, around.position.y)
	panel.position = spot.clamp(Vector2(gap, gap), room.max(Vector2(gap, gap))).round()
