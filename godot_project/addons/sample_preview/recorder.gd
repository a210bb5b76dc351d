extends SceneTree
## The plug-in's second Godot: `recorder.gd -- REQUEST RECORDING`.


## The game's scripts name autoloads, so they compile only once those exist.
func _initialize() -> void:
	# Scripts that are first reached by class name would be reported as leaks at exit.
	var _game: Resource = load("res://main/main.tscn")
	var sitting: GDScript = load("res://addons/sample_preview/sitting.gd")
	var node: Node = sitting.new()
	root.add_child.call_deferred(node)
