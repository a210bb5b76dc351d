class_name ReviewMenu
extends Modal
## An adventure's sharpest deductions and missed chances, each on its board. Open it over a screen,
## and in the same frame call [method open_adventure] or [method open_replay].

const SCENE: String = "res://menus/review/review.tscn"

@export var tile_scene: PackedScene
@export var figure_scene: PackedScene
@export var replay_scene: PackedScene

## Whose tables the recording is played on. Left null, it is that of the screen beneath.
var adventure: Adventure
## Null until it is worked out.
var view: ReviewView
var tiles: Array[MomentTile] = []

var _path: String = ""
var _review: Review

@onready var board: MomentBoard = %Board
@onready var card: MomentCard = %Card
@onready var _backdrop: Backdrop = %Backdrop
@onready var _body: Control = %Body
@onready var _notice: Control = %Notice
@onready var _text: Label = %Text
@onready var _progress: ProgressBar = %Progress
@onready var _problem: Label = %Problem
@onready var _figures: Control = %Figures


func _ready() -> void:
	super()
	_text.text = tr(&"review.working")


func _process(_delta: float) -> void:
	if _review == null:
		_review = Review.begin(_path, _tables())
	_progress.value = _review.percent()
	view = _review.view()
	if view != null:
		set_process(false)
		_show_review()


func _unhandled_input(event: InputEvent) -> void:
	var way: int = int(event.is_action_pressed(&"end_round"))
	way -= int(event.is_action_pressed(&"next_target"))
	if way == 0 or tiles.is_empty():
		super(event)
		return
	accept_event()
	var shown: int = tiles.find_custom(func(tile: MomentTile) -> bool: return tile.button_pressed)
	Focus.give(tiles[posmod(shown + way, tiles.size())])


## Reviews the latest adventure of this game.
func open_adventure(played: Adventure) -> void:
	adventure = played
	open_replay(played.replay_path())


func open_replay(path: String) -> void:
	_path = path


## Letting go of the review stops its work.
func close() -> void:
	set_process(false)
	_review = null
	super()


func _tables() -> Adventure:
	if adventure != null:
		return adventure
	for layer: Node in get_parent().get_children():
		if layer is Screen:
			return (layer as Screen).adventure
	return Adventure.sample("battle")


func _show_review() -> void:
	Rows.fit(_figures, figure_scene, view.figures.size())
	for figure: Counter in _figures.get_children():
		figure.icon = view.figures[figure.get_index()].icon
		figure.set_value(view.figures[figure.get_index()].title)
	_list(view.deductions, %Deductions as Control)
	_list(view.lessons, %Lessons as Control)
	_progress.hide()
	_problem.text = view.problem
	_problem.visible = view.rounds > 0 and not view.problem.is_empty()
	if tiles.is_empty():
		_text.text = _why_it_is_empty()
		return
	_notice.hide()
	_body.show()
	(%NoDeductions as Control).visible = view.deductions.is_empty()
	(%NoLessons as Control).visible = view.lessons.is_empty()
	(%NoWayOut as Control).visible = view.no_way_out
	# Whoever has just fallen wants to know why.
	var first: MomentTile = tiles[-1] if tiles[-1].moment.is_fatal else tiles[0]
	_show_moment(first)
	Focus.give(first)


func _why_it_is_empty() -> String:
	if view.rounds > 0:
		return tr(&"review.no_way_out" if view.no_way_out else &"review.nothing")
	return view.problem if view.problem else tr(&"review.no_rounds")


func _list(moments: Array[MomentView], list: Control) -> void:
	Rows.fit(list, tile_scene, moments.size())
	for tile: MomentTile in list.get_children():
		tile.show_moment(moments[tile.get_index()])
		tile.pressed.connect(_show_moment.bind(tile))
		tile.focus_entered.connect(_show_moment.bind(tile))
		tiles.append(tile)


func _show_moment(chosen: MomentTile) -> void:
	for tile: MomentTile in tiles:
		tile.mark(tile == chosen)
	if card.moment == chosen.moment:
		return
	var then: Adventure = _review.playback(chosen.moment.step).adventure
	_backdrop.show_biome(Art.biome(then.view().biome))
	board.show_moment(chosen.moment, then)
	card.show_moment(chosen.moment, then)
	_link(chosen)


## The focus shows whichever moment it comes to, so it must come back to the one that it left.
func _link(chosen: MomentTile) -> void:
	var stops: Array[Node] = card.find_children("*", "Control", true, false)
	stops.append(%Back)
	for stop: Control in stops:
		var is_leftmost: bool = (
			stop is not MoveRow or stop.get_index() % card.better.moves.columns == 0
		)
		stop.focus_neighbor_left = chosen.get_path() if is_leftmost else ^""
	var moves: Array[Node] = card.better.moves.get_children()
	var first: Node = card.watch_button if moves.is_empty() else moves[0]
	chosen.focus_neighbor_right = first.get_path()


func _on_card_move_shown(move: MoveView) -> void:
	board.show_proof(move)


func _watch() -> void:
	var menu: ReplayMenu = replay_scene.instantiate() as ReplayMenu
	menu.playback = _review.playback(card.moment.step)
	menu.open_over(self)
