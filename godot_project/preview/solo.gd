extends Node
## Lets a widget run alone (F6): the screen that feeds it runs on its sample, unseen. An autoload.


func _ready() -> void:
	if OS.has_feature("editor"):
		host_widget.call_deferred()


## Whether the current scene is a widget that some screen shows.
func host_widget() -> bool:
	var alone: Node = get_tree().current_scene
	if alone == null or not Hosts.is_widget(alone):
		return false
	var wanted: String = alone.scene_file_path
	for path: String in Hosts.paths():
		var host: Node = (load(path) as PackedScene).instantiate()
		await Hosts.run(host, self)
		if not is_instance_valid(host):
			continue
		for widget: CanvasItem in Hosts.instances_in(host):
			if widget.scene_file_path == wanted:
				_single_out(widget, host)
				get_tree().unload_current_scene()
				return true
		host.free()
	return false


## The others keep their places, so that the widget has the size that it has in the game.
func _single_out(widget: Node, host: Node) -> void:
	var step: Node = widget
	while step != host:
		for other: Node in step.get_parent().get_children():
			if other != step and other is CanvasItem:
				(other as CanvasItem).modulate.a = 0.0
		step = step.get_parent()
		(step as CanvasItem).self_modulate.a = 0.0
