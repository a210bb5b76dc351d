class_name HealthBar
extends Control
## Health, with the part that the forecast takes in another colour.

## Seconds that the bar takes to follow a change.
@export var slide_time: float = 0.25
## The greatest health is left out where both at their longest would take more letters than this.
@export var most_letters: int = 7

var most: int = 1

var _slide: Tween

@onready var _at_stake: ProgressBar = $AtStake
@onready var _kept: ProgressBar = $Kept
@onready var _text: Label = $Text


## `foreseen` is the health after the settlement, if that is known.
func show_health(health: int, max_health: int, foreseen: int = -1) -> void:
	most = max_health
	var whole: String = Numerals.short(max_health)
	var has_room: bool = ("%s / %s" % [whole, whole]).to_utf8_buffer().size() <= most_letters
	_text.text = Numerals.short(health) + (" / " + whole if has_room else "")
	var kept: int = health if foreseen < 0 else mini(foreseen, health)
	var seconds: float = 0.0 if _slide == null else slide_time
	if _slide != null:
		_slide.kill()
	_slide = create_tween().set_parallel()
	_slide.tween_property(_at_stake, ^"value", float(health) / max_health, seconds)
	_slide.tween_property(_kept, ^"value", float(kept) / max_health, seconds)
