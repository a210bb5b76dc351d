//! The Godot class `Debugger`.

use godot::prelude::*;
use store::SavedGame;

use crate::adventure::Adventure;
use crate::convert::{cell, string};
use crate::shared::Shared;

/// The inspector and the console of `--debug`. Their text is for developers, and is not translated.
#[derive(GodotClass)]
#[class(init)]
pub struct Debugger {
    shared: Shared,
}

#[godot_api]
impl Debugger {
    /// Attaches to an adventure. From then on that game is never saved, so it pays nothing to the profile.
    #[func]
    fn attach(adventure: Gd<Adventure>) -> Gd<Self> {
        let shared = adventure.bind().shared.clone();
        shared.detach();
        Gd::from_object(Self { shared })
    }

    /// A cell of the board with its hidden parts; empty outside a battle.
    #[func]
    fn cell(&self, at: Vector2i) -> GString {
        string(self.shared.game().inspect_cell(cell(at)).unwrap_or_default())
    }

    /// The random streams in use.
    #[func]
    fn streams(&self) -> GString {
        string(self.shared.game().inspect_streams().unwrap_or_default())
    }

    /// The events of the last action, one to a line, as `dsweep play` prints them.
    #[func]
    fn events(&self) -> GString {
        let saved_game = self.shared.saved_game.borrow();
        let lines = saved_game.last_events().iter().filter_map(|event| serde_json::to_string(event).ok());
        string(lines.collect::<Vec<_>>().join("\n"))
    }

    /// Runs `give ITEM_OR_RELIC`, `level NUMBER` or `react ELEMENT ELEMENT`. Returns why not, or an empty string.
    #[func]
    fn command(&self, line: GString) -> GString {
        let mut game = self.shared.game().clone();
        let failure = game.command(&line.to_string()).err();
        self.shared.saved_game.replace(SavedGame::unsaved(game));
        string(failure.map(|error| error.to_string()).unwrap_or_default())
    }
}
