//! A bot's turn in a battle.

mod aim;
mod aimed;
mod exploits;
mod items;
mod novice;
mod prices;
mod stand;
mod stuck;
mod tastes;

use std::cell::RefCell;

use mines::{Cell, Rng, Terrain};
use rules::content::Trigger;
use rules::fight::{Choices, Rehearsal, Verdict};
use rules::view::{BattleView, Glint, View};
use rules::{Action, Content, Explorer, Phase};

use crate::appraise::{Appraiser, imagine, would_sweep};
use crate::knowledge::{Knowledge, LastSolved};
use crate::{Seat, Style, master};
pub(crate) use aim::{Aim, Aims};
pub(crate) use prices::Prices;
use tastes::Interests;

/// What a dig gains beyond this round's fight, in health: gold, boons, and progress towards a sweep.
const DIG_BONUS: f64 = 0.35;
/// Of one glinting shard, in the points by which certain digs are ranked.
const SHARD_APPEAL: i32 = 6;
/// A board with no more finds than this has had its best taken.
const FINDS_LEFT_BEHIND: usize = 2;

struct Sweeper<'a> {
    seat: &'a Seat<'a>,
    content: &'a Content,
    battle: &'a BattleView<'a>,
    explorer: &'a Explorer,
    style: Style,
    interests: Interests,
    /// Made when first needed: most digs need none.
    round: RefCell<Option<Rehearsal<'a>>>,
}

/// How a round would end.
struct Foreseen {
    health: i32,
    enemy_health: i32,
    verdict: Option<Verdict>,
}

/// The next batch.
pub(crate) fn choose(
    seat: &Seat,
    battle: &BattleView,
    explorer: &Explorer,
    style: Style,
    rng: &mut Rng,
    solved: &mut LastSolved,
) -> Vec<Action> {
    let sweeper = Sweeper::new(seat, battle, explorer, style);
    sweeper.walk_and(sweeper.choose(rng, solved, |_, _, _, _| None))
}

/// As the expert, with a search among its digs and flags.
pub(crate) fn search(
    seat: &Seat,
    view: &View,
    battle: &BattleView,
    rng: &mut Rng,
    solved: &mut LastSolved,
) -> Vec<Action> {
    let improve =
        |known: &_, prices: &_, habit, rng: &mut _| master::improve(seat.content(), view, known, prices, habit, rng);
    let sweeper = Sweeper::new(seat, battle, view.explorer, Style::Master);
    sweeper.walk_and(sweeper.choose(rng, solved, improve))
}

impl<'a> Sweeper<'a> {
    fn new(seat: &'a Seat, battle: &'a BattleView, explorer: &'a Explorer, style: Style) -> Self {
        let content = seat.content();
        let heeds_relics = content[battle.plan].has_goals() && !matches!(style, Style::RelicBlind | Style::Novice);
        let interests = if heeds_relics { Interests::of(content, explorer) } else { Interests::default() };
        Self { seat, content, battle, explorer, style, interests, round: RefCell::new(None) }
    }

    fn rehearse<T>(&self, ask: impl FnOnce(&mut Rehearsal) -> T) -> T {
        let begin = || {
            let mut outlook = self.seat.outlook().expect("a battle has an outlook");
            // It still sees what its relics have made of the round once that is dug.
            if self.style == Style::RelicBlind && self.battle.phase == Phase::Dig {
                outlook.explorer.relics.clear();
            }
            Rehearsal::new(self.content, outlook)
        };
        ask(self.round.borrow_mut().get_or_insert_with(begin))
    }

    fn foresee(&self, change: impl FnOnce(Choices)) -> Foreseen {
        self.rehearse(|round| {
            let after = round.settle(change);
            let enemy_health = after.enemies.iter().map(|foe| foe.health).sum();
            Foreseen { health: after.health, enemy_health, verdict: after.verdict }
        })
    }

    fn worth(&self, change: impl FnOnce(Choices)) -> f64 {
        self.rehearse(|round| {
            Appraiser::on(self.content, self.battle.plan, self.battle.fight).worth(self.content, round, change)
        })
    }

    fn forecast(&self) -> Foreseen {
        self.foresee(|_| {})
    }

    fn is_won(&self) -> bool {
        self.forecast().verdict == Some(Verdict::Won)
    }

    /// The round's end after some more flags, and some more digs of average luck.
    fn after(&self, flags: i32, digs: i32) -> Foreseen {
        self.foresee(|choices| imagine(self.content, self.battle, choices.tally, flags, digs))
    }

    /// The worth of the round, if it goes on like that.
    fn score(&self, flags: i32, digs: i32) -> f64 {
        let digs = digs.clamp(0, self.battle.safe_left);
        let worth = self.worth(|choices| imagine(self.content, self.battle, choices.tally, flags, digs));
        worth + f64::from(digs) * DIG_BONUS - f64::from(flags) * 0.01
    }

