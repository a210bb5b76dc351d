//! An adventure in a file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::error::{Loaded, ensure};
use super::explorer::{ExplorerFile, FortuneFile, OptionsFile, StartFile};
use super::profile::{KillerFile, RecordFile};
use super::stages::{MapFile, StageFile};
use super::stored::{Amount, Name, Optional, Plain, Stored, Tables, file_type};
use crate::adventure::journey::Journey;
use crate::adventure::{Adventure, Stage};
use crate::arithmetic::CEILING;
use crate::content::{
    Activity, Content, Enemy, Epilogue, Fact, Folk, Id, Level, Relic, Remark, Route, StoryEvent, Trait,
};
use crate::fighters::Stats;
use crate::ledger::{Gift, Ledger};
use crate::past::StoryProgress;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AdventureFile {
    seed: String,
    options: OptionsFile,
    level_number: u32,
    level: Name<Level>,
    torch: Amount,
    explorer: ExplorerFile,
    record: RecordFile,
    map: MapFile,
    stage: StageFile,
    #[serde(default)]
    fortune: FortuneFile,
    #[serde(default)]
    met: BTreeSet<Id<StoryEvent>>,
    outset: StartFile,
    tale: StoryFile,
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    dark: bool,
    #[serde(default, skip_serializing_if = "Optional::is_nothing")]
    gloom: Amount,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    ledger: BTreeMap<Name<Relic>, BTreeMap<Plain<Gift>, Amount>>,
}

impl AdventureFile {
    pub fn has_ended(&self) -> bool {
        matches!(self.stage, StageFile::Ended(_))
    }
}

impl Stored for AdventureFile {
    type Live = Adventure;

    fn store(Adventure { journey, stage }: &Adventure) -> Self {
        let Journey {
            seed,
            options,
            level_number,
            level,
            torch,
            dark,
            gloom,
            explorer,
            record,
            ledger,
            map,
            fortune,
            met,
            start,
            story,
            end: _,
        } = journey;
        Self {
            seed: seed.clone(),
            options: Stored::store(options),
            level_number: *level_number,
            level: Stored::store(level),
            torch: Stored::store(torch),
            explorer: Stored::store(explorer),
            record: Stored::store(record),
            map: Stored::store(map),
            stage: Stored::store(stage),
            fortune: Stored::store(fortune),
            met: met.clone(),
            outset: Stored::store(start),
            tale: Stored::store(story),
            dark: *dark,
            gloom: Stored::store(gloom),
            ledger: Stored::store(&ledger.by_relic),
        }
    }

    fn restore(self, tables: Tables) -> Loaded<Adventure> {
        let level = self.level.restore(tables)?;
        let explorer = self.explorer.restore(tables)?;
        let stage = self.stage.restore(tables)?;
        let journey = Journey {
            seed: self.seed,
            options: self.options.restore(tables)?,
            level_number: self.level_number,
            level,
            torch: self.torch.restore(tables).map_err(|error| error.within("torch"))?,
            dark: self.dark,
            gloom: self.gloom.restore(tables).map_err(|error| error.within("gloom"))?,
            explorer,
            record: self.record.restore(tables)?,
            ledger: Ledger { by_relic: self.ledger.restore(tables)? },
            map: self.map.restore(tables)?,
            fortune: self.fortune.restore(tables)?,
            met: self.met,
            start: self.outset.restore(tables)?,
            story: self.tale.restore(tables)?,
            end: if let Stage::Ended(reason) = stage { Some(reason) } else { None },
        };
        check_fit(&journey, &stage)?;
        let mut adventure = Adventure { journey, stage };
        if let Some(content) = tables {
            derive_anew(content, &mut adventure);
        }
        Ok(adventure)
    }
}

fn check_fit(journey: &Journey, stage: &Stage) -> Loaded<()> {
    ensure((1..=CEILING as u32).contains(&journey.level_number), "the level is out of range")?;
    ensure(journey.explorer.health > 0 || journey.end.is_some(), "the explorer is dead")?;
    ensure(journey.story.killer.is_none() || journey.end.is_some(), "the explorer lives, and has a killer")?;
    ensure(journey.explorer.heritage == journey.start.heritage, "the explorer's heritage has changed")?;
    let skips_the_fight = matches!(stage, Stage::Encounter(_)) || matches!(stage, Stage::Camp(camp) if !camp.wayside);
    ensure(!skips_the_fight || journey.map.at != journey.map.boss, "something stands in for the boss")
}

/// A mod may have changed what these follow from.
fn derive_anew(content: &Content, Adventure { journey, stage }: &mut Adventure) {
    let stats = Stats::of(content, &journey.explorer);
    journey.explorer.health = journey.explorer.health.min(stats.max_health());
    journey.explorer.rap = journey.explorer.rap.min(content.numbers.rap);
    match stage {
        Stage::Battle(battle) => battle.stats = stats,
        Stage::Offer(offer) => offer.update_prices(content, journey),
        _ => {}
    }
}

file_type! {
    #[derive(Default)]
    #[serde(default)]
    StoryFile for StoryProgress {
        traits: BTreeMap<Plain<Trait>, Amount>,
        routes: BTreeMap<Name<Route>, Amount>,
        learnt: Plain<BTreeSet<Fact>>,
        said: BTreeSet<Name<Remark>>,
        remark: Option<Name<Remark>>,
        epilogue: Option<Name<Epilogue>>,
        [optional] chosen: Plain<BTreeSet<(Id<StoryEvent>, u8)>>,
        [optional] did: Plain<Vec<Id<Activity>>>,
        [optional] faced: Plain<Vec<Id<Enemy>>>,
        [optional] scenes: BTreeMap<Name<Folk>, Amount>,
        [optional] said_at_turn: Plain<u32>,
        [optional] quiet_until: Plain<u32>,
        [optional] greeted: Plain<u32>,
        [optional] killer: Option<KillerFile>,
        [optional] aided: Plain<bool>,
    }
}
