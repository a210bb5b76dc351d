extends Object
## Lists the project's files, for tests only: an export has no such folders to scan.


static func under(folder, extensions):
	var paths = []
	for file in DirAccess.get_files_at(folder):
		if extensions.is_empty() or file.get_extension() in extensions:
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			paths.append_array(under(folder.path_join(inner), extensions))
	return paths
