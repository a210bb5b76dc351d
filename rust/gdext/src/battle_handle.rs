//! What `Battle` and `Board` hold of the game.

use std::cell::Ref;

use godot::prelude::*;
use rules::view::Screen;
use rules::{Action, Game, Refusal};

use crate::shared::Shared;
use crate::views::Reply;

/// A handle on one battle. Once that is over it refuses, even while another is fought.
#[derive(Clone, Default)]
pub struct BattleHandle {
    shared: Shared,
    mark: Option<(u32, u32)>,
}

impl BattleHandle {
    /// `None` unless a battle is being fought.
    pub fn on(shared: &Shared) -> Option<Self> {
        Some(Self { mark: Some(mark_of(&shared.game())?), shared: shared.clone() })
    }

    pub fn game(&self) -> Option<Ref<'_, Game>> {
        (self.mark.is_some() && self.mark == mark_of(&self.shared.game())).then(|| self.shared.game())
    }

    pub fn act(&self, action: Action) -> Gd<Reply> {
        if self.game().is_some() { self.shared.act(action) } else { Reply::refused(&Refusal::WrongScreen) }
    }
}

/// The battle that is being fought, as something that no other battle of this game has.
fn mark_of(game: &Game) -> Option<(u32, u32)> {
    let view = game.view().filter(|view| view.screen == Screen::Battle)?;
    Some((game.profile().adventures, view.record.battles_won.saturating_add(view.record.battles_fled)))
}
