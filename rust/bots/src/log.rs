//! The figures of one adventure.

use std::collections::BTreeSet;

use rules::content::{Activity, Enemy, EnemyRank, Epilogue, Id, Quantity, Rarity, Reaction, Relic};
use rules::fight::{Cause, Verdict};
use rules::view::{Screen, View};
use rules::{Action, Advice, Content, EndReason, Event, Game, Record, Reward, Subject, Ware};

use crate::Stakes;
use crate::appraise::Appraiser;

/// The model of play time, in seconds.
const PAID_ACTION: f64 = 2.5;
const SETTLEMENT: f64 = 8.0;
const MAP_STEP: f64 = 5.0;
const OTHER_SITE: f64 = 20.0;
/// Working a puzzle out, besides the visit to its room.
const PUZZLE: f64 = 30.0;
const CAMP: f64 = 60.0;

#[derive(Clone, Copy, Debug)]
pub struct BattleLog {
    pub level: u32,
    pub rank: EnemyRank,
    /// The first of the enemies.
    pub leader: Id<Enemy>,
    pub rounds: u32,
    pub swept: bool,
    pub refreshes: u32,
    /// Net of healing.
    pub health_lost: i32,
}

/// How a round was played.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoundLog {
    pub level: u32,
    /// Lanes are not counted.
    pub tethers: u32,
    pub cuts: u32,
    pub finds: u32,
    pub sharp_digs: u32,
    /// A dig was sharp when no chain of single numbers showed any.
    pub had_to_think: bool,
    /// The forecast was a win before the first action.
    pub won_at_once: bool,
    /// Digs made while the forecast was a win.
    pub digs_after_win: u32,
}

/// A level, and the explorer as it ended.
#[derive(Clone, Debug)]
pub struct LevelLog {
    /// Without the camp between levels.
    pub minutes: f64,
    pub health: i32,
    pub max_health: i32,
    pub attack: i32,
    pub gold: i32,
    pub experience: i32,
    pub relics: Vec<Id<Relic>>,
    /// The median of the explorer's blows.
    pub blow: i32,
}

/// A kind of drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Find {
    Boon,
    Item,
    Treasure,
    /// Taken, bought or given.
    Relic,
    /// On offer, whether taken or not.
    RelicOffered(Rarity),
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: EndReason,
    pub epilogue: Option<Id<Epilogue>>,
    /// The level on which it ended.
    pub level: u32,
    pub minutes: f64,
    pub record: Record,
    pub log: Log,
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub battles: Vec<BattleLog>,
    pub levels: Vec<LevelLog>,
    pub rounds: Vec<Stakes>,
    /// One for each of `rounds`.
    pub round_logs: Vec<RoundLog>,
    /// Each with the minute at which it came.
    pub finds: Vec<(Find, f64)>,
    pub offered: Vec<Id<Relic>>,
    /// From among those offered.
    pub picked: Vec<Id<Relic>>,
    pub met: Vec<Subject>,
    pub reactions: BTreeSet<Id<Reaction>>,
    /// One for each slot of each camp.
    pub activities: Vec<Id<Activity>>,
}

/// Writes the log as the adventure goes.
#[derive(Default)]
pub(crate) struct Scribe {
    log: Log,
    seconds: f64,
    level_began: f64,
    /// In this round.
    digs: u32,
    round: RoundLog,
    has_acted: bool,
    /// Single numbers showed no dig before the last action.
    was_cornered: bool,
    relics: usize,
    /// On this level.
    blows: Vec<i32>,
    screen: Option<Screen>,
}

impl Scribe {
    /// Called just before a settlement.
    pub fn weigh(&mut self, game: &Game) {
        let digs = std::mem::take(&mut self.digs);
        let (Some(battle), Some(outlook)) = (game.battle_view(), game.outlook()) else { return };
        let (tethers, cuts) =
            (battle.tethers.len() as u32, battle.tethers.iter().filter(|seen| seen.cut).count() as u32);
        self.log.round_logs.push(RoundLog {
            level: battle.fight.level,
            tethers,
            cuts,
            finds: outlook.tally.finds.len() as u32,
            ..std::mem::take(&mut self.round)
        });
        self.has_acted = false;
        let appraiser = Appraiser::on(game.content(), battle.plan, battle.fight);
        self.log.rounds.push(Stakes::of(game.content(), appraiser, outlook, digs));
    }

    /// Called just before a dig, a flag or a stop.
    pub fn watch(&mut self, game: &Game, action: Action) {
        let (is_first, is_dig) = (!std::mem::replace(&mut self.has_acted, true), matches!(action, Action::Dig { .. }));
        let is_won = (is_first || is_dig) && game.verdict_so_far() == Some(Verdict::Won);
        self.was_cornered = is_dig && !self.round.had_to_think && !game.has_easy_dig();
        self.round.won_at_once |= is_first && is_won;
        self.round.digs_after_win += u32::from(is_dig && is_won);
    }

