//! What a site holds, and the choices that it gives.

use serde::{Deserialize, Serialize};

use super::door;
use crate::adventure::journey::Journey;
use crate::adventure::map::DIGITS;
use crate::arithmetic::percent;
use crate::content::{Choice, Content, Deed, Holds, Id, Mechanism, Supply, Venue};
use crate::protocol::Subject;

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
}

/// `None` if the tables have nothing that fits.
pub(crate) fn draw_subject(content: &Content, journey: &Journey, holds: Holds, dark: bool) -> Option<Subject> {
    match holds {
        Holds::Event => return super::events::draw(content, journey, dark).map(Subject::Event),
        Holds::Route => return journey.due_event(content, Venue::Route, dark).map(Subject::Event),
        Holds::Mechanism | Holds::Door => {}
    }
    let rng = &mut journey.stream("subject");
    let situation = journey.situation(content, dark);
    let fits = |it: &&Mechanism| it.chance.is_none() == (holds == Holds::Door) && situation.all(&it.when);
    let fitting: Vec<_> = content.mechanisms.values().filter(fits).collect();
    rng.pick(&fitting).map(|mechanism| Subject::Mechanism(mechanism.id))
}

pub(super) fn ways_past(
    content: &Content,
    journey: &Journey,
    mechanism: &Mechanism,
    dark: bool,
) -> Vec<(Label, Choice)> {
    let darkness = &content.numbers.darkness;
    let cost = |&deed: &Deed| match deed {
        Deed::Hurt(health) if dark => Deed::Hurt(percent(health, darkness.hurt_percent)),
        _ => deed,
    };
    let attempt = |chance| Choice {
        chance,
        success: mechanism.success.iter().map(cost).chain(mechanism.reward.iter().copied()).collect(),
        failure: mechanism.failure.iter().map(cost).collect(),
        ..Choice::default()
    };
    let mut choices = Vec::new();
    if let Some(supply) = mechanism.helps {
        let helped =
            Choice { costs: vec![Deed::Spend(supply)], success: mechanism.reward.clone(), ..Choice::default() };
        choices.push((Label::Supply(supply), helped));
    }
    if let Some(chance) = mechanism.chance {
        choices.push((Label::Attempt, attempt(chance.saturating_sub(if dark { darkness.chance_lost } else { 0 }))));
    } else {
        for code in door::codes(journey) {
            choices.push((Label::Code(code), attempt(door::odds_of(journey, code))));
        }
    }
    choices.push((Label::Leave, Choice::default()));
    choices
}
