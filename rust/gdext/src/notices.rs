//! The store's notices in the player's words.

use std::path::Path;

use rules::wording::Text;
use store::{Notice, StoreError, local_date};

pub fn notice_text(notice: Notice) -> Text {
    let caused = |key: &str, error: StoreError| Text::new(key).with("cause", error.to_string());
    let shown = |path: &Path| path.display().to_string();
    match notice {
        Notice::Damaged { error, aside, recovered, saved_at } => {
            let key = if recovered { "notice.recovered" } else { "notice.damaged" };
            caused(key, error).with("path", shown(&aside)).with("date", local_date(saved_at))
        }
        Notice::Missing { saved_at } => Text::new("notice.missing").with("date", local_date(saved_at)),
        Notice::BackupDamaged { error, aside } => caused("notice.backup_damaged", error).with("path", shown(&aside)),
        Notice::SetAside { path, aside } => {
            Text::new("notice.set_aside").with("path", shown(&path)).with("aside", shown(&aside))
        }
        Notice::NotSaving(error @ StoreError::InUse { .. }) => caused("notice.in_use", error),
        Notice::NotSaving(error) if error.is_newer() => caused("notice.newer", error),
        Notice::NotSaving(error) => caused("notice.not_saving", error),
        Notice::ReadOnly { error, backup_saved_at: None } => caused("notice.read_only", error),
        Notice::ReadOnly { error, backup_saved_at } => {
            caused("notice.read_only_backup", error).with("date", local_date(backup_saved_at))
        }
        Notice::WriteFailed(error) => caused("notice.write_failed", error),
        Notice::BackupFailed(error) => caused("notice.backup_failed", error),
        Notice::NotRecording(error) if error.is_newer() => caused("notice.replay_newer", error),
        Notice::NotRecording(error) => caused("notice.not_recording", error),
    }
}
