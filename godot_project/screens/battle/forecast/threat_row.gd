class_name ThreatRow
extends PanelContainer
## A blow that is coming: its tether's badge, whose it is, its damage, and how to cut it.

## The pointer or the focus has come to it, or has left it.
signal pointed(tether: int, is_on: bool)

## Tints the row while its cell is under the cursor.
@export var lit_tint: Color = Color(1, 1, 1, 3.5)
## The pixels that half a panel has for the name and the state.
@export var narrow_room: float = 235.0

var tether: int = -1

@onready var _damage: ThreatFigure = %Damage
@onready var _who: Label = %Who
@onready var _state: Label = %State


## `bond` is its tether, or null. `falls` is whether the enemy dies in this round.
func show_threat(threat: Threat, who: String, bond: TetherView, falls: bool, digging: bool) -> void:
	tether = threat.tether
	_damage.show_threat(threat, threat.thing.icon)
	_who.text = who
	Art.tint(_who, "plain" if threat.lands() else "quiet")
	var tone: String = "quiet"
	if threat.forestalled:
		_state.text = tr(&"threat.falls_first" if falls else &"threat.stopped")
	elif bond == null:
		_state.text = tr(&"threat.untethered")
	elif threat.cut:
		_state.text = tr(&"threat.dodged" if bond.kind == TetherKind.LANE else &"threat.cut")
	elif bond.spent:
		_state.text = tr(&"threat.spent")
	elif not digging:
		_state.text = tr(&"threat.uncut")
	else:
		_state.text = bond.demand
		tone = Threat.tone_of(tether)
	Art.tint(_state, tone if threat.lands() else "control")
	var tips: Array[Tip] = [
		Tip.new(threat.thing.icon, "%s · %s" % [who, threat.thing.title], threat.thing.gist)
	]
	if bond != null:
		tips.append(Tip.of(bond.thing))
	accessibility_name = "%s %s %s" % [who, threat.figure(), _state.text]
	Tips.attach(self, tips)


## In half a panel, the enemy's name gives way if how to cut its blow needs the room.
func fit(height: float, narrow: bool) -> void:
	custom_minimum_size.y = height
	_who.visible = not narrow or _width_of(_who) + _width_of(_state) <= narrow_room


func light(lit: bool) -> void:
	self_modulate = lit_tint if lit else Color.WHITE


func _width_of(label: Label) -> float:
	var font: Font = label.get_theme_font(&"font")
	var font_size: int = label.get_theme_font_size(&"font_size")
	return font.get_string_size(label.text, HORIZONTAL_ALIGNMENT_LEFT, -1.0, font_size).x


func _point(is_on: bool, by_pointer: bool) -> void:
	if by_pointer == Device.pointer_in_use or not is_on:
		pointed.emit(tether, is_on)
