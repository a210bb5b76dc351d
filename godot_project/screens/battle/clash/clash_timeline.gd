class_name ClashTimeline
extends RefCounted
## The steps of a settlement and the pauses after them, squeezed to fit a time.

## No pause but a firm one shrinks to less than this share before everything speeds up.
const LEAST_SQUEEZE: float = 0.2

## How many times faster than written the ordinary steps play. It is known once they are queued.
var haste: float = 1.0
## The key and the side of each picture that the steps will show, in their order.
var pictures: Array[Array] = []

var _steps: Array[Callable] = []
var _pauses: Array[float] = []
var _firm: Array[bool] = []


func then(step: Callable, pause: float = 0.0) -> void:
	_add(step, pause, false)


## A step whose pause is the last to be squeezed, such as the blow's.
func hold(step: Callable, pause: float) -> void:
	_add(step, pause, true)


func wait(pause: float) -> void:
	_add(Callable(), pause, false)


## Names a picture of the next step, so that an earlier frame can draw it.
func expect(icon: String, sides: PackedFloat32Array) -> void:
	if not icon.is_empty():
		for side: float in sides:
			pictures.append([icon, side])


## Appends every step to a tween, to take at most `seconds`.
func queue(tween: Tween, seconds: float) -> void:
	var firm: float = 0.0
	var loose: float = 0.0
	for index: int in _pauses.size():
		if _firm[index]:
			firm += _pauses[index]
		else:
			loose += _pauses[index]
	var squeeze: float = clampf((seconds - firm) / maxf(loose, 0.001), LEAST_SQUEEZE, 1.0)
	var overall: float = minf(seconds / maxf(firm + loose * squeeze, 0.001), 1.0)
	haste = 1.0 / (squeeze * overall)
	for index: int in _steps.size():
		if _steps[index].is_valid():
			tween.tween_callback(_steps[index])
		if _pauses[index] > 0.0:
			tween.tween_interval(_pauses[index] * overall * (1.0 if _firm[index] else squeeze))


func _add(step: Callable, pause: float, firm: bool) -> void:
	_steps.append(step)
	_pauses.append(pause)
	_firm.append(firm)
