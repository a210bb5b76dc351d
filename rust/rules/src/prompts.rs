//! What a front end asks before it prompts the player, so that it needs no rule of its own.

use crate::content::UseTiming;
use crate::fight::Verdict;
use crate::{Action, Carried, Game, Phase};

/// The RAP that ending the round now would add, with that of relics which act on a stop.
pub fn rap_from_stop(game: &Game) -> i32 {
    let rap = |game: &Game| game.view().map_or(0, |view| view.explorer.rap);
    after_stop(game).map_or(0, |stopped| rap(&stopped) - rap(game))
}

/// Whether the item window is open with nothing to decide: no item can be used or swapped, and the explorer survives.
pub fn skips_item_window(game: &Game) -> bool {
    let in_window = game.view().and_then(|view| view.battle).is_some_and(|battle| battle.phase == Phase::Items);
    in_window && !can_choose_item(game) && !bag_overflows(game) && verdict(game) != Some(Verdict::Died)
}

/// Whether an item can still be chosen for this round's settlement.
pub fn can_choose_item(game: &Game) -> bool {
    usable_items(game).iter().any(|carried| game.content()[carried.item].use_timing == UseTiming::Settlement)
}

/// Whether the next new site would be entered in the dark.
pub fn torch_is_out(game: &Game) -> bool {
    game.view().is_some_and(|view| view.torch <= 0)
}

fn after_stop(game: &Game) -> Option<Game> {
    let mut stopped = game.clone();
    stopped.act(&[Action::Stop]).ok()?;
    Some(stopped)
}

fn verdict(game: &Game) -> Option<Verdict> {
    game.forecast()?.verdict
}

fn bag(game: &Game) -> Vec<Carried> {
    game.view().map(|view| view.explorer.bag.clone()).unwrap_or_default()
}

fn usable_items(game: &Game) -> Vec<Carried> {
    let usable = (0..=u8::MAX).zip(bag(game)).filter(|&(slot, _)| game.check(Action::Use { slot }).is_ok());
    usable.map(|(_, carried)| carried).collect()
}

fn overflows(game: &Game, items: usize) -> bool {
    usize::try_from(game.content().numbers.bag_slots).is_ok_and(|slots| items > slots)
}

fn bag_overflows(game: &Game) -> bool {
    overflows(game, bag(game).len())
}
