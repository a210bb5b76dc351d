//! Every label on a dealt board is checked by a separate player.

use mines::Reasoning::{MineCount, OneNumber, Several, TwoNumbers};
use mines::Terrain::{Fog, Ice, Lava, Plain};
use mines::{Cell, Fairness, GenerateError, Layout, Rng, Size, Spec, generate, generate_for_reach, hash};

use crate::plans::plans;
use crate::walker::Walker;

fn plain(width: usize, height: usize, mines: u16) -> Spec {
    Spec::new(Size::new(width, height).unwrap(), mines)
}

/// Boards like those of the game's four levels.
fn levels(gamble: bool) -> [Spec; 4] {
    [
        Spec { gamble, grade: OneNumber..=TwoNumbers, ..plain(8, 8, 12) },
        Spec { gamble, grade: TwoNumbers..=Several, terrain: vec![(Fog, 6)], ..plain(9, 8, 14) },
        Spec { gamble, terrain: vec![(Fog, 6), (Lava, 6)], ..plain(9, 9, 16) },
        Spec { gamble, grade: Several..=MineCount, terrain: vec![(Fog, 8), (Lava, 6), (Ice, 6)], ..plain(10, 9, 18) },
    ]
}

fn deals(spec: &Spec, count: usize) -> impl Iterator<Item = Layout> {
    (0..count).map(|index| generate(spec, &mut Rng::stream("boards", &index.to_string())).unwrap())
}

/// Checks what holds of every board, whatever was wished.
fn check(spec: &Spec, layout: &Layout) {
    check_for_reach(spec, layout, 1);
}

fn check_for_reach(spec: &Spec, layout: &Layout, reach: u8) {
    assert_eq!(layout.mines.iter().filter(|(_, mine)| **mine).count(), usize::from(spec.mines));
    for &(kind, cells) in &spec.terrain {
        assert_eq!(layout.terrain.iter().filter(|(_, terrain)| **terrain == kind).count(), usize::from(cells));
    }
    assert!(spec.start.map_or(spec.size.neighbours(layout.start).count() == 8, |start| start == layout.start));

    let mut walker = Walker::start(layout);
    let (safe, covered) = (spec.size.area() - usize::from(spec.mines), walker.left());
    assert!(spec.size.neighbours(layout.start).all(|cell| walker.open[cell]));
    assert!(100 * (safe - covered) <= usize::from(spec.max_opening_percent) * safe);
    let bare = Layout { terrain: layout.terrain.map(|_| Plain), ..layout.clone() };
    assert!(Walker::start(&bare).open.iter().all(|(cell, &open)| !open || layout.terrain[cell] == Plain));

    walker.reach = reach;
    walker.play();
    let mut hardest = walker.hardest;
    if layout.fairness == Fairness::GuessFree {
        assert_eq!(walker.left(), 0, "{layout:?}");
    } else {
        assert!((30 * covered..=70 * covered).contains(&(100 * walker.left())), "{layout:?}");
        let guesses: Vec<Cell> = walker.in_reach().filter(|&cell| !layout.mines[cell]).collect();
        assert!(!guesses.is_empty());
        for guess in guesses {
            let mut lucky = walker.clone();
            lucky.dig(guess);
            lucky.play();
            assert_eq!(lucky.left(), 0, "after {guess} on {layout:?}");
            hardest = hardest.max(lucky.hardest);
        }
    }
    assert_eq!(hardest, layout.grade, "{layout:?}");
}

#[test]
fn guess_free_boards_can_be_finished_on_foot() {
    levels(false).iter().for_each(|spec| deals(spec, 250).for_each(|layout| check(spec, &layout)));
}

#[test]
fn gamble_boards_need_exactly_one_guess() {
    levels(true).iter().for_each(|spec| deals(spec, 40).for_each(|layout| check(spec, &layout)));
}

/// Checks the labels of `count` boards of each spec, and returns how many are gambles.
fn gambles_for_reach(specs: &[Spec], reach: u8, count: usize) -> usize {
    let mut rng = Rng::stream("boards", "reach");
    let mut gambles = 0;
    for spec in specs.iter().cycle().take(count * specs.len()) {
        let layout = generate_for_reach(spec, reach, &mut rng).unwrap();
        check_for_reach(spec, &layout, reach);
        gambles += usize::from(layout.fairness == Fairness::Gamble);
    }
    gambles
}

#[test]
fn a_gamble_holds_for_the_reach_that_it_was_dealt_for() {
    let specs = [&plans(true)[..], &levels(true)[2..]].concat();
    assert!(gambles_for_reach(&specs, 2, 12) >= 100);
    for reach in [3, 4, 255] {
        assert!(gambles_for_reach(&specs, reach, 3) > 0);
    }
}

#[test]
fn a_gamble_for_a_short_reach_can_stall_a_far_guess() {
    let stalls_again = |layout: Layout| {
        let mut walker = Walker::start(&layout);
        walker.reach = 2;
        walker.play();
        walker.in_reach().filter(|&cell| !layout.mines[cell]).any(|guess| {
            let mut lucky = walker.clone();
            lucky.dig(guess);
            lucky.play();
            lucky.left() > 0
        })
    };
    assert!(deals(&plans(true)[0], 10).any(stalls_again));
}

