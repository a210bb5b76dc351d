//! Anything with a picture, a name and a description.

use godot::prelude::*;
use rules::content::UseTiming;
use rules::wording::{About, Gauge, Text};
use rules::{Action, Explorer, Game};

use super::describer::Describer;
use super::relic::RelicView;
use super::reply::obstacle;
use crate::convert::{say, say_if_any, say_if_worded, say_lines, string};

record! {
    /// Something with a picture, a name and a description: a relic, an item, a status, a reward, an intent.
    Thing {
        /// `kind.id`; its picture is `art/icons/kind/id.svg`.
        icon: GString,
        /// Its name.
        title: GString,
        /// What it does, with the numbers of its table entry.
        text: GString,
        /// The text without its glossary. For a relic, it leaves out the curse and the state too.
        gist: GString,
        /// The lines of the text that only explain a status or a reaction that it names.
        glossary: GString,
        /// The line of the glossary that names a reaction to try it in; empty for most.
        combo: GString,
        /// A line of colour for a relic, an item, an enemy or a knack; empty if the strings have none.
        flavour: GString,
        /// How many there are, such as shards or stacks; 0 where that means nothing.
        count: i32,
        /// The most that count; 0 for no limit.
        cap: i32,
        /// For a held relic that acts on every n-th occasion, how far it has counted, such as `2/4`; otherwise empty.
        progress: GString,
        /// For a relic, its description in parts; otherwise `null`.
        relic: Option<Gd<RelicView>>,
    }
}

impl Thing {
    pub fn of(about: About) -> Gd<Self> {
        Self::counted(about, 0, 0)
    }

    pub fn gauges(gauges: Vec<Gauge>) -> Array<Gd<Self>> {
        gauges.into_iter().map(|(about, count, cap)| Self::counted(about, count, cap)).collect()
    }

    pub fn counted(about: About, count: i32, cap: i32) -> Gd<Self> {
        let (gist, glossary) = gist_and_glossary(&about.lines);
        let text = if glossary.is_empty() { gist.clone() } else { say_lines(&about.lines) };
        let combo = about.lines.iter().skip(1).find(|line| line.key == "about.reaction");
        Gd::from_object(Self {
            combo: say_if_any(combo),
            flavour: about.flavour().as_ref().map(say_if_worded).unwrap_or_default(),
            icon: string(about.icon),
            title: say(&about.name),
            text,
            gist,
            glossary,
            count,
            cap,
            progress: GString::new(),
            relic: None,
        })
    }
}

/// The first line is never of the glossary, as a status or a reaction begins with its own definition.
pub(super) fn gist_and_glossary(lines: &[Text]) -> (GString, GString) {
    let (mut gist, mut glossary) = (Vec::new(), Vec::new());
    for line in lines {
        if gist.is_empty() || !matches!(line.key.as_str(), "about.status" | "about.reaction") {
            gist.push(line.clone());
        } else if !glossary.contains(line) {
            glossary.push(line.clone());
        }
    }
    (say_lines(&gist), say_lines(&glossary))
}

record! {
    /// A piece of a text, from [method Keywords.runs].
    TextRun {
        /// Plain text.
        words: GString,
        /// The key of the keyword's name, such as `keyword.focus` or `status.fire`; empty between keywords.
        keyword: GString,
        /// The keyword's picture, as [member Thing.icon].
        icon: GString,
    }
}

record! {
    /// An item in the bag. Its slot is its index there.
    ItemView {
        /// The item.
        thing: Option<Gd<Thing>>,
        /// Whether it is a tool, which acts at once while digging.
        is_tool: bool,
        /// Whether it is chosen for this round's settlement.
        chosen: bool,
        /// Whether [method Battle.use_item] would take it now.
        usable: bool,
        /// Why not; empty if it would.
        obstacle: GString,
        /// Whether it is past the bag's slots, and so is left behind after the settlement.
        overflows: bool,
        /// Whether [method Adventure.drop_item] would take it.
        droppable: bool,
    }
}

impl ItemView {
    pub fn bag(game: &Game, describer: Describer, explorer: &Explorer) -> Array<Gd<Self>> {
        let content = game.content();
        let item = |(slot, carried): (u8, &rules::Carried)| Self {
            thing: Some(describer.thing(carried.item)),
            is_tool: content[carried.item].use_timing == UseTiming::Dig,
            chosen: carried.chosen,
            usable: game.check(Action::Use { slot }).is_ok(),
            obstacle: obstacle(game.check(Action::Use { slot })),
            droppable: game.check(Action::Drop { slot }).is_ok(),
            overflows: i32::from(slot) >= content.numbers.bag_slots,
        };
        (0..=u8::MAX).zip(&explorer.bag).map(item).map(Gd::from_object).collect()
    }
}
