//! Events, mechanisms and the stone door.

use godot::prelude::*;
use rules::content::Venue;
use rules::view::View;
use rules::wording::{self, ChoiceText, Stakes};
use rules::{Change, Subject};

use super::describer::Describer;
use super::puzzle::PuzzleView;
use super::stakes::{StakeView, StakesView};
use super::thing::Thing;
use crate::convert::{say, say_if_any, string};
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
        /// All that the choice brought and cost.
        changes: Array<Gd<StakeView>>,
        /// The text of [member thing], without the sentence that lists the changes.
        story: GString,
        /// Whether it is an event that comes at the camp.
        at_camp: bool,
        /// For the event of a route, the site at which it is met, as a [member Thing.icon]; otherwise empty.
        site: GString,
        /// For a mechanism that is a puzzle; otherwise `null`. Its choices are then only the ways round it.
        puzzle: Option<Gd<PuzzleView>>,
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
        /// The text in brief: what is certain, and then each way that it may turn out.
        stakes: Array<Gd<StakesView>>,
        /// Whether what it brings is unknown until it has once been taken.
        hidden: bool,
    }
}

impl ChoiceView {
    pub(super) fn of(describer: Describer, subject: Subject, choice: &rules::view::ChoiceView) -> Gd<Self> {
        let ChoiceText { title, lines, obstacle } = wording::choice(describer.content, subject, choice);
        Gd::from_object(Self {
            title: say(&title),
            text: describer.lines(lines),
            obstacle: say_if_any(obstacle.as_ref()),
            stakes: StakesView::all(describer, Stakes::of_choice(describer.content, choice)),
            hidden: choice.terms.hidden,
        })
    }
}

impl EncounterView {
    pub(super) fn of(describer: Describer, view: &View) -> Option<Gd<Self>> {
        let (content, encounter) = (describer.content, view.encounter.as_ref()?);
        let choices = encounter.choices.iter().map(|choice| ChoiceView::of(describer, encounter.subject, choice));
        let gains =
            encounter.resolution.iter().flat_map(|resolution| &resolution.changes).filter_map(|change| match change {
                Change::Gained(ware) => Some(describer.ware(*ware)),
                _ => None,
            });
        let outcome = encounter.resolution.map(|resolution| ChoiceResult::of(resolution.succeeded).name());
        let changes = encounter.resolution.iter().flat_map(|resolution| &resolution.changes);
        let about = wording::encounter(content, encounter, &view.clues);
        let venue = if let Subject::Event(event) = encounter.subject { Some(content[event].at) } else { None };
        let site = view.route.filter(|_| venue == Some(Venue::Route)).and_then(|(route, _)| content[route].on_the_way);
        Some(Gd::from_object(Self {
            changes: changes.map(|&change| StakeView::of_change(describer, change)).collect(),
            story: describer.lines(about.lines.iter().filter(|line| line.key != "encounter.changes").cloned()),
            at_camp: venue == Some(Venue::Camp),
            site: site.map(|site| string(site.key())).unwrap_or_default(),
            thing: Some(describer.about(about)),
            choices: choices.collect(),
            outcome: outcome.unwrap_or_default(),
            gains: gains.collect(),
            puzzle: PuzzleView::of(describer, encounter),
        }))
    }
}
