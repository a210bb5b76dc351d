//! One line of any list.

use godot::prelude::*;
use rules::wording::About;

use super::result::ResultView;
use super::thing::Thing;
use crate::convert::string;

record! {
    /// A talent, a recipe, an achievement, an activity, or an entry of the codex or the history.
    Entry {
        /// What the method that acts on it takes.
        id: GString,
        /// Its picture, name and description.
        thing: Option<Gd<Thing>>,
        /// A talent's, in tokens.
        price: i32,
        /// Whether it is learnt, made, earned, found or planned.
        owned: bool,
        /// Why it cannot be had now; empty if it can.
        obstacle: GString,
        /// A talent's place in the tree, from 0.
        column: i32,
        /// A talent's place in the tree, from 0.
        row: i32,
        /// For an entry of the history, the file that [method Playback.open] takes; empty if there is none.
        replay: GString,
        /// The ids of the talents that lead to it.
        requires: PackedStringArray,
        /// For an achievement, the relics, talents and challenges that it opens.
        opens: Array<Gd<Thing>>,
        /// For a talent, `kit`, `service` (it opens a site, an activity or banishing) or `perk`.
        kind: GString,
        /// For a talent, the achievement that it still waits for; otherwise `null`.
        awaits: Option<Gd<Thing>>,
        /// For an entry of the codex that has not been found, the [member Thing.icon] whose outline may be shown.
        silhouette: GString,
        /// For an entry of the history.
        result: Option<Gd<ResultView>>,
    }
}

impl Entry {
    pub fn of(id: &str, about: About, owned: bool) -> Self {
        Self { id: string(id), thing: Some(Thing::of(about)), owned, ..Self::default() }
    }
}