    pub fn note(&mut self, game: &Game, batch: &[Action], events: &[Event]) {
        let action = batch.last().copied();
        self.digs += u32::from(matches!(action, Some(Action::Dig { .. })));
        self.seconds += match action {
            Some(Action::Dig { .. } | Action::Flag { .. } | Action::Unflag { .. }) => PAID_ACTION,
            Some(Action::Settle) => SETTLEMENT,
            Some(Action::Answer { .. }) => PUZZLE,
            _ => 0.0,
        };
        if action == Some(Action::PressOn) {
            (self.seconds, self.level_began) = (self.seconds + CAMP, self.level_began + CAMP);
        }
        if let Some(Action::Plan { activity }) = action {
            self.log.activities.push(activity);
        }
        if let (Some(Action::Refresh), Some(battle)) = (action, self.log.battles.last_mut()) {
            battle.refreshes += 1;
        }
        // A battle's view is dear, and its events tell all that is wanted of it.
        let fighting = self.screen == Some(Screen::Battle)
            && !events.iter().any(|event| matches!(event, Event::BattleEnded { .. }));
        let view = if fighting { None } else { game.view() };
        for event in events {
            self.note_event(event, action);
            view.iter().for_each(|view| self.note_turning_point(game.content(), view, event, action));
        }
        view.iter().for_each(|view| self.note_screen(game.content(), view, action));
    }

    fn note_event(&mut self, event: &Event, action: Option<Action>) {
        match (event, self.log.battles.last_mut()) {
            (Event::Travelled { path }, _) => self.seconds += path.len() as f64 * MAP_STEP,
            (&Event::EncounterStarted { subject }, _) => {
                self.seconds += OTHER_SITE;
                self.log.met.push(subject);
            }
            (Event::Breached { .. }, _) => self.seconds += MAP_STEP,
            (Event::RoundStarted { .. }, Some(battle)) => battle.rounds += 1,
            (Event::Swept { rewards, .. }, Some(battle)) => {
                battle.swept = true;
                rewards.iter().for_each(|&reward| self.collect(reward));
            }
            (&Event::Opened { reward: Some(reward), .. } | &Event::Found { reward, .. }, _) => self.collect(reward),
            (Event::Advised { advice: Advice::Sharp(_) }, _) => {
                self.round.sharp_digs += 1;
                self.round.had_to_think |= self.was_cornered;
            }
            (Event::Settled { line }, _) => match line.cause {
                Cause::Reaction(reaction) => drop(self.log.reactions.insert(reaction)),
                Cause::Strike { damage, .. } => self.blows.push(damage),
                _ => {}
            },
            (Event::Took { ware: Ware::Item(_) }, _) => self.find(Find::Item),
            (Event::Took { ware: Ware::Treasure(_) }, _) => self.find(Find::Treasure),
            (&Event::Took { ware: Ware::Relic(relic) }, _) if matches!(action, Some(Action::Take { .. })) => {
                self.log.picked.push(relic);
            }
            _ => {}
        }
    }

    fn note_turning_point(&mut self, content: &Content, view: &View, event: &Event, action: Option<Action>) {
        match (event, &view.battle, self.log.battles.last_mut()) {
            (Event::BattleStarted, Some(battle), _) => self.log.battles.push(BattleLog {
                level: view.level,
                rank: battle.fight.rank,
                leader: battle.fight.enemies[0].kind,
                rounds: 0,
                swept: false,
                refreshes: 0,
                health_lost: view.hp,
            }),
            (Event::BattleEnded { .. }, _, Some(battle)) => battle.health_lost -= view.hp,
            (Event::LevelStarted { .. } | Event::AdventureEnded { .. }, ..) if action.is_some() => {
                let mut blows = std::mem::take(&mut self.blows);
                blows.sort_unstable();
                self.log.levels.push(LevelLog {
                    blow: blows.get(blows.len() / 2).copied().unwrap_or(0),
                    minutes: (self.seconds - self.level_began) / 60.0,
                    health: view.hp,
                    max_health: view.max_hp,
                    attack: view.explorer.quantity(content, Quantity::Attack),
                    gold: view.explorer.gold,
                    experience: view.explorer.growth.experience,
                    relics: view.explorer.relics.clone(),
                });
                self.level_began = self.seconds;
            }
            _ => {}
        }
    }

    fn note_screen(&mut self, content: &Content, view: &View, action: Option<Action>) {
        let is_new = self.screen != Some(Screen::Reward) || action == Some(Action::Reroll);
        if let Some(offer) = view.offer.filter(|_| is_new) {
            self.seconds += if matches!(action, Some(Action::Travel { .. })) { OTHER_SITE } else { 0.0 };
            for stock in &offer.stock {
                if let Ware::Relic(relic) = stock.ware {
                    self.log.offered.push(relic);
                    self.find(Find::RelicOffered(content[relic].rarity));
                }
            }
        }
        let held = std::mem::replace(&mut self.relics, view.explorer.relics.len());
        (held..self.relics).filter(|_| action.is_some()).for_each(|_| self.find(Find::Relic));
        self.screen = Some(view.screen);
    }

    fn collect(&mut self, reward: Reward) {
        match reward {
            Reward::Boon { .. } => self.find(Find::Boon),
            Reward::Item { .. } => self.find(Find::Item),
            Reward::Shard { .. } | Reward::Focus { .. } => {}
        }
    }

    fn find(&mut self, find: Find) {
        self.log.finds.push((find, self.seconds / 60.0));
    }

    /// `None` unless the adventure has ended.
    pub fn finish(self, game: &Game) -> Option<Run> {
        let View { ending, epilogue, level, record, .. } = game.view()?;
        Some(Run { ending: ending?, epilogue, level, minutes: self.seconds / 60.0, record: *record, log: self.log })
    }
}
