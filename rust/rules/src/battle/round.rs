//! The course of a round: its start, the end of its digging, and its settlement.

use mines::{Cell, Rng};

use super::board::{Board, Dealer};
use super::settlement::{Lines, Settled, Settlement, Tally};
use super::{Battle, Phase, Turn, intents, weather};
use crate::arithmetic::{count, plus};
use crate::content::{Effect, Id, Move, Trigger};
use crate::fighters::{Fight, Stats};
use crate::protocol::{Event, Outcome, RoundEnd, Verdict};

/// What a scenario sets of a battle's first round, in place of chance.
#[derive(Default)]
pub(crate) struct Preset<'a> {
    pub board: Option<Board>,
    /// In the enemies' order.
    pub intents: &'a [Id<Move>],
    /// The cells of each tether in turn; none for one that is tied by the rule.
    pub tethers: &'a [Vec<Cell>],
    /// A blow whose tether is not drawn has none. A lane needs no drawing.
    pub only_drawn_tethers: bool,
}

impl Battle {
    pub fn begin(turn: &mut Turn, dealer: Dealer, fight: Fight, preset: Preset) -> Self {
        let (content, stats) = (turn.content, Stats::of(turn.content, turn.explorer));
        let mut battle = Self {
            rng: Rng::stream(&dealer.seed, &format!("{}/fight", dealer.place)),
            board: preset.board.unwrap_or_else(|| dealer.deal(content, &stats, &fight, 0)),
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
            tethers: Vec::new(),
            stats,
            chain: 0,
        };
        turn.events.extend([Event::BattleStarted, Event::BoardDealt { index: 0 }]);
        battle.begin_round(turn);
        let openings: Vec<_> = turn.explorer.heritage.perks(content).flat_map(|perk| &perk.opening).copied().collect();
        battle.run(turn, openings.into_iter().map(Effect::Board));
        battle.trigger(turn, Trigger::BattleStart);
        battle.trigger(turn, Trigger::BoardStart);
        battle.fight.enemies.iter_mut().zip(preset.intents).for_each(|(foe, &intent)| foe.intent = Some(intent));
        battle.tie_first_tethers(turn, preset.tethers, preset.only_drawn_tethers);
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
        self.board = self.dealer.deal(turn.content, &self.stats, &self.fight, self.board_index);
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
        let carried = turn.explorer.bag.len();
        self.tally.note_the_stand(&self.board);
        self.judge_flags(turn);
        let items_won = turn.explorer.bag.len() - carried;
        let mut tally = self.tally.clone();
        self.count_cuts(turn.content, &mut tally);
        self.tally = Tally::default();
        let settlement =
            Settlement::new(turn.content, turn.explorer, &self.stats, &mut self.fight, &tally, Lines::Kept);
        let Settled { lines, verdict, announced, .. } = settlement.settle();
        turn.ledger.iter_mut().for_each(|ledger| ledger.credit_lines(turn.content, turn.explorer, &lines));
        let elements = weather::elements_at_work(turn.content, &lines);
        turn.record.note_settlement(tally.cuts.len(), lines.iter().flat_map(|line| &line.outcomes).map(score).sum());
        turn.events.extend(lines.into_iter().map(|line| Event::Settled { line }));
        turn.explorer.forget_the_round();

        // An item that a flag has just won has had no chance to be swapped in, so it stays for another round.
        let offered = turn.explorer.bag.len() - items_won;
        let kept = offered.min(count(turn.content.numbers.bag_slots));
        turn.events.extend(turn.explorer.bag.drain(kept..offered).map(|left| Event::LeftBehind { item: left.item }));

        if let Some(verdict) = verdict {
            let (won, fled) = (verdict == Verdict::Won, verdict == Verdict::Fled);
            turn.events.push(Event::BattleEnded { won, fled, mines: self.board.cells_where(|tile| tile.mine) });
            return Some(verdict);
        }
        let tethers = std::mem::take(&mut self.tethers).into_iter().zip(0..);
        let uncut = tethers.filter(|(_, index)| tally.cuts.iter().all(|cut| cut.tether != *index));
        let uncut = uncut.map(|(tether, _)| tether).collect();
        if tally.sweep.is_some() {
            self.next_board(turn);
        }
        self.begin_round(turn);
        if tally.sweep.is_some() {
            self.trigger(turn, Trigger::BoardStart);
        }
        elements.into_iter().for_each(|element| self.weather(turn, element));
        self.run(turn, announced.into_iter().map(Effect::Board));
        let lasting = self.lasting_tethers(turn, uncut);
        self.tie_tethers(turn, lasting);
        None
    }
}

impl Tally {
    /// Fills in what a settlement must know of the board, before the flags are judged.
    pub(super) fn note_the_stand(&mut self, board: &Board) {
        (self.underfoot, self.around) = (board.underfoot(), board.around());
        self.earlier_seals = board.count(|tile| tile.controlled);
    }
}

fn score(outcome: &Outcome) -> u32 {
    if let Outcome::Score(score) = *outcome { score.unsigned_abs() } else { 0 }
}
