class_name HallScreen
extends Screen
## What outlasts adventures: talents, the smith, the codex, achievements, the history and records.

signal replay_requested(path: String)

## In the order of the tabs, and of the nodes under `Pages`.
enum Page { TALENTS, SMITH, CODEX, ACHIEVEMENTS, HISTORY, RECORDS }

@export var badge_scene: PackedScene
@export var review_scene: PackedScene

var page: Page = Page.TALENTS

@onready var _tabs: HBoxContainer = %Tabs
@onready var _pages: Container = %Pages
@onready var _materials: HBoxContainer = %Materials
@onready var _tokens: Counter = %Tokens
@onready var _rank: Counter = %Rank


func refresh() -> void:
	var profile: ProfileView = adventure.profile()
	_tokens.show_value(str(profile.tokens), "gain")
	_rank.show_value(tr(&"hall.rank").format({"rank": profile.rank}))
	Tips.attach(_rank, _rank_tips(profile))
	Badge.fill(_materials, badge_scene, adventure.home().materials())
	for each: Control in _pages.get_children():
		each.visible = each.get_index() == page
		(_tabs.get_child(each.get_index()) as Button).set_pressed_no_signal(each.visible)
	if page == Page.RECORDS:
		(open_page() as RecordsPage).show_profile(adventure)
	else:
		(open_page() as EntryPage).show_profile(adventure)


func focus_first() -> void:
	Focus.first_in(_tabs.get_child(page) as Control)


func open_page() -> Control:
	return _pages.get_child(page) as Control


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


func _turn_to(next: Page) -> void:
	page = next
	Sound.play(&"page")
	refresh()


func _on_replay_requested(path: String) -> void:
	replay_requested.emit(path)


func _on_review_requested(path: String) -> void:
	var review: ReviewMenu = review_scene.instantiate() as ReviewMenu
	review.open_replay(path)
	review.open_over(self)


func _on_tabs_child_entered_tree(node: Node) -> void:
	(node as Button).pressed.connect(_turn_to.bind(node.get_index()))
