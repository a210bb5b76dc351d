//! The course of a round: its start, the end of its digging, and its settlement.

use mines::Rng;

use super::board::{Board, Dealer};
use super::settlement::{Lines, Settlement, Tally};
use super::{Battle, Phase, Turn, intents};
use crate::arithmetic::{count, plus};
use crate::content::{Effect, Trigger};
use crate::fighters::{Fight, Stats};
use crate::protocol::{Event, Outcome, RoundEnd, Verdict};

impl Battle {
    /// Starts on `board` if one is given, and otherwise on a dealt one.
    pub fn begin(turn: &mut Turn, dealer: Dealer, fight: Fight, board: Option<Board>) -> Self {
        let (content, stats) = (turn.content, Stats::of(turn.content, turn.explorer));
        let mut battle = Self {
            rng: Rng::stream(&dealer.seed, &format!("{}/fight", dealer.place)),
            board: board.unwrap_or_else(|| dealer.deal(content, &stats, 0)),
            dealer,
            phase: Phase::Dig,
            ap: 0,
            free_flags_used: 0,
            wards: 0,
            board_index: 0,
            fight,
            tally: Tally::default(),
            advice: Vec::new(),
            post_mortems: Vec::new(),
            stats,
        };
        turn.events.extend([Event::BattleStarted, Event::BoardDealt { index: 0 }]);
        battle.begin_round(turn);
        let openings: Vec<_> = turn.explorer.heritage.perks(content).flat_map(|perk| &perk.opening).copied().collect();
        battle.run(turn, openings.into_iter().map(Effect::Board));
        battle.trigger(turn, Trigger::BattleStart);
        battle.trigger(turn, Trigger::BoardStart);
        battle
    }

    fn begin_round(&mut self, turn: &mut Turn) {
        self.phase = Phase::Dig;
        self.ap = self.stats.ap(turn.content);
        self.free_flags_used = 0;
        self.fight.round = plus(self.fight.round, 1);
        intents::draw_round(turn.content, turn.explorer, &mut self.fight, &mut self.rng);
        turn.events.push(Event::RoundStarted { round: self.fight.round });
        self.trigger(turn, Trigger::RoundStart);
    }

    pub(super) fn next_board(&mut self, turn: &mut Turn) {
        self.board_index = self.board_index.saturating_add(1);
        self.board = self.dealer.deal(turn.content, &self.stats, self.board_index);
        self.advice.clear();
        turn.events.push(Event::BoardDealt { index: self.board_index });
    }

    pub(super) fn end_digging(&mut self, turn: &mut Turn, by: RoundEnd) {
        // A relic that acts on a stop may already have swept the board.
        if self.phase == Phase::Items {
            return;
        }
        let rap_gained = if by == RoundEnd::Stopped { turn.explorer.bank(turn.content, self.ap) } else { 0 };
        self.phase = Phase::Items;
        self.ap = 0;
        turn.events.push(Event::RoundEnded { by, rap_gained });
    }

    pub(super) fn settle(&mut self, turn: &mut Turn) -> Option<Verdict> {
        self.judge_flags(turn);
        let tally = Tally { underfoot: self.board.underfoot(), ..std::mem::take(&mut self.tally) };
        let settlement =
            Settlement::new(turn.content, turn.explorer, &self.stats, &mut self.fight, &tally, Lines::Kept);
        let (lines, verdict) = settlement.settle();
        let announced = lines.iter().flat_map(|line| &line.outcomes).filter_map(|outcome| match outcome {
            Outcome::Board(effect) => Some(Effect::Board(*effect)),
            _ => None,
        });
        let announced: Vec<_> = announced.collect();
        turn.events.extend(lines.into_iter().map(|line| Event::Settled { line }));
        turn.record.rounds = turn.record.rounds.saturating_add(1);
        turn.explorer.forget_the_round();

        let kept = turn.explorer.bag.len().min(count(turn.content.numbers.bag_slots));
        turn.events.extend(turn.explorer.bag.drain(kept..).map(|left| Event::LeftBehind { item: left.item }));

        if let Some(verdict) = verdict {
            let (won, fled) = (verdict == Verdict::Won, verdict == Verdict::Fled);
            turn.events.push(Event::BattleEnded { won, fled, mines: self.board.cells_where(|tile| tile.mine) });
            return Some(verdict);
        }
        if tally.sweep.is_some() {
            self.next_board(turn);
        }
        self.begin_round(turn);
        if tally.sweep.is_some() {
            self.trigger(turn, Trigger::BoardStart);
        }
        self.run(turn, announced);
        None
    }
}
