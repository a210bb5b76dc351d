@tool
extends EditorPlugin
## Runs the jobs of this folder that are named after `--`. Jobs save, so it must be given a copy of
## the project.


func _ready():
	_run.call_deferred()


func _run():
	if OS.get_environment("XDG_DATA_HOME").is_empty():
		OS.crash("Run this with `cargo xtask test editor` or `cargo xtask resave`.")
	# The editor would otherwise sleep between the frames that a job waits for.
	OS.low_processor_usage_mode_sleep_usec = 0
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(1.0).timeout
	EditorInterface.set_main_screen_editor("2D")
	var results = []
	for title in OS.get_cmdline_user_args():
		var job = load("res://tests/editor/%s.gd" % title).new()
		add_child(job)
		var began = Time.get_ticks_msec()
		await job.run()
		print("%s (%.1f s)" % [title, (Time.get_ticks_msec() - began) / 1000.0])
		results.append_array(job.results)
		job.free()
	print("%d passed, %d failed" % [results.count(true), results.count(false)])
	# The editor's own way out, which frees what it holds.
	EditorInterface.get_base_control().get_parent().notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)
