//! Plays a draft by logic alone, on foot.
//!
//! Lava and ice change what a dig costs, never what can be known or reached: a flood that stops at
//! them leaves a 0 beside them, which proves them safe. So only fog and runes matter here. Every rule gains
//! from more knowledge, so the order of digs does not change where the walker ends. It turns to harder
//! reasoning only when all easier reasoning is spent, so the hardest that it uses is really needed.
//!
//! A walker with a long reach can open an island: its numbers count, but it is no ground to stand on.

use super::bits::{Bit, Bits};
use super::counter::Counter;
use super::draft::Draft;
use super::evidence::Evidence;
use super::runes::{Reading, by_a_rune_and_another, by_one_rune};
use crate::Reasoning;

#[derive(Debug, Clone, Copy)]
pub struct Walker<const N: usize> {
    pub undecided: Bits<N>,
    pub opened: Bits<N>,
    /// The opened cells that cannot be walked to.
    islands: Bits<N>,
    /// The safe cells that were not opened when it last stopped.
    pub left: usize,
    reach: u8,
    /// The hardest reasoning that it may use.
    limit: Reasoning,
    /// The hardest that it has used.
    pub grade: Reasoning,
    /// How often single numbers have run dry.
    pub hard_steps: u8,
    /// Whether it is sure to have missed nothing that a player could know.
    pub thorough: bool,
    reads_runes: bool,
}

impl<const N: usize> Walker<N> {
    /// A walker who has opened the start, and with it `opening`.
    pub fn new(draft: &Draft<N>, opening: Bits<N>, reach: u8, limit: Reasoning) -> Self {
        Self {
            undecided: draft.board - opening,
            opened: opening,
            islands: Bits::EMPTY,
            left: draft.safe_cells,
            reach,
            limit,
            grade: Reasoning::OneNumber,
            hard_steps: 0,
            thorough: true,
            reads_runes: true,
        }
    }

    /// A walker who reasons as hard as anyone can, but takes runes for fog.
    pub fn blind_to_runes(draft: &Draft<N>) -> Self {
        Self { reads_runes: false, ..Self::new(draft, draft.opening(), 1, Reasoning::MineCount) }
    }

    /// Digs a safe, undecided cell in reach without proof.
    pub fn guess(&mut self, bit: Bit) {
        self.undecided -= Bits::only(bit);
        self.open(Bits::only(bit));
    }

    /// The cells that it can walk to within reach of.
    pub fn in_reach(&self, draft: &Draft<N>) -> Bits<N> {
        // A long reach goes over rock.
        let whole = draft.board | draft.rock;
        let mut near = (self.opened - self.islands).spread() & whole;
        for _ in 1..self.reach {
            if near == whole {
                break;
            }
            near = near.spread() & whole;
        }
        near & draft.board
    }

    /// Whether a walker that has stopped would stay so under any reasoning, however hard.
    pub fn is_truly_stuck(&self, draft: &Draft<N>, counter: &mut Counter<N>) -> bool {
        if !self.thorough || self.limit == Reasoning::MineCount {
            return self.thorough;
        }
        let (evidence, runes) = (self.evidence(draft), self.runes(draft));
        let answer = counter.by_numbers(&evidence, &runes);
        answer.complete && answer.proved.is_empty() && counter.by_total(&evidence, &runes).is_empty()
    }

    /// Goes on until the board is finished, or its reasoning gives no more.
    ///
    /// Returns the work done, in cells opened and edges counted.
    pub fn walk(&mut self, draft: &Draft<N>, counter: &mut Counter<N>) -> usize {
        let (mut work, mut stalled_at) = (self.left, Bits::EMPTY);
        loop {
            self.take_easy_steps(draft);
            if (draft.safe() - self.opened).is_empty() {
                break;
            }
            match self.think(draft, counter, &mut work) {
                Some(reasoning) => self.grade = self.grade.max(reasoning),
                None => break,
            }
            // Thinking on without a dig between is all one step.
            self.hard_steps = self.hard_steps.saturating_add((self.opened != stalled_at).into());
            stalled_at = self.opened;
        }
        self.left = (draft.safe() - self.opened).len();
        work - self.left
    }

