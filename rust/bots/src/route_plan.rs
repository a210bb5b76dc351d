//! A bot's way over a map that can be planned on: the detours that its spare torch is best spent on.

use mines::Cell;
use rules::Action;
use rules::content::{EnemyRank, Prize};
use rules::view::{MapView, View};

use crate::encounter::worth;
use crate::route::{habit, site_worth};
use crate::{Seat, Style};

/// In the points of [`site_worth`]: a site that is not shown, a step of spare torch, and a step into the dark.
const UNSEEN: i32 = 1;
const LIT_STEP: i32 = 3;
const DARK_STEP: i32 = 14;
/// The clue that a puzzle which was left still lacks.
const SECOND_CLUE: i32 = 7;
const GOLD_A_POINT: i64 = 5;
/// Breaking in, and the step into the hollow.
const HOLLOW_STEPS: i32 = 2;

pub(crate) fn travel(seat: &Seat, view: &View, style: Style) -> Option<Action> {
    let map = view.map.as_ref()?;
    let straight = map.way_to(map.boss)?;
    let spare = view.torch - straight.len() as i32;
    let reads_draughts = style != Style::Novice && spare >= HOLLOW_STEPS;
    let mut hollows = if reads_draughts { map.proven_hollows() } else { Vec::new() }.into_iter();
    if let Some(at) = hollows.find(|&at| seat.allows(Action::Breach { at })) {
        return Some(Action::Breach { at });
    }
    let worth_of = |cell| worth_at(seat, view, map, style, cell);
    let score = |way: &Vec<Cell>| {
        let detour = (way.len() - straight.len()) as i32;
        let dark = (detour - spare.max(0)).max(0);
        way.iter().copied().map(worth_of).sum::<i32>() - LIT_STEP * detour - DARK_STEP * dark
    };
    let aims = map.sites.iter().filter(|&(cell, site)| site.is_some_and(|it| !it.visited) && worth_of(cell) > 0);
    let ways = aims.filter_map(|(cell, _)| map.way_by(cell)).filter(|way| way.len() >= straight.len());
    let best = ways.chain([straight.clone()]).max_by_key(score)?;
    best.first().map(|&at| Action::Travel { at })
}

fn worth_at(seat: &Seat, view: &View, map: &MapView, style: Style, cell: Cell) -> i32 {
    let content = seat.content();
    let clue = if view.notebook.iter().any(|note| note.clue_at == Some(cell)) { SECOND_CLUE } else { 0 };
    let Some((seen, kind)) = map.sites[cell].and_then(|seen| Some((seen, seen.kind?))) else { return UNSEEN + clue };
    let site = &content[kind];
    let deeds: i64 = site.deeds.iter().map(|&deed| worth(content, view, deed)).sum();
    let tables = site.offer.iter().flat_map(|offer| &offer.wares);
    let names_a_relic = tables
        .flat_map(|&table| &content[table].entries)
        .any(|entry| matches!(entry.gives, Prize::Relic(relic) if !view.explorer.relics.contains(&relic)));
    let prize = if names_a_relic && site.fight == Some(EnemyRank::Ordinary) { 10 } else { 0 };
    let own = site_worth(content, view, site) + prize + (deeds / GOLD_A_POINT) as i32;
    habit(style, site, own, true).unwrap_or(own) + 2 * i32::from(seen.clue) + clue
}
