class_name UnlockCard
extends PanelContainer
## Something gained for good, with all that it opens by name; or something that lies just ahead.

@export var group_scene: PackedScene
@export var tag_scene: PackedScene
@export var ahead_style: StyleBox
## Whether it shows what is still to be gained.
@export var is_ahead: bool = false

@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _kind: Label = %Kind
@onready var _text: KeywordText = %Text
@onready var _opens: Control = %Opens


func _ready() -> void:
	if is_ahead:
		add_theme_stylebox_override(&"panel", ahead_style)
		Art.tint(_title, "plain")


func show_tip(tip: Tip, kind: String, tone: String = "quiet") -> void:
	_picture.key = tip.icon
	_title.text = tip.title
	_text.words = tip.text
	_kind.text = kind
	Art.tint(_kind, tone)
	_opens.hide()
	accessibility_name = tip.title
	accessibility_description = tip.text
	Tips.attach(self, [])


func show_unlock(unlock: UnlockView) -> void:
	show_tip(Tip.of(unlock.thing), tr("unlock.%s" % unlock.kind))
	var by_kind: Dictionary[String, Array] = {}
	for thing: Thing in unlock.opens:
		var kind: String = thing.icon.get_slice(".", 0)
		by_kind[kind] = by_kind.get(kind, []) + [thing]
	var kinds: Array[String] = by_kind.keys()
	Rows.fit(_opens, group_scene, kinds.size())
	for group: Node in _opens.get_children():
		_show_group(group, kinds[group.get_index()], by_kind[kinds[group.get_index()]])
	_opens.visible = not kinds.is_empty()


## A group's first child is its caption.
func _show_group(group: Node, kind: String, things: Array) -> void:
	(group.get_child(0) as Label).text = tr("opens.%s" % kind)
	Rows.fit(group, tag_scene, things.size() + 1)
	for index: int in things.size():
		var thing: Thing = things[index]
		(group.get_child(index + 1) as NameTag).show_thing(thing)
