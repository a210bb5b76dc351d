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
	Rows.fit(_opens, group_scene, 0)
	var last_kind: String = ""
	for thing: Thing in unlock.opens:
		var kind: String = thing.icon.get_slice(".", 0)
		if kind != last_kind:
			last_kind = kind
			_opens.add_child(group_scene.instantiate())
			(_opens.get_child(-1).get_child(0) as Label).text = tr("opens.%s" % kind)
		var tag: NameTag = tag_scene.instantiate() as NameTag
		_opens.get_child(-1).add_child(tag)
		tag.show_thing(thing)
	_opens.visible = not unlock.opens.is_empty()
