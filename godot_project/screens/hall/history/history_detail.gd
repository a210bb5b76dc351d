class_name HistoryDetail
extends VBoxContainer
## An adventure of the history, in full.

@export var part_scene: PackedScene
@export var badge_scene: PackedScene
@export var row_scene: PackedScene

@onready var relics: Container = %Relics
@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _total: Control = %Total
@onready var _score: Label = %Score
@onready var _best: Label = %Best
@onready var _parts: Container = %Parts
@onready var _facts: Container = %Facts
@onready var _report: KeywordText = %Report


func show_entry(entry: Entry) -> void:
	var result: ResultView = entry.result
	_picture.key = entry.thing.icon
	_title.text = entry.thing.title
	_total.visible = result.is_scored
	_score.text = str(result.score)
	_best.visible = result.is_best
	Rows.fit(_parts, part_scene, result.parts.size())
	for chip: Stake in _parts.get_children():
		var part: Thing = result.parts[chip.get_index()]
		chip.show_words(part.icon, "%s +%d" % [part.title, part.count], "plain")
	Badge.fill(relics, badge_scene, result.relics)
	relics.visible = not result.relics.is_empty()
	var facts: Array[Thing] = []
	for fact: Thing in [result.killer, result.challenge]:
		if fact != null:
			facts.append(fact)
	facts.append_array(result.marks)
	ThingRow.fill(_facts, row_scene, facts)
	var blow: String = tr(&"hall.best_blow").format({"amount": result.record.best_blow})
	_report.words = entry.thing.text + ("\n" + blow if result.record.best_blow > 0 else "")
