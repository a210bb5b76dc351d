//! Every proof is solved again from its own evidence alone.

use mines::{
    Cell, Grid, Position, Proof, Reasoning, Rng, Seen, is_certain, prove, read_singly, reasoning_for, simplest_proof,
};

use crate::oracle::{Census, covered, dotted, mixes, small_position, small_position_with};

/// The position with every number but `clues` hidden.
fn only(position: &Position, clues: &[Cell]) -> Position {
    let seen = |cell| match position.cells[cell] {
        Seen::Number(_) | Seen::Rune(..) if !clues.contains(&cell) => Seen::Fog,
        seen => seen,
    };
    Position { cells: Grid::from_fn(position.cells.size(), seen), mines: position.mines }
}

/// What some of a proof's clues force, given only the mines that the proof names.
fn forced(position: &Position, proof: &Proof, clues: &[Cell]) -> Option<bool> {
    let mut evidence = only(position, clues);
    for cell in position.cells.size().cells() {
        // Forgetting such a mine outright weakens the evidence as much as covering it, and spares brute force a cell.
        if position.cells[cell] == Seen::Mine && !proof.nests.contains(&cell) {
            assert!(
                proof.reasoning != Reasoning::MineCount
                    && clues.iter().all(|clue| !position.counted_by(*clue).contains(&cell))
            );
            evidence.cells[cell] = Seen::Fog;
        }
    }
    let census = Census::take(&evidence, proof.reasoning == Reasoning::MineCount);
    assert!(census.layouts > 0);
    census.verdict(proof.cell)
}

fn check(position: &Position, proof: &Proof) {
    assert!(proof.clues.iter().all(|&clue| matches!(position.cells[clue], Seen::Number(_) | Seen::Rune(..))));
    assert!(proof.nests.iter().all(|&nest| position.cells[nest] == Seen::Mine));
    assert_eq!(forced(position, proof, &proof.clues), Some(proof.mine), "{proof:?} of {position:?}");
    for spared in &proof.clues {
        let rest: Vec<Cell> = proof.clues.iter().copied().filter(|clue| clue != spared).collect();
        assert_eq!(forced(position, proof, &rest), None, "{spared} is idle in {proof:?} of {position:?}");
    }
}

/// The easiest reasoning that forces each covered cell, by trying every number and every pair.
fn easiest(position: &Position) -> Grid<Option<Reasoning>> {
    let numbers = position.cells.iter().filter(|(_, seen)| matches!(seen, Seen::Number(_) | Seen::Rune(..)));
    let numbers: Vec<Cell> = numbers.map(|(cell, _)| cell).collect();
    let mut easiest = position.cells.map(|_| None::<Reasoning>);
    let mut note = |clues: &[Cell], reasoning: Reasoning| {
        let census = Census::take(&only(position, clues), reasoning == Reasoning::MineCount);
        for cell in covered(position).into_iter().filter(|&cell| census.verdict(cell).is_some()) {
            easiest[cell].get_or_insert(reasoning);
        }
    };
    numbers.iter().for_each(|&one| note(&[one], Reasoning::OneNumber));
    for &one in &numbers {
        let shares =
            |other: Cell| position.counted_by(other).iter().any(|cell| position.counted_by(one).contains(cell));
        let partners = numbers.iter().filter(|&&other| one < other && shares(other));
        partners.for_each(|&other| note(&[one, other], Reasoning::TwoNumbers));
    }
    note(&numbers, Reasoning::Several);
    note(&numbers, Reasoning::MineCount);
    easiest
}

#[test]
fn every_certain_cell_has_a_sound_and_simplest_proof() {
    let mut rng = Rng::stream("proofs", "brute force");
    check_every_proof((0..2500).map(|_| small_position(&mut rng)));
}

#[test]
fn so_it_has_with_every_mix_of_runes() {
    let mut rng = Rng::stream("proofs", "runes");
    check_every_proof(mixes().cycle().take(63 * 50).map(|kinds| small_position_with(&kinds, &mut rng)));
}

