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
use crate::content::{BoardPlan, Content, Deed, EndReason, EnemyRank, Id, Trigger, Venue};
use crate::fighters::Fight;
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
            self.meet(content, Subject::Mechanism(mechanism), dark, events);
        } else if !place.visited {
            journey.map.here_mut().visited = true;
            journey.torch -= i32::from(!dark);
            let darkness = &content.numbers.darkness;
            if dark && darkness.hurt_per_step + darkness.enemy_percent_per_step > 0 {
                journey.gloom = plus(journey.gloom, 1);
                journey.befall(content, &[Deed::Hurt(times(journey.gloom, darkness.hurt_per_step))], events);
            }
            events.extend(place.clue.map(|place| Event::ClueFound { clue: encounter::clue(journey, place) }));
            // Where there is a fight, a clue is among the spoils.
            if journey.site(content).fight.is_none() {
                journey.search_for_clues(events);
            }
            self.enter(content, dark, events);
        }
    }

    pub(super) fn breach(&mut self, content: &Content, at: Cell, events: &mut Vec<Event>) {
        let journey = &mut self.journey;
        journey.torch -= content[journey.level].map.hollows.map_or(0, |hollows| hollows.torch);
        events.push(Event::Breached { at, hollow: journey.map.breach(at) });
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
            return self.meet(content, subject, dark, events);
        }
        let Some(waiting) = journey.waiting_at(content, journey.map.at) else {
            return self.pay_site(content, 0, events);
        };
        // The step here may have earned a knack, or ended one.
        self.journey.settle_knacks(content);
        let fight = self.journey.fight(content, waiting.rank, waiting.enemies, dark);
        self.begin_battle(content, fight, waiting.board, Preset::default(), events);
    }

    pub fn meet(&mut self, content: &Content, subject: Subject, dark: bool, events: &mut Vec<Event>) {
        if let Subject::Mechanism(mechanism) = subject {
            self.journey.enter_room(content, mechanism);
        }
        self.stage = Stage::Encounter(Encounter::begin(&mut self.journey, subject, dark, events));
    }

    fn meet_what_is_due(&mut self, content: &Content, at: Venue, events: &mut Vec<Event>) {
        let dark = self.journey.situation_by_torch(content).dark;
        match self.journey.due_event(content, at, dark) {
            Some(event) => self.meet(content, Subject::Event(event), dark, events),
            None => self.stage = Stage::Map,
        }
    }

    pub fn begin_battle(
        &mut self,
        content: &Content,
        fight: Fight,
        plan: Id<BoardPlan>,
        preset: Preset,
        events: &mut Vec<Event>,
    ) {
        if content.numbers.switches.remember {
            self.journey.story.faced = fight.enemies.iter().map(|foe| foe.kind).collect();
        }
        let place = self.journey.place_name().into();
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
                journey.explorer.wear_knacks();
                journey.trigger(content, Trigger::BattleEnd, events);
                journey.explorer.shed_worn_knacks(content);
                self.stage = Stage::Map;
            }
            Verdict::Died => self.end(content, EndReason::Died, events),
        }
        self.journey.explorer.forget_the_battle();
    }

    pub fn win(&mut self, content: &Content, rank: EnemyRank, extra_gold: i32, events: &mut Vec<Event>) {
        let journey = &mut self.journey;
        journey.record.battles_won = journey.record.battles_won.saturating_add(1);
        let scores = journey.map.at == journey.map.boss && content.numbers.scoring.is_some();
        journey.record.bosses = journey.record.bosses.saturating_add(scores.into());
        if journey.shade_here(content).is_some() {
            journey.record.shades = journey.record.shades.saturating_add(1);
            events.push(Event::ShadeLaid);
        }
        journey.search_for_clues(events);
        journey.explorer.wear_knacks();
        journey.grow_from_victory(content, rank, events);
        journey.trigger(content, Trigger::BattleEnd, events);
        journey.explorer.shed_worn_knacks(content);
        self.pay_site(content, extra_gold, events);
    }

    fn pay_site(&mut self, content: &Content, extra_gold: i32, events: &mut Vec<Event>) {
        self.journey.befall(content, &self.journey.site(content).deeds, events);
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

    /// Whether the last boss has been beaten, in an adventure that is under way.
    pub fn has_conquered(&self, content: &Content) -> bool {
        let Self { journey, stage } = self;
        // Tables without a score count the win only once its spoils are left.
        let at_the_spoils = matches!(stage, Stage::Offer(_)) && content.numbers.scoring.is_some();
        let is_won = journey.map.at == journey.map.boss && (at_the_spoils || matches!(stage, Stage::Stairs { .. }));
        journey.is_in_the_deep(content) || journey.is_on_the_last_level(content) && is_won
    }

    /// Whatever happens after the last boss, the adventure is a conquest. Only one who leaves alive is paid for that.
    pub fn end(&mut self, content: &Content, ending: EndReason, events: &mut Vec<Event>) {
        let has_conquered = self.has_conquered(content);
        let journey = &mut self.journey;
        let progress = bounded(i64::from(journey.record.battles_won) * i64::from(content.numbers.tokens_per_battle));
        journey.pay_tokens(plus(progress, if ending.is_alive() { journey.exit_tokens(content) } else { 0 }), events);
        if !ending.is_alive() {
            journey.explorer.treasures.clear();
        }
        let ending = if has_conquered { EndReason::Conquered } else { ending };
        journey.end = Some(ending);
        journey.choose_epilogue(content);
        self.stage = Stage::Ended(ending);
        events.push(Event::AdventureEnded { ending });
    }
}
