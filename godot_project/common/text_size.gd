extends Node
## Enlarges every text, for an interface scale above 100%. A screen already fills the window, so it
## is the words that grow, and the pictures that give way. An autoload.

## The text of a control in this group, and of all within it, is left alone.
const FIXED: StringName = &"fixed_text"
const OWN_SIZE: StringName = &"own_font_size"
## Text of this size grows by just the scale. The rest gains as many pixels, so titles grow less.
const USUAL_SIZE: int = 16

var _gain: int = 0


func _ready() -> void:
	get_tree().node_added.connect(_on_node_added)


func set_percent(percent: int) -> void:
	var gain: int = maxi(roundi(USUAL_SIZE * (percent - 100) / 100.0), 0)
	if gain != _gain:
		_gain = gain
		for node: Node in get_tree().root.find_children("*", "Control", true, false):
			_resize(node)


## How many times as large the usual text is.
func growth() -> float:
	return 1.0 + float(_gain) / USUAL_SIZE


## How much wider a box of text should be. It grows downwards for the rest.
func widening() -> float:
	return sqrt(growth())


## Whether the text is so large that what is only for show should give way.
func is_large() -> bool:
	return _gain * 4 > USUAL_SIZE


func _on_node_added(node: Node) -> void:
	if _gain > 0:
		_resize(node)


func _resize(node: Node) -> void:
	var has_text: bool = node is Label or node is Button or node is LineEdit or node is KeywordText
	if not has_text or _is_fixed(node):
		return
	var control: Control = node as Control
	var own: int = control.get_meta(OWN_SIZE, control.get_theme_font_size(&"font_size"))
	control.set_meta(OWN_SIZE, own)
	control.add_theme_font_size_override(&"font_size", own + _gain)


func _is_fixed(node: Node) -> bool:
	return node != null and (node.is_in_group(FIXED) or _is_fixed(node.get_parent()))
