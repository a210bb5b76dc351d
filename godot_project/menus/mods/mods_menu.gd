class_name ModsMenu
extends Modal
## Switches mods on and puts them in order. Whoever opened it loads them when it closes.

@export var row_scene: PackedScene

## The folders and zips that were given with `--data`.
var given: PackedStringArray = []
## The titles of those that the adventure under way is played with.
var in_use: PackedStringArray = []
var is_under_way: bool = false

var _mods: Mods
var _selected: String = ""

@onready var rows: VBoxContainer = %Rows
@onready var detail: ModDetail = %Detail
@onready var _order: Label = %Order
@onready var _body: Control = %Body
@onready var _empty: Control = %Empty
@onready var _path: Label = %Path
@onready var _open: Button = %Open


func _ready() -> void:
	super()
	_path.text = ProjectSettings.globalize_path(Mod.FOLDER)
	DirAccess.make_dir_recursive_absolute(Mod.FOLDER)
	_reread()


## The player comes back from putting a mod in the folder.
func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and is_node_ready():
		_reread()


func focus_first() -> void:
	var row: ModRow = row_of(_selected)
	Focus.give(row.card if row != null else _open)


## Null if the mod is not listed.
func row_of(file: String) -> ModRow:
	for row: ModRow in rows.get_children():
		if row.mod.file == file:
			return row
	return null


func _reread() -> void:
	_mods = Mods.open(Mod.FOLDER, Preferences.settings, given)
	var all: Array[ModView] = _mods.list()
	_body.visible = not all.is_empty()
	_empty.visible = all.is_empty()
	_order.visible = all.size() > 1
	Rows.fit(rows, row_scene, all.size())
	for row: ModRow in rows.get_children():
		var index: int = row.get_index()
		row.show_mod(all[index], index == 0, index == all.size() - 1 or all[index + 1].given)
		if not row.selected.is_connected(_select):
			row.selected.connect(_select)
			row.switched.connect(_switch)
			row.shifted.connect(_shift)
	if not all.is_empty():
		_show_detail(_selected if row_of(_selected) != null else all[0].file)
	if get_viewport().gui_get_focus_owner() == null:
		focus_first()


func _select(file: String) -> void:
	if file != _selected:
		_show_detail(file)


func _show_detail(file: String) -> void:
	_selected = file
	for row: ModRow in rows.get_children():
		row.card.set_pressed_no_signal(row.mod.file == file)
	var mod: ModView = _mods.inspect(file, detail.room_for_pictures())
	detail.show_mod(mod, mod.title in in_use, is_under_way)


func _switch(file: String, on: bool) -> void:
	_mods.switch(Preferences.settings, file, on)
	_keep(file)


func _shift(file: String, places: int) -> void:
	_mods.shift(Preferences.settings, file, places)
	_keep(file)
	row_of(file).focus_arrow(places)


func _keep(file: String) -> void:
	Preferences.settings.save()
	_selected = file
	_reread()


func _open_folder() -> void:
	OS.shell_show_in_file_manager(_path.text)
