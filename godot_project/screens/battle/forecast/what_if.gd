class_name WhatIf
extends HBoxContainer
## What digging, controlling or walking to the cell under the cursor would change.

@onready var _dig: Counter = $Dig
@onready var _flag: Counter = $Flag
@onready var _walk: Counter = $Walk


## It hides when nothing would change. `preview` is null for none.
func show_preview(preview: CellPreview, now: ForecastView) -> void:
	visible = preview != null
	if visible:
		_show(_dig, &"what_if.dig", preview.if_dug, now)
		_show(_flag, &"what_if.flag", preview.if_flagged, now)
		_show(_walk, &"what_if.walk", preview.if_walked, now)
		visible = _dig.visible or _flag.visible or _walk.visible


func _show(counter: Counter, key: StringName, then: ForecastView, now: ForecastView) -> void:
	var changes: PackedStringArray = []
	if then != null:
		if then.verdict == ForecastVerdict.WON and now.verdict != ForecastVerdict.WON:
			changes.append(tr(&"what_if.wins"))
		elif then.blow.damage != now.blow.damage:
			changes.append(tr(&"what_if.blow").format({"amount": Numerals.short(then.blow.damage)}))
		if then.loss != now.loss:
			changes.append(tr(&"what_if.loss").format({"amount": Numerals.short(then.loss)}))
	counter.visible = not changes.is_empty()
	if counter.visible:
		var words: String = tr(key).format({"changes": tr(&"what_if.and").join(changes)})
		counter.show_value(words, "harm" if then.loss > now.loss else "safe")
