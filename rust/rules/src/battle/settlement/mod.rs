//! The automatic fight. Everything here is public knowledge and free of chance, so a forecast is the settlement
//! itself, run on a copy.

// A new word must not slip through a match unseen.
#![warn(clippy::wildcard_enum_match_arm)]

mod blows;
mod effects;
mod intents;
mod lines;
mod outlook;
mod pace;
mod reactions;
mod rehearsal;
mod steps;
mod suppose;
mod tally;

use smallvec::{SmallVec, smallvec};

pub use outlook::{Forecast, Outlook, Threat, Wounds};
pub use reactions::mix;
pub use rehearsal::{Aftermath, Choices, Rehearsal};
pub use suppose::Supposed;
pub use tally::{Cut, Stir, Sweep, Tally};

use crate::content::{BoardEffect, Content, Effect};
use crate::fighters::{Explorer, Fight, Stats, Who};
use crate::protocol::{Blow, Cause, Line, Outcome, Verdict};
use crate::script::Call;

/// Whether anyone will read a settlement's lines.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lines {
    Kept,
    Dropped,
}

/// What a fighter has for this settlement only.
#[derive(Clone, Copy)]
struct Stance {
    attack: i32,
    block: i32,
    /// All the multipliers so far, as one percentage.
    multiplier: i32,
}

impl Stance {
    const FRESH: Self = Self { attack: 0, block: 0, multiplier: 100 };
}

/// Effects of which some wait for step 5.
#[derive(Clone, Copy)]
struct Held<'a> {
    cause: Cause,
    call: Call,
    effects: &'a [Effect],
}

/// A settlement under way.
pub(crate) struct Settlement<'a> {
    content: &'a Content,
    explorer: &'a mut Explorer,
    stats: &'a Stats,
    fight: &'a mut Fight,
    tally: &'a Tally,
    verdict: Option<Verdict>,
    /// Enemies that have fallen since hooks last heard of it.
    kills: u8,
    /// Those who have gained a status since reactions were last looked for.
    touched: SmallVec<[Who; 4]>,
    reacting: bool,
    keeping: Lines,
    lines: Vec<Line>,
    /// Of the line that is being written.
    outcomes: Vec<Outcome>,
    /// The explorer's, then each enemy's.
    stances: SmallVec<[Stance; 8]>,
    /// Whether it is too early for enemies to be hurt.
    holding: bool,
    held: Vec<Held<'a>>,
    /// Of the chain of kills that is being answered.
    depth: u8,
    /// What the hit that won the battle had to spare.
    overkill: i32,
    announced: Announced,
    /// These three are kept with the lines. `wholes` is of the line that is being written.
    wholes: Vec<i32>,
    threats: Vec<Threat>,
    struck: Blow,
}

/// How a settlement came out.
pub(crate) struct Settled {
    pub lines: Vec<Line>,
    pub verdict: Option<Verdict>,
    pub threats: Vec<Threat>,
    /// The explorer's blow in step 6, or what it would have been.
    pub blow: Blow,
    /// The order of step 6.
    pub explorer_first: bool,
    pub announced: Announced,
}

/// What is to happen on the board as the next round begins.
pub(crate) type Announced = SmallVec<[BoardEffect; 2]>;

impl<'a> Settlement<'a> {
    pub fn new(
        content: &'a Content,
        explorer: &'a mut Explorer,
        stats: &'a Stats,
        fight: &'a mut Fight,
        tally: &'a Tally,
        keeping: Lines,
    ) -> Self {
        Self {
            stances: smallvec![Stance::FRESH; fight.enemies.len() + 1],
            content,
            explorer,
            stats,
            fight,
            tally,
            verdict: None,
            kills: 0,
            touched: SmallVec::new(),
            reacting: false,
            keeping,
            lines: Vec::new(),
            outcomes: Vec::new(),
            holding: true,
            held: Vec::new(),
            depth: 0,
            overkill: 0,
            announced: Announced::new(),
            wholes: Vec::new(),
            threats: Vec::new(),
            struck: Blow::default(),
        }
    }

    fn stance(&mut self, who: Who) -> &mut Stance {
        match who {
            Who::Explorer => &mut self.stances[0],
            Who::Enemy(number) => &mut self.stances[usize::from(number) + 1],
        }
    }

    fn stands(&self, who: Who) -> bool {
        self.health(who).0 > 0
    }

    /// A fighter's health, and their greatest.
    fn health(&self, who: Who) -> (i32, i32) {
        match who {
            Who::Explorer => (self.explorer.health, self.stats.max_health()),
            Who::Enemy(_) => self.fight.health(self.content, self.explorer, who),
        }
    }
}
