class_name ForecastPanel
extends PanelContainer
## What happens if the round ends now; during a settlement, what is happening.

signal log_pressed
## The pointer or the focus has come to a threat's row, or has left it.
signal threat_pointed(tether: int, is_on: bool)

var _forecast: ForecastView

@onready var tally: Tally = %Tally
@onready var threats: ThreatList = %Rows
@onready var groups: LineGroups = %Groups
@onready var feed: LineFeed = %Feed
@onready var haul: Haul = %Haul
@onready var _head: Control = %Head
@onready var _calm: Label = %Calm
@onready var _heading: Control = %Heading
@onready var _title: Label = %Title
@onready var _summary: Label = %Summary
@onready var _what_if: WhatIf = %WhatIf
@onready var _wrong_flag: Counter = %WrongFlag
@onready var _foreseen: Control = %Foreseen


## All but the tally, the threats, the groups and the haul, which each take a frame of their own.
func show_forecast(forecast: ForecastView, battle: BattleView) -> void:
	if _forecast != null and forecast.wrong_flag_loss != _forecast.wrong_flag_loss:
		Pop.play(_wrong_flag.picture)
	_forecast = forecast
	var digging: bool = battle.phase == BattlePhase.DIG
	_title.text = "forecast.title" if digging else "forecast.title_items"
	# A costly victory's summary counts healing too, and would seem to contradict the tally.
	var costly: bool = forecast.verdict == ForecastVerdict.WON and forecast.loss > 0
	_summary.text = "" if costly or forecast.verdict.is_empty() else forecast.summary
	Art.tint(_summary, forecast.tone)
	_wrong_flag.visible = digging or forecast.unjudged_flags > 0
	_show_wrong_flag(&"forecast.wrong_flag")
	_calm.visible = forecast.threats.is_empty()
	_foreseen.show()
	feed.hide()


## `preview` is null for none.
func show_preview(preview: CellPreview) -> void:
	if _forecast == null:
		return
	_what_if.show_preview(preview, _forecast)
	_heading.visible = not _what_if.visible
	# With large text, only the cost's short form has room beside a long preview.
	_show_wrong_flag(&"forecast.wrong_flag")
	var both: float = _what_if.get_minimum_size().x + _wrong_flag.get_minimum_size().x
	if _what_if.visible and both > _head.size.x:
		_show_wrong_flag(&"forecast.wrong_flag_short")
	threats.light(preview.tether if preview != null else -1)
	if preview == null:
		tally.show_changes(null)
	else:
		tally.show_changes(preview.if_dug if preview.if_dug != null else preview.if_walked)


## The real lines take the place of what was foreseen. `opening` is the blow before any of them.
func begin_settlement(opening: BlowView) -> void:
	_wrong_flag.hide()
	show_preview(null)
	_title.text = "forecast.clash"
	_summary.text = ""
	tally.begin_settlement(opening)
	_foreseen.hide()
	feed.clear()
	feed.show()


## Where a reward with this picture lands: the figure that it feeds, or else the haul.
func place_of(icon: String) -> Control:
	var box: FigureBox = tally.box_of(icon)
	return box if box != null and box.visible else haul.place_of(icon)


func _show_wrong_flag(key: StringName) -> void:
	var cost: String = tr(key).format({"amount": _forecast.wrong_flag_loss})
	_wrong_flag.set_value(cost, "harm" if _forecast.unjudged_flags > 0 else "quiet")


func _on_rows_pointed(tether: int, is_on: bool) -> void:
	threat_pointed.emit(tether, is_on)


func _on_log_pressed() -> void:
	log_pressed.emit()
