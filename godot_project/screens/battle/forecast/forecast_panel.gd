class_name ForecastPanel
extends PanelContainer
## What happens if the round ends now; during a settlement, what is happening.

signal log_pressed
## The pointer or the focus has come to a threat's row, or has left it.
signal threat_pointed(tether: int, is_on: bool)

var _forecast: ForecastView
var _can_flag: bool = false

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


## All but the threats, the groups and the haul, which each take a frame of their own.
func show_forecast(forecast: ForecastView, battle: BattleView) -> void:
	_forecast = forecast
	var digging: bool = battle.phase == BattlePhase.DIG
	_title.text = "forecast.title" if digging else "forecast.title_items"
	# A costly victory's summary counts healing too, and would seem to contradict the tally.
	var costly: bool = forecast.verdict == ForecastVerdict.WON and forecast.loss > 0
	_summary.text = "" if costly or forecast.verdict.is_empty() else forecast.summary
	Art.tint(_summary, forecast.tone)
	var flagged: bool = forecast.unjudged_flags > 0
	var cost: String = tr(&"forecast.wrong_flag").format({"amount": forecast.wrong_flag_loss})
	_can_flag = digging or flagged
	_wrong_flag.visible = _can_flag
	_wrong_flag.show_value(cost, "harm" if flagged else "quiet")
	tally.show_forecast(forecast, battle.has_focus)
	_calm.visible = forecast.threats.is_empty()
	_foreseen.show()
	feed.hide()


## `preview` is null for none.
func show_preview(preview: CellPreview) -> void:
	if _forecast == null:
		return
	_what_if.show_preview(preview, _forecast)
	_heading.visible = not _what_if.visible
	# With large text there is room for only one of the two.
	var both: float = _what_if.get_minimum_size().x + _wrong_flag.get_minimum_size().x
	_wrong_flag.visible = _can_flag and not (_what_if.visible and both > _head.size.x)
	threats.light(preview.tether if preview != null else -1)
	if preview == null:
		tally.show_changes(null)
	else:
		tally.show_changes(preview.if_dug if preview.if_dug != null else preview.if_walked)


## The real lines take the place of what was foreseen. `opening` is the blow before any of them.
func begin_settlement(opening: BlowView) -> void:
	_can_flag = false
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


func _on_rows_pointed(tether: int, is_on: bool) -> void:
	threat_pointed.emit(tether, is_on)


func _on_log_pressed() -> void:
	log_pressed.emit()
