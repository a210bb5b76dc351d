//! The Godot class `Trials`.

use godot::prelude::*;

use crate::adventure::Adventure;
use crate::convert::string;
use crate::shared::Shared;
use crate::views::{TrialResultView, TrialView};

/// A profile's trials: single set rounds, in order, each won by one idea.
#[derive(GodotClass)]
#[class(init)]
pub struct Trials {
    shared: Shared,
}

#[godot_api]
impl Trials {
    /// Those of this game's profile.
    #[func]
    fn of(adventure: Gd<Adventure>) -> Gd<Self> {
        Gd::from_object(Self { shared: adventure.bind().shared.clone() })
    }

    /// Every trial, in order.
    #[func]
    fn list(&self) -> Array<Gd<TrialView>> {
        TrialView::all(&self.shared.game())
    }

    /// An attempt at the trial with this [member TrialView.id]: a game of its own, in a battle that ends with its first
    /// settlement. A win is saved to the profile by then. `null` if the trial is locked, or cannot be set up.
    #[func]
    fn begin(&self, id: GString) -> Option<Gd<Adventure>> {
        let game = self.shared.game();
        let attempt = game.begin_trial(game.profile_content().id(&id.to_string())?).ok()?;
        Some(Adventure::on(self.shared.for_trial(attempt)))
    }

    /// The ids of those that should be played before this battle, each to introduce a rune.
    #[func]
    fn introductions(&self) -> PackedStringArray {
        self.shared.game().introductions().into_iter().map(|id| string(id.as_str())).collect()
    }

    /// The id of the trial to offer after this one; empty if no other is left to win.
    #[func]
    fn after(&self, id: GString) -> GString {
        let game = self.shared.game();
        let content = game.profile_content();
        let next = content.id(&id.to_string()).and_then(|id| game.profile().trial_after(content, id));
        next.map(|id| string(id.as_str())).unwrap_or_default()
    }

    /// How an attempt has ended; `null` until its round is settled.
    #[func]
    fn result(attempt: Gd<Adventure>) -> Option<Gd<TrialResultView>> {
        let result = attempt.bind().shared.game().trial_result();
        result.map(TrialResultView::of)
    }
}
