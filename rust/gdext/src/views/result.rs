//! How adventures came out: one's result and what it unlocked, and each explorer's records.

use godot::prelude::*;
use rules::content::{ExplorerKind, Id};
use rules::wording::{self, Describe, Text};
use rules::{Content, HistoryEntry, Profile, Unlock};

use super::adventure::RecordView;
use super::describer::Describer;
use super::thing::Thing;
use crate::convert::{name_of, say, string};
use crate::names::UnlockKind;

record! {
    /// How an adventure came out.
    ResultView {
        /// The explorer's id.
        explorer: GString,
        /// As [member AdventureView.ending].
        ending: GString,
        /// The level on which it ended, from 1.
        level: i64,
        /// Whether its tables had a score.
        is_scored: bool,
        /// The sum of the parts.
        score: i32,
        /// Each part of the score, with its points as the count.
        parts: Array<Gd<Thing>>,
        /// Whether the score was the explorer's best, or the best of its challenge.
        is_best: bool,
        /// First try, repeated seed, aided.
        marks: Array<Gd<Thing>>,
        /// The enemy, with how it was done; `null` if the explorer was not killed. Its icon is `enemy.id`.
        killer: Option<Gd<Thing>>,
        /// Those held at the end.
        relics: Array<Gd<Thing>>,
        /// `null` if it was no challenge.
        challenge: Option<Gd<Thing>>,
        /// Its counts.
        record: Option<Gd<RecordView>>,
        /// The result as a line of text, to be copied.
        line: GString,
    }
}

record! {
    /// Something that the profile has gained for good.
    UnlockView {
        /// `achievement`, `rank`, `abyss` or `challenge`.
        kind: GString,
        /// Its picture, name and description.
        thing: Option<Gd<Thing>>,
        /// The explorers, relics, events, talents and challenges that it opens.
        opens: Array<Gd<Thing>>,
    }
}

record! {
    /// One explorer's records.
    BestsView {
        /// The explorer's id.
        explorer: GString,
        /// Their calling.
        title: GString,
        /// Those that have ended.
        adventures: i64,
        /// Those in which the last boss was beaten.
        conquests: i64,
        /// The best.
        score: i32,
        /// Whether that was made with an aid.
        aided: bool,
        /// The best.
        blow: i64,
        /// The deepest, from 1.
        level: i64,
        /// The highest step conquered.
        abyss: i64,
    }
}

impl ResultView {
    /// What a removed mod had is left out.
    pub fn of(content: &Content, entry: &HistoryEntry) -> Gd<Self> {
        let parts = entry.score.iter().flat_map(|&score| wording::score_parts(score, &entry.record, entry.abyss));
        let relics = entry.relics.iter().filter(|&&relic| content.has(relic));
        Gd::from_object(Self {
            explorer: string(entry.explorer.as_str()),
            ending: name_of(entry.ending),
            level: entry.level.into(),
            is_scored: entry.score.is_some(),
            score: entry.score.map_or(0, |score| score.total()),
            parts: parts.map(|(about, points)| Thing::counted(about, points, 0)).collect(),
            is_best: entry.is_best,
            marks: wording::marks(entry.marks).into_iter().map(Thing::of).collect(),
            killer: entry.killer.filter(|killer| content.has(killer.enemy)).map(wording::killer).map(Thing::of),
            relics: relics.map(|&relic| Describer::as_written(content).relic(relic)).collect(),
            challenge: entry.challenge.filter(|&id| content.has(id)).map(|id| Thing::of(id.about(content))),
            record: Some(RecordView::of(&entry.record)),
            line: say(&wording::result_line(content, entry)),
        })
    }
}

impl UnlockView {
    pub(super) fn of(content: &Content, unlock: Unlock) -> Gd<Self> {
        let opens = wording::opened_by(content, unlock).into_iter().map(Thing::of).collect();
        Gd::from_object(Self {
            kind: UnlockKind::of(unlock).name(),
            thing: Some(Thing::of(unlock.about(content))),
            opens,
        })
    }
}

impl BestsView {
    pub fn all(content: &Content, profile: &Profile) -> Array<Gd<Self>> {
        let view = |&kind: &Id<ExplorerKind>| {
            let bests = profile.bests_of(kind);
            Self {
                explorer: string(kind.as_str()),
                title: say(&Text::name(kind)),
                adventures: bests.adventures.into(),
                conquests: bests.conquests.into(),
                score: bests.score,
                aided: bests.aided,
                blow: bests.blow.into(),
                level: bests.level.into(),
                abyss: bests.abyss.into(),
            }
        };
        content.explorers.keys().map(view).map(Gd::from_object).collect()
    }
}
