class_name ReplayMenu
extends Modal
## A replay that opens paused over the review, and leads back to it.

@export var replay_scene: PackedScene

var playback: Playback
var replay: ReplayScreen

@onready var _music_before: String = Sound.music()


func _ready() -> void:
	super()
	replay = replay_scene.instantiate() as ReplayScreen
	replay.playback = playback
	replay.adventure = playback.adventure if playback != null else null
	replay.starts_paused = true
	replay.finished.connect(close)
	add_child(replay)


func focus_first() -> void:
	replay.focus_first()


func close() -> void:
	Sound.play_music(_music_before)
	super()
