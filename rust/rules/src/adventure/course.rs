//! How an adventure moves from stage to stage.

use std::collections::BTreeSet;

use mines::{Cell, Rng};

use super::{Adventure, Ending, Map, Offer, Options, Outset, Record, Stage, Subject, Tale, Ware};
use crate::arithmetic::{bounded, percent, plus, times};
use crate::battle::{Battle, Dealer, Turn};
use crate::board::Board;
use crate::content::{Content, Enemy, Id, Level, Quantity, Rank, Site, Venue};
use crate::fight::{Fight, Foe, Verdict};
use crate::{Action, Event, Explorer};

impl Adventure {
    pub fn begin(content: &Content, seed: &str, options: Options, outset: Outset, events: &mut Vec<Event>) -> Self {
        let level = content.numbers.levels[0];
        events.push(Event::LevelStarted { level });
        let mut explorer = Explorer::new(content, options.explorer.unwrap_or(content.numbers.explorer));
        explorer.unlimited_hints = options.unlimited_hints;
        explorer.heritage = outset.heritage.clone();
        explorer.relics.extend(outset.crafted.filter(|relic| !explorer.relics.contains(relic)));
        explorer.health = explorer.max_health(content);
        let mut adventure = Self {
            seed: seed.into(),
            options,
            level_number: 1,
            level,
            torch: full_torch(content, level, &explorer),
            explorer,
            record: Record::default(),
            map: map_of(content, level, seed, 1),
            stage: Stage::Map,
            fortune: outset.fortune,
            met: BTreeSet::new(),
            outset,
            tale: Tale::default(),
        };
        adventure.admit_visitors(content);
        adventure.enjoy_perks(content, |perk| &perk.start);
        adventure
    }

    /// Applies an action that [`Self::check`] has accepted.
    pub fn apply(&mut self, content: &Content, action: Action, events: &mut Vec<Event>) {
        match (&mut self.stage, action) {
            (stage, Action::Aid { guess_free, unlimited_hints }) => {
                self.options = Options { guess_free, unlimited_hints, ..self.options };
                self.explorer.unlimited_hints = unlimited_hints;
                if let Stage::Battle(battle) = stage {
                    battle.dealer.may_gamble = !guess_free;
                }
            }
            (Stage::Battle(battle), _) => {
                let turn = &mut Turn { content, explorer: &mut self.explorer, record: &mut self.record, events };
                match battle.apply(turn, action) {
                    Some(Verdict::Won) => {
                        let unswept = if battle.board.safe_left() > 0 { battle.board.swept_percent() } else { 0 };
                        let rank = battle.fight.rank;
                        self.win(content, rank, percent(content.numbers.unswept_gold, unswept), events);
                    }
                    Some(Verdict::Fled) => {
                        self.record.battles_fled = self.record.battles_fled.saturating_add(1);
                        self.stage = Stage::Map;
                    }
                    Some(Verdict::Died) => self.end(content, Ending::Died, events),
                    None => {}
                }
            }
            (Stage::Camp(_), _) => self.camp(content, action, events),
            (_, Action::Travel { at }) => self.travel(content, at, events),
            (_, Action::Take { ware }) => self.take(content, ware.into(), events),
            (_, Action::Choose { choice }) => self.choose(content, choice, events),
            (_, Action::Leave) => self.leave_site(content, events),
            (_, Action::PressOn) => {
                self.descend(content, events);
                if self.stage == Stage::Map {
                    self.make_camp(content, events);
                }
            }
            (_, Action::WalkOut) => self.end(content, Ending::WalkedOut, events),
            _ => {}
        }
    }

