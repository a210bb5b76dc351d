class_name Launch
extends RefCounted
## The game's command line: what follows `--`.

var has_seed: bool = false
var seed_text: String = ""
## The folders and zips of `--data`, the lowest first.
var mods: PackedStringArray = []
## The last of them; empty for none. Setting it makes it the only one.
var data: String:
	get:
		return "" if mods.is_empty() else mods[-1]
	set(value):
		mods = PackedStringArray([] if value.is_empty() else [value])
## A replay to show; empty for none.
var replay: String = ""
var debug: bool = false
## What was not understood, for the player.
var problems: PackedStringArray = []
## What was understood and has no effect, for the player.
var warnings: PackedStringArray = []

var _given: PackedStringArray = []


func _init(arguments: PackedStringArray) -> void:
	var words: Array[String] = []
	words.assign(arguments)
	while not words.is_empty():
		var word: String = words.pop_front()
		var option: String = word.get_slice("=", 0)
		if word == "--debug":
			debug = true
		elif option not in ["--seed", "--data", "--replay"]:
			problems.append(tr(&"notice.unknown_option").format({"option": word}))
		elif word != option:
			_take(option, word.substr(option.length() + 1))
		elif words.is_empty():
			problems.append(tr(&"notice.missing_value").format({"option": option}))
		else:
			var value: String = words.pop_front()
			_take(option, value)
	if has_seed and not replay.is_empty():
		warnings.append(tr(&"notice.seed_with_replay"))


func _take(option: String, value: String) -> void:
	if option in _given and (option != "--data" or value in mods):
		warnings.append(tr(&"notice.repeated_option").format({"option": option}))
	_given.append(option)
	if value.is_empty() and option != "--seed":
		warnings.append(tr(&"notice.missing_value").format({"option": option}))
	if option == "--seed":
		has_seed = true
		seed_text = value
	elif option == "--data":
		if not value.is_empty() and value not in mods:
			mods.append(value)
	else:
		replay = value
