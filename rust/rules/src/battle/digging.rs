//! A dig, and the gathering of whatever is opened.

use mines::{Cell, Reasoning, Terrain};

use super::board::{Dug, Evidence};
use super::settlement::{Stir, Sweep};
use super::{Battle, Turn};
use crate::arithmetic::amount;
use crate::content::{BoardEffect, Quantity, Trigger};
use crate::protocol::{Advice, Event, Mistake, RoundEnd};
use crate::script::{CHAIN_LIMIT, DigReport, Occasion};

impl Battle {
    pub(super) fn dig(&mut self, turn: &mut Turn, at: Cell) {
        self.spend(turn, turn.content.numbers.dig_cost);
        let tile = self.board.tiles[at];
        if tile.is_whole_ice() {
            let cracked = self.board.dig(at);
            self.gather_all(turn, &cracked);
            return self.after_opening(turn, false);
        }
        let post_mortem = tile.mine.then(|| self.board.post_mortem(at, Mistake::Stir, self.stats.reach()));
        let evidence = self.board.evidence_for(at);
        let gamble = matches!(evidence, Evidence::Gamble { .. });
        turn.record.note_dig(gamble, tile.mine, tile.glint || tile.find);
        let sharp_focus = turn.content[self.dealer.plan].sharp_focus;
        let is_hard = matches!(evidence, Evidence::Proof(reasoning) if reasoning != Reasoning::OneNumber);
        let sharp = if sharp_focus > 0 && is_hard && !tile.mine { self.board.sharp(at) } else { None };
        let torn = self.board.tear_webs(at);
        if !torn.is_empty() {
            turn.events.push(Event::BoardChanged { effect: BoardEffect::ClearFog(amount(torn.len())), cells: torn });
        }

        let dug = self.board.dig(at);
        self.gather_all(turn, &dug);
        let (proof, risk) = match evidence {
            Evidence::Gamble { percent } => (None, percent),
            _ if tile.mine => (None, 100),
            Evidence::Proof(reasoning) => (Some(reasoning), 0),
            Evidence::Shown => (None, 0),
        };
        let (is_sharp, glinted) = (sharp.is_some(), tile.glint || tile.find);
        let dig = DigReport { proof, risk, is_sharp, is_gamble: gamble, glinted, ..self.report(at, &dug) };

        if let Some(advice) = post_mortem {
            self.advise(turn, advice);
            self.trigger(turn, Occasion { trigger: Trigger::Stir, dig: Some(dig) });
            return self.after_opening(turn, false);
        }
        if let Some(sharp) = sharp {
            turn.record.sharp_digs = turn.record.sharp_digs.saturating_add(1);
            self.advise(turn, Advice::Sharp(sharp));
            self.shift_focus(turn, sharp_focus, Some(at));
        }
        self.answer_a_dig(turn, dig);
        self.after_opening(turn, true);
    }

    /// What the board itself tells of a dig or a blast that has just been made.
    fn report(&self, at: Cell, dug: &[Dug]) -> DigReport {
        let (tile, at_edge) = (self.board.tiles[at], self.board.is_edge(at));
        let (terrain, number, on_rune) = (tile.terrain, tile.shown_number(), tile.rune.is_some());
        DigReport { terrain, at_edge, number, on_rune, cells_opened: opened(dug), proof: None, ..DigReport::plain(at) }
    }

    fn answer_a_dig(&mut self, turn: &mut Turn, dig: DigReport) {
        if turn.content.origin.reads_dig_order {
            self.tally.digs.push(dig.into());
        }
        dig.occasions().for_each(|occasion| self.trigger(turn, occasion));
    }

    /// A blast is no dig, and sets off no hook but a sweep's, unless a relic says so.
    pub(super) fn after_blasts(&mut self, turn: &mut Turn, blasts: &[Vec<Dug>]) {
        blasts.iter().for_each(|dug| self.gather_all(turn, dug));
        if self.stats[Quantity::BlastsDig] > 0 && self.chain < CHAIN_LIMIT {
            self.chain += 1;
            blasts.iter().for_each(|dug| self.answer_a_dig(turn, self.report(dug[0].cell(), dug)));
            self.chain -= 1;
        }
        self.after_opening(turn, !blasts.is_empty());
    }

    pub(super) fn after_opening(&mut self, turn: &mut Turn, safe_cells: bool) {
        let cells = self.board.lift_conjured_fog(self.stats.reach());
        if !cells.is_empty() {
            turn.events.push(Event::BoardChanged { effect: BoardEffect::ClearFog(amount(cells.len())), cells });
        }
        if safe_cells && self.board.safe_left() == 0 && self.tally.sweep.is_none() {
            self.sweep(turn);
        }
    }

    /// Takes in all that one dig or blast has done.
    fn gather_all(&mut self, turn: &mut Turn, dug: &[Dug]) {
        let copies = 1 + self.stats[if opened(dug) > 1 { Quantity::FloodRewards } else { Quantity::LoneRewards }];
        for &dug in dug {
            let tile = &mut self.board.tiles[dug.cell()];
            if matches!(dug, Dug::Opened { .. }) && !tile.find {
                tile.reward = tile.reward.and_then(|reward| reward.times(copies));
            }
            self.gather(turn, dug);
        }
    }

    fn gather(&mut self, turn: &mut Turn, dug: Dug) {
        let (at, tile) = (dug.cell(), self.board.tiles[dug.cell()]);
        let terrain = Some(tile.terrain).filter(|&terrain| terrain != Terrain::Plain && tile.is_open());
        self.tally.dug.extend(terrain);
        turn.events.push(match dug {
            Dug::Cracked { wave, .. } => Event::Cracked { at, wave },
            Dug::Opened { wave, .. } => {
                let reward = tile.reward.filter(|_| !tile.find);
                reward.into_iter().for_each(|reward| self.tally.collect(turn.explorer, reward));
                self.tally.carried.extend(terrain.filter(|_| tile.reward.is_some()));
                turn.record.cells = turn.record.cells.saturating_add(1);
                Event::Opened { at, wave, reward }
            }
            Dug::Stirred { .. } => {
                self.tally.stirs.push(Stir { hazard: tile.hazard, twist: tile.twist });
                turn.record.stirs = turn.record.stirs.saturating_add(1);
                Event::Stirred { at, hazard: tile.hazard, twist: tile.twist }
            }
        });
        match dug {
            Dug::Opened { .. } => self.take_find(turn, at),
            Dug::Stirred { .. } => {
                self.lose_find(turn, at);
                self.shift_focus(turn, -self.tally.focus, Some(at));
            }
            Dug::Cracked { .. } => {}
        }
    }

    /// Only mines are still covered now, so every unjudged flag is right.
    fn sweep(&mut self, turn: &mut Turn) {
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
}

fn opened(dug: &[Dug]) -> i32 {
    amount(dug.iter().filter(|dug| matches!(dug, Dug::Opened { .. })).count())
}
