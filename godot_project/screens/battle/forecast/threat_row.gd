class_name ThreatRow
extends PanelContainer
## A blow that is coming: its tether's badge, whose it is, its damage, and how to cut it.

## The pointer or the focus has come to it, or has left it.
signal pointed(tether: int, is_on: bool)

## Tints the row while its cell is under the cursor.
@export var lit_tint: Color = Color(1, 1, 1, 3.5)

var tether: int = -1

var _demands: bool = false

@onready var _damage: ThreatFigure = %Damage
@onready var _who: Label = %Who
@onready var _state: Label = %State


## `bond` is its tether, or null. `falls` is whether the enemy dies in this round.
func show_threat(threat: Threat, who: String, bond: TetherView, falls: bool) -> void:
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
	else:
		_state.text = bond.demand
		tone = Threat.tone_of(tether)
	_demands = tone != "quiet"
	Art.tint(_state, tone if threat.lands() else "control")
	var tips: Array[Tip] = [
		Tip.new(threat.thing.icon, "%s · %s" % [who, threat.thing.title], threat.thing.text)
	]
	if bond != null:
		tips.append(Tip.of(bond.thing))
	accessibility_name = "%s %s %s" % [who, threat.figure(), _state.text]
	Tips.attach(self, tips)


## Half a panel has no room for both the enemy's name and how to cut its blow.
func fit(height: float, narrow: bool) -> void:
	custom_minimum_size.y = height
	_who.visible = not (narrow and _demands)


func light(lit: bool) -> void:
	self_modulate = lit_tint if lit else Color.WHITE


func _point(is_on: bool, by_pointer: bool) -> void:
	if by_pointer == Device.pointer_in_use or not is_on:
		pointed.emit(tether, is_on)
