class_name FolkRow
extends HBoxContainer
## One of the camp folk: their face, their bond with the explorer, and what they say.

@onready var _face: Icon = %Face
@onready var _name: Label = %Name
@onready var _bond: Pips = %Bond
@onready var _words: Label = %Words


func show_folk(folk: Thing) -> void:
	_face.key = folk.icon
	_name.text = folk.title
	_bond.show_count(folk.count, folk.cap)
	_words.text = folk.text
