//! A dig, and the gathering of whatever is opened.

use mines::{Cell, Reasoning, Terrain};

use super::board::{Dug, Evidence};
use super::settlement::{Stir, Sweep};
use super::{Battle, Turn};
use crate::arithmetic::amount;
use crate::content::{BoardEffect, Trigger};
use crate::protocol::{Advice, Event, Mistake, RoundEnd};
use crate::script::{DigReport, Occasion, SafeDig};

impl Battle {
    pub(super) fn dig(&mut self, turn: &mut Turn, at: Cell) {
        self.spend(turn, turn.content.numbers.dig_cost);
        let tile = self.board.tiles[at];
        if tile.is_whole_ice() {
            self.board.dig(at).into_iter().for_each(|cracked| self.gather(turn, cracked));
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
        let cells_opened = amount(dug.iter().filter(|dug| matches!(dug, Dug::Opened { .. })).count());
        dug.into_iter().for_each(|dug| self.gather(turn, dug));
        let number = self.board.tiles[at].shown_number();
        let (proof, risk) = match evidence {
            Evidence::Gamble { percent } => (None, percent),
            _ if tile.mine => (None, 100),
            Evidence::Proof(reasoning) => (Some(reasoning), 0),
            Evidence::Shown => (None, 0),
        };
        let at_edge = self.board.is_edge(at);
        let is_sharp = sharp.is_some();
        let dig = Some(DigReport { at, terrain: tile.terrain, at_edge, number, cells_opened, proof, risk, is_sharp });

        if let Some(advice) = post_mortem {
            self.advise(turn, advice);
            self.trigger(turn, Occasion { trigger: Trigger::Stir, dig });
            return self.after_opening(turn, false);
        }
        if let Some(sharp) = sharp {
            turn.record.sharp_digs = turn.record.sharp_digs.saturating_add(1);
            self.advise(turn, Advice::Sharp(sharp));
            self.shift_focus(turn, sharp_focus, Some(at));
        }
        if turn.content.origin.reads_dig_order {
            self.tally.digs.push(SafeDig { at, number });
        }
        for (trigger, arises) in [
            (Trigger::Dig, true),
            (Trigger::Glint, tile.glint || tile.find),
            (Trigger::Sharp, is_sharp),
            (Trigger::Terrain, tile.terrain != Terrain::Plain),
            (Trigger::Gamble, gamble),
            (Trigger::Collapse, cells_opened > 1),
        ] {
            if arises {
                self.trigger(turn, Occasion { trigger, dig });
            }
        }
        self.after_opening(turn, true);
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

    pub(super) fn gather(&mut self, turn: &mut Turn, dug: Dug) {
        let (Dug::Opened { at, .. } | Dug::Cracked { at, .. } | Dug::Stirred { at }) = dug;
        let tile = self.board.tiles[at];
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
