//! The map and the stages in a file.

use std::collections::BTreeSet;

use mines::Cell;
use serde::{Deserialize, Serialize};

use super::battle::BattleFile;
use super::error::{Loaded, ensure};
use super::riddles::RiddleFile;
use super::stored::{Amount, Checked, Name, Optional, Plain, Rows, Stored, Tables, file_type};
use crate::adventure::Stage;
use crate::adventure::camp::{Camp, MOST_SLOTS};
use crate::adventure::encounter::{Encounter, Label, Resolution};
use crate::adventure::map::{DIGITS, Hollow, Map, Place};
use crate::adventure::offer::{Offer, Stock};
use crate::arithmetic::count;
use crate::content::{Activity, EndReason, Mechanism, Site};
use crate::protocol::{Change, Subject, Ware};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum StageFile {
    Map,
    Battle(Box<BattleFile>),
    Offer(OfferFile),
    Encounter(EncounterFile),
    Camp(CampFile),
    Stairs { bag_gold: i32 },
    Ended(EndReason),
}

impl Stored for StageFile {
    type Live = Stage;

    fn store(stage: &Stage) -> Self {
        match stage {
            Stage::Map => Self::Map,
            Stage::Battle(battle) => Self::Battle(Box::new(BattleFile::store(battle))),
            Stage::Offer(offer) => Self::Offer(Stored::store(offer)),
            Stage::Encounter(encounter) => Self::Encounter(Stored::store(encounter)),
            Stage::Camp(camp) => Self::Camp(Stored::store(camp)),
            &Stage::Stairs { bag_gold } => Self::Stairs { bag_gold },
            &Stage::Ended(reason) => Self::Ended(reason),
        }
    }

    fn restore(self, tables: Tables) -> Loaded<Stage> {
        Ok(match self {
            Self::Map => Stage::Map,
            Self::Battle(battle) => Stage::Battle(Box::new(battle.restore(tables)?)),
            Self::Offer(offer) => Stage::Offer(offer.restore(tables)?),
            Self::Encounter(encounter) => Stage::Encounter(encounter.restore(tables)?),
            Self::Camp(camp) => Stage::Camp(camp.restore(tables)?),
            Self::Stairs { bag_gold } => Stage::Stairs { bag_gold },
            Self::Ended(reason) => Stage::Ended(reason),
        })
    }
}

file_type! {
    MapFile for Map {
        sites: Rows<Option<PlaceFile>>,
        at: Plain<Cell>,
        boss: Plain<Cell>,
        [optional] hollows: Vec<HollowFile>,
        [optional] solid: Plain<Vec<Cell>>,
        [optional] surveyed: Plain<bool>,
        [optional] riddles: Vec<RiddleFile>,
    }
    checked check_map
}

fn check_map(map: Map, _: Tables) -> Loaded<Map> {
    let is_site = |cell| map.sites.get(cell).is_some_and(Option::is_some);
    ensure(is_site(map.at) && is_site(map.boss) && map.is_visited(map.at), "a place is off the map")?;
    let fits = map.places().filter_map(|(_, place)| place.clue).all(|clue| usize::from(clue) < DIGITS);
    ensure(fits, "a clue is to no digit of the code")?;
    let ends = map.places().filter_map(|(_, place)| place.leads_to);
    ensure(ends.chain(map.hollows.iter().filter_map(|it| it.leads_to)).all(is_site), "a shortcut leads to no site")?;
    let is_rock = |cell| map.sites.get(cell).is_some_and(Option::is_none);
    let (mut in_rock, mut taken) =
        (map.hollows.iter().map(|it| it.at).chain(map.solid.iter().copied()), BTreeSet::new());
    ensure(in_rock.all(|cell| is_rock(cell) && taken.insert(cell)), "a hollow has no rock of its own")?;
    let fits = map.riddles.iter().all(|riddle| is_site(riddle.at) && is_site(riddle.clue_at) && riddle.at != map.boss);
    ensure(fits, "a puzzle is off the map")?;
    Ok(map)
}

file_type! {
    HollowFile for Hollow {
        at: Plain<Cell>,
        site: Name<Site>,
        [optional] leads_to: Plain<Option<Cell>>,
    }
}

file_type! {
    PlaceFile for Place {
        site: Name<Site>,
        depth: Plain<u8>,
        visited: Plain<bool>,
        [optional] waiting: Option<Name<Mechanism>>,
        [optional] clue: Plain<Option<u8>>,
        [optional] leads_to: Plain<Option<Cell>>,
    }
}

file_type! {
    OfferFile for Offer {
        site: Name<Site>,
        gold: Plain<i32>,
        tokens: Plain<i32>,
        #[serde(default)]
        gifts: Vec<Checked<Ware>>,
        picks: Amount,
        stock: Vec<StockFile>,
        [optional] rerolls: Amount,
    }
}

file_type! {
    StockFile for Stock {
        ware: Checked<Ware>,
        price: Amount,
        taken: Plain<bool>,
    }
}

file_type! {
    EncounterFile for Encounter {
        subject: Checked<Subject>,
        dark: Plain<bool>,
        resolution: Option<ResolutionFile>,
    }
}

file_type! {
    ResolutionFile for Resolution {
        label: Checked<Label>,
        succeeded: Plain<bool>,
        changes: Vec<Checked<Change>>,
    }
}

file_type! {
    CampFile for Camp {
        slots: Amount,
        wayside: Plain<bool>,
        plan: Vec<Name<Activity>>,
        result: Option<Vec<Vec<Checked<Change>>>>,
    }
    checked check_camp
}

fn check_camp(camp: Camp, _: Tables) -> Loaded<Camp> {
    let fits = (1..=MOST_SLOTS).contains(&camp.slots) && camp.plan.len() <= count(camp.slots);
    ensure(fits, "the plan does not fit the camp")?;
    Ok(camp)
}
