//! All that a player may know. No type here can hold a hidden mine, reward or random state.

mod battle;

use mines::{Cell, Grid};
use serde::Serialize;

pub use battle::{BattleView, CellView, Face, Glint};

use crate::adventure::{Adventure, Stage};
use crate::content::{Content, Id, Level, Site};
use crate::{Ending, Explorer, Offer, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Map,
    Battle,
    /// An offer: spoils, treasure, a merchant or a campfire.
    Reward,
    Stairs,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View<'a> {
    pub screen: Screen,
    pub seed: &'a str,
    pub hp: i32,
    pub max_hp: i32,
    /// From 1.
    pub level: u32,
    pub biome: Id<Level>,
    pub torch: i32,
    pub hints: i32,
    pub explorer: &'a Explorer,
    pub record: &'a Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<MapView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battle: Option<BattleView<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<&'a Offer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stairs: Option<StairsView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct StairsView {
    pub next: Option<Id<Level>>,
    /// What the bag has turned into.
    pub bag_gold: i32,
    /// Health regained by pressing on.
    pub rest: i32,
    /// Tokens that only walking out pays.
    pub exit_tokens: i32,
}

impl<'a> View<'a> {
    pub(crate) fn of(content: &Content, adventure: &'a Adventure) -> Self {
        let explorer = &adventure.explorer;
        let mut view = Self {
            screen: Screen::Map,
            seed: &adventure.seed,
            hp: explorer.health,
            max_hp: explorer.max_health(content),
            level: adventure.level_number,
            biome: adventure.level,
            torch: adventure.torch,
            hints: explorer.hints(content),
            explorer,
            record: &adventure.record,
            map: None,
            battle: None,
            offer: None,
            stairs: None,
            ending: None,
        };
        match &adventure.stage {
            Stage::Map => view.map = Some(MapView::of(adventure)),
            Stage::Battle(battle) => {
                (view.screen, view.battle) = (Screen::Battle, Some(BattleView::of(content, explorer, battle)));
            }
            Stage::Offer(offer) => (view.screen, view.offer) = (Screen::Reward, Some(offer)),
            &Stage::Stairs { bag_gold } => {
                let rest = crate::arithmetic::percent(view.max_hp, content.numbers.stairs_rest_percent);
                let (rest, exit_tokens) = (rest.min(view.max_hp - view.hp), content[adventure.level].exit_tokens);
                view.screen = Screen::Stairs;
                view.stairs = Some(StairsView { next: adventure.next_level(content), bag_gold, rest, exit_tokens });
            }
            &Stage::Ended(ending) => (view.screen, view.ending) = (Screen::Ended, Some(ending)),
        }
        view
    }
}

impl MapView {
    fn of(adventure: &Adventure) -> Self {
        let map = &adventure.map;
        let sites = Grid::from_fn(map.sites.size(), |cell| {
            let place = map.sites[cell]?;
            let open = place.visited || map.borders_visited(cell);
            let shown = place.visited || cell == map.boss || open && adventure.torch > 0;
            Some(SiteView { kind: shown.then_some(place.site), depth: place.depth, visited: place.visited, open })
        });
        Self { at: map.at, boss: map.boss, sites }
    }
}
