//! The profile in a file. It is restored without tables, so the names of a removed mod are kept.

use std::collections::{BTreeMap, BTreeSet};

use super::error::{Loaded, ensure};
use super::explorer::ShadeFile;
use super::stored::{Amount, Name, Optional, Plain, Stored, Tables, file_type};
use crate::adventure::journey::Kind;
use crate::content::{
    Achievement, Challenge, EndReason, Enemy, Epilogue, ExplorerKind, Fact, Id, Material, Relic, Talent, Trial,
};
use crate::past::{Harm, Killer, Marks, Record, Score};
use crate::profile::{Bests, HistoryEntry, Profile, is_date};
use crate::protocol::Unlock;

type Count = Plain<u32>;

file_type! {
    #[derive(Default)]
    #[serde(default)]
    ProfileFile for Profile {
        tokens: Count,
        adventures: Count,
        wins: Count,
        deepest_level: Count,
        pity: Count,
        experience: Count,
        name: Plain<String>,
        talents: BTreeSet<Name<Talent>>,
        materials: BTreeMap<Name<Material>, Count>,
        crafted: Option<Name<Relic>>,
        codex: Plain<BTreeSet<Fact>>,
        achievements: BTreeSet<Name<Achievement>>,
        abyss: Plain<u8>,
        shade: Option<ShadeFile>,
        defeats: Count,
        history: Vec<HistoryFile>,
        unlocked: Plain<Vec<Unlock>>,
        [optional] trials: Plain<BTreeSet<Id<Trial>>>,
        [optional] challenges: BTreeMap<Name<Challenge>, Amount>,
        [optional] bests: BTreeMap<Name<ExplorerKind>, BestsFile>,
        [optional] totals: Plain<Record>,
        [optional] seeds: Plain<Vec<String>>,
        [optional] dailies: Plain<BTreeSet<String>>,
    }
    checked check_profile
}

fn check_profile(profile: Profile, _: Tables) -> Loaded<Profile> {
    ensure(profile.dailies.iter().all(|date| is_date(date)), "a daily adventure's date is no date")?;
    Ok(profile)
}

file_type! {
    #[derive(Default)]
    #[serde(default)]
    BestsFile for Bests {
        adventures: Count,
        conquests: Count,
        score: Amount,
        aided: Plain<bool>,
        blow: Count,
        level: Count,
        abyss: Plain<u8>,
    }
}

file_type! {
    #[derive(Default)]
    #[serde(default)]
    ScoreFile for Score {
        depth: Amount,
        speed: Amount,
        sharp: Amount,
        blow: Amount,
        abyss: Amount,
    }
}

file_type! {
    KillerFile for Killer {
        enemy: Name<Enemy>,
        by: Plain<Harm>,
        damage: Amount,
    }
}

file_type! {
    HistoryFile for HistoryEntry {
        number: Count,
        seed: Plain<String>,
        kind: Plain<Kind>,
        name: Plain<String>,
        explorer: Name<ExplorerKind>,
        abyss: Plain<u8>,
        assisted: Plain<bool>,
        level: Count,
        ending: Plain<EndReason>,
        epilogue: Option<Name<Epilogue>>,
        record: RecordFile,
        [optional] score: Option<ScoreFile>,
        [optional] marks: Plain<Marks>,
        [optional] is_best: Plain<bool>,
        [optional] relics: Vec<Name<Relic>>,
        [optional] killer: Option<KillerFile>,
        [optional] challenge: Option<Name<Challenge>>,
    }
}

file_type! {
    #[derive(Default)]
    #[serde(default)]
    RecordFile for Record {
        turns: Count,
        paid_actions: Count,
        rounds: Count,
        battles_won: Count,
        battles_fled: Count,
        cells: Count,
        controls: Count,
        stirs: Count,
        backlashes: Count,
        sweeps: Count,
        flawless_sweeps: Count,
        tokens: Count,
        proven_digs: Count,
        gambles: Count,
        missed_proofs: Count,
        glints: Count,
        shades: Count,
        [optional] cuts: Count,
        [optional] finds: Count,
        [optional] sharp_digs: Count,
        [optional] score: Count,
        [optional] bosses: Count,
        [optional] best_blow: Count,
    }
}
