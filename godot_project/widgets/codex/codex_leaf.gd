class_name CodexLeaf
extends VBoxContainer
## A page of the codex. One with moves or choices to list has its picture at the side.

@export var figure_scene: PackedScene
@export var move_scene: PackedScene
@export var choice_scene: PackedScene
## The picture's room above the words, and beside them.
@export var side_above: float = 260.0
@export var side_beside: float = 200.0

@onready var diagram: Diagram = %Diagram
@onready var _head: BoxContainer = %Head
@onready var _halo: Control = %Halo
@onready var _picture: Likeness = %Picture
@onready var _title: Label = %Title
@onready var _kind: Label = %Kind
@onready var _kind_line: KindLine = %KindLine
@onready var _figures: HBoxContainer = %Figures
@onready var _note: Label = %Note
@onready var _flavour: Label = %Flavour
@onready var _story: KeywordText = %Story
@onready var _text: KeywordText = %Text
@onready var _curse: KeywordText = %Curse
@onready var _obstacle: Label = %Obstacle
@onready var _moves: VBoxContainer = %Moves
@onready var _choices: VBoxContainer = %Choices
@onready var _definitions: Definitions = %Definitions


func show_page(page: PageView) -> void:
	var tip: Tip = Tip.of(page.thing)
	var is_event: bool = not page.choices.is_empty()
	_picture.show_key(tip.icon)
	_show_parts(page)
	_write(_title, tip.title)
	_write(_flavour, tip.flavour)
	_write(_obstacle, "")
	_write_rules(_story, tip.text if is_event else "")
	_write_rules(_text, "" if is_event else tip.text)
	_write_rules(_curse, tip.relic.curse if tip.relic != null else "")
	if tip.relic != null:
		_kind_line.show_relic(tip.relic)
	var moves: String = "\n".join(page.moves.map(func(move: Thing) -> String: return move.gist))
	_definitions.show_meanings(_prizes_of(page) + Glossary.explain(moves, [tip], self))


## `hint` says how such an entry is found.
func show_unknown(entry: Entry, hint: String) -> void:
	_picture.show_key(entry.silhouette, true)
	_show_parts(PageView.new())
	_write(_title, entry.thing.title)
	_write(_flavour, "")
	_write(_obstacle, entry.obstacle)
	_write_rules(_story, "")
	_write_rules(_text, hint)
	_write_rules(_curse, "")
	_definitions.show_meanings([])


## The things with rules of their own that an event's choices name, each once.
func _prizes_of(page: PageView) -> Array[Tip]:
	var groups: Array[StakesView] = []
	for choice: ChoiceView in page.choices:
		groups.append_array(choice.stakes)
	var prizes: Array[Tip] = Stakes.tips_of(groups)
	for prize: Tip in prizes:
		# Only for the colour of its title.
		prize.keyword = "item"
	return prizes


func _show_parts(page: PageView) -> void:
	_head.vertical = page.moves.is_empty() and page.choices.is_empty()
	_halo.custom_minimum_size = Vector2.ONE * (side_above if _head.vertical else side_beside)
	_halo.visible = page.board == null
	diagram.show_board(page.board)
	_write(_kind, page.kind)
	_write(_note, page.note)
	_kind_line.show_kind("item" if page.rarity else "", page.rarity, null)
	_kind_line.alignment = FlowContainer.ALIGNMENT_CENTER
	Rows.fit(_figures, figure_scene, page.figures.size())
	_figures.visible = not page.figures.is_empty()
	for figure: CodexFigure in _figures.get_children():
		figure.show_figure(page.figures[figure.get_index()])
	ThingRow.fill(_moves, move_scene, page.moves)
	Rows.fit(_choices, choice_scene, page.choices.size())
	_choices.visible = not page.choices.is_empty()
	for choice: CodexChoice in _choices.get_children():
		choice.show_choice(page.choices[choice.get_index()])


func _write(label: Label, words: String) -> void:
	label.text = words
	label.visible = not words.is_empty()
	label.horizontal_alignment = _alignment()


func _write_rules(label: KeywordText, words: String) -> void:
	label.words = words
	label.visible = not words.is_empty()
	label.horizontal_alignment = _alignment()


func _alignment() -> HorizontalAlignment:
	return HORIZONTAL_ALIGNMENT_CENTER if _head.vertical else HORIZONTAL_ALIGNMENT_LEFT
