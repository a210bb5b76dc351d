//! Plays a draft, and measures how far it is from the board that is wanted.

use std::ops::RangeInclusive;

use super::counter::Counter;
use super::draft::Draft;
use super::order::Order;
use super::spec::Fairness;
use super::walker::Walker;
use crate::Reasoning;

/// Where a gamble may come, as a percentage of the safe cells outside the opening.
const HALF_WAY: RangeInclusive<usize> = 30..=70;
/// The most safe cells that a gamble may offer. Each must lead to the end, which is rare among many.
const MAX_GUESSES: usize = 12;
/// The same for a long reach, which takes in most of what is left.
const MAX_FAR_GUESSES: usize = 20;
/// What a rune adds to a walk, in the work of so many cells.
const RUNE_WORK: usize = 32;

#[derive(Debug, PartialEq)]
pub struct Goal {
    pub fairness: Fairness,
    pub grade: RangeInclusive<Reasoning>,
    pub hard_steps: u8,
    /// How far from where it stands the walker digs.
    pub reach: u8,
    /// The share of the covered safe cells that a guess-free board must keep from one who ignores its runes, in percent.
    pub left_to_runes: usize,
}

/// How far a draft falls short. Less is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shortfall {
    None,
    /// It is fair, but one who ignores its runes opens this many cells too many.
    IdleRunes(usize),
    /// It is fair, but lacks this many hard steps, or one for a grade that is too low.
    TooEasy(u8),
    /// It stalls at the right time, but its safe guesses leave this many safe cells, added together.
    AfterGuess(usize),
    /// It stalls at the right time, but with this many mines too many undecided for a far guess to tell much.
    Crowded(usize),
    /// It stalls too soon, with this many safe cells left.
    Stall(usize),
}

impl Shortfall {
    pub const WORST: Self = Self::Stall(usize::MAX);
}

#[derive(Debug)]
pub struct Trial<const N: usize> {
    pub shortfall: Shortfall,
    pub grade: Reasoning,
    /// The walker where it stopped; after a gamble with a reach of 1, on the guess that fared worst.
    pub walker: Walker<N>,
}

impl<const N: usize> Trial<N> {
    pub fn passes(&self) -> bool {
        self.shortfall == Shortfall::None
    }
}

/// Tries drafts against one goal, and keeps account of the work.
pub struct Judge<'a, const N: usize> {
    pub order: Order<'a>,
    pub goal: &'a Goal,
    pub max_opening: usize,
    work_left: usize,
    counter: Counter<N>,
}

impl<'a, const N: usize> Judge<'a, N> {
    pub fn new(order: Order<'a>, goal: &'a Goal, work: usize) -> Self {
        let spec = order.spec;
        // A small board has few layouts to find, so it need not search as long.
        let work_left = work.min(spec.size.area().saturating_pow(3).saturating_mul(16));
        Self { order, goal, max_opening: order.max_opening(), work_left, counter: Counter::new(spec.size) }
    }

    pub fn has_work_left(&self) -> bool {
        self.work_left > 0
    }

    /// Charges for one pass over the board, and `extra` beside it.
    pub fn charge(&mut self, extra: usize) {
        self.work_left = self.work_left.saturating_sub(self.order.spec.size.area() + extra);
    }

    /// `None` if the draft falls shorter than `bar`, its opening is unfair, or it runs past the place for a gamble.
    pub fn try_out(&mut self, draft: &Draft<N>, bar: Shortfall) -> Option<Trial<N>> {
        self.charge(RUNE_WORK * draft.runes.len());
        let opening = draft.fair_opening(self.max_opening).filter(|_| draft.runes_have_numbers())?;
        let covered = draft.safe_cells - opening.len();
        let mut walker = Walker::new(draft, opening, self.goal.reach, *self.goal.grade.end());
        self.walk(&mut walker, draft);
        let shortfall = match self.goal.fairness {
            Fairness::GuessFree if walker.left == 0 && walker.thorough => {
                self.rate(draft, walker.grade, walker.hard_steps, (covered * self.goal.left_to_runes / 100).max(1))
            }
            Fairness::GuessFree => Shortfall::Stall(walker.left),
            Fairness::Gamble => {
                let done = 100 * (covered - walker.left);
                if walker.left == 0 || done > HALF_WAY.end() * covered {
                    return None;
                }
                if done >= HALF_WAY.start() * covered {
                    return self.try_guesses(draft, walker, bar);
                }
                Shortfall::Stall(walker.left)
            }
        };
        (shortfall <= bar).then_some(Trial { shortfall, grade: walker.grade, walker })
    }

    /// A gamble is the only one just when every safe cell in reach leads on to the end.
    fn try_guesses(&mut self, draft: &Draft<N>, stalled: Walker<N>, bar: Shortfall) -> Option<Trial<N>> {
        let guesses = (stalled.undecided & stalled.in_reach(draft)) - draft.mines;
        let far = self.goal.reach > 1;
        let at_the_stall = |shortfall, grade| (shortfall <= bar).then_some(Trial { shortfall, grade, walker: stalled });
        if guesses.is_empty() || guesses.len() > if far { MAX_FAR_GUESSES } else { MAX_GUESSES } {
            return at_the_stall(Shortfall::Stall(stalled.left), stalled.grade);
        }
        // A far guess shows a lone number, which seldom proves anything unless few mines are left.
        let few = usize::from(self.order.spec.mines / 4).max(3);
        let mines = (stalled.undecided & draft.mines).len();
        if far && mines > few {
            return at_the_stall(Shortfall::Crowded(mines - few), stalled.grade);
        }
        if !stalled.is_truly_stuck(draft, &mut self.counter) {
            return at_the_stall(Shortfall::Stall(stalled.left), stalled.grade);
        }
        let (mut left, mut grade, mut worst) = (0, stalled.grade, None::<Walker<N>>);
        let mut hard_steps = 0;
        for guess in guesses.iter() {
            let mut walker = stalled;
            walker.guess(guess);
            self.walk(&mut walker, draft);
            left += walker.left;
            if !walker.thorough || (left > 0 && Shortfall::AfterGuess(left) > bar) {
                return None;
            }
            (grade, hard_steps) = (grade.max(walker.grade), hard_steps.max(walker.hard_steps));
            if worst.as_ref().is_none_or(|worst| walker.left > worst.left) {
                worst = Some(walker);
            }
        }
        let shortfall =
            if left == 0 { self.rate(draft, grade, hard_steps, stalled.left + 1) } else { Shortfall::AfterGuess(left) };
        (shortfall <= bar).then_some(Trial { shortfall, grade, walker: if far { stalled } else { worst? } })
    }

    /// The walker never reasons above the wished grade, so a fair board can only be too easy.
    ///
    /// `left` safe cells must stay covered for one who ignores the runes, if there are any.
    fn rate(&mut self, draft: &Draft<N>, grade: Reasoning, hard_steps: u8, left: usize) -> Shortfall {
        let lacking = self.goal.hard_steps.saturating_sub(hard_steps).max((!self.goal.grade.contains(&grade)).into());
        if lacking > 0 {
            return Shortfall::TooEasy(lacking);
        }
        if !draft.runes.is_empty() {
            let mut blind = Walker::blind_to_runes(draft);
            self.walk(&mut blind, draft);
            if blind.left < left || !blind.thorough {
                return Shortfall::IdleRunes(left.saturating_sub(blind.left));
            }
        }
        Shortfall::None
    }

    fn walk(&mut self, walker: &mut Walker<N>, draft: &Draft<N>) {
        let work = walker.walk(draft, &mut self.counter);
        self.charge(work);
    }
}
