//! What sites are worth to a bot, and its way over a map that shows one step ahead.

use mines::Cell;
use rules::content::{EnemyRank, Holds, Id, Pool, Prize, Site};
use rules::view::{SiteView, View};
use rules::{Action, Content};

use crate::{Seat, Style};

/// Sites are worth points; a step that leads no nearer to the boss costs this many.
const DETOUR: i32 = 3;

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
    // A merchant before the boss is not passed by, however little torch is left.
    let is_stall = |kind| Some(kind) == seat.content()[view.biome].map.before_boss;
    let is_open = |at: Cell, site: &SiteView| site.open && seat.allows(Action::Travel { at });
    let stall = sites().find(|(at, site)| is_open(*at, site) && !site.visited && site.kind.is_some_and(is_stall));
    let choices = sites().filter(|(at, site)| !site.visited && is_open(*at, site));
    let best = choices.max_by_key(|&(cell, site)| {
        let worth = site.kind.map_or(0, |kind| {
            let site = &seat.content()[kind];
            let worth = site_worth(seat.content(), view, site);
            habit(style, site, worth, spare_torch).unwrap_or(worth)
        }) + 2 * i32::from(site.clue);
        let detour = (to_boss(cell) - nearest + 1).min(1) * if spare_torch { DETOUR } else { 4 * DETOUR };
        (worth - detour, -to_boss(cell))
    });
    let best = stall.filter(|_| best.is_some_and(|(at, _)| at == map.boss)).or(best);
    best.map(|(at, _)| Action::Travel { at })
}

/// What a route style makes of a site, where it differs from the expert.
pub(crate) fn habit(style: Style, site: &Site, worth: i32, spare_torch: bool) -> Option<i32> {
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

pub(crate) fn site_worth(content: &Content, view: &View, site: &Site) -> i32 {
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
        None if site.holds == Some(Holds::Door) && !content.mechanisms.values().any(|it| it.door) => {
            4 * view.clues.len() as i32
        }
        None if site.holds == Some(Holds::Route) => 9,
        None if site.holds.is_some() => 5,
        None if priced && view.explorer.gold >= 50 => 8,
        None if priced && content[view.biome].map.before_boss == Some(site.id) => 2,
        None if priced => 0,
        None if offers(|prize| matches!(prize, Prize::Relic(_) | Prize::Any { of: Pool::Relic, .. })) => 14,
        None if offers(|prize| *prize == Prize::Rest) => (85 - health) / 3,
        None => 1,
    }
}
