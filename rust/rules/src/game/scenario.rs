//! Sets up any situation directly: the builder of tests, and the named samples that scenes run on.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::Game;
use crate::adventure::journey::{Journey, Kind, Options};
use crate::adventure::{Adventure, Stage};
use crate::battle::Preset;
use crate::battle::board::{BadDrawing, Board, TETHER_SIGNS};
use crate::content::{
    BoardPlan, Challenge, Content, Enemy, Entry, ExplorerKind, Fact, Hazard, Id, Item, Knack, Move, Relic, Route, Site,
    Span, Supply, Treasure,
};
use crate::fighters::{CounterKind, Growth, Who};
use crate::past::Record;
use crate::profile::{Departure, Profile};
use crate::protocol::{Action, Event, Refusal, Reward, Subject};

const SAMPLES: &str = include_str!("../../../../data/samples/samples.json");

/// A state to start from. What is left out is as a new adventure has it.
///
/// A drawn board has a word for each cell, with spaces between. The signs of a word add up: `?` covered, `.` open,
/// `@` the explorer, `*` a mine, `S` a sealed mine, `~` fog, `^` lava, `#` ice, `!` a glint; any other sign is a
/// reward from `legend`. Unless the legend has them, `$` makes that reward a find, and `1` to `3` mark the cells of the
/// first round's tethers, largest blow first. A tether that is not drawn is tied by the rule. Likewise `X` is rock, and
/// the runes are `+` cross, `N` knight, `-` row, `|` column, `%` parity, and `>` or `<` a liar that shows one more or less.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Scenario {
    pub seed: String,
    pub explorer: Option<Id<ExplorerKind>>,
    /// From 1.
    pub level: u32,
    /// The explorer enters the shallowest site of this kind; without one, they stay on the map.
    pub site: Option<Id<Site>>,
    /// In place of the site's own encounter.
    pub enemies: Vec<Id<Enemy>>,
    /// In place of the dealt board.
    pub board: Vec<String>,
    pub legend: BTreeMap<char, Reward>,
    /// The kind of every mine on a drawn board.
    pub hazard: Option<Id<Hazard>>,
    /// In place of the event or mechanism that the site draws.
    pub subject: Option<Subject>,
    /// The first round's intents, in the enemies' order.
    pub intents: Vec<Id<Move>>,
    /// The first round's initiative.
    pub explorer_first: Option<bool>,
    /// The site's fight has just been won.
    pub won: bool,
    pub health: Option<i32>,
    pub gold: i32,
    pub rap: i32,
    pub torch: Option<i32>,
    pub relics: Vec<Id<Relic>>,
    pub bag: Option<Vec<Id<Item>>>,
    pub supplies: Option<Vec<Id<Supply>>>,
    pub treasures: BTreeMap<Id<Treasure>, i32>,
    /// The clues that lie about the level have been found.
    pub clues: bool,
    pub name: String,
    /// The adventure is a fresh one on this profile; without one it is seeded.
    pub profile: Option<Profile>,
    pub growth: Option<Growth>,
    /// Taken last, each with the walk that it needs.
    pub actions: Vec<Action>,
    /// In place of the level's own. It says whether there are tethers, finds and Focus.
    pub plan: Option<Id<BoardPlan>>,
    /// Of `relics`, those that are tempered…
    pub tempered: Vec<Id<Relic>>,
    /// …those whose curse is lifted…
    pub lifted: Vec<Id<Relic>>,
    /// …and the charges that they have gained for good.
    pub charges: BTreeMap<Id<Relic>, i32>,
    /// The steps taken along each route. Its sites appear from the second level.
    pub routes: BTreeMap<Id<Route>, i32>,
    /// One that comes with growth lasts only if `growth` earns it.
    pub knacks: Vec<Id<Knack>>,
    /// The Abyss step, which `profile` must have opened.
    pub abyss: u8,
    /// Likewise. It makes the adventure a seeded one.
    pub challenge: Option<Id<Challenge>>,
    /// The stairs go on into the Deep, so `level` can lie there.
    pub deep: bool,
    /// What has happened so far, in counts.
    pub record: Option<Record>,
    /// The profile has found every entry of the codex.
    pub whole_codex: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum ScenarioError {
    #[error("there is no sample `{0}`")]
    NoSample(String),
    #[error("the tables have no `{0}`")]
    UnknownId(String),
    #[error("the map has no `{0}`")]
    NoSite(Id<Site>),
    #[error("the board's rows must be equally long, and from 1 to 64 cells")]
    Ragged,
    #[error("the sign `{0}` is not in the legend")]
    UnknownSign(char),
    #[error("the board has no `@`")]
    NoExplorer,
    #[error(
        "no board can have the cell at {0}: rock holds nothing, and a rune lies on plain ground and counts 8 at most"
    )]
    ImpossibleCell(mines::Cell),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Invalid(#[from] crate::save::SaveError),
}

