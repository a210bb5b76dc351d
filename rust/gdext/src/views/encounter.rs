//! Events, mechanisms and the stone door.

use godot::prelude::*;
use rules::Change;
use rules::view::View;
use rules::wording::{self, ChoiceText};

use super::describer::Describer;
use super::thing::Thing;
use crate::convert::say;
use crate::names::ChoiceResult;

record! {
    /// An event, a mechanism or the stone door.
    EncounterView {
        /// Its picture and title, with the scene as its text or, after the choice, the result.
        thing: Option<Gd<Thing>>,
        /// One to six, for [method Adventure.choose]. After the choice there is one, which goes on.
        choices: Array<Gd<ChoiceView>>,
        /// `success` or `failure`; empty until the choice is made.
        outcome: GString,
        /// What the choice brought.
        gains: Array<Gd<Thing>>,
    }
}

record! {
    /// One choice of an encounter.
    ChoiceView {
        /// Its label.
        title: GString,
        /// What it costs and may bring, with the numbers of the tables; a line for each outcome.
        text: GString,
        /// Why it is closed; empty if it is open.
        obstacle: GString,
    }
}

impl EncounterView {
    pub(super) fn of(describer: Describer, view: &View) -> Option<Gd<Self>> {
        let (content, encounter) = (describer.content, view.encounter.as_ref()?);
        let choices = encounter.choices.iter().map(|choice| {
            let ChoiceText { title, lines, obstacle } = wording::choice(content, encounter.subject, choice);
            ChoiceView {
                title: say(&title),
                text: describer.lines(lines),
                obstacle: obstacle.as_ref().map(say).unwrap_or_default(),
            }
        });
        let gains =
            encounter.resolution.iter().flat_map(|resolution| &resolution.changes).filter_map(|change| match change {
                Change::Gained(ware) => Some(describer.ware(*ware)),
                _ => None,
            });
        let outcome = encounter.resolution.map(|resolution| ChoiceResult::of(resolution.succeeded).name());
        Some(Gd::from_object(Self {
            thing: Some(describer.about(wording::encounter(content, encounter, &view.clues))),
            choices: choices.map(Gd::from_object).collect(),
            outcome: outcome.unwrap_or_default(),
            gains: gains.collect(),
        }))
    }
}
