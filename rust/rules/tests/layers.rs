//! No import circle: each module of the crate uses only those before it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 24] = [
    "arithmetic",
    "json",
    "paths",
    "content",
    "puzzles",
    "fighters",
    "past",
    "protocol",
    "script",
    "ledger",
    "loot",
    "battle",
    "adventure",
    "profile",
    "view",
    "what_if",
    "wording",
    "save",
    "game",
    "prompts",
    "replay",
    "recording",
    "review",
    "trials",
];
/// They only name what the others hold.
const FACADES: [&str; 2] = ["lib", "released_names"];

fn listed(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() { listed(&path).flat_map(files).collect() } else { vec![path] }
}

/// What follows each `crate::` outside comments. A re-export at the root counts as no layer, and so fails.
fn used(source: &str) -> Vec<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    paths.map(|path| path.split(|sign: char| !sign.is_alphanumeric() && sign != '_').next().unwrap()).collect()
}

#[test]
fn each_module_uses_only_those_before_it() {
    let mut uses = 0;
    for module in listed(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let name = module.file_stem().unwrap().to_str().unwrap().to_owned();
        if FACADES.contains(&name.as_str()) {
            continue;
        }
        let own = LAYERS.iter().position(|layer| *layer == name).unwrap_or_else(|| panic!("{name} is not listed"));
        for file in files(module) {
            for other in used(&fs::read_to_string(&file).unwrap()) {
                assert!(LAYERS[..=own].contains(&other), "{} uses `crate::{other}`", file.display());
                uses += 1;
            }
        }
    }
    assert!(uses > 300, "only {uses} uses were found");
}
