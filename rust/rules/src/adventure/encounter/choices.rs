//! What a site holds, and the choices that it gives.

use serde::{Deserialize, Serialize};

use super::door;
use crate::adventure::journey::Journey;
use crate::adventure::map::DIGITS;
use crate::arithmetic::percent;
use crate::content::{Choice, Content, Deed, Holds, Id, Mechanism, Supply, Venue};
use crate::protocol::Subject;
use crate::puzzles::Answer;

/// What a choice is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Label {
    /// An event's choice, from 1.
    Numbered(u8),
    Supply(Id<Supply>),
    /// A mechanism without its supply.
    Attempt,
    Code([u8; DIGITS]),
    /// Leaves a mechanism for later.
    Leave,
    /// The one choice after a result.
    GoOn,
    /// A puzzle was set so. It is never one of the choices.
    Answer(Answer),
}

/// `None` if the tables have nothing that fits.
pub(crate) fn draw_subject(content: &Content, journey: &Journey, holds: Holds, dark: bool) -> Option<Subject> {
    match holds {
        Holds::Event => return super::events::draw(content, journey, dark).map(Subject::Event),
        Holds::Route => return journey.due_event(content, Venue::Route, dark).map(Subject::Event),
        Holds::Mechanism | Holds::Door => {}
    }
    if let Some(riddle) = journey.map.riddle_at(journey.map.at) {
        return Some(Subject::Mechanism(riddle.mechanism));
    }
    let rng = &mut journey.stream("subject");
    let situation = journey.situation(content, dark);
    let fits = |it: &&Mechanism| it.stands_at() == holds && situation.all(&it.when);
    let mut fitting: Vec<_> = content.mechanisms.values().filter(fits).collect();
    // The map has given the puzzles their share of the sites already.
    if fitting.iter().any(|it| it.puzzle.is_none()) {
        fitting.retain(|it| it.puzzle.is_none());
    }
    rng.pick(&fitting).map(|mechanism| Subject::Mechanism(mechanism.id))
}

/// What a try at a mechanism brings, without its supply.
pub(super) fn attempt(content: &Content, mechanism: &Mechanism, dark: bool) -> Choice {
    let cost = |&deed: &Deed| match deed {
        Deed::Hurt(health) if dark => Deed::Hurt(percent(health, content.numbers.darkness.hurt_percent)),
        _ => deed,
    };
    Choice {
        success: mechanism.success.iter().map(cost).chain(mechanism.reward.iter().copied()).collect(),
        failure: mechanism.failure.iter().map(cost).collect(),
        ..Choice::default()
    }
}

pub(super) fn ways_past(
    content: &Content,
    journey: &Journey,
    mechanism: &Mechanism,
    dark: bool,
) -> Vec<(Label, Choice)> {
    let darkness = &content.numbers.darkness;
    let attempt = |chance| Choice { chance, ..attempt(content, mechanism, dark) };
    let mut choices = Vec::new();
    if let Some(supply) = mechanism.helps {
        let helped =
            Choice { costs: vec![Deed::Spend(supply)], success: mechanism.reward.clone(), ..Choice::default() };
        choices.push((Label::Supply(supply), helped));
    }
    if let Some(chance) = mechanism.chance {
        choices.push((Label::Attempt, attempt(chance.saturating_sub(if dark { darkness.chance_lost } else { 0 }))));
    } else if mechanism.puzzle.is_none() {
        for code in door::codes(journey) {
            choices.push((Label::Code(code), attempt(door::odds_of(journey, code))));
        }
    }
    choices.push((Label::Leave, Choice::default()));
    choices
}
