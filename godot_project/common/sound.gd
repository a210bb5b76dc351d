extends Node
## Plays the files of `audio/` by name, and gives every button its click. An autoload.

signal played(effect: StringName)

## Seconds in which one piece of music gives way to the next.
@export var music_fade: float = 0.6

var _piece: String = ""
var _mods_heard: int = 0
var _fade: Tween
var _effects_by_name: Dictionary[StringName, AudioStream] = {}
var _last_frames: Dictionary[StringName, int] = {}
## With no device nothing is ever mixed, so a stream that was started would never be let go.
var _audible: bool = AudioServer.get_driver_name() != "Dummy"

@onready var _music: AudioStreamPlayer = $Music
@onready var _effects: AudioStreamPlayer = $Effects


func _ready() -> void:
	get_tree().node_added.connect(_on_node_added)
	if _audible:
		_effects.play()


func play(effect: StringName, semitones: float = 0.0) -> void:
	if not _effects_by_name.has(effect):
		_effects_by_name[effect] = load("res://audio/sfx/%s.wav" % effect) as AudioStream
	played.emit(effect)
	# A ring of a collapse lands many rewards in one frame, and their sounds would add up.
	var repeats: bool = _last_frames.get(effect, -1) == Engine.get_process_frames()
	_last_frames[effect] = Engine.get_process_frames()
	if _effects.playing and not repeats:
		var mixer: AudioStreamPlaybackPolyphonic = _effects.get_stream_playback()
		var pitch: float = pow(2.0, semitones / 12.0)
		var stream: AudioStream = _effects_by_name[effect]
		mixer.play_stream(stream, 0.0, 0.0, pitch, AudioServer.PLAYBACK_TYPE_DEFAULT, _effects.bus)


func play_music(piece: String) -> void:
	if (piece == _piece and _mods_heard == Mod.generation) or not _audible:
		return
	_piece = piece
	_mods_heard = Mod.generation
	if _fade != null:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_property(_music, ^"volume_linear", 0.0, music_fade if _music.playing else 0.0)
	_fade.tween_callback(_start_piece)
	_fade.tween_property(_music, ^"volume_linear", 1.0, music_fade)


## The music that is playing, as [method play_music] takes it.
func music() -> String:
	return _piece


## A mod's piece of this name, or else the game's; null if neither has one.
func stream_of(piece: String) -> AudioStream:
	var stream: AudioStream = Mod.music(piece)
	var path: String = Biome.MUSIC % piece
	return load(path) as AudioStream if stream == null and ResourceLoader.exists(path) else stream


## Stops everything. The mixer lets go of the streams a moment later.
func silence() -> void:
	_audible = false
	_music.stop()
	_effects.stop()


func _start_piece() -> void:
	_music.stream = stream_of(_piece)
	if _audible:
		_music.play()


func _on_node_added(node: Node) -> void:
	var button: BaseButton = node as BaseButton
	if button != null:
		button.pressed.connect(play.bind(&"click"))
		button.mouse_entered.connect(play.bind(&"hover"))
