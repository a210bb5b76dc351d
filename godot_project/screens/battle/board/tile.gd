class_name Tile
extends Control
## One cell: ground and its number below, the flagstone above, and marks on top.

@export var stones: Array[Texture2D] = []
@export var grounds: Array[Texture2D] = []
@export var mosses: Array[Texture2D] = []
## The share of stones that have moss.
@export_range(0.0, 1.0) var moss_share: float = 0.2
## By tier of richness; the first is usually empty.
@export var veins: Array[Texture2D] = []
## By [member BoardView.terrains], while covered and once open.
@export var terrains: Dictionary[String, Texture2D] = {}
@export var traces: Dictionary[String, Texture2D] = {}
## By [member BoardView.faces], [member BoardView.marks] and [member BoardView.hazards].
@export var signs: Dictionary[String, Texture2D] = {}
## By [member BoardView.runes]: what an opened rune's number stands on.
@export var plates: Dictionary[String, Texture2D] = {}
## A number's height, as a share of the tile's.
@export var number_share: float = 0.62
## The same for a number that has nothing more to tell. It also turns grey, but never faint.
@export var finished_share: float = 0.4
## The same for a rune's number, which must fit its plate.
@export var rune_share: float = 0.5
## Tints the plate of a rune that has nothing more to tell.
@export var finished_plate: Color = Color(0.6, 0.58, 0.6)
## Tints a stone next to the explorer. The light spares the ground, for the numbers' contrast.
@export var torchlight: Color = Color(1.22, 1.1, 0.94)
## In cells.
@export var torch_range: float = 4.0

var _face: String = ""
var _finished: bool = false
var _crumbling: bool = false
## The animation that starts when the wait is over. A tween for each tile would cost more.
var _next: StringName = &""
var _wait: float = 0.0
## What the stone hides until it starts to crumble.
var _beneath: Callable

@onready var number: Label = $Number
@onready var _ground: TextureRect = $Ground
@onready var _trace: TextureRect = $Trace
@onready var _plate: TextureRect = $Plate
@onready var _gave: Icon = $Gave
@onready var _cover: Control = $Cover
@onready var _stone: TextureRect = $Cover/Stone
@onready var _moss: TextureRect = $Cover/Moss
@onready var _terrain: TextureRect = $Cover/Terrain
@onready var _veins: TextureRect = $Cover/Veins
@onready var _glint: Control = $Cover/Glint
@onready var _glint_icon: Icon = $Cover/Glint/Icon
@onready var _sign: TextureRect = $Sign
@onready var _hazard: Icon = $Hazard
@onready var _rubble: CPUParticles2D = $Centre/Rubble
@onready var _player: AnimationPlayer = $AnimationPlayer


func _process(delta: float) -> void:
	_wait -= delta
	if _wait <= 0.0:
		_start()


## Makes this a tile of a new board. Its looks are chance, and tell nothing.
func lay(biome: Biome, delay: float) -> void:
	_stone.texture = stones.pick_random()
	_stone.self_modulate = biome.stone
	_rubble.color = biome.stone
	_rubble.visible = Preferences.lively()
	_ground.texture = grounds.pick_random()
	_moss.texture = mosses.pick_random() if randf() < moss_share else null
	_moss.self_modulate = biome.moss
	_play(&"appear", delay)
	_crumbling = false
	_cover.show()
	_cover.modulate = Color.WHITE
	_cover.scale = Vector2.ONE
	modulate.a = 0.0


func show_cell(board: BoardCells, index: int) -> void:
	# Dressing each cell as its ring arrives spreads a large collapse over many frames.
	if _next == &"crumble":
		_beneath = _dress.bind(board, index)
	else:
		_dress(board, index)


## `distance` is to the explorer, in cells.
func light(distance: float) -> void:
	_stone.modulate = torchlight.lerp(Color.WHITE, clampf((distance - 1.0) / torch_range, 0.0, 1.0))


func crumble(delay: float) -> void:
	_play(&"crumble", delay)
	_crumbling = true


func jolt() -> void:
	_play(&"jolt", 0.0)


func stamp() -> void:
	_play(&"stamp", 0.0)


func gleam(delay: float) -> void:
	var tween: Tween = create_tween()
	tween.tween_callback(($GleamPlayer as AnimationPlayer).play.bind(&"gleam")).set_delay(delay)


func judge(right: bool) -> void:
	_sign.texture = signs[CellFace.SEAL if right else CellMark.KNOWN_SAFE]
	_face = CellFace.SEAL if right else CellFace.COVERED
	_play(&"stamp" if right else &"jolt", 0.0)


## Shows the mine that this cell held all along.
func expose(delay: float) -> void:
	if _face == CellFace.COVERED:
		_sign.texture = signs["exposed"]
		_sign.modulate.a = 0.0
		_glint.hide()
		_play(&"stamp", delay)


func _dress(board: BoardCells, index: int) -> void:
	_face = board.faces[index]
	var covered: bool = _face in [CellFace.COVERED, CellFace.FLAG, CellFace.SEAL]
	var terrain: String = board.terrains[index]
	if covered:
		_terrain.texture = terrains.get(terrain)
		_veins.texture = veins[mini(board.richness[index], veins.size() - 1)]
		_glint_icon.key = board.badges[index]
		_glint.visible = not _glint_icon.key.is_empty()
	elif not _crumbling:
		_cover.hide()
	_trace.texture = null if covered else traces.get(terrain)
	_gave.key = "" if covered else board.badges[index]
	var hazard: String = board.hazards[index]
	_sign.texture = signs.get(_face, signs.get(board.marks[index]))
	if _face == CellFace.STIRRED:
		_sign.texture = signs.get(hazard, _sign.texture)
	_hazard.key = hazard if covered else ""
	_show_number(board, index)


func _show_number(board: BoardCells, index: int) -> void:
	var value: int = board.numbers[index]
	var is_rune: bool = _face == CellFace.RUNE
	_finished = board.finished[index] == 1
	_plate.texture = plates.get(board.runes[index]) if is_rune else null
	_plate.self_modulate = finished_plate if _finished else Color.WHITE
	number.text = str(value) if value > 0 or is_rune else ""
	if not number.text.is_empty():
		var tone: String = "number_rune" if is_rune else "number_%d" % value
		Art.tint(number, "number_finished" if _finished else tone)
		_on_resized()


## Whatever was playing jumps to its end first, so that no pose is left half-way.
func _play(animation: StringName, delay: float) -> void:
	_start()
	if _player.is_playing():
		_player.advance(_player.current_animation_length)
	_next = animation
	_wait = delay
	set_process(true)


func _start() -> void:
	set_process(false)
	if _next.is_empty():
		return
	if _beneath.is_valid():
		_beneath.call()
		_beneath = Callable()
	_player.play(_next)
	_next = &""


func _on_resized() -> void:
	var share: float = rune_share if _face == CellFace.RUNE else number_share
	var height: int = maxi(roundi(size.y * (finished_share if _finished else share)), 1)
	if is_node_ready() and number.get_theme_font_size(&"font_size") != height:
		number.add_theme_font_size_override(&"font_size", height)
