extends RefCounted
## Shares a list of jobs among the Godots that have the same `TEST_QUEUE`, an empty folder. Each
## goes through the whole list, and does the jobs that it is the first to reach.

var listed = 0

var _folder = OS.get_environment("TEST_QUEUE")


## Whether the next job is ours. Only one process can make a folder.
func take():
	listed += 1
	return _folder.is_empty() or DirAccess.make_dir_absolute(_folder.path_join(str(listed))) == OK


## The lines by which `cargo xtask` knows that no job was left out.
func sum_up(passed, failed):
	print("%d listed\n%d passed, %d failed" % [listed, passed, failed])
