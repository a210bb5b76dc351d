//! A bot's choices between battles.

use mines::Cell;
use rules::content::{Holds, Id, Pool, Prize, Rank, Site};
use rules::view::View;
use rules::{Action, Content, Ware};

use crate::Seat;

/// Sites are worth points; a step that leads no nearer to the boss costs this many.
const DETOUR: i32 = 3;

/// Takes what is worth a detour while the torch allows, and otherwise heads for the boss.
pub(crate) fn travel(seat: &Seat, view: &View) -> Option<Action> {
    let map = view.map.as_ref()?;
    let to_boss = |cell: Cell| i32::from(cell.x.abs_diff(map.boss.x) + cell.y.abs_diff(map.boss.y));
    let sites = || map.sites.iter().filter_map(|(cell, site)| Some((cell, (*site)?)));
    let nearest = sites().filter(|(_, site)| site.visited).map(|(cell, _)| to_boss(cell)).min()?;
    let spare_torch = view.torch > nearest;
    // Walking back is free, and with both clues the door is certain.
    let is_door = |kind: Id<Site>| seat.content()[kind].holds == Some(Holds::Door);
    let door = sites().find(|(_, site)| site.waiting && site.kind.is_some_and(is_door));
    if let Some((at, _)) = door.filter(|_| view.clues.len() == 2) {
        return Some(Action::Travel { at });
    }
    let choices = sites().filter(|(_, site)| site.open && !site.visited);
    let best = choices.max_by_key(|&(cell, site)| {
        let worth = site.kind.map_or(0, |kind| site_worth(seat.content(), view, &seat.content()[kind]))
            + 2 * i32::from(site.clue);
        let detour = (to_boss(cell) - nearest + 1).min(1) * if spare_torch { DETOUR } else { 4 * DETOUR };
        (worth - detour, -to_boss(cell))
    });
    best.map(|(at, _)| Action::Travel { at })
}

fn site_worth(content: &Content, view: &View, site: &Site) -> i32 {
    let health = 100 * view.hp / view.max_hp;
    let offers = |wanted: fn(&Prize) -> bool| {
        let tables = site.offer.iter().flat_map(|offer| &offer.wares);
        tables.flat_map(|&table| &content[table].entries).any(|entry| wanted(&entry.gives))
    };
    let priced = site.offer.as_ref().is_some_and(|offer| offer.priced);
    match site.fight {
        Some(Rank::Boss) => 0,
        Some(Rank::Elite) if health >= 75 => 6,
        Some(Rank::Elite) => -8,
        Some(Rank::Ordinary) => -2,
        None if site.holds == Some(Holds::Door) => 4 * view.clues.len() as i32,
        None if site.holds.is_some() => 5,
        None if priced && view.explorer.gold >= 50 => 8,
        None if priced => 0,
        None if offers(|prize| matches!(prize, Prize::Relic(_) | Prize::Any { of: Pool::Relic, .. })) => 14,
        None if offers(|prize| *prize == Prize::Rest) => (85 - health) / 3,
        None => 1,
    }
}

pub(crate) fn take(seat: &Seat, view: &View) -> Option<Action> {
    let wares = (0..=u8::MAX).zip(&view.offer?.stock).filter(|&(ware, _)| seat.allows(Action::Take { ware }));
    let worth = |ware: Ware| match ware {
        Ware::Relic(relic) => seat.content()[relic].price,
        Ware::Item(item) => seat.content()[item].price,
        Ware::Supply(supply) => seat.content()[supply].price / 2,
        Ware::Treasure(treasure) => seat.content()[treasure].worth,
        Ware::Camp(slots) => 16 * slots,
        Ware::Material(_) => 0,
        Ware::Gold(gold) => gold,
        Ware::Rest(health) => 2 * health.min(view.max_hp - view.hp),
        Ware::Torch(steps) => 3 * steps,
    };
    Some(wares.max_by_key(|(_, stock)| worth(stock.ware)).map_or(Action::Leave, |(ware, _)| Action::Take { ware }))
}
