//! What the game says, as translation keys with arguments. The sentences themselves live in the front end's locale.

mod advice;
mod authored;
mod bestiary;
mod board;
mod camp;
pub mod codex;
mod conditions;
mod deeds;
mod describe;
mod effects;
mod encounter;
mod explorer;
mod hooks;
mod keywords;
mod knacks;
mod lines;
mod lists;
mod profile;
mod puzzles;
mod relics;
mod render;
mod runes;
mod scale;
mod score;
mod stakes;
mod story;
mod tethers;

use serde::Serialize;

pub use advice::advice;
pub use authored::{Authored, authored};
pub use board::{find, terrain, weathering, web};
pub use camp::{activity, activity_obstacle, diary, folk, outcome};
pub use describe::{About, Describe};
pub use encounter::{ChoiceText, choice, encounter};
pub use explorer::{Gauge, face, level, name, remark, standing, title};
pub use keywords::{Keyword, keyword, keyword_icon};
pub use knacks::{held_knacks, steps_of};
pub use lines::{Caption, Tone, caption, perfect_sweep, verdict};
pub use profile::{abyss, abyss_step, assist, awaits, needs, opened_by, rank, report};
pub use puzzles::{ClueText, PuzzleText, clue_noted, clues, puzzle, slip};
pub use relics::{RelicCount, held_relic, relic_charges, relic_counts, relic_form};
pub use render::{Mention, Rendered, render, render_with_keywords};
pub use runes::rune;
pub use scale::Scale;
pub use score::{killer, marks, result_line, score_parts};
pub use stakes::{Stake, Stakes};
pub use story::{bond_scene, ending_pages, epilogue, memory, route};
pub use tethers::{demand, quirks, tether};

use crate::content::{Entry, Id};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Text {
    pub key: String,
    /// Each fills the placeholder `{name}`.
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i32),
    /// Shown as it is.
    Raw(String),
    Text(Text),
    /// Shown as a list.
    List(Vec<Text>),
    /// An amount of an enemy's health, which a [`Scale`] scales…
    Potent(i32),
    /// …and one that may be the explorer's instead.
    PotentOnEnemies(i32),
    /// Fixed damage to an enemy, which the explorer's modifiers raise too…
    Damage(i32),
    /// …and such damage to whoever bears its cause.
    DamageOnEnemies(i32),
    /// The percentage that one Focus adds, before the explorer's modifiers.
    FocusWorth(i32),
    /// The most of a shard that count, before them.
    ShardCap(i32),
    /// An ambush's share of a blow, before them.
    Ambush(i32),
}

impl Text {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    pub fn name<T: Entry>(id: Id<T>) -> Self {
        Self::new(id.key())
    }

    /// The key `prefix.variant`, for a variant of an enum.
    pub fn variant(prefix: &str, variant: impl Serialize) -> Self {
        Self::new(format!("{prefix}.{}", tag(variant)))
    }

    pub fn with(mut self, name: &'static str, arg: impl Into<Arg>) -> Self {
        self.args.push((name, arg.into()));
        self
    }
}

/// The name that an enum's variant has in JSON.
pub fn tag(variant: impl Serialize) -> String {
    serde_variant::to_variant_name(&variant).unwrap_or_default().into()
}

impl From<i32> for Arg {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Arg {
    fn from(raw: String) -> Self {
        Self::Raw(raw)
    }
}

impl From<Text> for Arg {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<Vec<Text>> for Arg {
    fn from(list: Vec<Text>) -> Self {
        Self::List(list)
    }
}
