//! A bot's turn in a battle.

use mines::{Cell, Rng, Terrain};
use rules::content::{BoardEffect, BoardPlan, Effect, Rank, Trigger, UseTiming};
use rules::fight::{Outlook, Verdict};
use rules::view::{BattleView, Glint, View};
use rules::{Action, Content, Phase};

use crate::appraise::{imagine, worth, would_sweep};
use crate::knowledge::Knowledge;
use crate::{Seat, Style};

/// Digs in a hundred that the novice puts on a doubtful cell although it knows a safe one.
const SLIP_PERCENT: u32 = 2;
/// What a dig gains beyond this round's fight, in health: gold, boons, and progress towards a sweep.
const DIG_BONUS: f64 = 0.35;
/// The greatest risk taken while stopping would still bring a refresh nearer.
const BEARABLE_RISK: f64 = 0.2;
/// An item must gain this much health to be worth spending; before a boss, little, as the bag is then sold.
const ITEM_WORTH: f64 = 6.5;
const BOSS_ITEM_WORTH: f64 = 3.0;
/// A round that would cost more health than this is worth a tool.
const THREAT: i32 = 8;

struct Sweeper<'a> {
    seat: &'a Seat<'a>,
    content: &'a Content,
    plan: &'a BoardPlan,
    battle: &'a BattleView<'a>,
    outlook: Outlook,
    style: Style,
}

pub(crate) fn choose(seat: &Seat, view: &View, style: Style, rng: &mut Rng) -> Option<Action> {
    let (content, battle) = (seat.content(), view.battle.as_ref()?);
    let plan = &content[content[view.biome].fights(battle.fight.rank).board];
    let sweeper = Sweeper { seat, content, plan, battle, outlook: seat.outlook()?, style };
    Some(match (battle.phase, style) {
        (Phase::Items, _) => sweeper.better_target().or_else(|| sweeper.item()).unwrap_or(Action::Settle),
        (Phase::Dig, Style::Novice) => sweeper.dig_simply(rng),
        (Phase::Dig, _) => sweeper.dig_well(),
    })
}

