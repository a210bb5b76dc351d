//! The part of the Godot class `Adventure` that opens and keeps a save slot.

use godot::prelude::*;
use rules::content::{Fault, Faults, ModName};
use rules::wording::Text;
use store::mods::{Layer, Origin, Stack};
use store::{Notice, SaveTrouble, SavedGame, Slot, StoreError};

use crate::adventure::Adventure;
use crate::convert::{disk_path, say, string};
use crate::mods::Mods;
use crate::notices::notice_text;
use crate::shared::Shared;
use crate::tables::{own_content, stack};
use crate::views::ProfileView;

/// What was found when the slot was opened.
#[derive(Default)]
pub struct Opening {
    notices: Vec<Text>,
    warnings: Vec<Fault>,
    /// Why the slot's adventure could not be opened on these mods.
    misfit: Option<String>,
}

impl Adventure {
    /// With `tell_of_misfit` a misfit is a notice too, for a caller that knows no [`Self::mod_problem`].
    fn open_on(path: &GString, stack: &Stack, tell_of_misfit: bool) -> Gd<Self> {
        let path = disk_path(path);
        let mut saved_game = SavedGame::open_on(&path, stack).recording_in(&Slot::replays(&path));
        let mut opening = Opening::default();
        for Layer { source, faults, clashes, warnings, .. } in &stack.layers {
            if !faults.is_empty() {
                let key = if source.origin == Origin::Checkout { "notice.tables" } else { "notice.mod_left_out" };
                let notice = Text::new(key).with("name", source.manifest.name.clone());
                opening.notices.push(notice.with("faults", Faults(faults.clone()).to_string()));
            }
            // The Mods screen tells of the shelf's.
            if source.origin != Origin::Shelf {
                opening.warnings.extend(warnings.iter().chain(clashes).cloned());
            }
        }
        for notice in saved_game.take_notices() {
            if let Notice::NotSaving(error @ StoreError::Save { cause, .. }) = &notice
                && error.needs_mod()
            {
                opening.misfit = Some(cause.to_string());
                if !tell_of_misfit {
                    continue;
                }
            }
            opening.notices.push(notice_text(notice));
        }
        Gd::from_object(Self { shared: Shared::new(saved_game), opening })
    }
}

#[godot_api(secondary)]
impl Adventure {
    /// Opens the save slot at `path`, such as `user://slot-1.json`, with the tables of the folder or zip `overrides` on
    /// top of the game's own (`""` for none). It always gives a game that can be played; [method take_notices] tells of
    /// a damaged save or a broken table.
    #[func]
    fn open(path: GString, overrides: GString) -> Gd<Self> {
        let overrides = (!overrides.is_empty()).then(|| disk_path(&overrides));
        Self::open_on(&path, &stack(&[], overrides.as_slice()), true)
    }

    /// As [method open], on any number of mods. Ask for [method mod_problem] before the adventure goes on.
    #[func]
    fn open_with(path: GString, mods: Gd<Mods>) -> Gd<Self> {
        Self::open_on(&path, &mods.bind().stack, false)
    }

    /// The profile in the slot at `path`, without opening it; `null` if the slot is empty. One that cannot be read
    /// looks new, with rank 0: [method open] tells why.
    #[func]
    fn peek(path: GString) -> Option<Gd<ProfileView>> {
        let (path, content) = (disk_path(&path), own_content());
        let profile = Slot::peek(&path, &content).or_else(|error| {
            let game = error.needs_mod().then(|| Slot::peek_without_adventure(&path, &content));
            Ok(game.ok_or(error)??.map(|game| game.profile().clone()))
        });
        match profile {
            Ok(profile) => profile.map(|profile| ProfileView::of(&content, &profile)),
            Err::<_, StoreError>(_) => Some(Gd::from_object(ProfileView::default())),
        }
    }

    /// Why the game's own tables cannot open the slot at `path`, in a few words for the player; empty if they can.
    #[func]
    fn peek_problem(path: GString) -> GString {
        let (path, content) = (disk_path(&path), own_content());
        let named = Slot::mods_named(&path, &content);
        say(&match Slot::peek(&path, &content) {
            _ if !named.is_empty() => Text::new("slot.mods").with("mods", listed(&named)),
            Ok(_) => return GString::new(),
            Err(error) if error.is_newer() => Text::new("slot.newer"),
            Err(error) if error.needs_mod() => Text::new("slot.needs_mod"),
            Err(_) => Text::new("slot.unreadable"),
        })
    }

