//! A zip loads as its folder does, or is refused with the cause.

use std::fs::{self, File};
use std::path::Path;

use integration::*;
use store::mods::{ZIP_FILES_LIMIT, ZIP_LIMIT};

use crate::mods::relic;

fn refusal(zip: &Path) -> String {
    store::load_content([zip]).unwrap_err().to_string()
}

#[test]
fn a_zip_loads_however_it_was_packed() {
    let home = tempfile::tempdir().unwrap();
    let table = relic("tooth", 9);
    let folder = write_folder(&home.path().join("tooth"), &[("relics.json", &table)]);
    let wanted = store::load_content([&*folder]).unwrap().fingerprint();
    for names in [
        &["relics.json"][..],
        &["./relics.json"],
        &["我的 mod/relics.json", "README.txt"],
        &["tooth\\relics.json"],
        &["tooth/relics.json", "__MACOSX/tooth/._relics.json", "tooth/.DS_Store"],
    ] {
        let files: Vec<_> = names.iter().map(|name| (*name, &table)).collect();
        let loaded = store::load_content_with_warnings([&*write_zip(&home.path().join("a.zip"), &files)]);
        assert_eq!((loaded.content.unwrap().fingerprint(), loaded.warnings), (wanted.clone(), vec![]), "{names:?}");
    }
}

#[test]
fn a_zip_of_pictures_alone_is_not_taken_for_a_zipped_folder() {
    let home = tempfile::tempdir().unwrap();
    let zip = write_zip(&home.path().join("a.zip"), &[("art/rat.png", painting("png", 2, 2))]);
    assert!(crate::mods::shelved(&[&zip]).picture("enemy.rat").is_some());
}

#[test]
fn a_zip_that_names_a_path_outside_its_folder_is_refused_and_nothing_is_written() {
    let home = tempfile::tempdir().unwrap();
    for name in ["../relics.json", "art/../../x.svg", "/tooth.json", "..\\x", "C:\\x.json", "C:x", "\\\\host\\x"] {
        let zip = write_zip(&home.path().join("a.zip"), &[("relics.json", relic("tooth", 9)), (name, String::new())]);
        assert!(refusal(&zip).contains("may lead outside its folder"), "{name}: {}", refusal(&zip));
    }
    let path = home.path().join("a.zip");
    let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
    zip.add_symlink("relics.json", "../other.json", zip::write::SimpleFileOptions::default()).unwrap();
    zip.finish().unwrap();
    assert!(refusal(&path).contains("may lead outside its folder"));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

/// Overwrites the unpacked size that the zip's directory gives for its one file.
fn claim_size(path: &Path, size: u32) {
    let mut bytes = fs::read(path).unwrap();
    let entry = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_zip_past_a_limit_is_refused_before_it_is_unpacked_and_one_that_lies_as_soon_as_that_shows() {
    let home = tempfile::tempdir().unwrap();
    let path = write_zip(&home.path().join("a.zip"), &[("relics.json", " ".repeat(100_000))]);
    claim_size(&path, ZIP_LIMIT as u32 + 1);
    assert!(refusal(&path).contains("unpacks to more than 128 MiB"), "{}", refusal(&path));
    claim_size(&path, 10);
    assert!(refusal(&path).contains("`relics.json` in this zip cannot be unpacked"), "{}", refusal(&path));

    File::create(&path).unwrap().set_len(ZIP_LIMIT + 1).unwrap();
    assert!(refusal(&path).contains("is larger than 128 MiB"));

    let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
    for number in 0..=ZIP_FILES_LIMIT {
        zip.add_directory(number.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
    }
    zip.finish().unwrap();
    assert!(refusal(&path).contains("more than 4096 files"));
}

#[test]
fn a_zip_that_is_cut_short_or_has_any_byte_changed_never_loads_as_something_else() {
    let home = tempfile::tempdir().unwrap();
    let path = write_zip(&home.path().join("a.zip"), &[("relics.json", relic("tooth", 9))]);
    let whole = fs::read(&path).unwrap();
    for length in [0, 3, whole.len() / 2] {
        fs::write(&path, &whole[..length]).unwrap();
        assert!(refusal(&path).contains("this is no whole zip"), "{}", refusal(&path));
    }
    for at in 0..whole.len() {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x11;
        fs::write(&path, bytes).unwrap();
        let opened = store::mods::Mod::open(&path);
        assert!(opened.entries().all(|(_, entry)| entry.field == "tooth"), "byte {at}");
    }
}