    /// `improve` may overrule an aimed action.
    fn choose(
        &self,
        rng: &mut Rng,
        solved: &mut LastSolved,
        improve: impl FnOnce(&Knowledge, &Prices, Action, &mut Rng) -> Option<Action>,
    ) -> Action {
        if self.battle.phase == Phase::Items {
            return self.prepare().unwrap_or(Action::Settle);
        }
        if self.style == Style::Novice {
            return self.dig_simply(rng);
        }
        if let Some(tool) = self.timely_tool() {
            return tool;
        }
        let easy = (self.style == Style::EasyFirst).then(|| Knowledge::by_single_numbers(self.battle));
        let known = easy.filter(|easy| !easy.safe.is_empty()).unwrap_or_else(|| Knowledge::exact(self.battle, solved));
        if let Some(action) = self.exploit(&known) {
            return action;
        }
        if self.is_spent(&known) || self.refreshes_for_relics(&known) {
            return Action::Refresh;
        }
        if self.content[self.battle.plan].has_goals() {
            let prices = self.prices();
            let habit = self.dig_with_aim(&known, &prices, rng);
            return improve(&known, &prices, habit, rng).unwrap_or(habit);
        }
        if let Some(&at) = known.mines.first().filter(|_| self.flags_now(&known)) {
            return Action::Flag { at };
        }
        self.best_dig(&known).map_or_else(|| self.unstick(&known), |at| Action::Dig { at })
    }

    /// Flags go last, when the haul is known; but the last safe dig ends the round.
    fn flags_now(&self, known: &Knowledge) -> bool {
        let BattleView { ap, flag_cost, safe_left, .. } = *self.battle;
        let most = (known.mines.len() as i32).min(ap / flag_cost.max(1));
        let digs = if known.safe.is_empty() { 0 } else { ap };
        // Each count of flags costs a forecast, so no more are weighed than the answer needs. A tie goes to the flags.
        let score = |flags: i32| self.score(flags, digs - flags);
        let wants_any = || {
            let none = score(0);
            (1..=most).any(|flags| score(flags) >= none)
        };
        let wants_all = || {
            let all = score(most);
            (0..most).rev().all(|flags| score(flags) <= all)
        };
        let leaves_a_sweep = || {
            let scores = (0..=most).map(|flags| (flags, score(flags)));
            let wanted = scores.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |best| best.0);
            wanted > 0 && would_sweep(self.battle, ap - wanted)
        };
        match self.style {
            Style::DigOnly => false,
            _ if flag_cost == 0 => true,
            Style::FlagFirst => most > 0,
            _ if digs == 0 => wants_any(),
            _ => most >= ap && wants_all() || safe_left <= 2 && leaves_a_sweep(),
        }
    }

    /// On a board without goals. Glints first; then the way to them, and cells that may flood; never lava or ice while there is better.
    fn best_dig(&self, known: &Knowledge) -> Option<Cell> {
        if known.safe.len() <= 1 {
            return known.safe.first().copied();
        }
        let cells = &self.battle.cells;
        let mut reflexes = self.battle.fight.standing().flat_map(|(_, foe)| &self.content[foe.kind].reflexes);
        let bait = if reflexes.any(|reflex| reflex.on == Trigger::Glint) { 16 } else { 0 };
        let lure = |cell: Cell| self.glint(cell).map_or(0, |glint| self.glint_appeal(glint) - bait);
        let unproven = cells.iter().filter(|&(cell, view)| view.glint.is_some() && known.is_doubtful(cell));
        let goals: Vec<_> = unproven.map(|(cell, _)| (cell, lure(cell))).filter(|&(_, lure)| lure > 0).collect();
        known.safe.iter().copied().max_by_key(|&cell| {
            let view = &cells[cell];
            let terrain = match view.terrain {
                Terrain::Ice if !view.cracked => -12,
                Terrain::Lava => -8,
                _ => 0,
            };
            let covered = cells.size().steps_from(cell).filter(|&next| !cells[next].face.is_open()).count() as i32;
            let way: i32 =
                goals.iter().map(|&(goal, lure)| lure / (2 + 3 * i32::from(goal.distance(cell)).pow(2))).sum();
            let richness = if self.style == Style::GlintBlind { 0 } else { 2 * i32::from(view.richness) };
            lure(cell) + terrain + covered + way + richness
        })
    }

    fn glint(&self, cell: Cell) -> Option<Glint> {
        self.battle.cells[cell].glint.filter(|_| self.style != Style::GlintBlind)
    }

    /// Whether the board has been dug, and the best of it taken.
    fn is_skimmed(&self, known: &Knowledge) -> bool {
        !self.has_rich_glint(known) && self.battle.cells.values().iter().any(|cell| cell.gave.is_some())
    }

    /// Whether finds are left, or a certain dig shows more than a single shard.
    fn has_rich_glint(&self, known: &Knowledge) -> bool {
        self.battle.finds.len() > FINDS_LEFT_BEHIND
            || known
                .safe
                .iter()
                .any(|&cell| self.glint(cell).is_some_and(|glint| self.glint_appeal(glint) > SHARD_APPEAL))
    }

    /// Against a cell that shows nothing. A shard with no cap is of no use in the fight.
    fn glint_appeal(&self, glint: Glint) -> i32 {
        match glint {
            Glint::Chest | Glint::Boon { .. } | Glint::Focus { .. } => 20,
            Glint::Shard { id, .. } if self.content[id].cap.is_none() => -2,
            Glint::Shard { count, .. } => SHARD_APPEAL * count,
        }
    }
}
