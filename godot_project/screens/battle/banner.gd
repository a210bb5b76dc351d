class_name Banner
extends Control
## Big words that sweep in.

## Whether the words stay, or leave by themselves.
@export var stays: bool = false

@onready var _words: Label = %Words
@onready var _sparks: CPUParticles2D = %Sparks
@onready var _player: AnimationPlayer = $AnimationPlayer


## `words` is a translation key, and `tone` a colour of the theme's palette.
func announce(words: String, tone: String, with_sparks: bool) -> void:
	_words.text = words
	Art.tint(_words, tone)
	show()
	_player.stop()
	_player.play(&"enter")
	if not stays:
		_player.queue(&"leave")
	if with_sparks and Preferences.lively():
		_sparks.restart()
