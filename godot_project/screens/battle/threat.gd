class_name Threat
extends RefCounted
## A [ThreatView] as it is shown: like blows of one enemy read as one, such as 6×2.

var enemy: int
var tether: int
var damage: int
var is_blow: bool
var times: int = 1
var cut: bool
var forestalled: bool
var thing: Thing


func _init(view: ThreatView) -> void:
	enemy = view.enemy
	tether = view.tether
	damage = view.damage
	is_blow = view.is_blow
	cut = view.cut
	forestalled = view.forestalled
	thing = view.thing


static func all_of(forecast: ForecastView) -> Array[Threat]:
	var threats: Array[Threat] = []
	for view: ThreatView in forecast.threats:
		var threat: Threat = Threat.new(view)
		if not threats.is_empty() and threats[-1].is_like(threat):
			threats[-1].times += 1
		else:
			threats.append(threat)
	return threats


## The picture of a tether, by [member TetherView.index]; empty for none.
static func badge_of(index: int) -> String:
	return "ui.tether_%d" % index if index >= 0 else ""


## Its colour in the theme's palette.
static func tone_of(index: int) -> String:
	return "tether_%d" % index if index >= 0 else "harm"


func is_like(other: Threat) -> bool:
	return (
		[enemy, tether, damage, is_blow, cut, forestalled]
		== [other.enemy, other.tether, other.damage, other.is_blow, other.cut, other.forestalled]
	)


func lands() -> bool:
	return not cut and not forestalled


## Its damage, or the name of a move that is no blow.
func figure() -> String:
	if not is_blow:
		return thing.title
	return Numerals.short(damage) + ("×%d" % times if times > 1 else "")
