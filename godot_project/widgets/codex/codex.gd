class_name Codex
extends EntryPage
## The codex: its sections, the entries of one, and the page of one of those. It only reads.

@export var section_scene: PackedScene
## The sections that list their entries by name, with their columns. The rest show pictures.
@export var named_columns: Dictionary[String, int] = {
	"reaction": 2, "weathering": 1, "pattern": 1, "rune": 1, "lore": 1, "ending": 1, "keyword": 2
}
@export var picture_columns: int = 5

var _all: Array[Entry] = []
var _section: int = 0

@onready var sections: VBoxContainer = %Sections
@onready var leaf: CodexLeaf = %Leaf
@onready var reader: FocusScroll = %Reader
@onready var _scroll: ScrollContainer = %Scroll


func show_profile(adventure: Adventure) -> void:
	_all = adventure.home().codex_sections()
	Rows.fit(sections, section_scene, _all.size())
	for button: CodexSection in sections.get_children():
		button.show_section(_all[button.get_index()])
	var is_first_time: bool = home == null
	super(adventure)
	if is_first_time:
		_select_first_found()


## The button of the section with this id; null if the tables have none.
func section_button(id: String) -> Button:
	var index: int = _all.find_custom(func(section: Entry) -> bool: return section.id == id)
	return sections.get_child(index) as Button if index >= 0 else null


## Turns to a page, if it has been found. `key` is a [member Thing.icon], such as `enemy.rat`.
func turn_to(key: String) -> void:
	var button: Button = section_button(key.get_slice(".", 0))
	if button != null:
		_turn_to_section(button)
		select(entries.find_custom(func(entry: Entry) -> bool: return entry.thing.icon == key))


func _fetch() -> Array[Entry]:
	for button: Button in sections.get_children():
		button.set_pressed_no_signal(button.get_index() == _section)
	(shelf as GridContainer).columns = named_columns.get(_all[_section].id, picture_columns)
	var listed: Array[Entry] = home.codex(_all[_section].id)
	if _all[_section].id == "keyword":
		listed.sort_custom(_is_before)
	return listed


## The terms by their names, and then the statuses and the terrains.
func _is_before(one: Entry, other: Entry) -> bool:
	return (
		[one.id.get_slice(".", 0), one.thing.title]
		< [other.id.get_slice(".", 0), other.thing.title]
	)


func _dress(tile: Button, entry: Entry) -> void:
	(tile as CodexTile).show_entry(entry, named_columns.has(_all[_section].id))


func _show_entry(entry: Entry) -> void:
	var section: String = _all[_section].id
	if entry.owned:
		leaf.show_page(home.codex_page(section, entry.id))
	else:
		leaf.show_unknown(entry, tr("codex.hint.%s" % section))
	reader.scroll_vertical = 0
	for button: Button in sections.get_children():
		button.focus_neighbor_right = button.get_path_to(selected_tile())


func _onward() -> Control:
	return reader


func _select_first_found() -> void:
	select(entries.find_custom(func(entry: Entry) -> bool: return entry.owned))


func _turn_to_section(button: Button) -> void:
	_section = button.get_index()
	_scroll.scroll_vertical = 0
	selected = 0
	_refill()
	_select_first_found()


func _on_section_pressed(button: Button) -> void:
	Sound.play(&"page")
	_turn_to_section(button)


func _on_sections_child_entered_tree(node: Node) -> void:
	(node as Button).pressed.connect(_on_section_pressed.bind(node))
