//! A way over a broken bridge. The room counts the steps in each row; the other clue lists the marks underfoot, but
//! was written by somebody who came the other way.

use mines::Rng;

use super::{Answer, Clues, Sign, Statement, count_at, shuffled};

pub(super) const SPANS: usize = 6;
pub(super) const ROWS: usize = 3;
const GAPS: usize = 3;
const MARKS: u32 = 3;

pub(super) type Marks = [[Option<Sign>; ROWS]; SPANS];

pub(super) fn build(rng: &mut Rng) -> Marks {
    let mut marks = [(); SPANS].map(|()| [(); ROWS].map(|()| Some(Sign::at(rng.below(MARKS) as u8))));
    for span in &shuffled::<SPANS>(rng)[..GAPS] {
        marks[usize::from(*span)][rng.below(ROWS as u32) as usize] = None;
    }
    marks
}

pub(super) fn trodden(marks: &Marks, way: &[u8]) -> impl DoubleEndedIterator<Item = Option<Sign>> {
    marks.iter().zip(way).map(|(span, &row)| span[usize::from(row)])
}

pub(super) fn can_be_walked(marks: &Marks, way: &[u8]) -> bool {
    way.windows(2).all(|rows| rows[0].abs_diff(rows[1]) <= 1) && trodden(marks, way).all(|mark| mark.is_some())
}

pub(super) fn clues(marks: &Marks, way: &[u8]) -> Option<Clues> {
    let steps = |way: &[u8]| [0, 1, 2].map(|row| count_at(way, row));
    if steps(way).contains(&0) {
        return None;
    }
    let noted: [Sign; SPANS] = trodden(marks, way).rev().flatten().collect::<Vec<_>>().try_into().ok()?;
    // Whoever reads the marks from the near side must find that they lead nowhere, and not fall for it.
    let misleads = |other: Answer| {
        trodden(marks, &other).eq(noted.map(Some)) && can_be_walked(marks, &other) && steps(&other) == steps(way)
    };
    let could_mislead = marks.iter().zip(noted).all(|(span, mark)| span.contains(&Some(mark)));
    if could_mislead && Answer::every(SPANS, ROWS as u8).any(misleads) {
        return None;
    }
    let counted = (0..).zip(steps(way)).map(|(row, count)| Statement::Steps { row, count });
    Some([counted.collect(), vec![Statement::Crossed { marks: noted }]])
}
