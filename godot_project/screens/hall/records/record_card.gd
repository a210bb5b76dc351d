class_name RecordCard
extends PanelContainer
## One explorer's records.

@onready var _picture: Likeness = %Picture
@onready var _title: Label = %Title
@onready var _figures: Control = %Figures
@onready var _score: Label = %Score
@onready var _caption: Label = %Caption
@onready var _empty: Label = %Empty


func show_bests(explorer: ExplorerView, bests: BestsView) -> void:
	var is_unmet: bool = bests.adventures == 0 and not explorer.obstacle.is_empty()
	_picture.show_key("explorer.%s" % explorer.id, is_unmet)
	_title.text = bests.title
	_figures.visible = bests.adventures > 0
	_empty.visible = not _figures.visible
	_empty.text = explorer.obstacle if is_unmet else tr(&"hall.no_record")
	_score.text = str(bests.score)
	_caption.text = tr(&"hall.best_score_aided" if bests.aided else &"hall.best_score")
	(%Adventures as FigureRow).show_amount(bests.adventures)
	(%Conquests as FigureRow).show_amount(bests.conquests)
	(%Level as FigureRow).show_amount(bests.level)
	(%Blow as FigureRow).show_amount(bests.blow)
	(%Abyss as FigureRow).show_amount(bests.abyss)
