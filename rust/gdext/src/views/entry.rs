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
        /// For an entry of the history.
        result: Option<Gd<ResultView>>,
    }
}

impl Entry {
    pub fn of(id: &str, about: About, owned: bool) -> Self {
        Self { id: string(id), thing: Some(Thing::of(about)), owned, ..Self::default() }
    }
}
