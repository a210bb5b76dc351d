class_name EndButton
extends FilledButton
## The button that moves a battle on: End round, then Clash, then Continue.

## False where no round follows, so that RAP is of no use.
var tells_of_rap: bool = true

@onready var _title: Label = %Title
@onready var _detail: Label = %Detail


func show_view(view: BattleView, forecast: ForecastView) -> void:
	var lethal: bool = forecast.verdict == ForecastVerdict.DIED
	var swift: String = _swift_reward(forecast)
	if view.phase == BattlePhase.ITEMS:
		_show(&"end_button.clash", tr(&"end_button.lethal") if lethal else swift)
	elif not swift.is_empty() or not tells_of_rap:
		_show(&"end_button.stop", swift)
	else:
		var banked: int = view.rap_from_stop
		var detail: StringName = &"end_button.banks" if banked > 0 else &"end_button.pool_full"
		_show(&"end_button.stop", tr(detail).format({"amount": banked}))
	theme_type_variation = &"DangerButton" if lethal else &"PrimaryButton"


func show_busy() -> void:
	var skip: StringName = &"end_button.skip" if Device.pointer_in_use else &"end_button.skip_by"
	_show(&"end_button.busy", Bindings.prompt(skip))


func show_over() -> void:
	_show(&"menu.continue", "")
	theme_type_variation = &"PrimaryButton"


## Empty unless the round wins soon enough to pay for it.
func _swift_reward(forecast: ForecastView) -> String:
	for line: LineView in forecast.lines if forecast.verdict == ForecastVerdict.WON else []:
		for outcome: OutcomeView in line.outcomes:
			if line.kind == LineKind.SWIFT and outcome.kind == OutcomeKind.GOLD:
				return tr(&"end_button.swift").format({"amount": outcome.amount})
	return ""


func _show(title: StringName, detail: String) -> void:
	_title.text = title
	_detail.text = detail
	_detail.visible = not detail.is_empty()
	accessibility_name = tr(title)
