//! What an adventure keeps from stage to stage, and what can happen to it between battles.

mod deeds;
mod fights;
mod knacks;
mod riddles;
mod routes;
mod score;
mod start;
mod story;
mod visitors;
mod voice;

use std::collections::BTreeSet;

use mines::{Cell, Rng};

pub use start::{AdventureStart, Kind, Options, Shade};

use crate::adventure::map::Map;
use crate::arithmetic::{CEILING, amount, bounded, percent, plus, times};
use crate::battle::Turn;
use crate::content::{Content, EndReason, Id, Level, Quantity, Site, StoryEvent, Trigger};
use crate::fighters::Explorer;
use crate::ledger::Ledger;
use crate::loot::Fortune;
use crate::past::{Past, Record, StoryProgress};
use crate::protocol::Event;
use crate::script::Situation;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Journey {
    pub seed: String,
    pub options: Options,
    /// From 1.
    pub level_number: u32,
    pub level: Id<Level>,
    pub torch: i32,
    /// The site was entered with no torch left. See [`Self::is_dark`].
    pub dark: bool,
    /// Sites of this level that were entered in the dark, on tables where that grows worse.
    pub gloom: i32,
    pub explorer: Explorer,
    pub record: Record,
    pub ledger: Ledger,
    pub map: Map,
    pub fortune: Fortune,
    /// Events met so far. None comes twice while another could.
    pub met: BTreeSet<Id<StoryEvent>>,
    pub start: AdventureStart,
    pub story: StoryProgress,
    pub end: Option<EndReason>,
}

impl Journey {
    pub fn begin(
        content: &Content,
        seed: &str,
        options: Options,
        start: AdventureStart,
        events: &mut Vec<Event>,
    ) -> Self {
        let level = content.numbers.levels[0];
        events.push(Event::LevelStarted { level });
        let mut explorer = Explorer::new(content, options.explorer.unwrap_or(content.numbers.explorer));
        explorer.unlimited_hints = options.unlimited_hints;
        explorer.heritage = start.heritage.clone();
        explorer.relics.extend(start.crafted.filter(|relic| !explorer.relics.contains(relic)));
        explorer.health = explorer.max_health(content);
        let map = Map::of_level(content, level, seed, 1);
        let mut journey = Self {
            seed: seed.into(),
            options,
            level_number: 1,
            level,
            torch: full_torch(content, level, &map, &explorer),
            dark: false,
            gloom: 0,
            explorer,
            record: Record::default(),
            ledger: Ledger::default(),
            map,
            fortune: start.fortune,
            met: BTreeSet::new(),
            start,
            story: StoryProgress::default(),
            end: None,
        };
        journey.admit_visitors(content);
        journey.plant_for_perks(content);
        journey.lay_puzzles(content);
        journey.do_deeds_of_perks(content, |perk| &perk.start);
        journey.trigger(content, Trigger::LevelStart, events);
        journey
    }

    pub fn descend_to(&mut self, content: &Content, level: Id<Level>, events: &mut Vec<Event>) {
        self.level = level;
        self.level_number += 1;
        self.map = Map::of_level(content, level, &self.seed, self.level_number);
        self.torch = full_torch(content, level, &self.map, &self.explorer);
        (self.dark, self.gloom) = (false, 0);
        self.explorer.hints_used = 0;
        if content.numbers.stairs_rap > 0 || !content.numbers.switches.keep_rap {
            self.explorer.rap = 0;
        }
        self.explorer.bank(content, content.numbers.stairs_rap);
        self.explorer.heal(content, self.stairs_rest(content));
        self.admit_visitors(content);
        self.plant_route(content);
        self.plant_for_perks(content);
        self.lay_puzzles(content);
        events.push(Event::LevelStarted { level });
        self.trigger(content, Trigger::LevelStart, events);
    }

