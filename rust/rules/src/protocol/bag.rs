//! Swapping and dropping items, which every screen does alike.

use super::{Action, Event, Refusal, require};
use crate::content::Content;
use crate::fighters::Explorer;

pub(crate) fn check_swap(content: &Content, explorer: &Explorer, slot: u8, with: u8) -> Result<(), Refusal> {
    require(usize::from(slot.max(with)) < explorer.bag.len(), Refusal::EmptySlot)?;
    let overflows = |at: u8| i32::from(at) >= content.numbers.bag_slots;
    require(overflows(slot) != overflows(with), Refusal::BadSwap)
}

pub(crate) fn swap_items(explorer: &mut Explorer, slot: u8, with: u8, events: &mut Vec<Event>) {
    explorer.bag.swap(slot.into(), with.into());
    events.push(Event::BagChanged);
}

pub(crate) fn check_drop(content: &Content, explorer: &Explorer, slot: u8) -> Result<(), Refusal> {
    require(content.numbers.switches.drop_items, Refusal::WrongScreen)?;
    require(usize::from(slot) < explorer.bag.len(), Refusal::EmptySlot)
}

pub(crate) fn drop_item(explorer: &mut Explorer, slot: u8, events: &mut Vec<Event>) {
    explorer.bag.remove(slot.into());
    events.push(Event::BagChanged);
}

/// Every swap that might be accepted.
pub(crate) fn swaps(explorer: &Explorer) -> impl Iterator<Item = Action> {
    let slots = || (0..=u8::MAX).take(explorer.bag.len());
    slots().flat_map(move |slot| slots().map(move |with| Action::Swap { slot, with }))
}
