//! How an adventure moves from stage to stage.

use mines::Cell;

use super::camp::Camp;
use super::encounter::{self, Encounter};
use super::journey::Journey;
use super::next::Next;
use super::offer::Offer;
use super::{Adventure, Stage};
use crate::arithmetic::{bounded, count, percent, plus, times};
use crate::battle::board::Dealer;
use crate::battle::{Battle, Preset};
use crate::content::{BoardPlan, Content, EndReason, Enemy, EnemyRank, Id, Quantity, Trigger, Venue};
use crate::fighters::{Fight, Foe};
use crate::protocol::{Event, Subject, Verdict};

impl Adventure {
    pub(super) fn go_to(&mut self, content: &Content, next: Next, events: &mut Vec<Event>) {
        match next {
            Next::Stay => {}
            Next::Map => self.stage = Stage::Map,
            Next::LeaveSite => self.leave_site(content, events),
            Next::EnterSite { dark } => {
                self.sell_overflow(content, events);
                self.enter(content, dark, events);
            }
            Next::WaysideCamp(slots) => self.stage = Stage::Camp(Camp::wayside(slots, events)),
            Next::DueEvent(venue) => self.meet_what_is_due(content, venue, events),
        }
    }

    pub fn travel(&mut self, content: &Content, at: Cell, events: &mut Vec<Event>) {
        self.sell_overflow(content, events);
        let journey = &mut self.journey;
        events.push(Event::Travelled { path: journey.map.way_to(at).unwrap_or_default() });
        journey.map.at = at;
        let (place, dark) = (*journey.map.here(), journey.torch == 0);
        journey.dark = dark && content.numbers.switches.one_dark;
        if let Some(mechanism) = place.waiting {
            self.meet(Subject::Mechanism(mechanism), dark, events);
        } else if !place.visited {
            journey.map.here_mut().visited = true;
            journey.torch -= i32::from(!dark);
            events.extend(place.clue.map(|place| Event::ClueFound { clue: encounter::clue(journey, place) }));
            self.enter(content, dark, events);
        }
    }

    fn sell_overflow(&mut self, content: &Content, events: &mut Vec<Event>) {
        if content.numbers.switches.overflow_between_battles {
            self.journey.sell_bag_from(content, count(content.numbers.bag_slots), events);
        }
    }

    /// Begins whatever the site holds.
    fn enter(&mut self, content: &Content, dark: bool, events: &mut Vec<Event>) {
        let (journey, site) = (&self.journey, self.journey.site(content));
        if let Some(subject) = site.holds.and_then(|holds| encounter::draw_subject(content, journey, holds, dark)) {
            return self.meet(subject, dark, events);
        }
        let Some(rank) = site.fight else { return self.pay_site(content, 0, events) };
        let encounters = &content[journey.level].fights(rank).encounters;
        let own = Some(&site.enemies).filter(|enemies| !enemies.is_empty());
        let first = journey.first_battle(content, rank);
        let plan = first.map_or(content[journey.level].fights(rank).board, |first| first.board);
        let own = own.or(first.map(|first| &first.enemies));
        let enemies = own.or_else(|| journey.stream("encounter").pick(encounters)).unwrap_or(&encounters[0]);
        self.begin_battle(content, self.fight(content, rank, enemies, dark), plan, Preset::default(), events);
    }

    pub fn meet(&mut self, subject: Subject, dark: bool, events: &mut Vec<Event>) {
        self.stage = Stage::Encounter(Encounter::begin(&mut self.journey, subject, dark, events));
    }

    fn meet_what_is_due(&mut self, content: &Content, at: Venue, events: &mut Vec<Event>) {
        let dark = self.journey.situation_by_torch(content).dark;
        match self.journey.possible_events(content, at, dark).into_iter().max_by_key(|event| event.weight) {
            Some(event) => self.meet(Subject::Event(event.id), dark, events),
            None => self.stage = Stage::Map,
        }
    }

    /// Strength follows from the level, the depth on its map and the rank, and from what was fixed at the start.
    pub fn fight(&self, content: &Content, rank: EnemyRank, enemies: &[Id<Enemy>], dark: bool) -> Fight {
        let (journey, level) = (&self.journey, &content[self.journey.level]);
        let depth = journey.map.here().depth;
        let strength = plus(level.fights(rank).strength, times(level.strength_per_depth, depth.into()));
        let rate = (100 + journey.explorer.quantity(content, Quantity::EnemyPercent)).max(1);
        let strength = percent(plus(strength, journey.shade_strength(content)), rate);
        let enemies = enemies.iter().map(|&kind| Foe::new(content, kind, journey.level_number, strength)).collect();
        Fight::new(rank, journey.level_number, strength, dark, enemies)
    }

