class_name WindowSize
extends Object
## Sizes the window as the player left it, or else by its screen.

## The size that the screens are drawn for.
const DRAWN: Vector2i = Vector2i(1280, 720)
## Any smaller, and the smallest text is under 9 pixels.
const LEAST: Vector2i = Vector2i(960, 540)
## How much of a large screen's width or height the window takes.
const SHARE: float = 0.8
## A screen with less than this to spare around the drawn size is filled.
const MARGIN: Vector2i = Vector2i(100, 60)


## A size that `--resolution` or the desktop has already chosen is kept.
static func fit(window: Window, screen: Rect2i, left_at: Vector2i = Vector2i.ZERO) -> void:
	var is_chosen: bool = window.size != DRAWN or window.mode >= Window.MODE_MAXIMIZED
	window.min_size = LEAST.min(screen.size)
	if not is_chosen:
		var is_usable: bool = left_at.clamp(window.min_size, screen.size) == left_at
		window.size = left_at if is_usable else on_screen(screen.size)
		window.position = screen.position + Vector2i((screen.size - window.size) * 0.5)


## Notes what the player has made of the window since it opened. Returns whether that is new.
static func note(
	size: Vector2i, mode: Window.Mode, opened_at: Vector2i, settings: PlayerSettings
) -> bool:
	if mode not in [Window.MODE_WINDOWED, Window.MODE_MAXIMIZED]:
		return false
	var before: Array = [settings.window_size, settings.maximised]
	settings.maximised = mode == Window.MODE_MAXIMIZED
	if not settings.maximised and size != opened_at:
		settings.window_size = size
	return before != [settings.window_size, settings.maximised]


static func on_screen(room: Vector2i) -> Vector2i:
	if room.x < DRAWN.x + MARGIN.x or room.y < DRAWN.y + MARGIN.y:
		return room
	var times: Vector2 = Vector2(room) * SHARE / Vector2(DRAWN)
	return Vector2i((DRAWN * maxf(minf(times.x, times.y), 1.0)).round())