impl From<BadDrawing> for ScenarioError {
    fn from(cause: BadDrawing) -> Self {
        match cause {
            BadDrawing::Ragged => Self::Ragged,
            BadDrawing::UnknownSign(sign) => Self::UnknownSign(sign),
            BadDrawing::NoExplorer => Self::NoExplorer,
            BadDrawing::Impossible(cell) => Self::ImpossibleCell(cell),
        }
    }
}

impl Scenario {
    /// The named samples of `data/samples/`.
    pub fn samples() -> BTreeMap<String, Self> {
        serde_json::from_str(SAMPLES).expect("a test reads the samples")
    }

    pub fn sample(name: &str) -> Result<Self, ScenarioError> {
        Self::samples().remove(name).ok_or_else(|| ScenarioError::NoSample(name.into()))
    }

    pub fn start(&self, content: &Arc<Content>) -> Result<Game, ScenarioError> {
        known(content, &self.enemies).and(known(content, &self.relics))?;
        known(content, self.bag.as_deref().unwrap_or_default()).and(known(content, &self.knacks))?;
        known(content, self.hazard.as_slice()).and(known(content, self.plan.as_slice()))?;
        known(content, &self.routes.keys().copied().collect::<Vec<_>>())?;
        let mut profile = self.profile.clone().unwrap_or_default();
        if self.whole_codex {
            profile.codex.extend(Fact::all(content));
        }
        let mut game = Game::new(content.clone(), profile);
        game.depart(&Departure {
            seed: if self.seed.is_empty() { "sample" } else { &self.seed }.into(),
            name: self.name.clone(),
            kind: if self.profile.is_some() && self.challenge.is_none() { Kind::Fresh } else { Kind::Seeded },
            options: Options { explorer: self.explorer, ..Options::default() },
            abyss: self.abyss,
            challenge: self.challenge,
            deep: self.deep,
            ..Departure::default()
        })?;
        let adventure = game.adventure.as_mut().ok_or(Refusal::NoAdventure)?;
        adventure.journey.story.routes.clone_from(&self.routes);
        (1..self.level).for_each(|_| adventure.descend(content, &mut Vec::new()));
        self.equip(content, &mut adventure.journey);
        let mut events = Vec::new();
        if let Some(site) = self.site {
            self.enter(content, adventure, site, &mut events)?;
        }
        crate::save::check_adventure(content, adventure)?;
        events.retain(|event| matches!(event, Event::TokensPaid { .. }));
        game.take_in(events);
        for &action in &self.actions {
            game.act(&game.walk_and(action))?;
        }
        Ok(game)
    }

    fn equip(&self, content: &Content, journey: &mut Journey) {
        let explorer = &mut journey.explorer;
        self.growth.iter().for_each(|growth| explorer.growth.clone_from(growth));
        self.relics.iter().for_each(|&relic| explorer.gain_relic(content, relic));
        self.tempered.iter().for_each(|&relic| explorer.temper(content, relic));
        self.lifted.iter().for_each(|&relic| explorer.lift_curse(content, relic));
        for &knack in &self.knacks {
            explorer.gain_knack(content, knack);
        }
        for (&relic, &charges) in &self.charges {
            explorer.set_counter(explorer.owner_of(relic), Who::Explorer, CounterKind::Lasts(Span::Adventure), charges);
        }
        if let Some(bag) = &self.bag {
            explorer.bag.clear();
            bag.iter().for_each(|&item| explorer.pack(item));
        }
        if let Some(supplies) = &self.supplies {
            explorer.supplies.clear();
            supplies.iter().for_each(|&supply| explorer.stow(supply));
        }
        explorer.treasures.clone_from(&self.treasures);
        explorer.health = self.health.unwrap_or(explorer.health);
        explorer.gold = self.gold;
        explorer.rap = self.rap;
        journey.record = self.record.unwrap_or(journey.record);
        journey.torch = self.torch.unwrap_or(journey.torch);
    }

