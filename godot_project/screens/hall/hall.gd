class_name HallScreen
extends Screen
## What outlasts adventures: talents, the smith, the codex, achievements and the history.

signal replay_requested(path: String)

enum Page { TALENTS, SMITH, CODEX, ACHIEVEMENTS, HISTORY }

@export var badge_scene: PackedScene
@export var section_scene: PackedScene

var page: Page = Page.TALENTS

var _section: int = 0
var _section_group: ButtonGroup = ButtonGroup.new()
var _selected: int = 0

@onready var shelf: EntryGrid = %Entries
@onready var act_button: Button = %Act
@onready var _tabs: HBoxContainer = %Tabs
@onready var _sections: HBoxContainer = %Sections
@onready var _introduction: Label = %Introduction
@onready var _materials: HBoxContainer = %Materials
@onready var _tokens: Counter = %Tokens
@onready var _rank: Counter = %Rank
@onready var _detail: EntryDetail = %Detail
@onready var _copy: Button = %Copy


func refresh() -> void:
	var profile: ProfileView = adventure.profile()
	_tokens.show_value(str(profile.tokens), "gain")
	_rank.show_value(tr(&"hall.rank").format({"rank": profile.rank}))
	Tips.attach(_rank, _rank_tips(profile))
	Badge.fill(_materials, badge_scene, adventure.home().materials())
	_show_sections()
	var page_name: String = Page.keys()[page]
	_introduction.text = "hall.%s.text" % page_name.to_lower()
	var entries: Array[Entry] = _entries()
	shelf.show_entries(entries, page == Page.TALENTS, page in [Page.CODEX, Page.ACHIEVEMENTS])
	_select(mini(_selected, entries.size() - 1))


func focus_first() -> void:
	Focus.first_in(_tabs.get_child(page) as Control)


func _request_menu() -> void:
	finished.emit()


func _rank_tips(profile: ProfileView) -> Array[Tip]:
	if profile.next_rank_text.is_empty():
		return [Tip.new("", "", tr(&"hall.top_rank"))]
	var facts: Dictionary = {"have": profile.experience, "need": profile.next_rank_experience}
	var next: String = tr(&"hall.next_rank").format({"rank": profile.rank + 1})
	return [
		Tip.new("", "", tr(&"hall.experience").format(facts)),
		Tip.new("ui.rank", next, profile.next_rank_text),
	]


func _entries() -> Array[Entry]:
	var home: Profile = adventure.home()
	match page:
		Page.TALENTS:
			return home.talents()
		Page.SMITH:
			return home.recipes()
		Page.CODEX:
			return _found_first(home.codex(home.codex_sections()[_section].id))
		Page.ACHIEVEMENTS:
			return home.achievements()
	return home.history()


func _found_first(entries: Array[Entry]) -> Array[Entry]:
	var found: Array[Entry] = entries.filter(func(entry: Entry) -> bool: return entry.owned)
	return found + entries.filter(func(entry: Entry) -> bool: return not entry.owned)


func _show_sections() -> void:
	var sections: Array[Entry] = adventure.home().codex_sections()
	_sections.visible = page == Page.CODEX
	_introduction.visible = page != Page.CODEX
	Rows.fit(_sections, section_scene, sections.size())
	for index: int in sections.size():
		var thing: Thing = sections[index].thing
		var button: Button = _sections.get_child(index) as Button
		button.text = "%s %d/%d" % [thing.title, thing.count, thing.cap]
		button.set_pressed_no_signal(index == _section)


## `index` is -1 on an empty page.
func _select(index: int) -> void:
	_selected = maxi(index, 0)
	var entry: Entry = shelf.select(index)
	_detail.show_entry(entry)
	var verbs: Dictionary[Page, String] = {
		Page.TALENTS: "hall.learn", Page.SMITH: "hall.craft", Page.HISTORY: "hall.watch"
	}
	_copy.visible = entry != null and page == Page.HISTORY
	act_button.visible = entry != null and verbs.has(page)
	if act_button.visible:
		act_button.text = verbs[page]
		var closed: bool = entry.owned or not entry.obstacle.is_empty()
		act_button.disabled = entry.replay.is_empty() if page == Page.HISTORY else closed


func _turn_to(next: Page) -> void:
	page = next
	_selected = 0
	Sound.play(&"page")
	refresh()


func _turn_to_section(button: Button) -> void:
	_section = button.get_index()
	_turn_to(Page.CODEX)


func _on_act_pressed() -> void:
	var entry: Entry = shelf.select(_selected)
	if page == Page.HISTORY:
		replay_requested.emit(entry.replay)
		return
	var home: Profile = adventure.home()
	var reply: Reply = home.learn(entry.id) if page == Page.TALENTS else home.craft(entry.id)
	Sound.play(&"level_up" if reply.ok else &"refuse")
	refresh()


func _on_copy_pressed() -> void:
	DisplayServer.clipboard_set(shelf.select(_selected).id)


func _on_tabs_child_entered_tree(node: Node) -> void:
	(node as Button).pressed.connect(_turn_to.bind(node.get_index()))


func _on_sections_child_entered_tree(node: Node) -> void:
	(node as Button).button_group = _section_group
	(node as Button).pressed.connect(_turn_to_section.bind(node))
