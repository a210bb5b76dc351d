extends Node
## Lets a widget run alone (F6). An autoload.

## By its path, so that an export never compiles it.
const HOST: String = "res://preview/solo_host.gd"


func _ready() -> void:
	if OS.has_feature("editor"):
		host_widget.call_deferred()


## Whether the current scene is a widget that some screen shows.
func host_widget() -> bool:
	return await load(HOST).call(&"host_widget", self)
