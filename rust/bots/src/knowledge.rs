//! What a bot makes of the numbers.

use mines::{Cell, Grid, Odds, Position, Seen};
use rules::view::{BattleView, Face};

/// The unmarked covered cells that the explorer can get at.
pub(crate) struct Knowledge {
    pub safe: Vec<Cell>,
    /// Proven, and not yet controlled.
    pub mines: Vec<Cell>,
    /// With the chance of a mine, the safest first.
    pub doubtful: Vec<(Cell, f64)>,
    /// Whether a flag stands on a cell that is not proven.
    pub is_probing: bool,
    odds: Grid<Option<Odds>>,
}

impl Knowledge {
    pub fn exact(battle: &BattleView) -> Self {
        let blank = || battle.cells.map(|_| None);
        Self::sorted(battle, mines::solve(&battle.position).unwrap_or_else(|_| blank()))
    }

    /// From one number at a time. A doubtful cell is as risky as its most worrying number makes it look.
    pub fn by_single_numbers(battle: &BattleView) -> Self {
        let Position { cells, mines } = &battle.position;
        let density = Odds::Chance(f64::from(*mines) / cells.size().area() as f64);
        let mut odds = cells.map(|seen| match seen {
            Seen::Covered => Some(density),
            Seen::Safe => Some(Odds::Safe),
            Seen::Mine => Some(Odds::Mine),
            Seen::Number(_) | Seen::Fog => None,
        });
        while cells.iter().fold(false, |learnt, (cell, seen)| read_number(&mut odds, cell, *seen) | learnt) {}
        Self::sorted(battle, odds)
    }

    pub fn is_doubtful(&self, cell: Cell) -> bool {
        matches!(self.odds[cell], Some(Odds::Chance(_) | Odds::Unknown))
    }

    fn sorted(battle: &BattleView, odds: Grid<Option<Odds>>) -> Self {
        let mut knowledge = Self { safe: Vec::new(), mines: Vec::new(), doubtful: Vec::new(), is_probing: false, odds };
        for (cell, view) in battle.cells.iter().filter(|&(cell, _)| battle.approachable[cell]) {
            match knowledge.odds[cell] {
                _ if view.face == Face::Flag => knowledge.is_probing |= knowledge.is_doubtful(cell),
                _ if view.face != Face::Covered => {}
                Some(Odds::Safe) => knowledge.safe.push(cell),
                Some(Odds::Mine) if view.controlled => {}
                Some(Odds::Mine) => knowledge.mines.push(cell),
                Some(Odds::Chance(risk)) => knowledge.doubtful.push((cell, risk)),
                Some(Odds::Unknown) | None => knowledge.doubtful.push((cell, 0.5)),
            }
        }
        knowledge.doubtful.sort_by(|a, b| a.1.total_cmp(&b.1));
        knowledge
    }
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
