class_name WindowSize
extends Object
## Sizes the window by its screen.

## The size that the screens are drawn for.
const DRAWN: Vector2i = Vector2i(1280, 720)
## Any smaller, and the smallest text is under 9 pixels.
const LEAST: Vector2i = Vector2i(960, 540)
## How much of a large screen's width or height the window takes.
const SHARE: float = 0.8
## A screen with less than this to spare around the drawn size is filled.
const MARGIN: Vector2i = Vector2i(100, 60)


## A size that `--resolution` or the desktop has already chosen is kept.
static func fit(window: Window, screen: Rect2i) -> void:
	var is_chosen: bool = window.size != DRAWN or window.mode >= Window.MODE_MAXIMIZED
	window.min_size = LEAST.min(screen.size)
	if not is_chosen:
		window.size = on_screen(screen.size)
		window.position = screen.position + Vector2i((screen.size - window.size) * 0.5)


static func on_screen(room: Vector2i) -> Vector2i:
	if room.x < DRAWN.x + MARGIN.x or room.y < DRAWN.y + MARGIN.y:
		return room
	var times: Vector2 = Vector2(room) * SHARE / Vector2(DRAWN)
	return Vector2i((DRAWN * maxf(minf(times.x, times.y), 1.0)).round())
