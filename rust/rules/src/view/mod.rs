//! All that a player may know. No type here can hold a hidden mine, reward or random state.

mod battle;
mod camp;

use mines::{Cell, Grid};
use serde::Serialize;

pub use battle::{BattleView, CellView, Face, Glint};
pub use camp::{ActivityView, CampView};

use crate::adventure::{Adventure, Encounter, Stage};
use crate::content::{Choice, Condition, Content, Epilogue, Id, Level, Remark, Site};
use crate::{Clue, Ending, Explorer, Kind, Label, Offer, Record, Resolution, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    pub seed: &'a str,
    pub kind: Kind,
    /// The explorer's, as it was typed.
    pub name: &'a str,
    /// What the explorer says now.
    pub remark: Option<Id<Remark>>,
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
    /// To this level's door, as found so far.
    pub clues: Vec<Clue>,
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
    pub ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub epilogue: Option<Id<Epilogue>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MapView {
    pub at: Cell,
    pub boss: Cell,
    /// `None` is rock.
    pub sites: Grid<Option<SiteView>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SiteView {
    /// Known for visited sites, for the boss and, while the torch burns, for the sites beside visited ones.
    pub kind: Option<Id<Site>>,
    pub depth: u8,
    pub visited: bool,
    /// Whether `travel` can go there.
    pub open: bool,
    /// A mechanism was left alone here, and `travel` returns to it.
    pub waiting: bool,
    /// A clue to the door lies here. Known as the site's kind is.
    pub clue: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EncounterView<'a> {
    pub subject: Subject,
    pub dark: bool,
    pub choices: Vec<ChoiceView>,
    /// What came of the choice, once it is made.
    pub resolution: Option<&'a Resolution>,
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
    pub(crate) fn of(content: &Content, adventure: &'a Adventure) -> Self {
        let explorer = &adventure.explorer;
        let mut view = Self {
            screen: Screen::Map,
            seed: &adventure.seed,
            kind: adventure.outset.kind,
            name: &adventure.outset.name,
            remark: adventure.tale.remark,
            attribute_cap: adventure.attribute_cap(content),
            hp: explorer.health,
            max_hp: explorer.max_health(content),
            level: adventure.level_number,
            biome: adventure.level,
            torch: adventure.torch,
            hints: explorer.hints(content),
            explorer,
            record: &adventure.record,
            clues: adventure.clues(),
            encounter: None,
            map: None,
            battle: None,
            offer: None,
            stairs: None,
            camp: None,
            ending: None,
            epilogue: adventure.tale.epilogue,
        };
        match &adventure.stage {
            Stage::Map => view.map = Some(MapView::of(adventure)),
            Stage::Battle(battle) => {
                (view.screen, view.battle) = (Screen::Battle, Some(BattleView::of(content, explorer, battle)));
            }
            Stage::Offer(offer) => (view.screen, view.offer) = (Screen::Reward, Some(offer)),
            Stage::Encounter(encounter) => {
                (view.screen, view.encounter) =
                    (Screen::Encounter, Some(EncounterView::of(content, adventure, encounter)));
            }
            &Stage::Stairs { bag_gold } => {
                let rest = adventure.stairs_rest(content);
                let (rest, exit_tokens) = (rest.min(view.max_hp - view.hp), adventure.exit_tokens(content));
                view.screen = Screen::Stairs;
                view.stairs = Some(StairsView { next: adventure.next_level(content), bag_gold, rest, exit_tokens });
            }
            Stage::Camp(camp) => {
                (view.screen, view.camp) = (Screen::Camp, Some(CampView::of(content, adventure, camp)))
            }
            &Stage::Ended(ending) => (view.screen, view.ending) = (Screen::Ended, Some(ending)),
        }
        view
    }
}

impl<'a> EncounterView<'a> {
    fn of(content: &Content, adventure: &Adventure, encounter: &'a Encounter) -> Self {
        let Encounter { subject, dark, ref resolution } = *encounter;
        let asker = adventure.asker(content, dark);
        let choices = adventure.choices(content, encounter).into_iter().map(|(label, terms)| ChoiceView {
            label,
            unmet: terms.needs().filter(|need| !asker.holds(need)).collect(),
            terms: Choice { shows: None, ..terms },
        });
        Self { subject, dark, choices: choices.collect(), resolution: resolution.as_ref() }
    }
}

impl MapView {
    fn of(adventure: &Adventure) -> Self {
        let map = &adventure.map;
        let sites = Grid::from_fn(map.sites.size(), |cell| {
            let place = map.sites[cell]?;
            let open = place.visited || map.borders_visited(cell);
            let shown = place.visited || cell == map.boss || open && adventure.torch > 0;
            Some(SiteView {
                kind: shown.then_some(place.site),
                depth: place.depth,
                visited: place.visited,
                open,
                waiting: place.waiting.is_some(),
                clue: shown && place.clue.is_some(),
            })
        });
        Self { at: map.at, boss: map.boss, sites }
    }
}
