//! Samples fit their position, and no layout comes more often than another.

use std::collections::HashMap;

use mines::{Grid, Odds, Position, Rng, SampleError, Sampler, Seen, Size, SolveError, solve};

use crate::oracle::{Census, dotted, number, small_position, view};

fn assert_fits(position: &Position, mines: &Grid<bool>) {
    assert_eq!(mines.values().iter().filter(|&&mine| mine).count(), usize::from(position.mines));
    for (cell, &seen) in position.cells.iter() {
        let fits = match seen {
            Seen::Covered => true,
            Seen::Mine => mines[cell],
            Seen::Safe | Seen::Fog | Seen::Rune(..) => !mines[cell],
            Seen::Number(shown) => !mines[cell] && number(mines, cell) == shown,
        };
        assert!(fits, "{cell} of {mines:?} in {position:?}");
    }
}

/// Each cell must be a mine about as often as the solver says: within five standard deviations, and one sample.
fn assert_follows_the_odds(position: &Position, samples: u32, rng: &mut Rng) {
    let sampler = Sampler::new(position).unwrap();
    let mut mined = position.cells.map(|_| 0.0);
    for _ in 0..samples {
        let mines = sampler.sample(rng);
        assert_fits(position, &mines);
        mines.iter().for_each(|(cell, &mine)| mined[cell] += f64::from(mine));
    }
    for (cell, &odds) in solve(position).unwrap().iter() {
        let (expected, slack) = match odds {
            Some(Odds::Chance(chance)) => {
                let expected = chance * f64::from(samples);
                (expected, 5.0 * (expected * (1.0 - chance)).sqrt() + 1.0)
            }
            Some(Odds::Mine) => (samples.into(), 0.0),
            _ => (0.0, 0.0),
        };
        assert!((mined[cell] - expected).abs() <= slack, "{cell}: {} for {expected} in {position:?}", mined[cell]);
    }
}

#[test]
fn whole_layouts_come_evenly() {
    let mut rng = Rng::stream("samples", "even");
    let (mut chi_square, mut freedom) = (0.0, 0.0);
    for _ in 0..1500 {
        let position = small_position(&mut rng);
        let layouts = Census::take(&position, true).layouts;
        let sampler = Sampler::new(&position).unwrap();
        assert_fits(&position, &sampler.sample(&mut rng));
        if !(2..=150).contains(&layouts) {
            continue;
        }
        let mut counts = HashMap::new();
        (0..30 * layouts).for_each(|_| *counts.entry(sampler.sample(&mut rng)).or_insert(0u32) += 1);
        counts.keys().for_each(|mines| assert_fits(&position, mines));
        assert_eq!(counts.len(), layouts as usize, "{position:?}");
        let own = f64::from(counts.values().map(|count| count.abs_diff(30).pow(2)).sum::<u32>()) / 30.0;
        let degrees = f64::from(layouts - 1);
        assert!(own < degrees + 5.0 * (2.0 * degrees).sqrt() + 10.0, "{own} for {degrees} in {position:?}");
        chi_square += own;
        freedom += degrees;
    }
    assert!(freedom > 3000.0, "{freedom}");
    assert!((chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_square} for {freedom}");
}

#[test]
fn cells_are_mines_as_often_as_their_odds_say() {
    let mut rng = Rng::stream("samples", "odds");
    for _ in 0..20 {
        let mines = Grid::from_fn(Size::new(9, 9).unwrap(), |_| rng.chance(22));
        let position = view(&mines, |cell| rng.chance(if mines[cell] { 90 } else { 70 }));
        assert_follows_the_odds(&position, 1000, &mut rng);
    }
    assert_follows_the_odds(&dotted(9, 2, &mut rng).1, 2000, &mut rng);
}

#[test]
fn boards_with_more_layouts_than_a_float_can_count_are_sampled() {
    let mut rng = Rng::stream("samples", "large");
    for step in [3, 5] {
        assert_follows_the_odds(&dotted(64, step, &mut rng).1, 150, &mut rng);
    }
    // Here the parts vary in their mines, so the total has to be shared out among them.
    let mines = Grid::from_fn(Size::new(64, 64).unwrap(), |_| rng.chance(30));
    let position = view(&mines, |cell| mines[cell] || cell.y % 4 != 1 || cell.x % 6 > 2);
    assert_follows_the_odds(&position, 150, &mut rng);
}

#[test]
fn a_seed_always_gives_the_same_samples() {
    let position = dotted(9, 2, &mut Rng::stream("samples", "position")).1;
    let sample = |seed| Sampler::new(&position).unwrap().sample(&mut Rng::stream(seed, "sample"));
    assert_eq!(sample("one"), sample("one"));
    assert_ne!(sample("one"), sample("other"));
}

#[test]
fn impossible_and_uncountable_positions_are_refused() {
    let error = |row: &str, mines| Sampler::new(&Position::from_rows(&[row], mines).unwrap()).unwrap_err();
    assert!(matches!(error("?3?", 2), SampleError::Impossible(SolveError::Contradiction(_))));
    assert_eq!(error("?1?", 2), SampleError::Impossible(SolveError::MineCount(2)));
    let web = dotted(64, 2, &mut Rng::stream("solver", "bound")).1;
    assert_eq!(Sampler::new(&web).unwrap_err(), SampleError::TooHard);
}