#[test]
fn reading_singly_decides_all_that_chains_of_single_clues_do() {
    let mut rng = Rng::stream("proofs", "singly");
    for kinds in mixes().cycle().take(63 * 10) {
        let position = small_position_with(&kinds, &mut rng);
        let mut read = position.clone();
        while let Some(proof) = simplest_proof(&read, |_, _| true).filter(|it| it.reasoning == Reasoning::OneNumber) {
            read.cells[proof.cell] = if proof.mine { Seen::Mine } else { Seen::Safe };
        }
        assert_eq!(read_singly(&position), read);
    }
}

fn check_every_proof(positions: impl Iterator<Item = Position>) {
    let mut kinds = [0; 4];
    for position in positions {
        let easiest = easiest(&position);
        for (cell, &reasoning) in easiest.iter() {
            let proof = prove(&position, cell);
            assert_eq!(proof.as_ref().map(|proof| proof.reasoning), reasoning, "{cell} of {position:?}");
            assert_eq!(reasoning_for(&position, cell), reasoning, "{cell} of {position:?}");
            if let Some(proof) = proof {
                assert_eq!(proof.cell, cell);
                check(&position, &proof);
                kinds[proof.reasoning as usize] += 1;
            }
        }
        let simplest = simplest_proof(&position, |_, _| true);
        assert_eq!(simplest.as_ref().map(|proof| proof.reasoning), easiest.iter().filter_map(|(_, &kind)| kind).min());
        simplest.inspect(|proof| check(&position, proof));
    }
    assert!(kinds.iter().all(|&count| count > 200), "{kinds:?}");
}

#[test]
fn the_quick_answers_are_those_of_the_proof_even_in_an_impossible_position() {
    let mut rng = Rng::stream("proofs", "quick");
    let mut kinds = [0; 4];
    for round in 0..4000 {
        let mut position = small_position(&mut rng);
        let cells: Vec<Cell> = position.cells.size().cells().collect();
        if round % 4 == 0 {
            position.cells[*rng.pick(&cells).unwrap()] = Seen::Number(*rng.pick(&[0, 1, 2, 3, 9, 255]).unwrap());
        }
        for cell in cells.into_iter().chain([Cell::new(200, 0)]) {
            let reasoning = prove(&position, cell).map(|proof| proof.reasoning);
            assert_eq!(reasoning_for(&position, cell), reasoning, "{cell} of {position:?}");
            assert_eq!(is_certain(&position, cell), reasoning.is_some());
            reasoning.inspect(|&kind| kinds[kind as usize] += 1);
        }
    }
    assert!(kinds.iter().all(|&count| count > 200), "{kinds:?}");
}

#[test]
fn a_hint_can_ask_for_a_safe_cell() {
    let position = Position::from_rows(&["???", "121", "000"], 2).unwrap();
    let proof = simplest_proof(&position, |_, mine| !mine).unwrap();
    assert_eq!((proof.cell, proof.reasoning, proof.clues.len()), (Cell::new(1, 0), Reasoning::Several, 3));
    assert_eq!(simplest_proof(&position, |_, _| true).unwrap().reasoning, Reasoning::TwoNumbers);
    assert_eq!(simplest_proof(&position, |_, _| false), None);
}

#[test]
fn a_position_past_the_bound_still_gives_its_easy_proofs() {
    let (mines, position) = dotted(64, 2, &mut Rng::stream("solver", "bound"));
    let proof = simplest_proof(&position, |_, _| true).unwrap();
    assert_eq!((proof.mine, proof.reasoning), (mines[proof.cell], Reasoning::OneNumber));
    assert!(prove(&position, Cell::new(30, 30)).is_none_or(|proof| proof.mine == mines[proof.cell]));
    assert_eq!(prove(&position, Cell::new(200, 0)), None);
}