    fn enter(
        &self,
        content: &Content,
        adventure: &mut Adventure,
        site: Id<Site>,
        events: &mut Vec<Event>,
    ) -> Result<(), ScenarioError> {
        let map = &mut adventure.journey.map;
        let places = map.sites.iter().filter_map(|(cell, place)| Some((cell, (*place)?)));
        let found = places.filter(|(_, place)| place.site == site).min_by_key(|(_, place)| place.depth);
        // Guards take turns, so a map may lack one. It then stands at the first way out.
        let is_guard = content[adventure.journey.level].map.guards.contains(&site);
        let way_out = map.places().find(|(_, place)| is_guard && place.depth == 1).map(|(at, &place)| (at, place));
        let (at, goal) = found.or(way_out).ok_or(ScenarioError::NoSite(site))?;
        map.sites[at].iter_mut().for_each(|place| place.site = site);
        let boss = map.boss;
        for cell in map.sites.size().cells().filter(|&cell| cell != boss) {
            map.sites[cell].iter_mut().for_each(|place| {
                place.visited |= place.depth < goal.depth || self.clues && place.clue.is_some() && cell != at
            });
        }
        // The sites passed over were not searched, so a puzzle whose clue lay there is posed anew.
        if map.riddle_at(at).is_some_and(|riddle| map.is_visited(riddle.clue_at)) {
            map.riddles.retain(|riddle| riddle.at != at);
        }
        let equipped = adventure.journey.explorer.clone();
        adventure.travel(content, at, events);
        if let (Stage::Encounter(encounter), Some(subject)) = (&adventure.stage, self.subject) {
            adventure.meet(content, subject, encounter.dark, events);
        }
        adventure.journey.map.riddles.iter_mut().for_each(|riddle| riddle.found |= self.clues);
        let Stage::Battle(battle) = &adventure.stage else { return Ok(()) };
        if self.won {
            adventure.win(content, battle.fight.rank, 0, events);
            return Ok(());
        }

        let (rank, dark) = (battle.fight.rank, battle.fight.dark);
        let met: Vec<_> = battle.fight.enemies.iter().map(|foe| foe.kind).collect();
        let plan = self.plan.unwrap_or(battle.dealer.plan);
        let hazard = self.hazard.unwrap_or(content[plan].hazards[0].then);
        let board =
            (!self.board.is_empty()).then(|| Board::drawn(&self.board, &self.legend, &content[hazard])).transpose()?;
        let fight =
            adventure.journey.fight(content, rank, if self.enemies.is_empty() { &met } else { &self.enemies }, dark);
        // The battle that the site began has set off relics, so the explorer is equipped anew.
        adventure.journey.explorer = equipped;
        let tethers = TETHER_SIGNS.map(|sign| match self.legend.contains_key(&sign) {
            true => Vec::new(),
            false => Board::cells_with_sign(&self.board, sign),
        });
        adventure.begin_battle(
            content,
            fight,
            plan,
            Preset { board, intents: &self.intents, tethers: &tethers, only_drawn_tethers: false },
            events,
        );
        if let Stage::Battle(battle) = &mut adventure.stage {
            battle.fight.explorer_first = self.explorer_first.unwrap_or(battle.fight.explorer_first);
        }
        Ok(())
    }
}

fn known<T: Entry>(content: &Content, ids: &[Id<T>]) -> Result<(), ScenarioError> {
    ids.iter().find(|&&id| !content.has(id)).map_or(Ok(()), |id| Err(ScenarioError::UnknownId(id.key())))
}
