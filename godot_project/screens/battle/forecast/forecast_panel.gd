class_name ForecastPanel
extends PanelContainer
## What happens if the round ends now; during a settlement, what is happening.

signal log_pressed

@export var row_scene: PackedScene
## A few rows grow up to this height; many shrink to fit, and then scroll.
@export var tallest_row: float = 36.0

## Each line's row, by its number. Shards have none: the haul shows them.
var _rows_by_line: Dictionary[int, LineRow] = {}

@onready var haul: Haul = %Haul
@onready var summary: Label = %Summary
@onready var _title: Label = %Title
@onready var _proviso: Label = %Proviso
@onready var _scroll: ScrollContainer = %Scroll
@onready var _rows: VBoxContainer = %Rows


func show_forecast(forecast: ForecastView, battle: BattleView) -> void:
	_title.text = "forecast.title" if battle.phase == BattlePhase.DIG else "forecast.title_items"
	_proviso.visible = forecast.unjudged_flags > 0
	summary.text = forecast.summary
	Art.tint(summary, forecast.tone)
	_show_lines(forecast.lines)


## How many more rows these lines need than there are.
func rows_lacking(lines: Array[LineView]) -> int:
	return _numbers_with_rows(lines).size() - _rows.get_child_count()


## Adds the first row that is lacking, to spare the frame that shows them all.
func add_row(lines: Array[LineView]) -> void:
	var number: int = _numbers_with_rows(lines)[_rows.get_child_count()]
	Rows.fit(_rows, row_scene, _rows.get_child_count() + 1)
	(_rows.get_child(-1) as LineRow).show_line(lines[number])


## The real lines replace the foreseen ones, and wait to be lit.
func begin_settlement(lines: Array[LineView]) -> void:
	_title.text = "forecast.clash"
	_proviso.hide()
	summary.text = ""
	_show_lines(lines)
	for row: LineRow in _rows_by_line.values():
		row.wait()


func light(line: LineView, number: int) -> void:
	haul.light(line.icon)
	if _rows_by_line.has(number):
		_rows_by_line[number].light()
		_scroll.ensure_control_visible(_rows_by_line[number])


func _numbers_with_rows(lines: Array[LineView]) -> Array[int]:
	var numbers: Array[int] = []
	for number: int in lines.size():
		if lines[number].kind != LineKind.SHARD:
			numbers.append(number)
	return numbers


func _show_lines(lines: Array[LineView]) -> void:
	var numbers: Array[int] = _numbers_with_rows(lines)
	Rows.fit(_rows, row_scene, numbers.size())
	_rows_by_line.clear()
	for index: int in numbers.size():
		var row: LineRow = _rows.get_child(index) as LineRow
		row.show_line(lines[numbers[index]])
		_rows_by_line[numbers[index]] = row
	_fit_rows()


func _fit_rows() -> void:
	if not is_node_ready():
		return
	var share: float = _scroll.size.y / maxi(_rows_by_line.size(), 1)
	var height: float = minf(floorf(share) - _rows.get_theme_constant(&"separation"), tallest_row)
	for row: LineRow in _rows_by_line.values():
		row.custom_minimum_size.y = height


func _on_log_pressed() -> void:
	log_pressed.emit()
