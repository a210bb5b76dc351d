//! Positions as they arise in play.

use mines::{Cell, Grid, Odds, Position, Rng, Seen, Spec};

/// Positions kept from each game, so that the sample spans many boards.
const PER_GAME: usize = 10;

/// Positions from every stage of games on plain random boards. No mine is flagged.
pub fn positions(spec: &Spec, rng: &mut Rng) -> impl Iterator<Item = Position> {
    std::iter::repeat_with(|| {
        let mut history = play(spec, rng);
        rng.shuffle(&mut history);
        history.into_iter().take(PER_GAME)
    })
    .flatten()
}

/// Digs a certain cell where there is one, and otherwise guesses luckily. Returns the position before each dig.
fn play(spec: &Spec, rng: &mut Rng) -> Vec<Position> {
    let start = spec.start.expect("a fixed start");
    let mut places: Vec<Cell> = spec.size.cells().filter(|cell| cell.distance(start) > 1).collect();
    rng.shuffle(&mut places);
    let mut mines = Grid::from_fn(spec.size, |_| false);
    places[..spec.mines.into()].iter().for_each(|&cell| mines[cell] = true);

    let mut position = Position { cells: mines.map(|_| Seen::Covered), mines: spec.mines };
    let mut history = Vec::new();
    let mut next = start;
    loop {
        dig(&mut position, &mines, next);
        let odds = mines::solve(&position).expect("a played position is possible");
        let safe: Vec<Cell> = spec.size.cells().filter(|&cell| !mines[cell] && odds[cell].is_some()).collect();
        let certain: Vec<Cell> = safe.iter().copied().filter(|&cell| odds[cell] == Some(Odds::Safe)).collect();
        let Some(&cell) = rng.pick(&certain).or_else(|| rng.pick(&safe)) else { return history };
        history.push(position.clone());
        next = cell;
    }
}

fn dig(position: &mut Position, mines: &Grid<bool>, cell: Cell) {
    if position.cells[cell] != Seen::Covered {
        return;
    }
    let neighbours = mines.size().neighbours(cell);
    let number = neighbours.clone().filter(|&near| mines[near]).count();
    position.cells[cell] = Seen::Number(number as u8);
    if number == 0 {
        neighbours.for_each(|near| dig(position, mines, near));
    }
}
