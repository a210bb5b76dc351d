class_name HistoryRow
extends FilledButton
## An adventure in the list: who went, how far, with what, and for what score.

@export var icon_scene: PackedScene
## The rest of the build is on the adventure's page.
@export var most_relics: int = 15

var entry: Entry

@onready var _face: Icon = %Face
@onready var _title: Label = %Title
@onready var _terms: Label = %Terms
@onready var _build: HBoxContainer = %Build
@onready var _marks: HBoxContainer = %Marks
@onready var _killer: Likeness = %Killer
@onready var _score: Label = %Score


func show_entry(shown: Entry) -> void:
	entry = shown
	var result: ResultView = shown.result
	_face.key = "face.%s_%s" % [result.explorer, "proud" if shown.owned else "sad"]
	_title.text = shown.thing.title
	_terms.text = tr("hall.ended.%s" % result.ending).format({"level": result.level})
	Art.tint(_terms, "safe" if shown.owned else "quiet")
	var marks: Array[Thing] = result.marks.duplicate()
	if result.challenge != null:
		marks.push_front(result.challenge)
	_show_icons(_marks, marks)
	_show_icons(_build, result.relics.slice(0, most_relics))
	_killer.visible = result.killer != null
	_killer.show_key(result.killer.icon if result.killer != null else "")
	_score.text = str(result.score) if result.is_scored else ""
	Art.tint(_score, "gain" if result.is_best else "plain")
	accessibility_name = shown.thing.title


func _show_icons(row: Control, things: Array[Thing]) -> void:
	Rows.fit(row, icon_scene, things.size())
	row.visible = not things.is_empty()
	for picture: Icon in row.get_children():
		picture.key = things[picture.get_index()].icon
