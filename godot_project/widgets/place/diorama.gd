class_name Diorama
extends Control
## The explorer, and what they have come upon. They stand on its lower edge, and shrink to fit.

## The width that the two need at their full size.
@export var full_width: float = 500.0
## Pixels of floor beneath their feet.
@export var floor_depth: float = 18.0
## Where a set piece stands when an event's picture has its place, and how large.
@export var behind: Vector2 = Vector2(-112, -72)
@export var behind_scale: float = 0.85

var _site: String = ""
var _moving_piece: Node

@onready var explorer: Creature = %Explorer
@onready var picture: Icon = %Picture
@onready var drawing: Sprite2D = %Drawing
@onready var stand_in: Sprite2D = %StandIn
@onready var _set: Node2D = %Set
@onready var _piece: Node2D = %Piece
@onready var _emblem: Icon = %Emblem
@onready var _hero: Node2D = %Hero
@onready var _feet: Node2D = explorer.get_parent()


func show_explorer(kind: String) -> void:
	if explorer.kind != kind:
		explorer.kind = kind
		explorer.sharpen(explorer.scale.y)
	_fit()


## `icon` is the site's, which stands on a dais where the site has no set piece.
func show_site(icon: String) -> void:
	if icon == _site:
		return
	_site = icon
	if _moving_piece != null:
		_moving_piece.queue_free()
		_moving_piece = null
	var piece: Resource = Art.set_piece(icon.get_slice(".", 1))
	drawing.texture = piece as Texture2D
	stand_in.visible = piece == null
	_emblem.key = icon
	if piece is PackedScene:
		_moving_piece = (piece as PackedScene).instantiate()
		_piece.add_child(_moving_piece)
	_fit()


## An event's picture. Any set piece stands behind the explorer.
func show_picture(icon: String) -> void:
	picture.key = icon
	_hero.show()
	_piece.position = behind
	_piece.scale = Vector2(behind_scale, behind_scale)
	_fit()


func _fit() -> void:
	if not is_node_ready():
		return
	var alone: bool = _site.is_empty() and not _hero.visible
	var share: float = 1.0 if alone else clampf(size.x / full_width, 0.01, 1.0)
	_set.scale = Vector2(share, share)
	_set.position = Vector2(
		size.x / 2.0 - (_feet.position.x if alone else 0.0), size.y - floor_depth
	)
