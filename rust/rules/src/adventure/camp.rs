//! The camp: plan, carry out, grow. Its outcome is a pure function of the adventure and the plan.

use serde::{Deserialize, Serialize};

use super::{Adventure, Change, Stage};
use crate::arithmetic::{count, percent};
use crate::content::{Activity, Choice, Condition, Content, Deed, Id, Quantity, Venue};
use crate::refusal::require;
use crate::{Action, Event, Refusal};

/// The most slots that perks can bring a camp to.
pub(super) const MOST_SLOTS: i32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Camp {
    pub slots: i32,
    /// At a campfire, and not between levels.
    pub wayside: bool,
    pub plan: Vec<Id<Activity>>,
    /// What each slot came to; `None` until the plan is carried out.
    pub result: Option<Vec<Vec<Change>>>,
}

impl Adventure {
    pub(super) fn make_camp(&mut self, content: &Content, events: &mut Vec<Event>) {
        let rules = &content.numbers.camp;
        self.grow(content, Deed::Ease(rules.relief));
        self.pitch(rules.slots + self.explorer.quantity(content, Quantity::CampSlots), false, events);
    }

    pub(super) fn pitch(&mut self, slots: i32, wayside: bool, events: &mut Vec<Event>) {
        self.stage = Stage::Camp(Camp { slots: slots.clamp(1, MOST_SLOTS), wayside, plan: Vec::new(), result: None });
        events.push(Event::CampMade);
    }

    /// What keeps the explorer from an activity as things stand.
    pub fn unmet(&self, content: &Content, activity: Id<Activity>) -> Vec<Condition> {
        let Activity { when, costs, .. } = content[activity].clone();
        let asker = self.asker(content, false);
        Choice { when, costs, ..Choice::default() }.needs().filter(|need| !asker.holds(need)).collect()
    }

    /// Does an activity after those `before` it in the same camp.
    pub fn pursue(&mut self, content: &Content, activity: Id<Activity>, before: &[Id<Activity>]) -> Vec<Change> {
        let repeats = before.iter().filter(|&&done| done == activity).count();
        let share = (0..repeats).fold(100, |share, _| percent(share, content.numbers.camp.repeat_percent));
        let training = percent(share, self.explorer.growth.training_percent(content));
        let Activity { costs, gains, .. } = &content[activity];
        let gains = gains.iter().filter_map(|&gain| {
            Some(match gain {
                Deed::Train { attribute, points } => Deed::Train { attribute, points: percent(points, training) },
                Deed::Heal(amount) => Deed::Heal(percent(amount, share)),
                Deed::Gold(amount) => Deed::Gold(percent(amount, share)),
                Deed::Torch(amount) => Deed::Torch(percent(amount, share)),
                Deed::Ease(amount) => Deed::Ease(percent(amount, share)),
                Deed::Cheer(amount) => Deed::Cheer(percent(amount, share)),
                _ => return (repeats == 0).then_some(gain),
            })
        });
        // The tables let no activity draw anything, so the stream is never read.
        let rng = &mut self.stream("camp");
        costs.iter().copied().chain(gains).filter_map(|deed| self.undergo(content, deed, false, rng)).collect()
    }

    /// Does each activity that can be done when its turn comes, and returns those with what they came to.
    pub fn carry_out(&mut self, content: &Content, plan: &[Id<Activity>]) -> (Vec<Id<Activity>>, Vec<Vec<Change>>) {
        let (mut done, mut outcome) = (Vec::new(), Vec::new());
        for &activity in plan {
            if self.unmet(content, activity).is_empty() {
                outcome.push(self.pursue(content, activity, &done));
                done.push(activity);
            }
        }
        (done, outcome)
    }

    pub(super) fn check_camp(&self, content: &Content, camp: &Camp, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Leave => Ok(()),
            Action::Plan { .. } | Action::Unplan { .. } | Action::Rest if camp.result.is_some() => {
                Err(Refusal::AlreadyRested)
            }
            Action::Plan { activity } => {
                require(content.has(activity), Refusal::NoSuchChoice)?;
                require(camp.plan.len() < count(camp.slots), Refusal::PlanFull)?;
                let mut then = self.clone();
                then.carry_out(content, &camp.plan);
                require(then.unmet(content, activity).is_empty(), Refusal::ChoiceClosed)
            }
            Action::Unplan { slot } => require(usize::from(slot) < camp.plan.len(), Refusal::NothingPlanned),
            Action::Rest => require(!camp.plan.is_empty(), Refusal::NothingPlanned),
            _ => Err(Refusal::WrongScreen),
        }
    }

    pub(super) fn camp(&mut self, content: &Content, action: Action, events: &mut Vec<Event>) {
        let Stage::Camp(mut camp) = std::mem::replace(&mut self.stage, Stage::Map) else { return };
        match action {
            Action::Plan { activity } => camp.plan.push(activity),
            Action::Unplan { slot } => {
                camp.plan.remove(slot.into());
                // A later activity may have been paid for by this one.
                camp.plan = self.clone().carry_out(content, &camp.plan).0;
            }
            Action::Rest => {
                let (done, outcome) = self.carry_out(content, &camp.plan);
                (camp.plan, camp.result) = (done, Some(outcome));
            }
            _ if camp.wayside => return self.leave_site(content, events),
            _ => return self.meet_what_is_due(content, Venue::Camp, events),
        }
        events.push(if camp.result.is_some() { Event::Rested } else { Event::PlanChanged });
        self.stage = Stage::Camp(camp);
    }
}

impl Camp {
    pub fn candidates(&self, content: &Content) -> Vec<Action> {
        let plans = content.activities.keys().map(|&activity| Action::Plan { activity });
        let unplans = (0..=u8::MAX).take(self.plan.len()).map(|slot| Action::Unplan { slot });
        plans.chain([Action::Rest]).chain(unplans).chain([Action::Leave]).collect()
    }
}
