//! The solver against brute force, and at its limits.

use mines::{Cell, Grid, Odds, Position, Rng, Seen, Size, SolveError, solve};

use crate::oracle::{Census, dotted, small_position};

fn chance(odds: Option<Odds>) -> f64 {
    match odds {
        None | Some(Odds::Safe) => 0.0,
        Some(Odds::Mine) => 1.0,
        Some(Odds::Chance(chance)) => chance,
        Some(Odds::Unknown) => panic!("the solver gave up"),
    }
}

/// Panics if the two differ. Says whether any layout fits.
pub fn is_solved_as_by_brute_force(position: &Position) -> bool {
    let census = Census::take(position, true);
    let solved = solve(position);
    assert_eq!(solved.is_err(), census.layouts == 0, "{position:?}");
    let Ok(solved) = solved else { return false };
    for (cell, &odds) in solved.iter() {
        match (position.cells[cell], census.verdict(cell)) {
            (Seen::Number(_) | Seen::Fog | Seen::Rune(..), _) => assert_eq!(odds, None),
            (Seen::Safe, _) | (Seen::Covered, Some(false)) => assert_eq!(odds, Some(Odds::Safe), "{position:?}"),
            (Seen::Mine, _) | (Seen::Covered, Some(true)) => assert_eq!(odds, Some(Odds::Mine), "{position:?}"),
            (Seen::Covered, None) => {
                let exact = f64::from(census.mined[cell]) / f64::from(census.layouts);
                assert!((chance(odds) - exact).abs() < 1e-12, "{cell} of {position:?}");
            }
        }
    }
    true
}

#[test]
fn equals_brute_force() {
    let mut rng = Rng::stream("solver", "brute force");
    let mut impossible = 0;
    for _ in 0..20_000 {
        let mut position = small_position(&mut rng);
        // Spoil some, so that errors are compared too.
        let cells: Vec<Cell> = position.cells.size().cells().collect();
        match rng.below(6) {
            0 => position.mines = (position.mines + rng.below(7) as u16).saturating_sub(3),
            1 => position.cells[*rng.pick(&cells).unwrap()] = Seen::Number(rng.below(5) as u8),
            _ => {}
        }
        impossible += u32::from(!is_solved_as_by_brute_force(&position));
    }
    assert!(impossible > 1000);
}

#[test]
fn errors_name_the_cause() {
    let error = |rows: &[&str], mines| solve(&Position::from_rows(rows, mines).unwrap()).unwrap_err();
    assert_eq!(error(&["?4", "??"], 3), SolveError::Contradiction(Cell::new(1, 0)));
    assert_eq!(error(&["10"], 0), SolveError::Contradiction(Cell::new(0, 0)));
    assert_eq!(error(&["?1", "??"], 2), SolveError::MineCount(2));
    assert_eq!(error(&["**", "??"], 1), SolveError::MineCount(1));
    assert_eq!(error(&["??"], u16::MAX), SolveError::MineCount(u16::MAX));
    let absurd = Position { cells: Grid::from_fn(Size::new(2, 2).unwrap(), |_| Seen::Number(255)), mines: 0 };
    assert!(matches!(solve(&absurd), Err(SolveError::Contradiction(_))));
}

/// The counts here run to thousands of bits.
#[test]
fn the_largest_board_has_exact_odds() {
    for mines in [3u16, 800, 2048, 4080] {
        let mut cells = Grid::from_fn(Size::new(64, 64).unwrap(), |_| Seen::Covered);
        cells[Cell::new(0, 0)] = Seen::Number(1);
        cells[Cell::new(2, 0)] = Seen::Number(1);
        let odds = solve(&Position { cells, mines }).unwrap();
        // One mine in the 2 shared cells, or one in [0, 1] and one in the other number's 3 own cells.
        let (outside, mines) = (4096.0 - 8.0, f64::from(mines));
        let (shared, apart) = (2.0 * (outside - mines + 2.0), 3.0 * (mines - 1.0));
        assert!((chance(odds[Cell::new(0, 1)]) - apart / (shared + apart)).abs() < 1e-12);
    }
}

#[test]
fn chances_add_up_to_every_number_and_to_the_total() {
    let mut rng = Rng::stream("solver", "sums");
    for (side, step) in [(12, 2), (14, 2), (30, 3), (64, 3)] {
        let (_, position) = dotted(side, step, &mut rng);
        let odds = solve(&position).unwrap();
        let total: f64 = odds.iter().map(|(_, &odds)| chance(odds)).sum();
        assert!((total - f64::from(position.mines)).abs() < 1e-8);
        for (cell, seen) in position.cells.iter() {
            if let Seen::Number(number) = *seen {
                let around: f64 = odds.size().neighbours(cell).map(|near| chance(odds[near])).sum();
                assert!((around - f64::from(number)).abs() < 1e-9);
            }
        }
    }
}

#[test]
fn past_its_bound_it_says_unknown_and_nothing_false() {
    let (mines, position) = dotted(64, 2, &mut Rng::stream("solver", "bound"));
    let odds = solve(&position).unwrap();
    assert!(odds.iter().any(|(_, odds)| *odds == Some(Odds::Unknown)));
    assert!(odds.iter().any(|(_, odds)| *odds == Some(Odds::Safe)));
    for (cell, &odds) in odds.iter() {
        let truth = if mines[cell] { Odds::Mine } else { Odds::Safe };
        assert!(odds.is_none_or(|odds| odds == Odds::Unknown || odds == truth));
    }
}
