//! Lists the Godot project's English strings, pictures and music, so that `dsweep check` can check a mod's names.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const PROJECT: &str = "../../godot_project";

fn main() -> Result<(), Box<dyn Error>> {
    let mut files = Vec::new();
    for folder in ["locale", "art", "audio/music"] {
        println!("cargo::rerun-if-changed={PROJECT}/{folder}");
        list(folder, &mut files)?;
    }
    let mut strings = BTreeMap::new();
    for file in files.iter().filter(|file| file.ends_with(".en.po")) {
        let catalog =
            polib::po_file::parse(&Path::new(PROJECT).join(file)).map_err(|error| format!("{file}: {error}"))?;
        for message in catalog.messages() {
            strings.insert(message.msgid().to_owned(), message.msgstr().unwrap_or_default().to_owned());
        }
    }
    let listed = PathBuf::from(env::var("OUT_DIR")?).join("built_in.json");
    Ok(fs::write(listed, serde_json::to_string(&(strings, files))?)?)
}

fn list(folder: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new(PROJECT).join(folder))? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            list(&path, files)?;
        } else if !path.ends_with(".import") {
            files.push(path);
        }
    }
    files.sort();
    Ok(())
}
