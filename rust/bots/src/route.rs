//! A bot's choices between battles.

use mines::{Cell, Rng};
use rules::content::{EnemyRank, Holds, Id, Pool, Prize, Site};
use rules::view::View;
use rules::{Action, Content, Stock, Ware};

use crate::{Seat, Style, master, relics};

/// Sites are worth points; a step that leads no nearer to the boss costs this many.
const DETOUR: i32 = 3;
/// A relic is worth this much gold, and this much more for each point of health that it saves a battle.
const RELIC_GOLD: (f64, f64) = (35.0, 10.0);
/// The most gold that taste adds to a relic, so that near rivals are both tried.
const TASTE: u32 = 20;

/// Takes what is worth a detour while the torch allows, and otherwise heads for the boss.
pub(crate) fn travel(seat: &Seat, view: &View, style: Style) -> Option<Action> {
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
        let worth = site.kind.map_or(0, |kind| {
            let site = &seat.content()[kind];
            let worth = site_worth(seat.content(), view, site);
            habit(style, site, worth, spare_torch).unwrap_or(worth)
        }) + 2 * i32::from(site.clue);
        let detour = (to_boss(cell) - nearest + 1).min(1) * if spare_torch { DETOUR } else { 4 * DETOUR };
        (worth - detour, -to_boss(cell))
    });
    best.map(|(at, _)| Action::Travel { at })
}

/// What a route style makes of a site, where it differs from the expert.
fn habit(style: Style, site: &Site, worth: i32, spare_torch: bool) -> Option<i32> {
    match (style, site.fight) {
        (_, Some(EnemyRank::Boss)) => None,
        (Style::Rogue, Some(_)) => Some(-3 * DETOUR),
        _ if !spare_torch => None,
        (Style::Brute, Some(rank)) => Some(2 * DETOUR + i32::from(rank == EnemyRank::Elite)),
        (Style::Collector, Some(_)) => Some(DETOUR + 1),
        (Style::Collector, None) => Some(worth.max(0) + DETOUR + 2),
        _ => None,
    }
}

fn site_worth(content: &Content, view: &View, site: &Site) -> i32 {
    let health = 100 * view.hp / view.max_hp;
    let offers = |wanted: fn(&Prize) -> bool| {
        let tables = site.offer.iter().flat_map(|offer| &offer.wares);
        tables.flat_map(|&table| &content[table].entries).any(|entry| wanted(&entry.gives))
    };
    let priced = site.offer.as_ref().is_some_and(|offer| offer.priced);
    match site.fight {
        Some(EnemyRank::Boss) => 0,
        Some(EnemyRank::Elite) if health >= 75 => 6,
        Some(EnemyRank::Elite) => -8,
        Some(EnemyRank::Ordinary) => -2,
        None if site.holds == Some(Holds::Door) => 4 * view.clues.len() as i32,
        None if site.holds.is_some() => 5,
        None if priced && view.explorer.gold >= 50 => 8,
        None if priced => 0,
        None if offers(|prize| matches!(prize, Prize::Relic(_) | Prize::Any { of: Pool::Relic, .. })) => 14,
        None if offers(|prize| *prize == Prize::Rest) => (85 - health) / 3,
        None => 1,
    }
}

/// The novice judges a relic by its price, the master by its price and by trying it, and the others by its text.
pub(crate) fn take(seat: &Seat, view: &View, style: Style, rng: &mut Rng) -> Option<Action> {
    let wares = (0..=u8::MAX).zip(&view.offer?.stock).filter(|&(ware, _)| seat.allows(Action::Take { ware }));
    let wares: Vec<_> = wares.collect();
    let relic = |&(_, stock): &(u8, &Stock)| if let Ware::Relic(relic) = stock.ware { Some(relic) } else { None };
    let tried: Vec<_> = wares.iter().filter_map(relic).filter(|_| style == Style::Master && wares.len() > 1).collect();
    let worths = master::relic_worths(seat.content(), view, &tried, rng);
    let mut worth = |ware: Ware| match ware {
        Ware::Relic(relic) if style == Style::Master => {
            let worth = tried.iter().zip(&worths).find(|(tried, _)| **tried == relic).map_or(0.0, |(_, worth)| *worth);
            (RELIC_GOLD.0 + RELIC_GOLD.1 * worth) as i32 + seat.content()[relic].price / 2
        }
        Ware::Relic(relic) if style == Style::Novice => seat.content()[relic].price,
        Ware::Relic(relic) => {
            (RELIC_GOLD.0 + RELIC_GOLD.1 * relics::worth(&seat.content()[relic])) as i32 + rng.below(TASTE) as i32
        }
        Ware::Item(item) => seat.content()[item].price,
        Ware::Supply(supply) => seat.content()[supply].price / 2,
        Ware::Treasure(treasure) => seat.content()[treasure].worth,
        Ware::Camp(slots) => 16 * slots,
        Ware::Material(_) => 0,
        Ware::Gold(gold) => gold,
        Ware::Rest(health) => 2 * health.min(view.max_hp - view.hp),
        Ware::Torch(steps) => 3 * steps,
    };
    Some(
        wares
            .into_iter()
            .max_by_key(|(_, stock)| worth(stock.ware))
            .map_or(Action::Leave, |(ware, _)| Action::Take { ware }),
    )
}
