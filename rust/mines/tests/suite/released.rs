//! Saves and replays of the release need the same boards, odds and proofs, to the bit.

use mines::Reasoning::{MineCount, OneNumber, Several, TwoNumbers};
use mines::Terrain::{Fog, Ice, Lava};
use mines::{Cell, Position, Rng, Seen, Size, Spec, generate, hash, prove, simplest_proof, solve};

use crate::oracle::{covered, dotted, small_position, view};
use crate::plans::plans;

fn digest(results: impl Iterator<Item = String>) -> u64 {
    hash(results.collect::<String>().as_bytes())
}

/// The board or the error, and where the stream was left.
fn dealt(spec: &Spec, seed: usize) -> String {
    let mut rng = Rng::stream("released", &seed.to_string());
    let layout = generate(spec, &mut rng).map_err(|error| error.to_string());
    serde_json::to_string(&(layout, rng)).unwrap()
}

fn any_spec(width: u32, height: u32, rng: &mut Rng) -> Spec {
    let size = Size::new(width as usize, height as usize).unwrap();
    let mut share = |least: u32, spread: u32| (width * height * (least + rng.below(spread)) / 100) as u16;
    let (mines, terrain) = (share(10, 14), vec![(Fog, share(0, 8)), (Lava, share(0, 8)), (Ice, share(0, 8))]);
    let mut grades = [0; 2].map(|_| *rng.pick(&[OneNumber, TwoNumbers, Several, MineCount]).unwrap());
    grades.sort();
    let start = rng.chance(30).then(|| Cell::new(rng.below(width) as u8, rng.below(height) as u8));
    let (gamble, max_opening_percent) = (size.area() < 150 && rng.chance(50), 30 + rng.below(71) as u8);
    Spec { size, mines, terrain, gamble, grade: grades[0]..=grades[1], max_opening_percent, start }
}

#[test]
fn the_games_boards_are_as_released() {
    let specs = [plans(false), plans(true)].concat();
    assert_eq!(digest(specs.iter().flat_map(|spec| (0..60).map(|seed| dealt(spec, seed)))), 3130527854379827511);
}

/// Many wishes fail on boards so small, and the stream then shows the very step at which the work ran out.
#[test]
fn searches_give_up_where_they_did() {
    let mut rng = Rng::stream("released", "small");
    let boards = (0..150).map(|seed| dealt(&any_spec(3 + rng.below(4), 3 + rng.below(4), &mut rng), seed));
    assert_eq!(digest(boards), 1362073573125017831);
}

#[test]
fn boards_of_every_shape_are_as_released() {
    let mut rng = Rng::stream("released", "shapes");
    let shapes = [(10, 11), (11, 10), (10, 12), (16, 18), (17, 8), (30, 16), (31, 17), (3, 64), (64, 3), (64, 64)];
    let boards = (0..30).map(|seed| {
        let (width, height) = shapes[seed % shapes.len()];
        dealt(&any_spec(width, height, &mut rng), seed)
    });
    assert_eq!(digest(boards), 1789542069090544962);
}

fn answers(position: &Position, rng: &mut Rng) -> String {
    let odds = solve(position).map_err(|error| error.to_string());
    let proof = rng.pick(&covered(position)).map(|&cell| prove(position, cell));
    serde_json::to_string(&(odds, proof, simplest_proof(position, |_, mine| !mine))).unwrap()
}

#[test]
fn odds_proofs_and_errors_are_as_released() {
    let mut rng = Rng::stream("released", "positions");
    let mut positions: Vec<Position> = (0..3000).map(|_| small_position(&mut rng)).collect();
    for spec in plans(false).iter().cycle().take(600) {
        let layout = generate(spec, &mut rng).unwrap();
        positions.push(view(&layout.mines, |cell| layout.mines[cell] || rng.chance(15 * u32::from(cell.x))));
    }
    for position in positions.iter_mut().step_by(3) {
        let cells: Vec<Cell> = position.cells.size().cells().collect();
        position.cells[*rng.pick(&cells).unwrap()] = Seen::Number(rng.below(5) as u8);
    }
    positions.extend([(9, 2), (40, 3)].map(|(side, step)| dotted(side, step, &mut rng).1));
    assert_eq!(digest(positions.iter().map(|position| answers(position, &mut rng))), 9949827417760554578);
}
