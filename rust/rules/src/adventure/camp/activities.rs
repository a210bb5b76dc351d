//! What a camp's activities need, and what they come to.

use crate::adventure::journey::Journey;
use crate::arithmetic::percent;
use crate::content::{Activity, Choice, Condition, Content, Deed, Id};
use crate::protocol::Change;

/// Whether the camp has it for this explorer at all.
pub(crate) fn is_offered(content: &Content, journey: &Journey, activity: Id<Activity>) -> bool {
    !content[activity].taught
        || journey.explorer.heritage.perks(content).any(|perk| perk.activities.contains(&activity))
}

/// What keeps the explorer from an activity as things stand.
pub(crate) fn unmet(content: &Content, journey: &Journey, activity: Id<Activity>) -> Vec<Condition> {
    let Activity { when, costs, gains, .. } = &content[activity];
    let situation = journey.situation(content, journey.is_dark(content, false));
    let terms = Choice { when: when.clone(), costs: costs.clone(), success: gains.clone(), ..Choice::default() };
    let torch = terms.torch_needed().filter(|_| content.numbers.switches.torch_binds);
    terms.needs().chain(torch).filter(|need| !situation.holds(need)).collect()
}

/// Does an activity after those `before` it in the same camp.
pub(crate) fn do_activity(
    content: &Content,
    journey: &mut Journey,
    activity: Id<Activity>,
    before: &[Id<Activity>],
) -> Vec<Change> {
    let repeats = before.iter().filter(|&&done| done == activity).count();
    let share = (0..repeats).fold(100, |share, _| percent(share, content.numbers.camp.repeat_percent));
    let training = percent(share, journey.explorer.growth.training_percent(content));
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
    journey.do_plain_deeds(content, costs.iter().copied().chain(gains))
}

/// Does each activity that can be done when its turn comes, and returns those with what they came to.
pub(crate) fn carry_out(
    content: &Content,
    journey: &mut Journey,
    plan: &[Id<Activity>],
) -> (Vec<Id<Activity>>, Vec<Vec<Change>>) {
    let (mut done, mut outcome) = (Vec::new(), Vec::new());
    for &activity in plan {
        if unmet(content, journey, activity).is_empty() {
            outcome.push(do_activity(content, journey, activity, &done));
            done.push(activity);
        }
    }
    (done, outcome)
}