    fn site<'c>(&self, content: &'c Content) -> &'c Site {
        &content[self.map.here().site]
    }

    fn travel(&mut self, content: &Content, at: Cell, events: &mut Vec<Event>) {
        events.push(Event::Travelled { path: self.map.way_to(at).unwrap_or_default() });
        self.map.at = at;
        let (place, dark) = (*self.map.here(), self.torch == 0);
        if let Some(mechanism) = place.waiting {
            self.meet(Subject::Mechanism(mechanism), dark, events);
        } else if !place.visited {
            self.map.here_mut().visited = true;
            self.torch -= i32::from(!dark);
            events.extend(place.clue.map(|clue| Event::ClueFound { clue: self.clue(clue) }));
            self.enter(content, dark, events);
        }
    }

    /// Begins whatever the site holds.
    pub(super) fn enter(&mut self, content: &Content, dark: bool, events: &mut Vec<Event>) {
        if let Some(subject) = self.site(content).holds.and_then(|holds| self.draw_subject(content, holds, dark)) {
            return self.meet(subject, dark, events);
        }
        let Some(rank) = self.site(content).fight else { return self.pay_site(content, 0, events) };
        let encounters = &content[self.level].fights(rank).encounters;
        let own = Some(&self.site(content).enemies).filter(|enemies| !enemies.is_empty());
        let enemies = own.or_else(|| self.stream("encounter").pick(encounters)).unwrap_or(&encounters[0]);
        self.begin_battle(content, self.fight(content, rank, enemies, dark), None, events);
    }

    /// Strength follows from the level, the depth on its map and the rank, and from what was fixed at the outset.
    pub fn fight(&self, content: &Content, rank: Rank, enemies: &[Id<Enemy>], dark: bool) -> Fight {
        let level = &content[self.level];
        let depth = self.map.sites[self.map.at].map_or(0, |place| place.depth);
        let strength = plus(level.fights(rank).strength, times(level.strength_per_depth, depth.into()));
        let rate = (100 + self.explorer.quantity(content, Quantity::EnemyPercent)).max(1);
        let strength = percent(plus(strength, self.shade_strength(content)), rate);
        let enemies = enemies.iter().map(|&kind| Foe::new(content, kind, strength)).collect();
        Fight::new(rank, self.level_number, strength, dark, enemies)
    }

    /// Starts on `board` if one is given, and otherwise on a dealt one.
    pub fn begin_battle(&mut self, content: &Content, fight: Fight, board: Option<Board>, events: &mut Vec<Event>) {
        let plan = content[self.level].fights(fight.rank).board;
        let dealer =
            Dealer { seed: self.seed.clone(), place: self.place(), plan, may_gamble: !self.options.guess_free };
        let board = board.unwrap_or_else(|| dealer.deal(content, &self.explorer, 0));
        let turn = &mut Turn { content, explorer: &mut self.explorer, record: &mut self.record, events };
        self.stage = Stage::Battle(Box::new(Battle::begin(turn, dealer, fight, board)));
    }

    pub fn win(&mut self, content: &Content, rank: Rank, extra_gold: i32, events: &mut Vec<Event>) {
        self.record.battles_won = self.record.battles_won.saturating_add(1);
        if self.shade_here(content).is_some() {
            self.record.shades = self.record.shades.saturating_add(1);
            events.push(Event::ShadeLaid);
        }
        self.grow_from_victory(content, rank, events);
        self.pay_site(content, extra_gold, events);
    }

    fn pay_site(&mut self, content: &Content, extra_gold: i32, events: &mut Vec<Event>) {
        let site = self.site(content);
        let gold = plus(extra_gold, site.offer.as_ref().map_or(0, |plan| plan.gold));
        let tokens = if self.map.at == self.map.boss { content[self.level].boss_tokens } else { 0 };
        self.earn(gold, events);
        self.pay_tokens(tokens, events);
        let Some(plan) = &site.offer else { return self.leave_site(content, events) };
        let mut gifts = self.draw_wares(content, &plan.gifts, "gifts");
        gifts.extend(self.materials(content, plan));
        let gifts: Vec<_> = gifts.into_iter().map(|ware| self.receive(content, ware)).collect();
        events.extend(gifts.iter().map(|&ware| Event::Took { ware }));
        let stock = self.stock(content, plan);
        self.stage = Stage::Offer(Offer { site: site.id, gold, tokens, gifts, picks: plan.picks, stock });
    }

    fn take(&mut self, content: &Content, ware: usize, events: &mut Vec<Event>) {
        let Stage::Offer(offer) = &mut self.stage else { return };
        let stock = &mut offer.stock[ware];
        stock.taken = true;
        self.explorer.gold -= stock.price;
        offer.picks -= 1;
        let (ware, last) = (stock.ware, offer.picks <= 0);
        events.push(Event::Took { ware: self.receive(content, ware) });
        if let Ware::Camp(slots) = ware {
            self.pitch(slots, true, events);
        } else if last {
            self.leave_site(content, events);
        }
    }

    pub fn leave_site(&mut self, content: &Content, events: &mut Vec<Event>) {
        if self.map.at != self.map.boss {
            self.stage = Stage::Map;
            if self.site(content).fight.is_some() {
                self.meet_what_is_due(content, Venue::Spoils, events);
            }
            return;
        }
        let worth = self.explorer.bag.drain(..).fold(0, |worth, carried| plus(worth, content[carried.item].price));
        let bag_gold = percent(worth, content.numbers.bag_value_percent);
        self.earn(bag_gold, events);
        self.stage = Stage::Stairs { bag_gold };
        if self.next_level(content).is_none() {
            self.end(content, Ending::Conquered, events);
        }
    }

    pub fn descend(&mut self, content: &Content, events: &mut Vec<Event>) {
        let Some(level) = self.next_level(content) else { return self.end(content, Ending::Conquered, events) };
        (self.level, self.level_number) = (level, self.level_number + 1);
        (self.torch, self.explorer.rap, self.explorer.hints_used) = (full_torch(content, level, &self.explorer), 0, 0);
        self.explorer.bank(content, content.numbers.stairs_rap);
        self.explorer.heal(content, self.stairs_rest(content));
        self.map = map_of(content, level, &self.seed, self.level_number);
        self.admit_visitors(content);
        self.stage = Stage::Map;
        events.push(Event::LevelStarted { level });
    }

    /// Health regained by pressing on.
    pub fn stairs_rest(&self, content: &Content) -> i32 {
        let share = content.numbers.stairs_rest_percent + self.explorer.quantity(content, Quantity::RestPercent);
        percent(self.explorer.max_health(content), share.max(0))
    }

    /// What only leaving alive after this level pays, the treasures included.
    pub fn exit_tokens(&self, content: &Content) -> i32 {
        let level = &content[self.level];
        let tokens = plus(level.exit_tokens, percent(self.explorer.treasure_worth(content), level.treasure_percent));
        percent(tokens, 100 + times(self.explorer.heritage.abyss.into(), content.numbers.legacy.abyss_token_percent))
    }

    pub fn end(&mut self, content: &Content, ending: Ending, events: &mut Vec<Event>) {
        let progress = bounded(i64::from(self.record.battles_won) * i64::from(content.numbers.tokens_per_battle));
        self.pay_tokens(plus(progress, if ending.is_alive() { self.exit_tokens(content) } else { 0 }), events);
        if !ending.is_alive() {
            self.explorer.treasures.clear();
        }
        self.stage = Stage::Ended(ending);
        self.close_story(content);
        events.push(Event::AdventureEnded { ending });
    }

    fn earn(&mut self, gold: i32, events: &mut Vec<Event>) {
        self.explorer.earn(gold);
        events.extend((gold > 0).then_some(Event::GoldGained { gold }));
    }

    /// The game credits the profile from the event, in the same step and so in the same write.
    fn pay_tokens(&mut self, tokens: i32, events: &mut Vec<Event>) {
        self.record.tokens = self.record.tokens.saturating_add_signed(tokens);
        events.extend((tokens > 0).then_some(Event::TokensPaid { tokens }));
    }
}

fn full_torch(content: &Content, level: Id<Level>, explorer: &Explorer) -> i32 {
    plus(content[level].torch, explorer.quantity(content, Quantity::Torch)).max(0)
}

fn map_of(content: &Content, level: Id<Level>, seed: &str, number: u32) -> Map {
    let rng = &mut Rng::stream(seed, &format!("level {number}/map"));
    let mut map = Map::carve(&content[level].map, rng);
    map.hide_clues(content, rng);
    map
}
