//! The explorers to choose from.

use godot::prelude::*;
use rules::Content;
use rules::content::{ExplorerKind, Id};
use rules::wording::Describe;

use crate::convert::{say, say_lines, string};

record! {
    /// An explorer that an adventure can start with.
    ExplorerView {
        /// For [method Adventure.start_as]. It also names the scene in `art/creatures/`.
        id: GString,
        /// The explorer's name.
        title: GString,
        /// How the explorer plays, with the numbers of the tables.
        text: GString,
    }
}

impl ExplorerView {
    pub fn all(content: &Content) -> Array<Gd<Self>> {
        let mut kinds: Vec<_> = content.explorers.keys().copied().collect();
        kinds.sort_by_key(|&kind| kind != content.numbers.explorer);
        let view = |kind: Id<ExplorerKind>| {
            let about = kind.about(content);
            Self { id: string(kind.as_str()), title: say(&about.name), text: say_lines(&about.lines) }
        };
        kinds.into_iter().map(view).map(Gd::from_object).collect()
    }
}
