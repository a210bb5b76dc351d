//! The backup of a save: when it is loaded, and that nothing destroys it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use integration::*;
use rules::save::{SaveError, VERSION};
use rules::{Action, Options};
use store::{Notice, SavedGame, Slot, StoreError, local_date};

use crate::saves::{left_untouched, slot, stirs};

pub fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

fn newer() -> String {
    format!(r#"{{"version": {}}}"#, VERSION + 1)
}

/// Dates a file to the middle of June 2020.
fn age(path: &Path) -> SystemTime {
    let then = SystemTime::UNIX_EPOCH + Duration::from_secs(1_592_222_400);
    File::options().write(true).open(path).unwrap().set_modified(then).unwrap();
    then
}

#[test]
fn a_missing_save_gives_way_to_its_backup() {
    let (_folder, path) = slot();
    let backup = fs::read(backup_of(&path)).unwrap();
    let then = age(&backup_of(&path));
    fs::remove_file(&path).unwrap();
    assert_eq!(Slot::peek(&path, &pinned()).unwrap().unwrap().adventures, 1);
    let mut saved_game = SavedGame::open_or_recover(&path, &pinned());
    assert!(matches!(saved_game.take_notices()[..], [Notice::Missing { saved_at }] if saved_at == Some(then)));
    assert_eq!(stirs(&saved_game), Some(0));
    assert_eq!([fs::read(&path).unwrap(), fs::read(backup_of(&path)).unwrap()], [backup.clone(), backup]);
}

#[test]
fn a_recovery_gives_the_date_on_which_the_backup_was_saved() {
    let (_folder, path) = slot();
    age(&path);
    SavedGame::open(&path, &pinned()).unwrap().act(&[Action::Stop]).unwrap();
    fs::write(&path, "{").unwrap();
    let notices = SavedGame::open_or_recover(&path, &pinned()).take_notices();
    let [Notice::Damaged { saved_at, .. }] = notices[..] else { panic!("{notices:?}") };
    assert!(local_date(saved_at).starts_with("2020-06-1"), "{saved_at:?}");
}

#[test]
fn the_damaged_backup_of_a_missing_save_is_kept() {
    let (_folder, path) = slot();
    fs::remove_file(&path).unwrap();
    fs::write(backup_of(&path), "{").unwrap();
    assert!(Slot::peek(&path, &pinned()).unwrap_err().is_damage());
    let notices = SavedGame::open_or_recover(&path, &pinned()).take_notices();
    let [Notice::BackupDamaged { aside, .. }] = &notices[..] else { panic!("{notices:?}") };
    assert_eq!(fs::read(aside).unwrap(), b"{");
}

#[test]
fn a_backup_that_is_newer_or_needs_a_mod_is_not_taken_for_damaged() {
    let (_folder, path) = slot();
    fs::write(&path, "{").unwrap();
    assert!(matches!(left_untouched(&path, &shipped()), SaveError::UnknownContent(_)));
    fs::write(backup_of(&path), newer()).unwrap();
    assert_eq!(left_untouched(&path, &pinned()), SaveError::Newer(VERSION + 1));
    fs::remove_file(&path).unwrap();
    assert!(SavedGame::open(&path, &pinned()).is_err_and(|error| error.is_newer()));
    let mut saved_game = SavedGame::open_or_recover(&path, &pinned());
    saved_game.start("unsaved", Options::default()).unwrap();
    assert!(matches!(&saved_game.take_notices()[..], [Notice::NotSaving(error)] if error.is_newer()));
    assert!(!path.exists() && fs::read_to_string(backup_of(&path)).unwrap() == newer());
}

#[test]
fn the_newer_backup_of_a_sound_save_is_kept() {
    let (_folder, path) = slot();
    fs::write(backup_of(&path), newer()).unwrap();
    let mut saved_game = SavedGame::open_or_recover(&path, &pinned());
    saved_game.act(&[Action::Stop]).unwrap();
    let [Notice::SetAside { aside, .. }] = &saved_game.take_notices()[..] else { panic!("nothing was set aside") };
    assert_eq!(fs::read_to_string(aside).unwrap(), newer());
}

#[test]
fn a_backup_does_not_answer_for_a_newer_save() {
    let (_folder, path) = slot();
    fs::write(&path, newer()).unwrap();
    assert!(Slot::peek(&path, &pinned()).unwrap_err().is_newer());
}

#[test]
#[cfg(unix)]
fn after_a_failed_write_the_backup_is_still_a_file_of_its_own() {
    if let Some(path) = std::env::var_os("FULL_DISK_SLOT") {
        let mut saved_game = SavedGame::open(path.as_ref(), &pinned()).unwrap();
        saved_game.act(&[Action::Stop]).unwrap();
        return assert!(matches!(saved_game.take_notices()[..], [Notice::WriteFailed(_)]));
    }
    let (_folder, path) = slot();
    crate::saves::on_a_full_disk("backups::after_a_failed_write_the_backup_is_still_a_file_of_its_own", &path);
    fs::write(&path, "").unwrap();
    assert_eq!(stirs(&SavedGame::open_or_recover(&path, &pinned())), Some(0));
}

#[test]
fn a_backup_that_cannot_be_written_is_reported_once_and_saving_goes_on() {
    let (_folder, path) = slot();
    fs::remove_file(backup_of(&path)).unwrap();
    fs::create_dir(backup_of(&path)).unwrap();
    let mut saved_game = SavedGame::open(&path, &pinned()).unwrap();
    saved_game.act(&[Action::Stop]).unwrap();
    saved_game.act(&[Action::Settle]).unwrap();
    assert!(matches!(saved_game.take_notices()[..], [Notice::BackupFailed(StoreError::Backup { .. })]));
    assert_eq!((saved_game.trouble(), fs::read_to_string(&path).unwrap()), (None, saved_game.game().to_save()));
}

/// As a virus scanner does, which lets others only read.
#[test]
#[cfg(windows)]
fn a_save_or_a_backup_that_is_held_for_a_moment_is_still_replaced() {
    use std::os::windows::fs::OpenOptionsExt;
    let (folder, path) = slot();
    let mut saved_game = SavedGame::open(&path, &pinned()).unwrap();
    let slot_files = || fs::read_dir(folder.path()).unwrap().count();
    let before = slot_files();
    for (file, action) in [(path.clone(), Action::Stop), (backup_of(&path), Action::Settle)] {
        let held = File::options().read(true).share_mode(1).open(file).unwrap();
        std::thread::scope(|scope| {
            // A file appears beside the save once the write has begun.
            scope.spawn(move || {
                let began = std::time::Instant::now();
                while slot_files() == before && began.elapsed() < Duration::from_secs(10) {
                    std::thread::sleep(Duration::from_millis(1));
                }
                std::thread::sleep(Duration::from_millis(40));
                drop(held);
            });
            saved_game.act(&[action]).unwrap();
        });
        assert!(saved_game.take_notices().is_empty());
        assert_eq!((slot_files(), fs::read_to_string(&path).unwrap()), (before, saved_game.game().to_save()));
    }
}

/// No user can open a link to nowhere, so this stands for a read-only folder even as root.
#[test]
#[cfg(unix)]
fn a_slot_that_cannot_be_locked_still_offers_its_save_or_its_backup() {
    let (folder, path) = slot();
    let lock = path.with_added_extension("lock");
    fs::remove_file(&lock).unwrap();
    std::os::unix::fs::symlink(folder.path().join("absent/lock"), lock).unwrap();
    for (save, wanted_stirs) in [(fs::read(&path).unwrap(), 1), (b"{".into(), 0)] {
        fs::write(&path, &save).unwrap();
        let mut saved_game = SavedGame::open_or_recover(&path, &pinned());
        let [Notice::ReadOnly { backup_saved_at, .. }] = saved_game.take_notices()[..] else { panic!("no notice") };
        assert_eq!((stirs(&saved_game), backup_saved_at.is_some()), (Some(wanted_stirs), wanted_stirs == 0));
        saved_game.act(&[Action::Stop]).unwrap();
        assert_eq!((saved_game.trouble(), fs::read(&path).unwrap()), (Some(store::SaveTrouble::Off), save));
    }
}
