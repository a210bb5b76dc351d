class_name ScoreCard
extends PanelContainer
## The score, part by part, and how it stands to the record.

@export var row_scene: PackedScene
@export var mark_scene: PackedScene
## Seconds for which each part counts, and then rests.
@export var count_time: float = 0.38
@export var rest_time: float = 0.1
## Each part counts this many semitones higher than the last.
@export var climb: float = 2.0

@onready var total: Label = %Total
@onready var ribbon: Control = %Ribbon
@onready var _glory: Control = %Glory
@onready var _sparks: CPUParticles2D = %Sparks
@onready var _best: Label = %Best
@onready var _marks: Control = %Marks
@onready var _parts: Control = %Parts


## `best` is the record that it is measured by, this adventure included; 0 for none.
func show_result(result: ResultView, best: int, is_record: bool) -> void:
	_show_total(result.score)
	ribbon.visible = is_record
	_glory.visible = is_record
	_best.visible = not is_record and best > result.score
	_best.text = tr(&"end.best").format({"best": best, "short": best - result.score})
	NameTag.fill(_marks, mark_scene, result.marks)
	_marks.visible = not result.marks.is_empty()
	Rows.fit(_parts, row_scene, result.parts.size())
	for row: ScoreRow in _parts.get_children():
		row.show_part(result.parts[row.get_index()])


func count_up(reckoning: Reckoning) -> void:
	var sum: int = 0
	_show_total(0)
	for row: ScoreRow in _parts.get_children():
		var pitch: float = row.get_index() * climb
		reckoning.reveal(row, &"shard", pitch)
		reckoning.count(_show_total, sum, sum + row.points, count_time, pitch)
		reckoning.flourish(Pop.play.bind(total, 1.15))
		reckoning.wait(rest_time)
		sum += row.points
	reckoning.reveal(_best)
	if ribbon.visible:
		reckoning.reveal(_glory)
		reckoning.reveal(ribbon, &"flawless")
		reckoning.flourish(Pop.play.bind(total, 1.7, 0.5))
		reckoning.flourish(_sparks.restart)
		reckoning.wait(count_time)


func _show_total(amount: int) -> void:
	total.text = str(amount)
