//! Boards with runes and rock, checked by the plain walker.

use std::collections::BTreeSet;

use mines::Reasoning::{Several, TwoNumbers};
use mines::{Carved, Carving, Cell, Fairness, GenerateError, Rng, Rune, Size, Spec, Terrain, generate_carved};

use crate::oracle::{counted, mixes, totals};
use crate::walker::Walker;

fn spec(width: usize, height: usize, mines: u16) -> Spec {
    Spec::new(Size::new(width, height).unwrap(), mines)
}

fn runes(kinds: &[Rune], each: u16) -> Carving {
    Carving { runes: kinds.iter().map(|&kind| (kind, each)).collect(), ..Carving::default() }
}

/// The corners, and two pillars.
fn rock() -> BTreeSet<Cell> {
    [[0, 0], [1, 0], [0, 1], [8, 0], [8, 8], [7, 8], [0, 8], [3, 3], [6, 5], [6, 6]].map(Cell::from).into()
}

fn check(spec: &Spec, carving: &Carving, Carved { layout, runes }: &Carved, reach: u8) {
    assert_eq!(layout.mines.values().iter().filter(|&&mine| mine).count(), usize::from(spec.mines));
    for (cell, &terrain) in layout.terrain.iter() {
        assert_eq!(terrain == Terrain::Rock, carving.rock.contains(&cell));
        assert!(terrain != Terrain::Rock || !layout.mines[cell] && cell.distance(layout.start) > 1);
    }
    for &(kind, cells) in &carving.runes {
        assert_eq!(runes.iter().filter(|rune| rune.1 == kind).count(), usize::from(cells));
    }
    let mut walker = Walker::among(layout, runes);
    for &(cell, rune, shows) in runes {
        let mines = counted(spec.size, cell, Some(rune)).into_iter().filter(|&near| layout.mines[near]).count();
        assert!(totals(Some(rune), shows).contains(&(mines as i32)), "{rune:?} at {cell} of {layout:?}");
        assert!(!walker.open[cell] && layout.terrain[cell] == Terrain::Plain);
    }
    let mut blind = walker.clone();
    walker.reach = reach;
    walker.play();
    if !runes.is_empty() {
        blind.reads_runes = false;
        blind.play();
        assert!(blind.left() > walker.left(), "the runes are idle: {runes:?} {layout:?}");
    }
    let mut hardest = walker.hardest;
    assert_eq!(walker.left() == 0, layout.fairness == Fairness::GuessFree, "{runes:?} {layout:?}");
    for guess in walker.in_reach().filter(|&cell| !layout.mines[cell]) {
        let mut lucky = walker.clone();
        lucky.dig(guess);
        lucky.play();
        assert_eq!(lucky.left(), 0, "after {guess} on {runes:?} {layout:?}");
        hardest = hardest.max(lucky.hardest);
    }
    assert_eq!(hardest, layout.grade, "{runes:?} {layout:?}");
}

#[test]
fn with_every_mix_a_board_can_be_finished_and_needs_a_rune() {
    let (spec, mut rng) = (spec(8, 8, 12), Rng::stream("rune boards", "mixes"));
    for kinds in mixes().cycle().take(63 * 2) {
        let carving = runes(&kinds, 6 / kinds.len() as u16);
        check(&spec, &carving, &generate_carved(&spec, &carving, 1, &mut rng).unwrap(), 1);
    }
}

#[test]
fn labels_hold_with_rock_terrain_grades_and_gambles() {
    let mut rng = Rng::stream("rune boards", "rock");
    let terrain = vec![(Terrain::Fog, 2), (Terrain::Lava, 3), (Terrain::Ice, 3)];
    let mut gambles = 0;
    for (index, kinds) in mixes().filter(|kinds| kinds.len() <= 2).chain([vec![], vec![]]).cycle().take(69).enumerate()
    {
        let spec =
            Spec { gamble: index % 3 > 0, grade: TwoNumbers..=Several, terrain: terrain.clone(), ..spec(9, 9, 13) };
        let (carving, reach) = (Carving { rock: rock(), ..runes(&kinds, 3) }, 1 + u8::from(index % 3 == 2));
        let carved = generate_carved(&spec, &carving, reach, &mut rng).unwrap();
        let is_gamble = carved.layout.fairness == Fairness::Gamble;
        check(&spec, &carving, &carved, if is_gamble { reach } else { 1 });
        gambles += u32::from(is_gamble);
    }
    assert!(gambles > 20, "{gambles}");
}

#[test]
fn a_rune_lies_on_a_mine_about_as_often_as_a_covered_cell_does_and_a_liar_errs_both_ways() {
    let (spec, carving) = (spec(9, 9, 15), runes(&[Rune::Knight, Rune::Liar], 3));
    let mut rng = Rng::stream("rune boards", "even");
    let (mut on_mines, mut expected, mut overstated) = (0.0, 0.0, 0);
    for _ in 0..400 {
        let Carved { layout, runes } = generate_carved(&spec, &carving, 1, &mut rng).unwrap();
        on_mines += runes.iter().filter(|rune| layout.mines[rune.0]).count() as f64;
        expected += 6.0 * 15.0 / (15 + Walker::among(&layout, &runes).left()) as f64;
        let around = |cell| spec.size.neighbours(cell).filter(|&near| layout.mines[near]).count();
        overstated += runes.iter().filter(|rune| rune.1 == Rune::Liar && usize::from(rune.2) > around(rune.0)).count();
    }
    assert!((on_mines / expected - 1.0).abs() < 0.12, "{on_mines} against {expected}");
    assert!((500..=700).contains(&overstated), "{overstated} of 1200");
}

#[test]
fn single_numbers_run_dry_as_often_as_was_wished() {
    let (spec, mut rng) = (spec(9, 9, 15), Rng::stream("rune boards", "hard"));
    for hard_steps in (1..=5).cycle().take(20) {
        let carving = Carving { hard_steps, rock: rock(), ..runes(&[Rune::Liar, Rune::Row], 2) };
        let Carved { layout, runes } = generate_carved(&spec, &carving, 1, &mut rng).unwrap();
        let mut walker = Walker::among(&layout, &runes);
        walker.play();
        assert!(walker.left() == 0 && walker.hard_steps >= hard_steps, "{} of {hard_steps}", walker.hard_steps);
    }
}

#[test]
fn errors_name_the_cause() {
    let error = |spec: Spec, carving| generate_carved(&spec, &carving, 1, &mut Rng::stream("rune boards", "errors"));
    let rock = |cell: [u8; 2]| Carving { rock: [cell.into()].into(), ..Carving::default() };
    assert_eq!(error(spec(6, 6, 6), runes(&[Rune::Row], 28)), Err(GenerateError::TooManyRunes(27)));
    assert_eq!(error(spec(6, 6, 6), rock([6, 0])), Err(GenerateError::RockOffBoard(Cell::new(6, 0))));
    assert_eq!(error(spec(5, 5, 3), rock([2, 2])), Err(GenerateError::NoClearing));
}
