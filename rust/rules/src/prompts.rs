//! What a front end asks before it prompts the player, so that it needs no rule of its own.

use mines::Odds;
use serde::Serialize;

use crate::arithmetic::count;
use crate::battle::Phase;
use crate::content::{BoardStep, CellChange, Effect, UseTiming};
use crate::fighters::Carried;
use crate::game::Game;
use crate::protocol::{Action, Cause, Line, Outcome, Refusal, Verdict};
use crate::view::BattleView;
use crate::wording::Text;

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
    let battle = game.battle_view()?;
    // Chosen items are spent before the overflow is dropped, so they make room.
    let kept = bag(game).iter().filter(|carried| !carried.chosen).count();
    if overflows(game, kept) {
        Some(Prompt::Overflow { can_use: !usable_items(game).is_empty() })
    } else if battle.phase == Phase::Items {
        Some(if can_choose_item(game) { Prompt::ChooseItems } else { Prompt::Clash })
    } else if game.trial().is_none() && game.is_stuck() {
        // A trial has none of these ways out, and is often won by a flag.
        Some(Prompt::Stuck(ways_out(game, &battle)))
    } else if battle.safe_left == 1 {
        let affordable = battle.ap - battle.flag_cost >= game.content().numbers.dig_cost;
        Some(Prompt::LastCell { can_flag_first: affordable && battle.mines_left > 0 })
    } else {
        None
    }
}

fn ways_out(game: &Game, battle: &BattleView) -> Vec<WayOut> {
    let if_stopped = verdict(game);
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
        Err(Refusal::NotEnoughRap) if goes_on && game.rap_from_stop() > 0 => ways.push(WayOut::SaveUp),
        Err(_) => {}
    }
    ways
}

fn has_risk_in_reach(battle: &BattleView) -> bool {
    let Ok(odds) = mines::solve(&battle.position) else { return true };
    odds.iter().any(|(cell, odds)| battle.approachable[cell] && !matches!(odds, None | Some(Odds::Mine)))
}

fn may_bring_certainty(effect: &Effect) -> bool {
    use CellChange::{Blast, ClearFog, Control, Reveal};
    let Effect::Board(effect) = effect else { return false };
    matches!(effect.step(), BoardStep::Cells(_, Reveal | ClearFog | Blast | Control))
}

/// Whether the item window is open with nothing to decide: no item would change anything or can be swapped, and the
/// explorer survives.
pub fn skips_item_window(game: &Game) -> bool {
    let in_window = game.battle_view().is_some_and(|battle| battle.phase == Phase::Items);
    in_window && !an_item_matters(game) && !overflows(game, bag(game).len()) && verdict(game) != Some(Verdict::Died)
}

/// Whether ending the round should lead straight to the settlement: the battle is won, and nothing is left behind.
pub fn ends_at_once(game: &Game) -> bool {
    verdict(game) == Some(Verdict::Won) && !overflows(game, bag(game).len())
}

/// In a round that is won, only less damage to the explorer matters: healing can wait for another day.
fn an_item_matters(game: &Game) -> bool {
    let (Some(outlook), Some(now)) = (game.outlook(), game.forecast()) else { return false };
    let is_news = |line: &&Line| {
        matches!(line.cause, Cause::Item(_))
            && line
                .outcomes
                .iter()
                .any(|outcome| matches!(outcome, Outcome::Status { .. } | Outcome::Gold(_) | Outcome::Board(_)))
    };
    let mut slots = (0..=u8::MAX).take(outlook.explorer.bag.len());
    slots.any(|slot| {
        let mut with = outlook.clone();
        with.explorer.bag[usize::from(slot)].chosen = true;
        let then = with.forecast(game.content());
        let changes = match now.verdict {
            Some(Verdict::Won) => then.wounds().loss < now.wounds().loss,
            _ => {
                (then.health, &then.enemy_health, then.verdict) != (now.health, &now.enemy_health, now.verdict)
                    || then.lines.iter().filter(is_news).count() > now.lines.iter().filter(is_news).count()
            }
        };
        changes && game.check(Action::Use { slot }).is_ok()
    })
}

/// Whether an item can still be chosen for this round's settlement.
pub fn can_choose_item(game: &Game) -> bool {
    usable_items(game).iter().any(|carried| game.content()[carried.item].use_timing == UseTiming::Settlement)
}

/// What becomes of items that overflow the bag outside a battle, if any do.
pub fn overflow_between_battles(game: &Game) -> Option<Text> {
    let view = game.view().filter(|view| view.battle.is_none() && view.ending.is_none())?;
    view.explorer.bag_overflows(game.content()).then(|| Text::new("message.overflow_outside"))
}

/// Whether the next new site would be entered in the dark.
pub fn torch_is_out(game: &Game) -> bool {
    game.view().is_some_and(|view| view.torch <= 0)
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
    items > count(game.content().numbers.bag_slots)
}
