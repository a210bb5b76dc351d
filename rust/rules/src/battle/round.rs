//! The course of a round: its start, the end of its digging, and its settlement.

use mines::Rng;

use super::{Battle, Dealer, Phase, RoundEnd, Turn};
use crate::arithmetic::count;
use crate::board::{Board, Tile};
use crate::content::{Effect, Trigger};
use crate::fight::{self, Fight, Outcome, Sweep, Tally, Verdict};
use crate::{Event, Mistake};

impl Battle {
    pub fn begin(turn: &mut Turn, dealer: Dealer, fight: Fight, board: Board) -> Self {
        let mut battle = Self {
            rng: Rng::stream(&dealer.seed, &format!("{}/fight", dealer.place)),
            dealer,
            phase: Phase::Dig,
            ap: 0,
            free_flags_used: 0,
            wards: 0,
            board_index: 0,
            fight,
            tally: Tally::default(),
            advice: Vec::new(),
            board,
        };
        turn.events.extend([Event::BattleStarted, Event::BoardDealt { index: 0 }]);
        battle.begin_round(turn);
        battle.trigger(turn, Trigger::BattleStart);
        battle.trigger(turn, Trigger::BoardStart);
        battle
    }

    fn begin_round(&mut self, turn: &mut Turn) {
        (self.phase, self.ap, self.free_flags_used) = (Phase::Dig, turn.explorer.ap(turn.content), 0);
        self.fight.begin_round(turn.content, turn.explorer, &mut self.rng);
        turn.events.push(Event::RoundStarted { round: self.fight.round });
        self.trigger(turn, Trigger::RoundStart);
    }

    pub(super) fn next_board(&mut self, turn: &mut Turn) {
        self.board_index = self.board_index.saturating_add(1);
        self.board = self.dealer.deal(turn.content, turn.explorer, self.board_index);
        self.advice.clear();
        turn.events.push(Event::BoardDealt { index: self.board_index });
    }

    pub(super) fn end_digging(&mut self, turn: &mut Turn, by: RoundEnd) {
        // A relic that acts on a stop may already have swept the board.
        if self.phase == Phase::Items {
            return;
        }
        let rap_gained = if by == RoundEnd::Stopped { turn.explorer.bank(turn.content, self.ap) } else { 0 };
        (self.phase, self.ap) = (Phase::Items, 0);
        turn.events.push(Event::RoundEnded { by, rap_gained });
    }

    /// Only mines are still covered now, so every unjudged flag is right.
    pub(super) fn sweep(&mut self, turn: &mut Turn) {
        let flawless = self.board.flawless;
        let perfect = flawless && self.board.count(|tile| tile.mine && !tile.controlled && !tile.is_flagged()) == 0;
        let rewards: Vec<_> = self.board.clear_loot.into_iter().take(1 + usize::from(flawless)).flatten().collect();
        rewards.iter().for_each(|&reward| self.tally.collect(turn.explorer, reward));
        self.tally.sweep = Some(Sweep { flawless, perfect });
        turn.record.sweeps = turn.record.sweeps.saturating_add(1);
        turn.record.flawless_sweeps = turn.record.flawless_sweeps.saturating_add(flawless.into());
        turn.events.push(Event::Swept { flawless, perfect, rewards });
        self.trigger(turn, Trigger::Sweep);
        if flawless {
            self.trigger(turn, Trigger::Flawless);
        }
        self.end_digging(turn, RoundEnd::Swept);
    }

    pub(super) fn settle(&mut self, turn: &mut Turn) -> Option<Verdict> {
        self.judge_flags(turn);
        let tally = std::mem::take(&mut self.tally);
        let (lines, verdict) = fight::settle(turn.content, turn.explorer, &mut self.fight, &tally);
        let announced = lines.iter().flat_map(|line| &line.outcomes).filter_map(|outcome| match outcome {
            Outcome::Board(effect) => Some(Effect::Board(*effect)),
            _ => None,
        });
        let announced: Vec<_> = announced.collect();
        turn.events.extend(lines.into_iter().map(|line| Event::Settled { line }));
        turn.record.rounds = turn.record.rounds.saturating_add(1);

        let kept = turn.explorer.bag.len().min(count(turn.content.numbers.bag_slots));
        turn.events.extend(turn.explorer.bag.drain(kept..).map(|left| Event::LeftBehind { item: left.item }));

        if let Some(verdict) = verdict {
            let mines = self.board.cells_where(|tile| tile.mine);
            turn.events.push(Event::BattleEnded {
                won: verdict == Verdict::Won,
                fled: verdict == Verdict::Fled,
                mines,
            });
            return Some(verdict);
        }
        if tally.sweep.is_some() {
            self.next_board(turn);
        }
        self.begin_round(turn);
        if tally.sweep.is_some() {
            self.trigger(turn, Trigger::BoardStart);
        }
        self.act_on_board(turn, &announced);
        None
    }

    fn judge_flags(&mut self, turn: &mut Turn) {
        let flags = self.board.cells_where(Tile::is_flagged);
        let reach = turn.explorer.reach(turn.content);
        let wrong = flags.iter().filter(|&&at| !self.board.tiles[at].mine);
        let post_mortems: Vec<_> = wrong.map(|&at| self.board.post_mortem(at, Mistake::Backlash, reach)).collect();
        for at in flags {
            let Tile { hazard, backlash, controlled, .. } = self.board.tiles[at];
            let right = self.board.judge(at);
            turn.events.push(Event::Judged { at, right });
            if right && !controlled {
                self.tally.controls.push(hazard);
                turn.record.controls = turn.record.controls.saturating_add(1);
            } else if !right && self.wards > 0 {
                self.wards -= 1;
            } else if !right {
                self.tally.backlashes.push(backlash);
                turn.record.backlashes = turn.record.backlashes.saturating_add(1);
            }
        }
        post_mortems.into_iter().for_each(|advice| self.advise(turn, advice));
    }
}
