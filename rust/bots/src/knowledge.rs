//! What a bot makes of the numbers.

use std::sync::Arc;

use mines::{Cell, Grid, Odds, Position, Seen};
use rules::view::{BattleView, Face};

/// The unmarked covered cells that the explorer can get at.
pub(crate) struct Knowledge {
    pub safe: Vec<Cell>,
    /// Proven, and not yet controlled.
    pub mines: Vec<Cell>,
    /// With the chance of a mine.
    pub doubtful: Vec<(Cell, f64)>,
    /// Whether a flag stands on a cell that is not proven.
    pub is_probing: bool,
    odds: Arc<Grid<Option<Odds>>>,
}

/// A flag or a new round leaves the evidence as it was, so it need not be solved again.
#[derive(Default)]
pub(crate) struct LastSolved(Option<(Position, Arc<Grid<Option<Odds>>>)>);

impl Knowledge {
    pub fn exact(battle: &BattleView, last: &mut LastSolved) -> Self {
        let (_, odds) = match &mut last.0 {
            Some(solved) if solved.0 == battle.position => solved,
            stale => {
                let odds = mines::solve(&battle.position).unwrap_or_else(|_| battle.cells.map(|_| None));
                stale.insert((battle.position.clone(), Arc::new(odds)))
            }
        };
        Self::sorted(battle, odds.clone())
    }

    /// From one number at a time. A doubtful cell is as risky as its most worrying number makes it look.
    pub fn by_single_numbers(battle: &BattleView) -> Self {
        let read = (!battle.runes.is_empty()).then(|| mines::read_singly(&battle.position));
        let Position { cells, mines } = read.as_ref().unwrap_or(&battle.position);
        let density = Odds::Chance(f64::from(*mines) / cells.size().area() as f64);
        let mut odds = cells.map(|seen| match seen {
            Seen::Covered => Some(density),
            Seen::Safe => Some(Odds::Safe),
            Seen::Mine => Some(Odds::Mine),
            Seen::Number(_) | Seen::Fog | Seen::Rune(..) => None,
        });
        while cells.iter().fold(false, |learnt, (cell, seen)| read_number(&mut odds, cell, *seen) | learnt) {}
        let mut knowledge = Self::sorted(battle, odds.into());
        knowledge.doubtful.sort_by(|a, b| a.1.total_cmp(&b.1));
        knowledge
    }

    /// The first of the least risky doubtful cells, with its chance of a mine.
    pub fn safest(&self) -> Option<(Cell, f64)> {
        self.doubtful.iter().copied().min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The last of the most risky.
    pub fn riskiest(&self) -> Option<(Cell, f64)> {
        self.doubtful.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The chance that a cell is a mine, opened or not.
    pub fn risk(&self, cell: Cell, battle: &BattleView) -> f64 {
        match self.odds[cell] {
            Some(Odds::Chance(risk)) => risk,
            Some(Odds::Unknown) => 0.5,
            Some(Odds::Mine) => 1.0,
            Some(Odds::Safe) | None => (battle.position.cells[cell] == Seen::Mine).into(),
        }
    }

    pub fn is_doubtful(&self, cell: Cell) -> bool {
        is_doubtful(self.odds[cell])
    }

    fn sorted(battle: &BattleView, odds: Arc<Grid<Option<Odds>>>) -> Self {
        let (safe, mines, doubtful) = (Vec::with_capacity(16), Vec::with_capacity(16), Vec::with_capacity(32));
        let mut knowledge = Self { safe, mines, doubtful, is_probing: false, odds };
        let cells = battle.cells.iter().zip(battle.approachable.values()).zip(knowledge.odds.values());
        for (((cell, view), _), &odds) in cells.filter(|(((_, view), near), _)| **near && !view.face.is_open()) {
            match odds {
                _ if view.face == Face::Flag => knowledge.is_probing |= is_doubtful(odds),
                _ if view.face != Face::Covered => {}
                Some(Odds::Safe) => knowledge.safe.push(cell),
                Some(Odds::Mine) if view.controlled => {}
                Some(Odds::Mine) => knowledge.mines.push(cell),
                Some(Odds::Chance(risk)) => knowledge.doubtful.push((cell, risk)),
                Some(Odds::Unknown) | None => knowledge.doubtful.push((cell, 0.5)),
            }
        }
        knowledge
    }
}

fn is_doubtful(odds: Option<Odds>) -> bool {
    matches!(odds, Some(Odds::Chance(_) | Odds::Unknown))
}

/// Returns whether the number settled any cell.
fn read_number(odds: &mut Grid<Option<Odds>>, cell: Cell, seen: Seen) -> bool {
    let Seen::Number(number) = seen else { return false };
    let around = || odds.size().counted_by(cell);
    let missing = usize::from(number) - around().filter(|&next| odds[next] == Some(Odds::Mine)).count();
    let open: Vec<_> = around().filter(|&next| matches!(odds[next], Some(Odds::Chance(_)))).collect();
    let settles = missing == 0 || missing == open.len();
    for &next in &open {
        odds[next] = Some(match odds[next] {
            _ if missing == 0 => Odds::Safe,
            Some(Odds::Chance(risk)) if !settles => Odds::Chance(risk.max(missing as f64 / open.len() as f64)),
            _ => Odds::Mine,
        });
    }
    settles && !open.is_empty()
}