impl Sweeper<'_> {
    fn dig_well(&self) -> Action {
        if let Some(tool) = self.timely_tool() {
            return tool;
        }
        let known = Knowledge::exact(self.battle);
        let ap = self.battle.ap;
        let flags = self.flags_wanted(&known, if known.safe.is_empty() { 0 } else { ap });
        // Flags go last, when the haul is known; but the last safe dig ends the round.
        let finishing = self.battle.safe_left <= 2 && would_sweep(self.battle, ap - flags);
        let flag_now = flags >= ap || finishing || known.safe.is_empty() || self.style == Style::FlagFirst;
        let free_flag = self.battle.flag_cost == 0 && self.style != Style::DigOnly;
        if let Some(&at) = known.mines.first().filter(|_| free_flag || flags > 0 && flag_now) {
            return Action::Flag { at };
        }
        match known.safe.iter().copied().max_by_key(|&cell| self.appeal(cell)) {
            Some(at) => Action::Dig { at },
            None => self.unstick(&known),
        }
    }

    /// A tool that adds to the round, once the round needs it or the bag has no room.
    fn timely_tool(&self) -> Option<Action> {
        let adds = |effect: &Effect| {
            matches!(
                effect,
                Effect::Board(
                    BoardEffect::Ap(_) | BoardEffect::Excavate(_) | BoardEffect::Seal(_) | BoardEffect::Gild(_)
                )
            )
        };
        let seals = |effect: &Effect| matches!(effect, Effect::Board(BoardEffect::Seal(_)));
        let explorer = &self.outlook.explorer;
        let tools = (0..=u8::MAX).zip(&explorer.bag).filter(|(_, carried)| {
            let item = &self.content[carried.item];
            let barred = self.style == Style::DigOnly && item.effects.iter().any(seals);
            item.use_timing == UseTiming::Dig && item.effects.iter().any(adds) && !barred
        });
        let tool = tools.map(|(slot, _)| Action::Use { slot }).find(|&action| self.seat.allows(action))?;
        let pressed = self.battle.fight.rank != Rank::Ordinary || explorer.bag_is_full(self.content);
        let threatened = || self.outlook.clone().forecast(self.content).health + THREAT < explorer.health;
        (pressed && threatened()).then_some(tool)
    }

    /// How many proven mines to flag, if `ap` can be spent on digs instead.
    fn flags_wanted(&self, known: &Knowledge, ap: i32) -> i32 {
        let most = (known.mines.len() as i32).min(self.battle.ap / self.battle.flag_cost.max(1));
        let score = |flags: i32| {
            let digs = (ap - flags).clamp(0, self.battle.safe_left);
            let outlook = imagine(self.content, self.plan, self.battle, self.outlook.clone(), flags, digs);
            worth(self.content, outlook) + f64::from(digs) * DIG_BONUS - f64::from(flags) * 0.01
        };
        match self.style {
            Style::DigOnly => 0,
            Style::FlagFirst => most,
            _ => (0..=most)
                .map(|flags| (flags, score(flags)))
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .map_or(0, |best| best.0),
        }
    }

    /// Glints first; then cells that may flood; never lava or ice while there is better.
    fn appeal(&self, cell: Cell) -> i32 {
        let view = &self.battle.cells[cell];
        let glint = match view.glint {
            Some(Glint::Chest | Glint::Boon { .. }) => 20,
            Some(Glint::Shard { count, .. }) => 6 * count,
            None => 0,
        };
        let terrain = match view.terrain {
            Terrain::Ice if !view.cracked => -12,
            Terrain::Lava => -8,
            _ => 0,
        };
        let around = self.battle.cells.size().neighbours(cell);
        let covered = around.filter(|&next| !self.battle.cells[next].face.is_open()).count() as i32;
        let mut reflexes = self.battle.fight.standing().flat_map(|(_, foe)| &self.content[foe.kind].reflexes);
        let baited = reflexes.any(|reflex| reflex.on == Trigger::Glint);
        let glint = if baited && view.glint.is_some() { glint - 16 } else { glint };
        glint + terrain + covered + 2 * i32::from(view.richness)
    }

    /// With no certain dig: a tool, a refresh, a small risk, or a stop that fills the pool.
    fn unstick(&self, known: &Knowledge) -> Action {
        let bag = (0..=u8::MAX).zip(&self.outlook.explorer.bag);
        let tools = bag.filter(|(_, carried)| self.content[carried.item].use_timing == UseTiming::Dig);
        let mut ways_out = tools.map(|(slot, _)| Action::Use { slot }).chain([Action::Refresh]);
        if let Some(action) = ways_out.find(|&action| self.seat.allows(action)) {
            return action;
        }
        let fills_pool = self.battle.rap + self.battle.ap >= self.content.numbers.rap;
        match known.doubtful.first() {
            Some(&(at, risk)) if !self.is_won() && (risk <= BEARABLE_RISK || !fills_pool && self.battle.ap > 2) => {
                Action::Dig { at }
            }
            _ => Action::Stop,
        }
    }

    fn dig_simply(&self, rng: &mut Rng) -> Action {
        let known = Knowledge::by_single_numbers(self.battle);
        let hurts = self.outlook.clone().forecast(self.content).health + 3 < self.outlook.explorer.health;
        let slip = rng.pick(&known.doubtful).filter(|_| rng.chance(SLIP_PERCENT)).map(|&(at, _)| at);
        match (known.mines.first(), slip.or(rng.pick(&known.safe).copied())) {
            (Some(&at), dig) if self.battle.flag_cost == 0 || hurts && (self.battle.ap <= 2 || dig.is_none()) => {
                Action::Flag { at }
            }
            (_, Some(at)) => Action::Dig { at },
            _ if self.seat.allows(Action::Hint) && !self.is_won() => Action::Hint,
            _ => self.unstick(&known),
        }
    }

    fn is_won(&self) -> bool {
        self.outlook.clone().forecast(self.content).verdict == Some(Verdict::Won)
    }

    /// The best of some changes to the outlook, if it gains more than `least`.
    fn best<T: Copy>(
        &self,
        options: impl Iterator<Item = T>,
        least: f64,
        change: impl Fn(&mut Outlook, T),
    ) -> Option<T> {
        let now = worth(self.content, self.outlook.clone());
        let gains = options.map(|option| {
            let mut outlook = self.outlook.clone();
            change(&mut outlook, option);
            (option, worth(self.content, outlook) - now)
        });
        gains.filter(|&(_, gain)| gain > least).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(option, _)| option)
    }

    fn better_target(&self) -> Option<Action> {
        let enemies = self.battle.fight.standing().map(|(enemy, _)| enemy).filter(|_| self.style != Style::Novice);
        self.best(enemies, 0.0, |outlook, enemy| outlook.fight.target = enemy).map(|enemy| Action::Target { enemy })
    }

    fn item(&self) -> Option<Action> {
        let bag = &self.outlook.explorer.bag;
        let slots = (0..=u8::MAX).take(bag.len()).filter(|&slot| self.seat.allows(Action::Use { slot }));
        let plenty = self.battle.fight.rank == Rank::Boss || bag.iter().filter(|carried| !carried.chosen).count() >= 5;
        let least = if plenty { BOSS_ITEM_WORTH } else { ITEM_WORTH };
        let choose = |outlook: &mut Outlook, slot: u8| outlook.explorer.bag[usize::from(slot)].chosen = true;
        let slots: Vec<_> = slots.collect();
        // Two elements can be worth together what neither is alone.
        let pairs = slots.iter().flat_map(|&first| slots.iter().map(move |&second| (first, second)));
        let pairs = pairs.filter(|(first, second)| first < second && self.style != Style::Novice);
        let both =
            |outlook: &mut Outlook, (first, second)| [first, second].into_iter().for_each(|slot| choose(outlook, slot));
        let slot = self
            .best(slots.iter().copied(), least, choose)
            .or_else(|| self.best(pairs, 2.0 * least, both).map(|(first, _)| first));
        slot.map(|slot| Action::Use { slot })
    }
}
