//! Stones roll down lanes that can be crossed at points. Each clue gives the pits of two stones, and a point that
//! helps one stone moves another.

use mines::Rng;

use super::{Clues, Sign, Statement, count_at, shuffled};

const LANES: usize = Sign::ALL.len();

pub(super) type Points = [u8; 7];

pub(super) fn build(rng: &mut Rng) -> Points {
    loop {
        let points: Points = std::array::from_fn(|_| rng.below(LANES as u32 - 1) as u8);
        let joins_every_lane = (0..LANES as u8 - 1).all(|lane| points.contains(&lane));
        if joins_every_lane && points.windows(2).all(|pair| pair[0] != pair[1]) {
            return points;
        }
    }
}

/// A stone's lane after each point.
pub(super) fn course(points: &Points, answer: &[u8], stone: Sign) -> Points {
    let (mut lanes, mut lane) = (*points, stone as u8);
    for point in 0..lanes.len() {
        let upper = points[point];
        if answer[point] == 1 && (lane == upper || lane == upper + 1) {
            lane = 2 * upper + 1 - lane;
        }
        lanes[point] = lane;
    }
    lanes
}

pub(super) fn end(points: &Points, answer: &[u8], stone: Sign) -> u8 {
    let [.., last] = course(points, answer, stone);
    last
}

pub(super) fn clues(points: &Points, answer: &[u8], rng: &mut Rng) -> Option<Clues> {
    let stones = shuffled::<LANES>(rng);
    let lands = |stone| Statement::Lands { stone, lane: end(points, answer, stone) };
    let clue = |one: u8, other: u8| [one.min(other), one.max(other)].map(Sign::at).map(lands).into();
    // With few crossings, or stones that end where they began, too many answers fit.
    let moved = Sign::ALL.into_iter().filter(|&stone| end(points, answer, stone) != stone as u8).count();
    (moved >= LANES - 1 && (4..=5).contains(&count_at(answer, 1)))
        .then(|| [clue(stones[0], stones[1]), clue(stones[2], stones[3])])
}
