//! What a relic has beyond any other thing.

use godot::prelude::*;
use rules::Explorer;
use rules::content::{Id, Relic};
use rules::wording::{self, Text};

use super::describer::Describer;
use super::thing::Thing;
use crate::convert::{name_of, say_if_worded, string};

record! {
    /// A relic's description in its parts. [member Thing.text] is its effects, curse and state together.
    RelicView {
        /// What [method Adventure.temper] and the like take.
        id: GString,
        /// `common`, `rare`, `epic`, `legendary` or `innate`.
        rarity: GString,
        /// The builds that it suits, the best first.
        builds: Array<Gd<Thing>>,
        /// What it does, in the form that it has.
        effects: GString,
        /// A line for each harm of its curse; empty if it has none, or once that is lifted.
        curse: GString,
        /// What a held relic has counted, and how often it is echoed; otherwise empty.
        state: GString,
        /// A line of colour; empty if the strings have none.
        flavour: GString,
        /// Whether it has its stronger form.
        tempered: bool,
        /// Those that a held relic has gathered; -1 if it gathers none.
        charges: i32,
    }
}

impl RelicView {
    pub(super) fn form(describer: Describer, id: Id<Relic>, tempered: bool, cursed: bool) -> Self {
        let lines = |cursed| wording::relic_form(describer.content, id, tempered, cursed).lines;
        let (effects, relic) = (lines(false), &describer.content[id]);
        let whole = if cursed && relic.curse.is_some() { lines(true) } else { Vec::new() };
        Self {
            id: string(id.as_str()),
            rarity: name_of(relic.rarity),
            builds: relic.tags.iter().map(|&build| describer.thing(build)).collect(),
            curse: describer.lines(whole.into_iter().skip(effects.len())),
            effects: describer.lines(effects),
            state: GString::new(),
            flavour: say_if_worded(&Text::new(format!("{}.flavour", id.key()))),
            tempered,
            charges: -1,
        }
    }

    /// `whole` is its description: that of its form, and then its state.
    pub(super) fn held(describer: Describer, explorer: &Explorer, id: Id<Relic>, whole: &[Text]) -> Self {
        let content = describer.content;
        let (tempered, cursed) = (explorer.tempered.contains(&id), explorer.curse_of(content, id).is_some());
        let of_form = wording::relic_form(content, id, tempered, cursed).lines.len();
        Self {
            state: describer.lines(whole.iter().skip(of_form).cloned()),
            charges: wording::relic_charges(content, explorer, id).unwrap_or(-1),
            ..Self::form(describer, id, tempered, cursed)
        }
    }
}
