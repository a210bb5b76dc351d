class_name TrialChapter
extends VBoxContainer
## A heading, and the tiles of its trials.

signal pointed(trial: TrialView)
signal chosen(trial: TrialView)

@export var tile_scene: PackedScene

@onready var _title: Label = %Title
@onready var _count: Label = %Count
@onready var _tiles: HFlowContainer = %Tiles


## Returns their tiles.
func show_trials(trials: Array[TrialView]) -> Array[TrialTile]:
	var tiles: Array[TrialTile] = []
	var won: int = 0
	Rows.fit(_tiles, tile_scene, trials.size())
	for index: int in trials.size():
		tiles.append(_tiles.get_child(index) as TrialTile)
		tiles[index].show_trial(trials[index])
		won += int(trials[index].won)
	_title.text = trials[0].chapter
	_count.text = "%d / %d" % [won, trials.size()]
	Art.tint(_count, "safe" if won == trials.size() else "quiet")
	return tiles


func _on_tiles_child_entered_tree(node: Node) -> void:
	var tile: TrialTile = node as TrialTile
	var point: Callable = func() -> void: pointed.emit(tile.trial)
	tile.focus_entered.connect(point)
	tile.mouse_entered.connect(point)
	tile.pressed.connect(func() -> void: chosen.emit(tile.trial))
