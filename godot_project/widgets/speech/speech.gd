class_name Speech
extends PanelContainer
## The explorer's face, name and words, with how they stand.

@export var badge_scene: PackedScene

@onready var _face: Icon = %Face
@onready var _name: Label = %Name
@onready var _remark: Label = %Remark
@onready var _standing: HFlowContainer = %Standing


func show_view(view: AdventureView) -> void:
	_face.key = view.face
	_name.text = view.name
	_remark.text = view.remark
	Badge.fill(_standing, badge_scene, view.standing)
