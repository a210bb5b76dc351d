extends Object
## Shows a widget alone: the screen that feeds it runs on its sample, unseen.


## Whether the current scene is a widget that some screen shows.
static func host_widget(parent: Node) -> bool:
	var alone: Node = parent.get_tree().current_scene
	if alone == null or not Hosts.is_widget(alone):
		return false
	var wanted: String = alone.scene_file_path
	for path: String in Hosts.paths():
		var host: Node = (load(path) as PackedScene).instantiate()
		await Hosts.run(host, parent)
		if not is_instance_valid(host):
			continue
		for widget: CanvasItem in Hosts.instances_in(host):
			if widget.scene_file_path == wanted:
				_single_out(widget, host)
				parent.get_tree().unload_current_scene()
				return true
		host.free()
	return false


## The others keep their places, so that the widget has the size that it has in the game.
static func _single_out(widget: Node, host: Node) -> void:
	var step: Node = widget
	while step != host:
		for other: Node in step.get_parent().get_children():
			if other != step and other is CanvasItem:
				(other as CanvasItem).modulate.a = 0.0
		step = step.get_parent()
		(step as CanvasItem).self_modulate.a = 0.0
