class_name KeyLayout
extends Object
## What the keyboard has in each place. A place is named by the key that a US keyboard has there.

## The display servers that can tell.
const KNOWING: Array[String] = ["X11", "Windows", "macOS"]

## Keys by their places, for a display server that cannot tell.
static var assumed: Dictionary[int, int] = {}


static func key_at(place: int) -> int:
	if DisplayServer.get_name() in KNOWING:
		return DisplayServer.keyboard_get_keycode_from_physical(place as Key)
	return assumed.get(place, place)


static func place_of(key: int) -> int:
	if key_at(key) != key:
		for place: int in range(KEY_SPACE, KEY_ASCIITILDE + 1) + [KEY_SECTION]:
			if key_at(place) == key:
				return place
	return key


## What is printed on the key.
static func name_at(place: int) -> String:
	var key: int = key_at(place)
	if key == KEY_SPACE:
		return TranslationServer.translate(&"keyboard.space")
	if place >= KEY_SPECIAL:
		return OS.get_keycode_string(key as Key)
	if DisplayServer.get_name() in KNOWING:
		key = DisplayServer.keyboard_get_label_from_physical(place as Key)
	return char(key) if key < KEY_SPECIAL else OS.get_keycode_string(key as Key)