    /// What a battle acts on.
    pub fn turn<'a>(&'a mut self, content: &'a Content, events: &'a mut Vec<Event>) -> Turn<'a> {
        let Self { explorer, record, ledger, .. } = self;
        let ledger = content.numbers.switches.credit_relics.then_some(ledger);
        Turn { content, explorer, record, events, ledger, foreseen: false }
    }

    /// Names the site that the explorer is at, for its streams.
    pub fn place_name(&self) -> String {
        self.name_of_place(self.map.at)
    }

    fn name_of_place(&self, at: Cell) -> String {
        format!("level {}/site {},{}", self.level_number, at.x, at.y)
    }

    pub fn stream(&self, purpose: &str) -> Rng {
        self.stream_at(self.map.at, purpose)
    }

    fn stream_at(&self, at: Cell, purpose: &str) -> Rng {
        Rng::stream(&self.seed, &format!("{}/{purpose}", self.name_of_place(at)))
    }

    pub fn site<'c>(&self, content: &'c Content) -> &'c Site {
        &content[self.map.here().site]
    }

    /// Whether the site is dark. Without the switch `one_dark`, each purpose has its own answer, `by_itself`.
    pub fn is_dark(&self, content: &Content, by_itself: bool) -> bool {
        if content.numbers.switches.one_dark { self.dark } else { by_itself }
    }

    /// For loot, remarks, achievements and the events that fall due.
    pub fn situation_by_torch<'a>(&'a self, content: &'a Content) -> Situation<'a> {
        self.situation(content, self.is_dark(content, self.torch == 0))
    }

    pub fn situation<'a>(&'a self, content: &'a Content, dark: bool) -> Situation<'a> {
        let Self { explorer, record, story, met, start, .. } = self;
        let (torch, site) = (self.torch, self.map.here().site);
        let past = Past { record, story, met, known: &start.known, defeats: start.defeats, end: self.end, torch, site };
        Situation { content, explorer, level: self.level_number, dark, fight: None, past: Some(past) }
    }

    pub fn next_level(&self, content: &Content) -> Option<Id<Level>> {
        let next = self.level_number + 1;
        let is_open = content.depth_in_the_deep(next) == 0 || self.start.deep && i64::from(next) <= CEILING.into();
        content.level(next).filter(|_| is_open).map(|level| level.id)
    }

    pub fn is_on_the_last_level(&self, content: &Content) -> bool {
        self.level_number as usize == content.numbers.levels.len()
    }

    pub fn is_in_the_deep(&self, content: &Content) -> bool {
        content.depth_in_the_deep(self.level_number) > 0
    }

    pub fn attribute_cap(&self, content: &Content) -> i32 {
        bounded(i64::from(content.numbers.growth.cap_per_level) * i64::from(self.level_number))
    }

    /// Health regained by pressing on.
    pub fn stairs_rest(&self, content: &Content) -> i32 {
        let share = content.numbers.stairs_rest_percent + self.explorer.quantity(content, Quantity::RestPercent);
        percent(self.explorer.max_health(content), share.max(0))
    }

    /// What only leaving alive after this level pays, the treasures included.
    pub fn exit_tokens(&self, content: &Content) -> i32 {
        let last = content.level(self.level_number - content.depth_in_the_deep(self.level_number));
        let level = last.filter(|_| self.is_in_the_deep(content)).unwrap_or(&content[self.level]);
        let tokens = plus(level.exit_tokens, percent(self.explorer.treasure_worth(content), level.treasure_percent));
        let bonus = times(self.explorer.heritage.abyss.into(), content.numbers.legacy.abyss_token_percent);
        self.payable(percent(tokens, 100 + bonus))
    }

    pub fn earn(&mut self, gold: i32, events: &mut Vec<Event>) {
        self.explorer.earn(gold);
        if gold > 0 {
            events.push(Event::GoldGained { gold });
        }
    }

    /// Turns the items from this slot on into gold, and returns how much.
    pub fn sell_bag_from(&mut self, content: &Content, slot: usize, events: &mut Vec<Event>) -> i32 {
        let sold = self.explorer.bag.drain(slot.min(self.explorer.bag.len())..);
        let worth = sold.fold(0, |worth, carried| plus(worth, content[carried.item].price));
        let gold = percent(worth, content.numbers.bag_value_percent);
        self.earn(gold, events);
        gold
    }

    /// A repeated seed pays none.
    pub fn payable(&self, tokens: i32) -> i32 {
        if self.start.marks.repeat { 0 } else { tokens }
    }

    /// The game credits the profile from the event, in the same step and so in the same write.
    pub fn pay_tokens(&mut self, tokens: i32, events: &mut Vec<Event>) {
        let tokens = self.payable(tokens);
        self.record.tokens = self.record.tokens.saturating_add_signed(tokens);
        if tokens > 0 {
            events.push(Event::TokensPaid { tokens });
        }
    }
}

fn full_torch(content: &Content, level: Id<Level>, map: &Map, explorer: &Explorer) -> i32 {
    let way = if content[level].map.torch_is_spare { amount(map.way_to_boss().len()) } else { 0 };
    plus(content[level].torch + way, explorer.quantity(content, Quantity::Torch)).max(0)
}
