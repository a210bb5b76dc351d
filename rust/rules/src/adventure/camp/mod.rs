//! The camp: plan, carry out, grow. Its outcome is a pure function of the adventure and the plan.

mod activities;

pub(crate) use activities::{carry_out, do_activity, is_offered, unmet};

use crate::adventure::journey::Journey;
use crate::adventure::next::Next;
use crate::arithmetic::count;
use crate::content::{Activity, Content, Deed, Id, Quantity, Venue};
use crate::protocol::{Action, Change, Event, Refusal, require};

/// The most slots that perks can bring a camp to.
pub(crate) const MOST_SLOTS: i32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Camp {
    pub slots: i32,
    /// At a campfire, and not between levels.
    pub wayside: bool,
    pub plan: Vec<Id<Activity>>,
    /// What each slot came to; `None` until the plan is carried out.
    pub result: Option<Vec<Vec<Change>>>,
}

impl Camp {
    pub fn between_levels(content: &Content, journey: &mut Journey, events: &mut Vec<Event>) -> Self {
        let rules = &content.numbers.camp;
        journey.do_plain_deeds(content, [Deed::Ease(rules.relief)]);
        let slots = rules.slots + journey.explorer.quantity(content, Quantity::CampSlots);
        Self { wayside: false, ..Self::wayside(slots, events) }
    }

    pub fn wayside(slots: i32, events: &mut Vec<Event>) -> Self {
        events.push(Event::CampMade);
        Self { slots: slots.clamp(1, MOST_SLOTS), wayside: true, plan: Vec::new(), result: None }
    }

    pub fn check(&self, content: &Content, journey: &Journey, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Leave => Ok(()),
            Action::Plan { .. } | Action::Unplan { .. } | Action::Rest if self.result.is_some() => {
                Err(Refusal::AlreadyRested)
            }
            Action::Plan { activity } => {
                require(content.has(activity) && is_offered(content, journey, activity), Refusal::NoSuchChoice)?;
                require(self.plan.len() < count(self.slots), Refusal::PlanFull)?;
                let mut then = journey.clone();
                carry_out(content, &mut then, &self.plan);
                require(unmet(content, &then, activity).is_empty(), Refusal::ChoiceClosed)
            }
            Action::Unplan { slot } => require(usize::from(slot) < self.plan.len(), Refusal::NothingPlanned),
            Action::Rest => require(!self.plan.is_empty(), Refusal::NothingPlanned),
            _ => Err(Refusal::WrongScreen),
        }
    }

    /// Every action that might be accepted.
    pub fn candidates(&self, content: &Content) -> Vec<Action> {
        let plans = content.activities.keys().map(|&activity| Action::Plan { activity });
        let unplans = (0..=u8::MAX).take(self.plan.len()).map(|slot| Action::Unplan { slot });
        plans.chain([Action::Rest]).chain(unplans).chain([Action::Leave]).collect()
    }

    pub fn apply(&mut self, content: &Content, journey: &mut Journey, action: Action, events: &mut Vec<Event>) -> Next {
        match action {
            Action::Plan { activity } => self.plan.push(activity),
            Action::Unplan { slot } => {
                self.plan.remove(slot.into());
                // A later activity may have been paid for by this one.
                self.plan = carry_out(content, &mut journey.clone(), &self.plan).0;
            }
            Action::Rest => {
                let (done, outcome) = carry_out(content, journey, &self.plan);
                if content.numbers.switches.remember {
                    journey.story.did.clone_from(&done);
                }
                self.plan = done;
                self.result = Some(outcome);
            }
            _ => {
                match self.result {
                    Some(_) => journey.story.scenes.extend(journey.scenes_due(content)),
                    None => journey.story.did.clear(),
                }
                return if self.wayside { Next::LeaveSite } else { Next::DueEvent(Venue::Camp) };
            }
        }
        events.push(if self.result.is_some() { Event::Rested } else { Event::PlanChanged });
        Next::Stay
    }
}