    /// What the adventure lacks, for the player; empty if nothing. If it [method is_under_way] it can
    /// [method go_on_without_mods]. Otherwise only the profile was opened, and nothing is saved until the mod is back
    /// or [method drop_adventure] is called.
    #[func]
    fn mod_problem(&self) -> GString {
        let game = self.shared.game();
        say(&match (game.missing_mods(), &self.opening.misfit) {
            ([], None) => return GString::new(),
            ([], Some(cause)) => Text::new("mods.misfit").with("cause", cause.clone()),
            (missing, _) => Text::new("mods.missing").with("count", missing.len() as i32).with("mods", listed(missing)),
        })
    }

    /// The [member ModView.title] of each mod that the adventure is played with, or lacks.
    #[func]
    fn mods_in_use(&self) -> PackedStringArray {
        let game = self.shared.game();
        let present = game.content().mods().iter().filter(|_| game.is_under_way());
        present.chain(game.missing_mods()).map(|each| string(&each.name)).collect()
    }

    /// From now on the adventure does not ask for the mods that it lacks.
    #[func]
    fn go_on_without_mods(&self) {
        self.shared.saved_game.borrow_mut().forget_missing_mods();
    }

    /// Takes the adventure out of the slot at `path`, unpaid, and keeps the profile and a copy of the old save. Returns
    /// why it could not, or `""`. No handle may hold the slot.
    #[func]
    fn drop_adventure(path: GString) -> GString {
        match Slot::drop_adventure(&disk_path(&path), &own_content()) {
            Ok(_) => GString::new(),
            Err(error) => say(&Text::new("slot.not_dropped").with("cause", error.to_string())),
        }
    }

    /// What the player must be told about their save or the tables, in the current language. Each is given once.
    #[func]
    fn take_notices(&mut self) -> PackedStringArray {
        let of_save = self.shared.saved_game.borrow_mut().take_notices().into_iter().map(notice_text);
        self.opening.notices.drain(..).chain(of_save).map(|text| say(&text)).collect()
    }

    /// What in the overrides has no effect, for the player; empty if there is nothing. Unlike a notice, it leaves the
    /// game as it was asked for.
    #[func]
    fn table_warnings(&self) -> GString {
        if self.opening.warnings.is_empty() {
            return GString::new();
        }
        say(&Text::new("notice.table_warnings").with("warnings", Faults(self.opening.warnings.clone()).to_string()))
    }

    /// Where the latest adventure is recorded; empty if this game keeps no replays.
    #[func]
    fn replay_path(&self) -> GString {
        GString::from(&*self.shared.saved_game.borrow().replay_path().unwrap_or_default().to_string_lossy())
    }

    /// Deletes the slot at `path` with its replays. Returns why it could not, or `""`. A slot is refused while any
    /// handle holds it open.
    #[func]
    fn delete_slot(path: GString) -> GString {
        match Slot::delete(&disk_path(&path)) {
            Ok(()) => GString::new(),
            Err(StoreError::InUse { .. }) => say(&Text::new("slot.in_use")),
            Err(error) => say(&Text::new("slot.not_deleted").with("cause", error.to_string())),
        }
    }

    /// Whether the last write of the save failed. Each action tries again.
    #[func]
    fn is_saving_failing(&self) -> bool {
        self.shared.saved_game.borrow().trouble() == Some(SaveTrouble::Failing)
    }

    /// Whether [method open] could not take the slot, so that nothing is saved.
    #[func]
    fn is_saving_off(&self) -> bool {
        self.shared.saved_game.borrow().trouble() == Some(SaveTrouble::Off)
    }

    /// Tries once more to write what could not be written. Returns `false` if leaving now would lose something.
    #[func]
    fn save_pending(&self) -> bool {
        self.shared.saved_game.borrow_mut().save_pending()
    }

    /// Lets go of the slot, so that it can be opened again or deleted. This game goes on, but is no longer saved.
    #[func]
    fn close(&self) {
        self.shared.detach();
    }
}

fn listed(mods: &[ModName]) -> Vec<Text> {
    let named = |ModName { name, version }: &ModName| format!("{name} {version}").trim_end().to_owned();
    mods.iter().map(|each| Text::new("mods.named").with("name", named(each))).collect()
}
