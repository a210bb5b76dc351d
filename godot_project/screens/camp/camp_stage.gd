class_name CampStage
extends Control
## The camp as a picture: the fire, the explorer and the folk.

@export var spot_scene: PackedScene
## How far down the scenery's picture the floor lies.
@export_range(0.5, 1.0, 0.001) var floor_share: float = 0.917
## The height at which everybody is of their own size, and the limits of that size.
@export var natural_height: float = 300.0
@export var statures: Vector2 = Vector2(0.6, 1.45)
## The folk whose names fit side by side.
@export var most_named: int = 3
## Tints the picture at the dead of night, and all but the speaker in a scene.
@export var night_tint: Color = Color(0.26, 0.3, 0.56)
@export var aside_tint: Color = Color(0.42, 0.4, 0.52)
## Pixels between the bubble and a head, or an edge.
@export var bubble_gap: float = 14.0

var _talking: FolkSpot

@onready var explorer: CampFigure = %Explorer
@onready var folk: HBoxContainer = %Folk
@onready var bubble: PanelContainer = %Bubble
@onready var _scenery: Sprite2D = %Scenery
@onready var _flames: Node2D = %Flames
@onready var _speech: Speech = %Speech
@onready var _words: Label = %Words
@onready var _tail: Node2D = %Tail


func _ready() -> void:
	_scenery.texture = Art.sharpened(_scenery.texture, statures.y)
	_arrange()


func show_view(view: AdventureView) -> void:
	explorer.creature.role = "explorer"
	explorer.show_kind(view.explorer)
	_speech.show_view(view)
	var all: Array[Thing] = view.camp.folk
	Rows.fit(folk, spot_scene, all.size())
	for spot: FolkSpot in folk.get_children():
		spot.show_folk(all[spot.get_index()], all.size() > most_named or TextSize.is_large())
	_arrange()


## `values` are those of all the camp's tracks.
func show_ghost(values: PackedInt32Array) -> void:
	for spot: FolkSpot in folk.get_children():
		spot.show_ghost(values[Tracks.ATTRIBUTES + spot.get_index()])


## Null for nobody.
func let_talk(spot: FolkSpot) -> void:
	_talking = spot
	bubble.visible = spot != null
	if spot != null:
		_words.text = spot.folk.text
		_place_bubble()


## The speaker steps forward, and the rest fall into shadow. Null for nobody.
func bring_forward(speaker: FolkSpot) -> void:
	_speech.visible = speaker == null
	_scenery.modulate = Color.WHITE if speaker == null else aside_tint
	for spot: FolkSpot in folk.get_children():
		spot.step(spot == speaker)
		spot.modulate = Color.WHITE if speaker == null or spot == speaker else aside_tint


## `depth` is from 0, for the evening, to 1.
func show_night(depth: float) -> void:
	var tint: Color = Color.WHITE.lerp(night_tint, depth)
	_scenery.modulate = tint
	explorer.modulate = tint.lightened(0.3)
	folk.modulate = explorer.modulate
	_flames.scale = Vector2.ONE * _stature() * (1.0 - depth * 0.4)


## The explorer's line waits for the morning.
func hold_speech(held: bool) -> void:
	_speech.process_mode = PROCESS_MODE_DISABLED if held else PROCESS_MODE_INHERIT


## The one with this picture; null if there is none.
func spot_of(icon: String) -> FolkSpot:
	for spot: FolkSpot in folk.get_children():
		if spot.folk.icon == icon:
			return spot
	return null


func _stature() -> float:
	return clampf(size.y / natural_height, statures.x, statures.y)


## The scenery covers the picture, and keeps its floor under their feet.
func _arrange() -> void:
	if not is_node_ready():
		return
	var drawn: Vector2 = _scenery.texture.get_size() * Vector2(1.0, floor_share)
	_scenery.offset = -drawn * Vector2(0.5, 1.0)
	_scenery.scale = Vector2.ONE * maxf(size.x / drawn.x, size.y / drawn.y)
	_scenery.position = Vector2(size.x / 2.0, size.y)
	_flames.scale = Vector2.ONE * _stature()
	explorer.set_stature(_stature())
	for spot: FolkSpot in folk.get_children():
		spot.figure.set_stature(_stature())


func _place_bubble() -> void:
	if not is_instance_valid(_talking):
		return
	bubble.reset_size()
	var feet: Vector2 = get_global_transform().affine_inverse() * _talking.figure.global_position
	var head: Vector2 = feet - Vector2(0.0, _talking.figure.height() + bubble_gap)
	var corner: Vector2 = head - bubble.size * Vector2(0.5, 1.0)
	corner.x = minf(corner.x, size.x - bubble.size.x - bubble_gap)
	bubble.position = corner.max(Vector2.ONE).round()
	_tail.position = Vector2(head.x - bubble.position.x, bubble.size.y)
