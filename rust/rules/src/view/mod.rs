//! All that a player may know. No type here can hold a hidden mine, reward or random state.

mod battle;
mod camp;
mod diagram;
mod map;
mod puzzles;
mod shifts;
mod tethers;

use serde::Serialize;
use strum::VariantNames;

pub use battle::{BattleView, CellView, Face, Glint, RuneView};
pub use camp::{ActivityView, CampView};
pub use diagram::Diagram;
pub use map::{MapView, RockView, SiteView};
pub use puzzles::{NoteView, PuzzleView};
pub use shifts::{Figure, Shift};
pub use tethers::{FindView, TetherView};

use crate::adventure::encounter::{self, Encounter, Label, Resolution};
use crate::adventure::journey::{Journey, Kind};
use crate::adventure::offer::Offer;
use crate::adventure::{Adventure, Stage};
use crate::content::{Choice, Condition, Content, EndReason, Epilogue, Id, Level, Memory, Remark, Route};
use crate::fighters::{Explorer, Stats};
use crate::ledger::Ledger;
use crate::past::{Killer, Marks, Record, Score};
use crate::protocol::{DoorClue, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Map,
    Battle,
    /// An offer: spoils, treasure, a merchant or a campfire.
    Reward,
    /// An event, a mechanism or the door.
    Encounter,
    Stairs,
    Camp,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View<'a> {
    pub screen: Screen,
    /// Of the tables that the adventure is played on.
    pub edition: u32,
    pub seed: &'a str,
    pub kind: Kind,
    /// The explorer's, as it was typed.
    pub name: &'a str,
    /// What the explorer says now.
    pub remark: Option<Id<Remark>>,
    /// Whether it was said about the latest action. Always, on tables without `voices`.
    #[serde(skip)]
    pub remark_is_new: bool,
    /// The one followed furthest, with its steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<(Id<Route>, i32)>,
    /// What the ending recalls.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub memories: Vec<Id<Memory>>,
    /// So far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    #[serde(skip_serializing_if = "crate::json::is_default")]
    pub marks: Marks,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub killer: Option<Killer>,
    pub attribute_cap: i32,
    pub hp: i32,
    pub max_hp: i32,
    /// From 1.
    pub level: u32,
    pub biome: Id<Level>,
    pub torch: i32,
    pub hints: i32,
    pub explorer: &'a Explorer,
    pub record: &'a Record,
    /// What each relic has contributed.
    #[serde(skip_serializing_if = "Ledger::is_empty")]
    pub ledger: &'a Ledger,
    /// To this level's door, as found so far.
    pub clues: Vec<DoorClue>,
    /// The clues found to this level's puzzles.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notebook: Vec<NoteView<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encounter: Option<EncounterView<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<MapView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battle: Option<BattleView<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<&'a Offer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stairs: Option<StairsView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub camp: Option<CampView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<EndReason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub epilogue: Option<Id<Epilogue>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EncounterView<'a> {
    pub subject: Subject,
    pub dark: bool,
    pub choices: Vec<ChoiceView>,
    /// What came of the choice, once it is made.
    pub resolution: Option<&'a Resolution>,
    /// It is answered with `answer`, which is none of the choices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleView<'a>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ChoiceView {
    pub label: Label,
    #[serde(flatten)]
    pub terms: Choice,
    /// What closes it; empty if it is open.
    pub unmet: Vec<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct StairsView {
    pub next: Option<Id<Level>>,
    /// What the bag has turned into.
    pub bag_gold: i32,
    /// Health regained by pressing on.
    pub rest: i32,
    /// Tokens that only walking out pays, the treasures included.
    pub exit_tokens: i32,
}

impl<'a> View<'a> {
    pub(crate) fn of(content: &Content, Adventure { journey, stage }: &'a Adventure) -> Self {
        let explorer = &journey.explorer;
        let stats = if let Stage::Battle(battle) = stage { battle.stats } else { Stats::of(content, explorer) };
        let mut view = Self {
            screen: Screen::of(stage),
            edition: content.numbers.edition,
            seed: &journey.seed,
            kind: journey.start.kind,
            name: &journey.start.name,
            remark: journey.story.remark,
            remark_is_new: content.numbers.voices.is_none() || journey.story.said_at_turn == journey.record.turns,
            route: journey.route(),
            memories: if journey.end.is_some() { journey.memories(content) } else { Vec::new() },
            score: journey.score(content),
            marks: journey.marks(),
            killer: journey.story.killer,
            attribute_cap: journey.attribute_cap(content),
            hp: explorer.health,
            max_hp: stats.max_health(),
            level: journey.level_number,
            biome: journey.level,
            torch: journey.torch,
            hints: stats.hints(explorer),
            explorer,
            record: &journey.record,
            ledger: &journey.ledger,
            clues: encounter::clues(journey),
            notebook: NoteView::notebook(journey),
            encounter: None,
            map: None,
            battle: None,
            offer: None,
            stairs: None,
            camp: None,
            ending: journey.end,
            epilogue: journey.story.epilogue,
        };
        match stage {
            Stage::Map => view.map = Some(MapView::of(content, journey)),
            Stage::Battle(battle) => view.battle = Some(BattleView::of(content, explorer, battle)),
            Stage::Offer(offer) => view.offer = Some(offer),
            Stage::Encounter(encounter) => view.encounter = Some(EncounterView::of(content, journey, encounter)),
            &Stage::Stairs { bag_gold } => {
                let (rest, exit_tokens) =
                    (journey.stairs_rest(content).min(view.max_hp - view.hp), journey.exit_tokens(content));
                view.stairs = Some(StairsView { next: journey.next_level(content), bag_gold, rest, exit_tokens });
            }
            Stage::Camp(camp) => view.camp = Some(CampView::of(content, journey, camp)),
            Stage::Ended(_) => {}
        }
        view
    }
}

impl Screen {
    fn of(stage: &Stage) -> Self {
        match stage {
            Stage::Map => Self::Map,
            Stage::Battle(_) => Self::Battle,
            Stage::Offer(_) => Self::Reward,
            Stage::Encounter(_) => Self::Encounter,
            Stage::Stairs { .. } => Self::Stairs,
            Stage::Camp(_) => Self::Camp,
            Stage::Ended(_) => Self::Ended,
        }
    }
}

impl<'a> EncounterView<'a> {
    fn of(content: &Content, journey: &'a Journey, encounter: &'a Encounter) -> Self {
        let Encounter { subject, dark, ref resolution } = *encounter;
        let situation = journey.situation(content, dark);
        let choices = encounter.choices(content, journey).into_iter().map(|(label, terms)| ChoiceView {
            label,
            unmet: terms.needs().filter(|need| !situation.holds(need)).collect(),
            terms: match terms.hidden {
                true => Choice { when: terms.when, costs: terms.costs, hidden: true, ..Choice::default() },
                false => Choice { shows: None, ..terms },
            },
        });
        let puzzle = PuzzleView::of(content, journey, encounter);
        Self { subject, dark, choices: choices.collect(), resolution: resolution.as_ref(), puzzle }
    }
}
