extends RefCounted
## Puts mods in the player's `mods` folder.

const Files = preload("res://tests/support/files.gd")


## Copies an example of `tests/mods/v2`, as a folder or, if `file` ends so, as a zip of its folder.
static func put_example(example, file):
	var source = ProjectSettings.globalize_path("res://").path_join("../tests/mods/v2/" + example)
	var files = {}
	for path in Files.under(source, []):
		files[path.trim_prefix(source + "/")] = FileAccess.get_file_as_bytes(path)
	put(file, files)


## `files` has the text or the bytes of each.
static func put(file, files):
	DirAccess.make_dir_recursive_absolute(Mod.FOLDER)
	var zip = ZIPPacker.new() if file.ends_with(".zip") else null
	if zip != null:
		zip.open(Mod.FOLDER.path_join(file))
	for name in files:
		var bytes = files[name].to_utf8_buffer() if files[name] is String else files[name]
		if zip != null:
			zip.start_file(file.get_basename().path_join(name))
			zip.write_file(bytes)
			zip.close_file()
		else:
			var path = Mod.FOLDER.path_join(file).path_join(name)
			DirAccess.make_dir_recursive_absolute(path.get_base_dir())
			FileAccess.open(path, FileAccess.WRITE).store_buffer(bytes)
	if zip != null:
		zip.close()


static func remove(path = Mod.FOLDER):
	if DirAccess.dir_exists_absolute(path):
		for inner in DirAccess.get_directories_at(path) + DirAccess.get_files_at(path):
			remove(path.path_join(inner))
	DirAccess.remove_absolute(path)


## As if the player had switched them on.
static func switch_on(files):
	var mods = Mods.open(Mod.FOLDER, Preferences.settings, [])
	for file in files:
		mods.switch(Preferences.settings, file, true)
