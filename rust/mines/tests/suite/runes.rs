//! The solver and the sampler with runes.

use std::collections::BTreeSet;

use mines::{Cell, Grid, Odds, Position, Rng, Rune, Sampler, Seen, Size, SolveError, simplest_proof, solve};

use crate::oracle::{Census, counted, covered, mixes, rune_at, small_position_with, view};
use crate::solver::is_solved_as_by_brute_force;

#[test]
fn each_rune_counts_the_cells_that_the_rules_name() {
    for size in [(1, 1), (3, 2), (7, 6), (64, 3)].map(|(width, height)| Size::new(width, height).unwrap()) {
        for (cell, rune) in size.cells().flat_map(|cell| Rune::ALL.map(|rune| (cell, rune))) {
            assert_eq!(rune.counts(size, cell).collect::<Vec<_>>(), counted(size, cell, Some(rune)));
        }
    }
}

#[test]
fn the_solver_equals_brute_force_with_every_mix() {
    let mut rng = Rng::stream("runes", "brute force");
    let mut impossible = 0;
    for kinds in mixes().cycle().take(63 * 300) {
        let mut position = small_position_with(&kinds, &mut rng);
        let cells: Vec<Cell> = position.cells.size().cells().collect();
        if rng.chance(25) {
            let number = *rng.pick(&[0, 1, 1, 2, 3, 9, 10, 17, 255]).unwrap();
            position.cells[*rng.pick(&cells).unwrap()] = Seen::Rune(*rng.pick(&kinds).unwrap(), number);
        }
        impossible += u32::from(!is_solved_as_by_brute_force(&position));
    }
    assert!(impossible > 1000);
}

#[test]
fn a_long_row_shares_its_mines_evenly() {
    let mut cells = Grid::from_fn(Size::new(64, 2).unwrap(), |_| Seen::Covered);
    cells[Cell::new(5, 0)] = Seen::Rune(Rune::Row, 7);
    let odds = solve(&Position { cells, mines: 23 }).unwrap();
    for (cell, exact) in [(Cell::new(0, 0), 7.0 / 63.0), (Cell::new(63, 0), 7.0 / 63.0), (Cell::new(5, 1), 0.25)] {
        assert!(matches!(odds[cell], Some(Odds::Chance(chance)) if (chance - exact).abs() < 1e-12), "{cell}");
    }
}

#[test]
fn a_number_that_a_rune_cannot_show_is_a_contradiction_there() {
    for (rune, number) in [(Rune::Parity, 2), (Rune::Row, 9), (Rune::Knight, 3), (Rune::Liar, 5)] {
        let mut cells = Grid::from_fn(Size::new(12, 3).unwrap(), |_| Seen::Covered);
        cells[Cell::new(0, 0)] = Seen::Rune(rune, number);
        assert_eq!(solve(&Position { cells, mines: 12 }), Err(SolveError::Contradiction(Cell::new(0, 0))));
    }
}

#[test]
fn samples_are_the_layouts_that_fit_and_all_of_them() {
    let mut rng = Rng::stream("runes", "samples");
    for kinds in mixes().cycle().take(63 * 4) {
        let position = small_position_with(&kinds, &mut rng);
        let (layouts, sampler) = (Census::take(&position, true).layouts as usize, Sampler::new(&position).unwrap());
        let draw = |_| {
            let mines = sampler.sample(&mut rng);
            covered(&position).into_iter().map(|cell| (cell, mines[cell])).collect::<Vec<_>>()
        };
        let drawn: BTreeSet<_> = (0..20 * layouts).map(draw).collect();
        assert_eq!(drawn.len(), layouts, "{position:?}");
        for layout in drawn {
            let mut filled = position.clone();
            layout.into_iter().for_each(|(cell, mine)| filled.cells[cell] = if mine { Seen::Mine } else { Seen::Safe });
            assert_eq!(Census::take(&filled, true).layouts, 1);
        }
    }
}

#[test]
fn the_largest_web_of_runes_stops_at_the_bound_and_says_nothing_false() {
    let mut rng = Rng::stream("runes", "bound");
    let is_opened = |cell: Cell| (cell.x + cell.y).is_multiple_of(3);
    let mines = Grid::from_fn(Size::new(64, 64).unwrap(), |cell| !is_opened(cell) && rng.chance(12));
    let mut position = view(&mines, |cell| !is_opened(cell));
    for cell in mines.size().cells().filter(|&cell| is_opened(cell) && cell.x > 1) {
        position.cells[cell] = rune_at(&mines, cell, *rng.pick(&Rune::ALL).unwrap(), &mut rng);
    }
    let odds = solve(&position).unwrap();
    assert!(odds.values().contains(&Some(Odds::Unknown)));
    assert!(odds.iter().all(|(cell, &odds)| odds != Some(if mines[cell] { Odds::Safe } else { Odds::Mine })));
    let proof = simplest_proof(&position, |_, _| true).unwrap();
    assert_eq!(proof.mine, mines[proof.cell]);
}
