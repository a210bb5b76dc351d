extends Node
## Runs every screen on its sample, and writes down its pose and those of its widgets.

## Scenes besides the screens that fill themselves.
const OTHERS: PackedStringArray = ["res://menus/pause/pause_menu.tscn"]


func _ready() -> void:
	TranslationServer.set_locale("en")
	get_window().size = get_window().content_scale_size
	seed(1)
	var poses: Dictionary = {}
	for path: String in Hosts.paths() + OTHERS:
		var host: Node = await Hosts.open(path, self)
		poses[path] = SamplePose.of(host)
		for widget: CanvasItem in Hosts.instances_in(host):
			if Hosts.is_widget(widget) and not poses.has(widget.scene_file_path):
				poses[widget.scene_file_path] = SamplePose.of(widget)
		host.free()
	FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE).store_var(poses)
	get_tree().quit()
