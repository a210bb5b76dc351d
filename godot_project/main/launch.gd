class_name Launch
extends RefCounted
## The game's command line: what follows `--`.

var has_seed: bool = false
var seed_text: String = ""
## A folder of overrides; empty for none.
var data: String = ""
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
	if option in _given:
		warnings.append(tr(&"notice.repeated_option").format({"option": option}))
	_given.append(option)
	if value.is_empty() and option != "--seed":
		warnings.append(tr(&"notice.missing_value").format({"option": option}))
	if option == "--seed":
		has_seed = true
		seed_text = value
	elif option == "--data":
		data = value
	else:
		replay = value