#[test]
fn a_guess_free_board_is_the_same_for_every_reach() {
    for spec in levels(false) {
        for (layout, index) in deals(&spec, 40).zip(0u8..) {
            let reach = [0, 2, 3, 255][usize::from(index % 4)];
            let mut rng = Rng::stream("boards", &index.to_string());
            assert_eq!(generate_for_reach(&spec, reach, &mut rng).unwrap(), layout);
            check_for_reach(&spec, &layout, reach.max(1));
        }
    }
}

#[test]
fn the_games_boards_get_their_wishes() {
    for (gamble, count) in [(false, 2000), (true, 200)] {
        for spec in levels(gamble) {
            for layout in deals(&spec, count) {
                assert_eq!(layout.fairness == Fairness::Gamble, gamble);
                assert!(spec.grade.contains(&layout.grade));
            }
        }
    }
}

#[test]
fn each_grade_can_be_asked_for() {
    for grade in [OneNumber, TwoNumbers, Several, MineCount] {
        let spec = Spec { grade: grade..=grade, ..plain(9, 9, 16) };
        for layout in deals(&spec, 25) {
            assert_eq!(layout.grade, grade);
            check(&spec, &layout);
        }
    }
}

#[test]
fn dense_sparse_and_odd_boards_are_repaired() {
    let corner = Spec { start: Some(Cell::new(0, 0)), ..plain(8, 8, 12) };
    let foggy = Spec { terrain: vec![(Fog, 20)], ..plain(9, 9, 12) };
    for spec in [plain(12, 12, 50), plain(7, 7, 25), plain(9, 9, 4), plain(30, 3, 15), plain(16, 16, 40), corner, foggy]
    {
        deals(&spec, 10).for_each(|layout| check(&spec, &layout));
    }
    assert_eq!(deals(&plain(12, 12, 50), 1000).count(), 1000);
}

#[test]
fn a_wish_that_cannot_be_met_gives_a_true_label() {
    let spec = Spec { gamble: true, grade: Several..=Several, max_opening_percent: 100, ..plain(4, 3, 1) };
    for layout in deals(&spec, 5) {
        assert_eq!(layout.fairness, Fairness::GuessFree);
        check(&spec, &layout);
    }
}

#[test]
fn degenerate_boards_give_a_board_or_a_clear_error() {
    let deal = |spec: &Spec| generate(spec, &mut Rng::stream("boards", "degenerate"));
    let error = |spec: Spec| deal(&spec).unwrap_err();
    assert!(matches!(error(plain(2, 2, 1)), GenerateError::TooSmall(_)));
    assert_eq!(error(plain(9, 9, 0)), GenerateError::OpeningTooLarge(45));
    assert_eq!(error(plain(9, 9, 81 - 9)), GenerateError::OpeningTooLarge(45));
    assert_eq!(error(plain(9, 9, 81 - 8)), GenerateError::TooManyMines(72));
    assert_eq!(error(plain(64, 64, 1)), GenerateError::OpeningTooLarge(45));
    assert_eq!(error(Spec { terrain: vec![(Ice, 73)], ..plain(9, 9, 10) }), GenerateError::TooMuchTerrain(72));
    assert_eq!(error(Spec { terrain: vec![(Fog, 72)], ..plain(9, 9, 20) }), GenerateError::OutOfAttempts);
    assert!(matches!(error(Spec { start: Some(Cell::new(9, 0)), ..plain(9, 9, 10) }), GenerateError::StartOffBoard(_)));

    let speck = Spec { start: Some(Cell::new(0, 0)), ..plain(1, 1, 0) };
    for spec in [plain(9, 9, 0), plain(9, 9, 81 - 9), plain(9, 9, 81 - 10), plain(3, 3, 0), speck] {
        let spec = Spec { max_opening_percent: 100, ..spec };
        check(&spec, &deal(&spec).unwrap());
    }
}

#[test]
fn terrain_does_not_tell_where_the_mines_are() {
    let [.., spec] = levels(false);
    let (mut cells, mut mines) = ([0.0f64; 4], [0.0f64; 4]);
    for layout in deals(&spec, 4000) {
        for (cell, _) in Walker::start(&layout).open.iter().filter(|(_, open)| !**open) {
            cells[layout.terrain[cell] as usize] += 1.0;
            mines[layout.terrain[cell] as usize] += f64::from(layout.mines[cell]);
        }
    }
    let overall = mines.iter().sum::<f64>() / cells.iter().sum::<f64>();
    assert!((0..4).all(|kind| (mines[kind] / cells[kind] - overall).abs() < 0.015), "{mines:?} of {cells:?}");
}

/// Shared seeds and recorded adventures depend on these boards.
#[test]
fn a_seed_always_gives_the_same_boards() {
    let specs = [&levels(false)[..], &levels(true), &[plain(12, 12, 50), plain(9, 9, 4)]].concat();
    let layouts: Vec<Layout> = specs.iter().flat_map(|spec| deals(spec, 20)).collect();
    assert_eq!(hash(&serde_json::to_vec(&layouts).unwrap()), 6943915958133552519);
}

#[test]
fn a_seed_always_gives_the_same_gambles_for_a_long_reach() {
    let mut rng = Rng::stream("boards", "pinned");
    let specs = plans(true);
    let deals = specs.iter().flat_map(|spec| [(spec, 2), (spec, 2), (spec, 3)]);
    let layouts: Vec<Layout> = deals.map(|(spec, reach)| generate_for_reach(spec, reach, &mut rng).unwrap()).collect();
    assert_eq!(hash(&serde_json::to_vec(&layouts).unwrap()), 4672458514666806003);
}
