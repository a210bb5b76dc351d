//! The explorers to choose from.

use godot::prelude::*;
use rules::content::{ExplorerKind, Id};
use rules::wording::{self, Describe, Text};
use rules::{Content, Profile};

use crate::convert::{say, say_if_worded, say_lines, string};

record! {
    /// An explorer that an adventure can start with.
    ExplorerView {
        /// For [member Departure.explorer]. It also names the scene in `art/creatures/`.
        id: GString,
        /// The explorer's name.
        title: GString,
        /// How the explorer plays, with the numbers of the tables.
        text: GString,
        /// A line about who they are; empty if the strings have none.
        quirk: GString,
        /// What they say as they first set out; empty if the strings have nothing.
        intro: GString,
        /// Why a fresh adventure cannot start with this explorer; empty if it can. Other kinds always can.
        obstacle: GString,
    }
}

impl ExplorerView {
    pub fn all(content: &Content, profile: &Profile) -> Array<Gd<Self>> {
        let mut kinds: Vec<_> = content.explorers.keys().copied().collect();
        let opens = |kind| Profile::default().awaits(content, |rank| rank.explorers.contains(&kind));
        kinds.sort_by_key(|&kind| (kind != content.numbers.explorer, opens(kind)));
        let view = |kind: Id<ExplorerKind>| {
            let about = kind.about(content);
            let awaited = profile.awaits(content, |rank| rank.explorers.contains(&kind));
            let obstacle = awaited.map(|rank| say(&wording::awaits(rank))).unwrap_or_default();
            let own = |part| say_if_worded(&Text::new(format!("{}.{part}", kind.key())));
            Self {
                id: string(kind.as_str()),
                title: say(&about.name),
                text: say_lines(&about.lines),
                quirk: own("quirk"),
                intro: own("intro"),
                obstacle,
            }
        };
        kinds.into_iter().map(view).map(Gd::from_object).collect()
    }
}