    fn evidence(&self, draft: &Draft<N>) -> Evidence<N> {
        let (mines, safe) = (self.undecided & draft.mines, self.undecided - draft.mines);
        Evidence { numbers: self.opened - draft.fog, mines, safe }
    }

    /// The opened runes that still say something.
    fn runes(&self, draft: &Draft<N>) -> Vec<Reading<N>> {
        let opened = draft.runes.iter().filter(|carve| self.reads_runes && self.opened.has(carve.bit));
        opened.filter_map(|carve| carve.read(&self.evidence(draft))).collect()
    }

    /// Takes in cells that may lie anywhere, and so wait until they are in reach. Says whether there were any.
    fn learn(&mut self, proved: Bits<N>) -> bool {
        self.undecided -= proved;
        !proved.is_empty()
    }

    fn take_easy_steps(&mut self, draft: &Draft<N>) {
        loop {
            let proved = self.evidence(draft).by_one_number();
            if !proved.is_empty() {
                self.settle(proved, draft);
            } else if !self.dig_waiting_cells(draft) && !self.learn(by_one_rune(&self.runes(draft))) {
                break;
            }
        }
        // A flood on an island runs out of reach, as far as lava and ice let it, and they are not laid yet.
        if !self.islands.is_empty() {
            let zeros = self.islands - draft.fog - draft.mines.spread();
            self.thorough &= ((zeros.spread() & draft.board) - self.opened).is_empty();
        }
    }

    /// Takes in cells that numbers proved. They lie beside those numbers, so only an island's can be out of reach.
    fn settle(&mut self, proved: Bits<N>, draft: &Draft<N>) {
        self.undecided -= proved;
        if self.islands.is_empty() {
            self.opened |= proved - draft.mines;
        }
    }

    /// Digs the cells in reach that were proved safe but left covered, and says whether there was any.
    fn dig_waiting_cells(&mut self, draft: &Draft<N>) -> bool {
        let waiting = draft.safe() - self.undecided - self.opened;
        if waiting.is_empty() {
            return false;
        }
        let dug = waiting & self.in_reach(draft);
        self.open(dug);
        !dug.is_empty()
    }

    /// Opens cells in reach.
    fn open(&mut self, cells: Bits<N>) {
        let ground = self.opened - self.islands;
        self.opened |= cells;
        if self.reach > 1 {
            self.islands = self.opened - ground.flooded(self.opened);
        }
    }

    /// Decides some cells by the easiest reasoning that can.
    fn think(&mut self, draft: &Draft<N>, counter: &mut Counter<N>, work: &mut usize) -> Option<Reasoning> {
        if self.limit < Reasoning::TwoNumbers {
            return None;
        }
        let evidence = self.evidence(draft);
        let proved = evidence.by_two_numbers();
        if !proved.is_empty() {
            self.settle(proved, draft);
            return Some(Reasoning::TwoNumbers);
        }
        let runes = self.runes(draft);
        if self.learn(by_a_rune_and_another(&runes, &evidence)) {
            return Some(Reasoning::TwoNumbers);
        }
        if self.limit < Reasoning::Several {
            return None;
        }
        let answer = counter.by_numbers(&evidence, &runes);
        *work += answer.work;
        self.thorough &= answer.complete;
        if self.learn(answer.proved) {
            if runes.is_empty() {
                self.settle(answer.proved, draft);
            }
            return Some(Reasoning::Several);
        }
        if self.limit < Reasoning::MineCount {
            return None;
        }
        self.learn(counter.by_total(&evidence, &runes)).then_some(Reasoning::MineCount)
    }
}
