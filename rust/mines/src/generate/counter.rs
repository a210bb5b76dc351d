//! Counts layouts for a walker, and remembers the answers.
//!
//! A repair moves one mine, and the guesses of a gamble run into the same stalls, so a search asks
//! the same question again and again.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use super::bits::Bits;
use super::evidence::Evidence;
use super::runes::{Reading, union};
use crate::Size;
use crate::constraint::Constraint;
use crate::count::{Budget, FoldHasher, Layouts, Verdicts};
use crate::directions::how_many;
use crate::frame::Frame;

/// Deductions that take more work than this are no fit for a player anyway.
const STEP_BUDGET: Budget = Budget(20_000);
/// The answers kept, before all are forgotten. Old ones are of drafts long given up.
const MEMORY: usize = 200;

#[derive(Debug, Clone, Copy)]
pub struct Answer<const N: usize> {
    pub proved: Bits<N>,
    /// The edges counted. A remembered answer costs the same, so remembering changes no board.
    pub work: usize,
    /// Whether the count stayed within its budget, so that no deduction was missed.
    pub complete: bool,
}

/// All that a count of the numbers depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Question<const N: usize> {
    clues: Bits<N>,
    /// The undecided cells beside them.
    frontier: Bits<N>,
    /// The mines among those.
    mines: Bits<N>,
}

impl<const N: usize> Question<N> {
    fn of(evidence: &Evidence<N>) -> Self {
        let clues = evidence.live();
        let frontier = clues.spread() & evidence.undecided();
        Self { clues, frontier, mines: frontier & evidence.mines }
    }
}

impl<const N: usize> Hash for Question<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.clues | self.mines).words().iter().for_each(|&word| hasher.write_u64(word));
    }
}

type Memory<K, V> = HashMap<K, V, BuildHasherDefault<FoldHasher>>;

pub struct Counter<const N: usize> {
    frame: Frame,
    by_numbers: Memory<Question<N>, Answer<N>>,
    /// The last count that was made, kept for its buffers and for a question about the total.
    layouts: Layouts,
    counted: Option<(Question<N>, Answer<N>)>,
    clues: Vec<Constraint>,
}

impl<const N: usize> Counter<N> {
    pub fn new(size: Size) -> Self {
        let (by_numbers, layouts) = Default::default();
        Self { frame: Frame::new(size), by_numbers, layouts, counted: None, clues: Vec::new() }
    }

    /// What all the numbers and runes prove together. An answer that leans on a rune is not remembered.
    pub fn by_numbers(&mut self, evidence: &Evidence<N>, runes: &[Reading<N>]) -> Answer<N> {
        let question = Question::of(evidence);
        if !runes.is_empty() {
            return self.count(question, runes);
        }
        if let Some(&answer) = self.by_numbers.get(&question) {
            return answer;
        }
        if self.by_numbers.len() == MEMORY {
            self.by_numbers.clear();
        }
        let answer = self.count(question, runes);
        self.by_numbers.insert(question, answer);
        answer
    }

    /// What they and the board's total prove together.
    pub fn by_total(&mut self, evidence: &Evidence<N>, runes: &[Reading<N>]) -> Bits<N> {
        let question = Question::of(evidence);
        self.count(question, runes);
        self.layouts.set_total(evidence.undecided().len(), evidence.mines.len() as i32);
        let verdicts = self.layouts.by_total().expect("the total is that of a real layout");
        let counted = question.frontier | union(runes.iter().map(|rune| rune.cells));
        let outside = if verdicts.outside.is_some() { evidence.undecided() - counted } else { Bits::EMPTY };
        self.proved(&verdicts) | outside
    }

    fn count(&mut self, question: Question<N>, runes: &[Reading<N>]) -> Answer<N> {
        if let Some((_, answer)) = self.counted.filter(|(counted, _)| *counted == question && runes.is_empty()) {
            return answer;
        }
        self.clues.clear();
        self.clues.extend(question.clues.iter().map(|bit| Constraint {
            place: self.frame.place(Bits::<N>::cell(bit)),
            around: question.frontier.around(bit).into(),
            need: how_many(question.mines.around(bit)) as i8,
            rune: None,
        }));
        let frame = &self.frame;
        self.clues.extend(runes.iter().filter_map(|&Reading { bit, rune, cells, need }| {
            let undecided = |place| cells.has(Bits::<N>::bit(frame.cell(place)));
            Some(Constraint::of_rune(frame, frame.place(Bits::<N>::cell(bit)), rune?, need, undecided))
        }));
        let mut budget = STEP_BUDGET;
        self.layouts.count(&self.frame, &self.clues, &mut budget).expect("the numbers are those of a real layout");
        let proved = self.proved(&self.layouts.by_clues());
        let answer = Answer { proved, work: STEP_BUDGET.0 - budget.0, complete: self.layouts.is_complete() };
        self.counted = runes.is_empty().then_some((question, answer));
        answer
    }

    /// The cells beside the numbers that have a verdict.
    fn proved(&self, verdicts: &Verdicts) -> Bits<N> {
        let mut proved = Bits::EMPTY;
        for (places, _) in self.layouts.groups().zip(&verdicts.groups).filter(|(_, verdict)| verdict.is_some()) {
            places.iter().for_each(|&place| proved.insert(Bits::<N>::bit(self.frame.cell(place))));
        }
        proved
    }
}
