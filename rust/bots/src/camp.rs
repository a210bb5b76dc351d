//! A bot's plan at camp.

use rules::content::{Deed, Prize};
use rules::view::View;
use rules::{Action, Change, Ware};

use crate::Seat;
use crate::encounter::worth;

/// Fills each slot with the activity whose preview is worth the most.
pub(crate) fn choose(seat: &Seat, view: &View) -> Option<Action> {
    let sum = |changes: &[Change]| -> i64 {
        changes.iter().filter_map(|&change| deed(change)).map(|deed| worth(seat.content(), view, deed)).sum()
    };
    let camp = view.camp.as_ref()?;
    let has_room = !camp.done && (camp.plan.len() as i32) < camp.slots;
    let open = camp.activities.iter().filter(|each| has_room && each.unmet.is_empty());
    let plan = open.max_by_key(|each| sum(&each.preview)).map(|each| Action::Plan { activity: each.id });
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
