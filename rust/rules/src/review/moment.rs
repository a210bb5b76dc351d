//! One moment of a review.

use serde::Serialize;

use super::Why;
use super::round::Decision;
use crate::content::{Enemy, Id, Pattern};
use crate::fighters::Fight;
use crate::game::Game;
use crate::protocol::{Action, Verdict};
use crate::view::Face;

#[derive(Clone, Serialize)]
pub struct Moment {
    #[serde(flatten)]
    pub finding: Finding,
    /// The steps of the replay that were taken before it.
    pub step: usize,
    pub level: u32,
    pub round: i32,
    /// Those that stand.
    pub enemies: Vec<Id<Enemy>>,
    pub health: i32,
    pub ap: i32,
    /// The board, as in a view.
    pub rows: Vec<String>,
    /// What the player did then. Beside a line, all their digs and controls from then on, on that board.
    pub played: Vec<Action>,
    /// The deduction, the better move, or the line in order. A line ends the round after its last move.
    pub proven: Vec<ProvenMove>,
    /// `None` for a deduction.
    pub comparison: Option<Comparison>,
    /// For a deduction that changed the forecast: the forecast before it, and after.
    pub gain: Option<[Outcome; 2]>,
    /// About how much health was at stake. It ranks the lessons.
    pub cost: i32,
    /// As it stood, to draw the board from.
    #[serde(skip)]
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Finding {
    Deduction {
        pattern: Pattern,
        reduced: bool,
        /// Single numbers showed no dig at all.
        nothing_easier: bool,
    },
    /// A stir or a wrong control on a cell that could be proven.
    MissedProof,
    /// The same on a cell that could not, while another was certainly safe.
    NeedlessGamble {
        /// The cell's chance of a hazard.
        percent: u8,
    },
    BetterLine {
        spare_ap: i32,
    },
    /// A line that survives the fatal round.
    WayOut {
        spare_ap: i32,
        /// The round went on to a forced or a fair gamble, which was lost.
        unlucky: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ProvenMove {
    /// A dig or a control walks first, as a click does, and a dig on whole ice is made twice.
    pub action: Action,
    /// `None` if it needs no proof, as on a cell that the game had shown.
    pub why: Option<Why>,
    pub cuts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Comparison {
    pub played: Outcome,
    /// The same round without the slip's ambush, or the least that the line brings.
    pub better: Outcome,
}

/// How a round comes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    /// The explorer's, afterwards.
    pub health: i32,
    /// The health that the enemies have lost.
    pub damage: i32,
    pub verdict: Option<Verdict>,
}

impl Outcome {
    pub(super) fn of(
        before: &Fight,
        health: i32,
        enemies: impl Iterator<Item = i32>,
        verdict: Option<Verdict>,
    ) -> Self {
        let lost = before.enemies.iter().zip(enemies).map(|(foe, left)| (foe.health - left.max(0)).max(0));
        Self { health: health.max(0), damage: lost.fold(0, i32::saturating_add), verdict }
    }

    pub fn is_death(self) -> bool {
        self.verdict == Some(Verdict::Died)
    }

    pub fn is_win(self) -> bool {
        self.verdict == Some(Verdict::Won)
    }
}

impl Moment {
    pub(super) fn at(decision: &Decision, finding: Finding, mut proven: Vec<ProvenMove>) -> Option<Self> {
        let view = decision.game.view()?;
        let battle = view.battle?;
        // To the solver, open fog and rock are safe cells too.
        for why in proven.iter_mut().filter_map(|proven| proven.why.as_mut()) {
            why.cleared.retain(|&at| battle.cells[at].face == Face::Covered);
        }
        Some(Self {
            finding,
            step: decision.step,
            level: view.level,
            round: battle.round,
            enemies: battle.fight.standing().map(|(_, foe)| foe.kind).collect(),
            health: view.hp,
            ap: battle.ap,
            rows: battle.rows,
            played: vec![decision.action],
            proven,
            comparison: None,
            gain: None,
            cost: 0,
            game: decision.game.clone(),
        })
    }

    pub fn is_fatal(&self) -> bool {
        self.comparison.is_some_and(|comparison| comparison.played.is_death())
    }

    pub fn is_line(&self) -> bool {
        matches!(self.finding, Finding::BetterLine { .. } | Finding::WayOut { .. })
    }
}
