class_name ModDetail
extends PanelContainer
## All about one mod. Its own words are shown as they are, and never translated.

@onready var _scroll: ScrollContainer = %Scroll
@onready var _title: Label = %Title
@onready var _facts: Label = %Facts
@onready var _description: Label = %Description
@onready var _pictures: Control = %Pictures
@onready var _state: Label = %State
@onready var _faults: Control = %Faults
@onready var _clashes: Control = %Clashes
@onready var _warnings: Control = %Warnings


func room_for_pictures() -> int:
	return _pictures.get_child_count()


## `is_in_use` if the adventure that `is_under_way` is played with it.
func show_mod(mod: ModView, is_in_use: bool, is_under_way: bool) -> void:
	_scroll.scroll_vertical = 0
	_title.text = mod.title
	var facts: Array[String] = [mod.version, mod.author, "" if mod.file == mod.title else mod.file]
	var known: Array[String] = facts.filter(func(fact: String) -> bool: return not fact.is_empty())
	_facts.text = ("%s\n%s" % ["  ·  ".join(known), mod.contents]).strip_edges()
	_description.text = mod.description
	_description.visible = not mod.description.is_empty()
	_pictures.visible = not mod.pictures.is_empty()
	for frame: TextureRect in _pictures.get_children():
		var index: int = frame.get_index()
		frame.texture = null
		if index < mod.pictures.size():
			var box: Vector2i = Vector2i(frame.custom_minimum_size)
			frame.texture = Pictures.fitted(Mod.texture_of(mod.pictures[index]), box)
	_show_state(mod, is_in_use, is_under_way)
	_list(_faults, mod.faults)
	_list(_clashes, mod.clashes)
	_list(_warnings, mod.warnings)


func _show_state(mod: ModView, is_in_use: bool, is_under_way: bool) -> void:
	_state.visible = mod.faults.is_empty()
	Art.tint(_state, "safe" if mod.on else "harm" if is_in_use else "quiet")
	if mod.given:
		_state.text = "mods.given"
	elif is_in_use:
		_state.text = "mods.in_use" if mod.on else "mods.needed"
	elif mod.on:
		_state.text = "mods.from_next" if is_under_way and mod.has_tables else "mods.sound"
	else:
		_state.text = "mods.idle"


func _list(section: Control, lines: PackedStringArray) -> void:
	section.visible = not lines.is_empty()
	(section.get_node(^"Lines") as Label).text = "\n".join(lines)
