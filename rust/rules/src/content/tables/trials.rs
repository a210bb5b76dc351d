//! Entries for trials: single set rounds, each won by one idea.

use mines::Rune;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::carving::RuneName;
use super::{Boon, Content, Enemy, Id, Move, Relic, Shard};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    pub id: Id<Trial>,
    /// Trials are listed and opened by this, and then by id.
    pub order: i32,
    /// Its heading in the list, which is the string `chapter.NAME`.
    #[schemars(length(min = 1, max = 28))]
    pub chapter: String,
    /// Its picture, as `kind.id`. Left out, it is `trial.ID`.
    #[serde(default)]
    #[schemars(length(min = 1, max = 64))]
    pub icon: Option<String>,
    /// The level whose look it has, from 1. Its potency does not count.
    #[schemars(range(min = 1, max = 64))]
    pub level: u32,
    /// It is also played, once, before the first battle that may have this rune.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<RuneName>")]
    pub introduces: Option<Rune>,
    pub goal: TrialGoal,
    #[schemars(range(min = 1, max = 16))]
    pub ap: i32,
    /// The explorer's.
    #[schemars(range(min = 1))]
    pub health: i32,
    /// The explorer's, before any find or relic.
    pub attack: i32,
    #[serde(default)]
    pub relics: Vec<Id<Relic>>,
    #[schemars(length(min = 1, max = 3))]
    pub enemies: Vec<TrialEnemy>,
    /// Whether the enemies strike before the explorer.
    #[serde(default)]
    pub enemies_first: bool,
    /// Rows of words, a word for each cell: `?` covered, `.` open, `@` the explorer, `*` a hazard, `S` a sealed one,
    /// `~` fog, `^` lava, `#` ice, `1` to `3` the tethers, largest blow first, and `a` to `f` the finds. `X` is rock,
    /// and the runes are `+` cross, `N` knight, `-` row, `|` column, `%` parity, and `>` or `<` a liar.
    #[schemars(length(min = 1, max = 12), inner(length(min = 1, max = 96)))]
    pub board: Vec<String>,
    /// What the signs `a` to `f` hold. No other cell holds anything.
    #[serde(default)]
    #[schemars(length(max = 6))]
    pub finds: Vec<TrialFind>,
}

/// What the round must bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TrialGoal {
    /// Every enemy is dead.
    Win,
    /// The explorer is alive.
    Survive,
}

/// An enemy with its own figures, so that retuning the adventure leaves the puzzle alone. Its quirks still act.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TrialEnemy {
    pub kind: Id<Enemy>,
    #[schemars(range(min = 1))]
    pub health: i32,
    pub attack: i32,
    pub intent: Id<Move>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum TrialFind {
    Shard { id: Id<Shard>, count: i32 },
    Boon { id: Id<Boon>, count: i32 },
    Focus { count: i32 },
}

impl Content {
    pub fn trials_in_order(&self) -> Vec<&Trial> {
        let mut trials: Vec<_> = self.trials.values().collect();
        trials.sort_by_key(|trial| trial.order);
        trials
    }
}
