extends CanvasLayer
## Shows the tooltip of whatever is under the pointer or, by keyboard and pad, has the focus: the
## tips attached to it, or else its `tooltip_text`. Under it stand the definitions of the keywords
## in the tips and on the control. A keyword in any other text is explained when pointed at.
## The pad's right stick looks around at all of these. An autoload.

## For the [TipPanel] to show. `rules` is further text whose keywords need defining, and `keyword`
## is the one that is pointed at, if any.
signal rested_on(source: Control, tips: Array[Tip], rules: String, keyword: String)

const META: StringName = &"tips"
const KEY_META: StringName = &"tip_key"
const RULES_META: StringName = &"tip_rules"

## The game's own while it is left empty.
@export var entry_scene: PackedScene:
	get:
		return Scenes.either(entry_scene, Scenes.TIP_ENTRY)
## Seconds of rest before a tooltip shows.
@export var delay: float = 0.3
## Pixels between a tooltip and its control, or the edge of the window.
@export var gap: float = 8.0

var gaze: Gaze = Gaze.new()
## A [TipPanel]. It is made when it is first needed, and its class is not named here, so that the
## title does not wait for it.
var panel: PanelContainer:
	get:
		if _panel == null:
			_panel = (Scenes.fetch(Scenes.TIP_PANEL) as PackedScene).instantiate() as PanelContainer
			_panel.hide()
			add_child(_panel)
		return _panel

var _panel: PanelContainer
var _source: Control
## The keyword that is explained, if the source is a text with no tooltip around it.
var _keyword: String = ""
var _rested: float = 0.0
## Once its control has been used, a tooltip would only hide what came of that.
var _dismissed: bool = false
## Whether the source turned out to have nothing to explain.
var _is_empty: bool = false

@onready var _ring: Control = $Ring


func _ready() -> void:
	Device.pad.looked.connect(_look)
	Device.pad.used.connect(gaze.rest)
	Device.changed.connect(gaze.rest)


func _process(delta: float) -> void:
	_ring_the_focus()
	var source: Control = _find_source()
	var keyword: String = ""
	if source is KeywordText and Device.pointer_in_use:
		keyword = (source as KeywordText).pointed_at
	if source != _source or keyword != _keyword:
		_source = source
		_keyword = keyword
		_restart()
	if source == null or _dismissed or _is_empty:
		_hide_panel()
		return
	_rested += delta
	if _rested >= delay and not panel.visible:
		_explain(source)


func _input(event: InputEvent) -> void:
	var uses: bool = event is InputEventMouseButton or event.is_action(&"ui_accept")
	if uses and event.is_pressed() and is_instance_valid(_source) and _source is BaseButton:
		_dismissed = true


## `rules` is text that the control shows in some other form. Its keywords are defined too.
func attach(control: Control, tips: Array[Tip], rules: String = "") -> void:
	control.set_meta(META, tips)
	control.set_meta(RULES_META, rules)
	control.accessibility_description = " ".join(
		tips.map(func(tip: Tip) -> String: return tip.rules())
	)
	if control == _source:
		_is_empty = false
		_hide_panel()


## All on show that has a tooltip, or keywords that no tooltip around it defines.
func sights() -> Array[Control]:
	var found: Array[Control] = []
	for node: Node in get_tree().root.find_children("*", "Control", true, false):
		var control: Control = node as Control
		if is_ancestor_of(control) or not Gaze.is_in_sight(control):
			continue
		var text: KeywordText = control as KeywordText
		var has_keywords: bool = text != null and text.has_keywords()
		var source: Control = _source_of(control) if has_keywords or _has_tips(control) else null
		if source != null and source not in found:
			found.append(source)
	return found


func _look(direction: Vector2i) -> void:
	gaze.move(direction, sights(), get_viewport().gui_get_focus_owner())


## Counters and rows take the focus for their tooltips, but draw no ring of their own.
func _ring_the_focus() -> void:
	var focused: Control = get_viewport().gui_get_focus_owner()
	_ring.visible = not Device.pointer_in_use and (focused is Container or focused is Slider)
	if gaze.at() != null:
		focused = gaze.at()
		_ring.show()
	if _ring.visible:
		_ring.position = focused.get_global_rect().position
		_ring.size = focused.get_global_rect().size


func _restart() -> void:
	_rested = 0.0
	_dismissed = false
	_is_empty = false
	_hide_panel()


func _find_source() -> Control:
	var viewport: Viewport = get_viewport()
	if Device.pointer_in_use:
		return _source_of(viewport.gui_get_hovered_control())
	return gaze.at() if gaze.at() != null else _source_of(viewport.gui_get_focus_owner())


func _source_of(control: Control) -> Control:
	# With no tips anywhere, keywords may still need explaining: a button's, or the one pointed at.
	var worded: Control = control as KeywordText
	while control != null and not _has_tips(control):
		if control is BaseButton or control.has_meta(META):
			worded = control if worded == null or worded is KeywordText else worded
		control = control.get_parent_control()
	control = worded if control == null else control
	return control if control != null and control.can_process() else null


func _has_tips(control: Control) -> bool:
	# The text is taken off the control, so that Godot's own tooltip does not show as well.
	if not control.tooltip_text.is_empty():
		control.set_meta(KEY_META, control.tooltip_text)
		control.tooltip_text = ""
	var attached: Array = control.get_meta(META, [])
	return control.has_meta(KEY_META) or not attached.is_empty()


func _tips_of(control: Control) -> Array[Tip]:
	var tips: Array[Tip] = []
	if control.has_meta(META):
		tips = control.get_meta(META)
	if tips.is_empty() and control.has_meta(KEY_META):
		var key: String = control.get_meta(KEY_META)
		return [Tip.new("", "", Keywords.say(key))]
	return tips


func _explain(source: Control) -> void:
	var rules: String = source.get_meta(RULES_META, "")
	if source is KeywordText and source == gaze.at():
		rules += "\n" + (source as KeywordText).said()
	rested_on.emit(source, _tips_of(source), rules, _keyword)
	_is_empty = not panel.visible


func _hide_panel() -> void:
	if _panel != null:
		_panel.hide()
