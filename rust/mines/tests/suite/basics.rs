//! Cells, grids and chance.

use mines::{Cell, Grid, Odds, Position, Rng, Seen, Size, hash, numbers};
use serde_json::{from_value, json, to_value};

#[test]
fn sides_are_1_to_64() {
    assert!(Size::new(1, 64).is_ok());
    for (width, height) in [(0, 5), (5, 0), (65, 5), (5, 256 + 5)] {
        assert!(Size::new(width, height).is_err());
        assert!(from_value::<Size>(json!([width, height])).is_err());
    }
}

#[test]
fn neighbours_stay_on_the_board() {
    let size = Size::new(3, 3).unwrap();
    let counts: Vec<usize> = size.cells().map(|cell| size.neighbours(cell).count()).collect();
    assert_eq!(counts, [3, 5, 3, 5, 8, 5, 3, 5, 3]);
    assert_eq!(size.neighbours(Cell::new(255, 255)).count(), 0);
}

#[test]
fn numbers_count_and_steps_lead_to_the_cells_that_touch() {
    let mut rng = Rng::stream("basics", "numbers");
    for (width, height) in [(1, 1), (1, 5), (5, 1), (2, 2), (9, 8), (64, 3), (3, 64)] {
        let size = Size::new(width, height).unwrap();
        let cells: Vec<Cell> =
            (0..size.height()).flat_map(|y| (0..size.width()).map(move |x| Cell::new(x, y))).collect();
        assert_eq!(size.cells().collect::<Vec<_>>(), cells);
        let touching = |cell: Cell| cells.iter().copied().filter(move |near| near.distance(cell) == 1);
        for cell in cells.iter().copied().chain([Cell::new(size.width(), 0), Cell::new(0, size.height())]) {
            assert!(size.neighbours(cell).eq(touching(cell)), "{cell} on {size}");
            assert!(size.counted_by(cell).eq(touching(cell)) && size.steps_from(cell).eq(touching(cell)));
        }
        let mines = Grid::from_fn(size, |_| rng.chance(60));
        assert!(mines.iter().map(|(cell, _)| cell).eq(size.cells()));
        assert_eq!(
            numbers(&mines),
            Grid::from_fn(size, |cell| touching(cell).filter(|&near| mines[near]).count() as u8)
        );
    }
}

#[test]
#[should_panic(expected = "[2, 0] is off a 2x2 board")]
fn indexing_does_not_run_on_into_the_next_row() {
    let _ = Grid::from_fn(Size::new(2, 2).unwrap(), |_| 0)[Cell::new(2, 0)];
}

#[test]
fn a_grid_is_saved_as_rows_and_checked_on_load() {
    let grid = Grid::from_fn(Size::new(2, 1).unwrap(), |cell| cell);
    assert_eq!(to_value(&grid).unwrap(), json!([[[0, 0], [1, 0]]]));
    assert_eq!(from_value::<Grid<Cell>>(to_value(&grid).unwrap()).unwrap(), grid);
    assert_eq!(grid.get(Cell::new(2, 0)), None);
    for rows in [json!([]), json!([[]]), json!([[1, 2], [3]]), json!([vec![0; 65]])] {
        assert!(from_value::<Grid<u8>>(rows).is_err());
    }
}

#[test]
fn a_position_is_read_from_text() {
    let position = Position::from_rows(&["?Fs*S3~"], 3).unwrap();
    let seen: Vec<Seen> = position.cells.iter().map(|(_, &seen)| seen).collect();
    assert_eq!(seen, [Seen::Covered, Seen::Covered, Seen::Safe, Seen::Mine, Seen::Mine, Seen::Number(3), Seen::Fog]);
    assert!(Position::from_rows(&["?9"], 0).unwrap_err().to_string().contains("'9' at [1, 0]"));
    assert!(Position::from_rows(&["??", "?"], 0).unwrap_err().to_string().contains("ragged"));
}

#[test]
fn only_certain_cells_show_0_or_100() {
    let odds = [Odds::Safe, Odds::Chance(1e-9), Odds::Chance(0.336), Odds::Chance(0.9999), Odds::Mine, Odds::Unknown];
    assert_eq!(odds.map(Odds::percent), [Some(0), Some(1), Some(34), Some(99), Some(100), None]);
}

/// Saves and shared seeds depend on these values.
#[test]
fn chance_is_pinned() {
    assert_eq!([hash(b""), hash(b"dungeon")], [0xf52a15e9a9b5e89b, 0x4ca29a646fa6cc2]);
    let mut rng = Rng::stream("seed", "name");
    assert_eq!([1, 6, 1000, 3_000_000_000].map(|bound| rng.below(bound)), [0, 1, 160, 1117701456]);
    assert_eq!([0, 50, 50, 100].map(|percent| rng.chance(percent)), [false, true, false, true]);
    let mut items = [1, 2, 3, 4, 5, 6];
    rng.shuffle(&mut items);
    assert_eq!(items, [1, 4, 5, 6, 3, 2]);
    assert_eq!([rng.pick(&items), rng.weighted(&items, |&item| item)], [Some(&4), Some(&4)]);
}

#[test]
fn streams_are_apart_and_survive_a_save() {
    assert_ne!(Rng::stream("ab", "c"), Rng::stream("a", "bc"));
    let mut rng = Rng::stream("18446744073709551615", "board");
    rng.below(10);
    assert_eq!(from_value::<Rng>(to_value(&rng).unwrap()).unwrap(), rng);
}

#[test]
fn picks_follow_their_weights() {
    let mut rng = Rng::stream("seed", "weights");
    assert_eq!((rng.below(0), rng.pick::<u8>(&[]), rng.weighted(&[0, 0], |&weight| weight)), (0, None, None));
    let mut counts = [0u32; 4];
    for _ in 0..6000 {
        counts[*rng.weighted(&[0, 1, 2, 3], |&item| item as u32).unwrap()] += 1;
    }
    assert_eq!(counts[0], 0);
    assert!((1..4).all(|item| counts[item].abs_diff(1000 * item as u32) < 150), "{counts:?}");
}
