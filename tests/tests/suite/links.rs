//! Saves, backups, replays and settings that are symbolic links.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use bots::Style;
use integration::*;
use rules::{Action, Options};
use store::{Notice, SavedGame, Settings, Slot, StoreError};

use crate::backups::backup_of;
use crate::replays::{replayed, sitting};
use crate::saves::{slot, stirs};

/// Leaves a relative link at `path`, and moves any file there to where that leads.
fn link_away(path: &Path) -> PathBuf {
    let relative = Path::new("cloud").join(path.file_name().unwrap());
    let target = path.with_file_name(&relative);
    fs::create_dir_all(target.parent().unwrap()).unwrap();
    if path.exists() {
        fs::rename(path, &target).unwrap();
    }
    symlink(relative, path).unwrap();
    target
}

#[test]
fn a_save_and_its_backup_are_written_through_their_links() {
    let (_folder, path) = slot();
    let before = fs::read(&path).unwrap();
    let [save, backup] = [link_away(&path), link_away(&backup_of(&path))];
    fs::set_permissions(&save, Permissions::from_mode(0o640)).unwrap();
    let mut saved_game = SavedGame::open(&path, &pinned()).unwrap();
    saved_game.act(&[Action::Stop]).unwrap();
    assert!(path.is_symlink() && backup_of(&path).is_symlink() && !backup.is_symlink());
    assert_eq!((fs::read_to_string(&save).unwrap(), fs::read(backup).unwrap()), (saved_game.game().to_save(), before));
    assert_eq!(save.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(matches!(SavedGame::open(&save, &pinned()), Err(StoreError::InUse { .. })));
}

#[test]
fn a_link_to_no_file_yet_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slot.json");
    let target = link_away(&path);
    let mut saved_game = SavedGame::open_or_recover(&path, &pinned());
    saved_game.start("first", Options::default()).unwrap();
    assert!(path.is_symlink() && saved_game.take_notices().is_empty());
    assert_eq!(fs::read_to_string(target).unwrap(), saved_game.game().to_save());
}

#[test]
fn a_link_to_a_drive_that_is_gone_is_left_alone_and_the_backup_is_offered() {
    let (folder, path) = slot();
    link_away(&path);
    fs::remove_dir_all(folder.path().join("cloud")).unwrap();
    let mut saved_game = SavedGame::open_or_recover(&path, &pinned());
    assert!(matches!(saved_game.take_notices()[..], [Notice::ReadOnly { backup_saved_at: Some(_), .. }]));
    saved_game.act(&[Action::Stop]).unwrap();
    assert!(path.is_symlink() && !path.exists());
}

#[test]
fn recovering_a_damaged_save_keeps_its_link() {
    let (_folder, path) = slot();
    let target = link_away(&path);
    fs::write(&target, "{").unwrap();
    let mut saved_game = SavedGame::open_or_recover(&path, &pinned());
    let [Notice::Damaged { aside, .. }] = &saved_game.take_notices()[..] else { panic!("no notice") };
    assert!(path.is_symlink() && fs::read(aside).unwrap() == b"{");
    assert_eq!((stirs(&saved_game), fs::read_to_string(target).unwrap()), (Some(0), saved_game.game().to_save()));
}

#[test]
fn a_backup_that_links_to_the_save_becomes_a_file_of_its_own() {
    let (_folder, path) = slot();
    let before = fs::read(&path).unwrap();
    fs::remove_file(backup_of(&path)).unwrap();
    symlink(&path, backup_of(&path)).unwrap();
    let mut saved_game = SavedGame::open(&path, &pinned()).unwrap();
    saved_game.act(&[Action::Stop]).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), saved_game.game().to_save());
    assert_eq!(fs::read(backup_of(&path)).unwrap(), before);
}

#[test]
fn deleting_a_slot_leaves_what_its_link_leads_to() {
    let (_folder, path) = slot();
    let target = link_away(&path);
    Slot::delete(&path).unwrap();
    assert!(target.exists() && Slot::peek(&path, &pinned()).unwrap().is_none());
}

#[test]
fn settings_and_replays_are_written_through_their_links() {
    let folder = tempfile::tempdir().unwrap();
    let links = ["settings.json", "adventure-1.jsonl"].map(|name| folder.path().join(name));
    let [settings, replay] = links.each_ref().map(|link| link_away(link));
    for steps in [2, 3] {
        let mut changed = Settings::default();
        changed.slot = steps as i32;
        changed.save(&links[0]).unwrap();
        let game = sitting(folder.path(), "slot", Style::Expert, steps);
        assert_eq!(Settings::load(&settings).unwrap(), changed);
        assert_eq!(replayed(&fs::read_to_string(&replay).unwrap()).unwrap(), game.to_save());
    }
    assert!(links.iter().all(|link| link.is_symlink()));
}
