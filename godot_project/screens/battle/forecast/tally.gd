class_name Tally
extends HBoxContainer
## Attack × Focus = the blow, and the health about to be lost.

## A multiplier of this many percent changes nothing, and has no box.
const NEUTRAL: int = 100

var _coming: int = 0
var _blocked: int = 0

@onready var attack: FigureBox = $Attack
@onready var focus: FigureBox = $Focus
@onready var multiplier: FigureBox = $Multiplier
@onready var blow: FigureBox = $Blow
@onready var loss: FigureBox = $Loss
@onready var _focus_sign: Label = $FocusSign
@onready var _multiplier_sign: Label = $MultiplierSign


func show_forecast(forecast: ForecastView, has_focus_rule: bool) -> void:
	focus.visible = has_focus_rule
	_focus_sign.visible = has_focus_rule
	show_blow(forecast.blow)
	blow.show_caption("tally.wins" if forecast.verdict == ForecastVerdict.WON else "tally.blow")
	_coming = forecast.coming
	_blocked = forecast.blocked
	_show_loss(forecast.loss, forecast.verdict == ForecastVerdict.DIED)
	Tips.attach(loss, [Tip.new("ui.health", forecast.summary, tr(&"tally.loss_tip"))])


func show_blow(view: BlowView) -> void:
	attack.show_value(view.attack)
	focus.show_caption(tr(&"tally.focus").format({"amount": view.focus}))
	focus.show_value(view.focus_percent)
	multiplier.visible = view.multiplier != NEUTRAL
	_multiplier_sign.visible = multiplier.visible
	multiplier.show_value(view.multiplier)
	blow.show_value(view.damage)


## Tags each figure with what an action would change. `other` is null for none.
func show_changes(other: ForecastView) -> void:
	if other == null:
		for box: FigureBox in [attack, focus, multiplier, blow, loss]:
			box.change.hide()
		return
	var view: BlowView = other.blow
	attack.show_change(view.attack, view.attack > attack.value)
	focus.show_change(view.focus_percent, view.focus_percent > focus.value)
	multiplier.show_change(view.multiplier, view.multiplier > multiplier.value)
	blow.show_change(view.damage, view.damage > blow.value)
	loss.show_change(other.loss, other.loss < loss.value)


## A settlement counts up from the bare blow, and from no harm.
func begin_settlement(opening: BlowView) -> void:
	show_changes(null)
	if opening != null:
		attack.set_value(opening.attack)
		multiplier.set_value(opening.multiplier)
		blow.set_value(opening.damage)
		show_blow(opening)
	blow.show_caption("tally.blow")
	_coming = 0
	_blocked = 0
	loss.set_value(0)
	_show_loss(0, false)


func add_wound(outcome: OutcomeView) -> void:
	_coming += outcome.whole + outcome.blocked
	_blocked += outcome.blocked
	_show_loss(loss.value + outcome.whole, outcome.health == 0)


## The box that a reward with this picture feeds; null if there is none.
func box_of(icon: String) -> FigureBox:
	var boxes: Dictionary[String, FigureBox] = {
		"shard.attack": attack, "shard.block": loss, "ui.focus": focus
	}
	return boxes.get(icon)


func _show_loss(amount: int, lethal: bool) -> void:
	var key: StringName = &"tally.blocked" if _blocked > 0 else &"tally.coming"
	if lethal:
		key = &"tally.lethal"
	elif _coming == 0:
		key = &"tally.unhurt" if amount == 0 else &"tally.loss"
	loss.show_caption(tr(key).format({"coming": _coming, "blocked": _blocked}))
	if amount == 0:
		loss.show_look("shard.block", "control")
	else:
		loss.show_look("ui.warning" if lethal else loss.icon, loss.tone)
	loss.show_value(amount)
