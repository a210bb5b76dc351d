//! What a front end asks before it prompts the player, so that it needs no rule of its own.

use mines::Odds;
use serde::Serialize;

use crate::content::{BoardEffect, Effect, Id, Quantity, Relic, UseTiming};
use crate::fight::Verdict;
use crate::view::BattleView;
use crate::wording::{About, Describe, Text};
use crate::{Action, Carried, Content, Explorer, Game, Phase, Refusal};

/// The standing advice of a battle. It names only what the player can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// An item will be left behind.
    Overflow {
        can_use: bool,
    },
    ChooseItems,
    /// The item window is open, and no item is left to choose.
    Clash,
    /// No certain dig remains. There are one to three ways out.
    Stuck(Vec<WayOut>),
    /// The next safe dig sweeps the board.
    LastCell {
        can_flag_first: bool,
    },
}

/// What a player who has no certain dig can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WayOut {
    /// Ending the round wins the battle.
    Win,
    Risk,
    /// Every covered cell within reach is a mine.
    BreakThrough,
    Tool,
    Refresh,
    /// RAP is full, but a refresh waits for the flags to be judged.
    JudgeFlags,
    SaveUp,
}

impl Prompt {
    pub fn icon(&self) -> &'static str {
        match self {
            Self::Overflow { .. } | Self::ChooseItems | Self::Clash => "ui.bag",
            Self::Stuck(_) => "ui.gamble",
            Self::LastCell { .. } => "ui.sweep",
        }
    }

    /// The overflow's text leaves `{flag}` for the front end, which knows that button's name.
    pub fn text(&self) -> Text {
        match self {
            Self::Overflow { can_use: true } => Text::new("message.overflow"),
            Self::Overflow { can_use: false } => Text::new("message.overflow_swap"),
            Self::ChooseItems => Text::new("message.items"),
            Self::Clash => Text::new("message.no_items"),
            Self::Stuck(ways) => {
                let named = ["first", "second", "third"].into_iter().zip(ways);
                let sentence = Text::new(format!("message.stuck.{}", ways.len()));
                named.fold(sentence, |text, (name, way)| text.with(name, Text::variant("way_out", way)))
            }
            Self::LastCell { can_flag_first: true } => Text::new("message.last_cell"),
            Self::LastCell { can_flag_first: false } => Text::new("message.last_dig"),
        }
    }
}

/// The advice that matters most now, if there is any. It runs the solver.
pub fn prompt(game: &Game) -> Option<Prompt> {
    let battle = game.view()?.battle?;
    // Chosen items are spent before the overflow is dropped, so they make room.
    let kept = bag(game).iter().filter(|carried| !carried.chosen).count();
    if overflows(game, kept) {
        Some(Prompt::Overflow { can_use: !usable_items(game).is_empty() })
    } else if battle.phase == Phase::Items {
        Some(if can_choose_item(game) { Prompt::ChooseItems } else { Prompt::Clash })
    } else if game.is_stuck() {
        Some(Prompt::Stuck(ways_out(game, &battle)))
    } else if battle.safe_left == 1 {
        let affordable = battle.ap - battle.flag_cost >= game.content().numbers.dig_cost;
        Some(Prompt::LastCell { can_flag_first: affordable && battle.mines_left > 0 })
    } else {
        None
    }
}

fn ways_out(game: &Game, battle: &BattleView) -> Vec<WayOut> {
    let if_stopped = after_stop(game).as_ref().and_then(verdict);
    if if_stopped == Some(Verdict::Won) {
        return vec![WayOut::Win];
    }
    let mut ways = vec![if has_risk_in_reach(battle) { WayOut::Risk } else { WayOut::BreakThrough }];
    if usable_items(game).iter().flat_map(|carried| &game.content()[carried.item].effects).any(may_bring_certainty) {
        ways.push(WayOut::Tool);
    }
    let goes_on = if_stopped.is_none();
    match game.check(Action::Refresh) {
        Ok(()) => ways.push(WayOut::Refresh),
        Err(Refusal::UnjudgedFlags) if goes_on => ways.push(WayOut::JudgeFlags),
        Err(Refusal::NotEnoughRap) if goes_on && rap_from_stop(game) > 0 => ways.push(WayOut::SaveUp),
        Err(_) => {}
    }
    ways
}

fn has_risk_in_reach(battle: &BattleView) -> bool {
    let Ok(odds) = mines::solve(&battle.position) else { return true };
    odds.iter().any(|(cell, odds)| battle.approachable[cell] && !matches!(odds, None | Some(Odds::Mine)))
}

fn may_bring_certainty(effect: &Effect) -> bool {
    use BoardEffect::{ClearFog, DetectMines, DetectSafe, Excavate, Plumb, Seal, Survey};
    matches!(
        effect,
        Effect::Board(DetectMines(_) | DetectSafe(_) | ClearFog(_) | Excavate(_) | Seal(_) | Survey(_) | Plumb(_))
    )
}

/// How far a relic has counted towards acting: it acts when `count` reaches `every`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RelicCount {
    pub count: i32,
    pub every: i32,
}

/// A count for each of the relic's hooks that acts only on every n-th occasion.
pub fn relic_counts(content: &Content, explorer: &Explorer, relic: Id<Relic>) -> Vec<RelicCount> {
    let counted = |on| explorer.counters.get(&relic).and_then(|counters| counters.get(&on)).copied().unwrap_or(0);
    let hooks = content[relic].hooks.iter();
    hooks.filter_map(|hook| Some(RelicCount { count: counted(hook.on), every: hook.every? })).collect()
}

/// A relic's description, with a line for each of its counts.
pub fn about_held_relic(content: &Content, relic: Id<Relic>, counts: &[RelicCount]) -> About {
    let line = |each: &RelicCount| Text::new("about.count").with("count", each.count).with("every", each.every);
    let mut about = relic.about(content);
    about.lines.extend(counts.iter().map(line));
    about
}

/// How many more flags cost no AP in this round. It is found by placing them on a copy of the game.
pub fn free_flags_left(game: &Game) -> i32 {
    let allowed = game.view().map_or(0, |view| view.explorer.quantity(game.content(), Quantity::FreeFlags));
    if allowed <= 0 {
        return 0;
    }
    let (mut trial, mut left) = (game.clone(), 0);
    while let Some(battle) = trial.view().and_then(|view| view.battle).filter(|battle| battle.flag_cost == 0) {
        left += 1;
        let mut cells = battle.cells.size().cells();
        if left == allowed || !cells.any(|at| trial.act(&trial.walk_and(Action::Flag { at })).is_ok()) {
            break;
        }
    }
    left
}

/// The RAP that ending the round now would add, with that of relics which act on a stop.
pub fn rap_from_stop(game: &Game) -> i32 {
    let rap = |game: &Game| game.view().map_or(0, |view| view.explorer.rap);
    after_stop(game).map_or(0, |stopped| rap(&stopped) - rap(game))
}

/// Whether the item window is open with nothing to decide: no item can be used or swapped, and the explorer survives.
pub fn skips_item_window(game: &Game) -> bool {
    let in_window = game.view().and_then(|view| view.battle).is_some_and(|battle| battle.phase == Phase::Items);
    in_window && !can_choose_item(game) && !overflows(game, bag(game).len()) && verdict(game) != Some(Verdict::Died)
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
