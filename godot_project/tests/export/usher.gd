extends Node
## An autoload for the exported game. It brings in `witness.gd` once the game has started, so that
## scripts load in the order that they do for a player. In another, Godot reports leaks at exit.


func _process(_delta: float) -> void:
	set_process(false)
	var own: Script = get_script()
	var witness: GDScript = load(own.resource_path.get_base_dir().path_join("witness.gd"))
	var node: Node = witness.new()
	add_child(node)
