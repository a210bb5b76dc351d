//! A bot's plan at camp.

use rules::content::{Activity, Deed, Id, Prize};
use rules::view::View;
use rules::{Action, Change, Ware};

use crate::Seat;
use crate::encounter::worth;

/// Fills each slot with the activity whose preview is worth the most. A `favourite` takes each camp's first slot.
pub(crate) fn choose(seat: &Seat, view: &View, favourite: Option<Id<Activity>>) -> Option<Action> {
    let worth = |&change: &Change| match change {
        Change::Shed(knack) => -worth(seat.content(), view, Deed::Knack(knack)),
        _ => deed(change).map_or(0, |deed| worth(seat.content(), view, deed)),
    };
    let camp = view.camp.as_ref()?;
    let has_room = !camp.done && (camp.plan.len() as i32) < camp.slots;
    let open = camp.activities.iter().filter(|each| has_room && each.unmet.is_empty());
    let is_due = |activity| camp.plan.is_empty() && favourite == Some(activity);
    let best = open.max_by_key(|each| (is_due(each.id), each.preview.iter().map(worth).sum::<i64>()));
    let plan = best.map(|each| Action::Plan { activity: each.id });
    Some(plan.unwrap_or(if seat.allows(Action::Rest) { Action::Rest } else { Action::Leave }))
}

fn deed(change: Change) -> Option<Deed> {
    Some(match change {
        Change::Grew(deed) => deed,
        Change::Hurt(health) => Deed::Hurt(health),
        Change::Paid(gold) => Deed::Pay(gold),
        Change::Gained(Ware::Gold(gold)) => Deed::Gold(gold),
        Change::Gained(Ware::Rest(health)) => Deed::Heal(health),
        Change::Gained(Ware::Torch(steps)) => Deed::Torch(steps),
        Change::Gained(Ware::Item(item)) => Deed::Gain(Prize::Item(item)),
        _ => return None,
    })
}
