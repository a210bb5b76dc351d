extends Node
## An autoload for `cargo xtask bench start`. It notes the time once two frames have been drawn.


func _ready() -> void:
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	var now: float = Time.get_unix_time_from_system()
	FileAccess.open(OS.get_environment("FIRST_SIGHT"), FileAccess.WRITE).store_string(str(now))