    pub fn begin_battle(
        &mut self,
        content: &Content,
        fight: Fight,
        plan: Id<BoardPlan>,
        preset: Preset,
        events: &mut Vec<Event>,
    ) {
        let place = self.journey.place().into();
        let Journey { seed, options, .. } = &self.journey;
        let dealer = Dealer { seed: seed.as_str().into(), place, plan, may_gamble: !options.guess_free };
        let turn = &mut self.journey.turn(content, events);
        self.stage = Stage::Battle(Box::new(Battle::begin(turn, dealer, fight, preset)));
    }

    pub(super) fn end_battle(&mut self, content: &Content, verdict: Verdict, events: &mut Vec<Event>) {
        let Some(Battle { board, fight, .. }) = self.battle() else { return };
        match verdict {
            Verdict::Won => {
                let unswept = if board.safe_left() > 0 { board.swept_percent() } else { 0 };
                self.win(content, fight.rank, percent(content.numbers.unswept_gold, unswept), events);
            }
            Verdict::Fled => {
                let journey = &mut self.journey;
                journey.record.battles_fled = journey.record.battles_fled.saturating_add(1);
                journey.trigger(content, Trigger::BattleEnd, events);
                self.stage = Stage::Map;
            }
            Verdict::Died => self.end(content, EndReason::Died, events),
        }
        self.journey.explorer.forget_the_battle();
    }

    pub fn win(&mut self, content: &Content, rank: EnemyRank, extra_gold: i32, events: &mut Vec<Event>) {
        let journey = &mut self.journey;
        journey.record.battles_won = journey.record.battles_won.saturating_add(1);
        if journey.shade_here(content).is_some() {
            journey.record.shades = journey.record.shades.saturating_add(1);
            events.push(Event::ShadeLaid);
        }
        journey.grow_from_victory(content, rank, events);
        journey.trigger(content, Trigger::BattleEnd, events);
        self.pay_site(content, extra_gold, events);
    }

    fn pay_site(&mut self, content: &Content, extra_gold: i32, events: &mut Vec<Event>) {
        match Offer::open(content, &mut self.journey, extra_gold, events) {
            Some(offer) => self.stage = Stage::Offer(offer),
            None => self.leave_site(content, events),
        }
    }

    fn leave_site(&mut self, content: &Content, events: &mut Vec<Event>) {
        let journey = &mut self.journey;
        if journey.map.at == journey.map.boss {
            self.stage = Stage::Stairs { bag_gold: journey.sell_bag_from(content, 0, events) };
            if journey.next_level(content).is_none() {
                self.end(content, EndReason::Conquered, events);
            }
        } else if journey.site(content).fight.is_some() {
            self.meet_what_is_due(content, Venue::Spoils, events);
        } else {
            self.stage = Stage::Map;
        }
    }

    pub(super) fn press_on(&mut self, content: &Content, events: &mut Vec<Event>) {
        self.descend(content, events);
        if self.stage == Stage::Map {
            self.stage = Stage::Camp(Camp::between_levels(content, &mut self.journey, events));
        }
    }

    pub fn descend(&mut self, content: &Content, events: &mut Vec<Event>) {
        let Some(level) = self.journey.next_level(content) else {
            return self.end(content, EndReason::Conquered, events);
        };
        self.journey.descend_to(content, level, events);
        self.stage = Stage::Map;
    }

    pub fn end(&mut self, content: &Content, ending: EndReason, events: &mut Vec<Event>) {
        let journey = &mut self.journey;
        let progress = bounded(i64::from(journey.record.battles_won) * i64::from(content.numbers.tokens_per_battle));
        journey.pay_tokens(plus(progress, if ending.is_alive() { journey.exit_tokens(content) } else { 0 }), events);
        if !ending.is_alive() {
            journey.explorer.treasures.clear();
        }
        journey.end = Some(ending);
        journey.choose_epilogue(content);
        self.stage = Stage::Ended(ending);
        events.push(Event::AdventureEnded { ending });
    }
}
