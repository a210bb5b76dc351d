class_name ClueCard
extends PanelContainer
## One of the two clues to a puzzle, or word of where it is.

@export var line_scene: PackedScene
@export var cell_scene: PackedScene
@export var found_box: StyleBox
@export var missing_box: StyleBox

@onready var _title: Label = %Title
@onready var _source: Label = %Source
@onready var _lines: VBoxContainer = %Lines
@onready var _grid: GridContainer = %Grid
@onready var _missing: Control = %Missing


## Fills a container's two cards. `briefly` leaves out what a clue is written on.
static func fill(cards: Container, note: NoteView, briefly: bool) -> void:
	for index: int in note.clues.size():
		(cards.get_child(index) as ClueCard).show_clue(note.clues[index], briefly)


func show_clue(clue: ClueView, briefly: bool) -> void:
	var is_found: bool = not clue.statements.is_empty()
	add_theme_stylebox_override(&"panel", found_box if is_found else missing_box)
	_title.text = clue.title
	_source.text = clue.source
	_source.visible = not (briefly and is_found)
	_missing.visible = not is_found
	_grid.visible = clue.grid != Vector2i.ZERO
	_lines.visible = is_found and not _grid.visible
	if _grid.visible:
		_show_grid(clue)
		return
	Rows.fit(_lines, line_scene, clue.statements.size())
	for index: int in clue.statements.size():
		(_lines.get_child(index) as ClueLine).show_statement(clue.statements[index])


func _show_grid(clue: ClueView) -> void:
	_grid.columns = clue.grid.x
	Rows.fit(_grid, cell_scene, clue.grid.x * clue.grid.y)
	for cell: Label in _grid.get_children():
		cell.text = ""
		cell.accessibility_name = ""
	for statement: StatementView in clue.statements:
		var cell: Label = _grid.get_child(statement.place)
		cell.text = str(statement.amount)
		cell.accessibility_name = statement.text
