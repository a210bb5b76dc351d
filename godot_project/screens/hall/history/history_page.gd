class_name HistoryPage
extends EntryPage
## The adventures that have ended, the latest first.

signal replay_requested(path: String)
signal review_requested(path: String)

@onready var act_button: Button = %Act
@onready var review_button: Button = %Review
@onready var detail: HistoryDetail = %Detail
@onready var _copy: Button = %Copy
@onready var _copy_seed: Button = %CopySeed
@onready var _reader: FocusScroll = %Reader
@onready var _buttons: Control = %Buttons
@onready var _empty: Label = %Empty


func _fetch() -> Array[Entry]:
	return home.history()


func _dress(tile: Button, entry: Entry) -> void:
	(tile as HistoryRow).show_entry(entry)


func _show_entry(entry: Entry) -> void:
	_empty.visible = entry == null
	_reader.visible = entry != null
	_buttons.visible = entry != null
	if entry == null:
		return
	detail.show_entry(entry)
	_reader.scroll_vertical = 0
	_show_copied(null)
	for button: Button in [act_button, review_button]:
		button.disabled = entry.replay.is_empty()
		button.tooltip_text = "hall.no_replay" if button.disabled else ""
	for control: Control in [_reader, _copy]:
		control.focus_neighbor_left = control.get_path_to(selected_tile())


func _onward() -> Control:
	return review_button


## `button` is null for neither.
func _show_copied(button: Button) -> void:
	_copy.text = "hall.copied" if button == _copy else "hall.copy_result"
	_copy_seed.text = "hall.copied" if button == _copy_seed else "hall.copy_seed"


func _on_act_pressed() -> void:
	replay_requested.emit(entries[selected].replay)


func _on_review_pressed() -> void:
	review_requested.emit(entries[selected].replay)


func _on_copy_pressed() -> void:
	DisplayServer.clipboard_set(entries[selected].result.line)
	_show_copied(_copy)


func _on_copy_seed_pressed() -> void:
	DisplayServer.clipboard_set(entries[selected].id)
	_show_copied(_copy_seed)
