//! A game from a save and into one, and the mods that the save names.

use std::sync::Arc;

use super::Game;
use crate::content::{Content, ModName};
use crate::save::{self, Contents, SaveError};

impl Game {
    /// The adventure goes on with the edition that it began on, under the overrides of `content`. It opens without a
    /// mod that it names, unless it holds one of that mod's entries: see [`Self::missing_mods`].
    pub fn from_save(content: Arc<Content>, bytes: &[u8]) -> Result<Self, SaveError> {
        Ok(Self::holding(save::read(&content, bytes)?, content))
    }

    /// The profile alone, for a save whose adventure these tables cannot hold.
    pub fn from_save_without_adventure(content: Arc<Content>, bytes: &[u8]) -> Result<Self, SaveError> {
        Ok(Self::holding(save::read_without_adventure(bytes)?, content))
    }

    fn holding(Contents { profile, adventure, mods }: Contents, content: Arc<Content>) -> Self {
        let game = Self { missing_mods: content.lacking(mods), ..Self::new(content, profile) };
        match adventure {
            Some((adventure, content)) => Self { content, adventure: Some(adventure), ..game },
            None => game,
        }
    }

    pub fn to_save(&self) -> String {
        let named = self.content.mods().iter().chain(&self.missing_mods);
        let mods = if self.is_under_way() { named.cloned().collect() } else { Vec::new() };
        save::write(&self.profile, self.adventure.as_ref(), self.content.numbers.edition, mods)
    }

    /// Gives the profile and every new adventure other tables. The present adventure keeps its own.
    pub fn set_profile_content(&mut self, content: Arc<Content>) {
        if self.adventure.is_none() {
            self.content = content.clone();
        }
        self.profile_content = content;
    }

    /// The mods that the saved adventure was played with, and that these tables lack. Saves go on naming them.
    pub fn missing_mods(&self) -> &[ModName] {
        &self.missing_mods
    }

    /// From now on the adventure needs only the mods that it has.
    pub fn forget_missing_mods(&mut self) {
        self.missing_mods.clear();
    }
}
