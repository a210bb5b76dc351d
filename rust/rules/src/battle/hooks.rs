//! The digging as a host of scripts. Effects act on the board at once, and on fighters at the settlement.

use mines::Cell;

use super::board::{Bearings, Dug, Known};
use super::{Battle, Phase, Turn};
use crate::arithmetic::{amount, plus};
use crate::content::{Anchor, BoardEffect, BoardStep, CellChange, Content, Deed, Effect, Selection, Trigger};
use crate::fighters::{Explorer, Who};
use crate::protocol::Event;
use crate::script::{self, Call, Host, Occasion, RoundFacts, Situation};

struct Digging<'a, 'c> {
    battle: &'a mut Battle,
    turn: &'a mut Turn<'c>,
}

impl Battle {
    pub(super) fn trigger(&mut self, turn: &mut Turn, occasion: impl Into<Occasion>) {
        let occasion = occasion.into();
        if self.provokes(turn.content, occasion.trigger) {
            let times = self.tally.provoked.entry(occasion.trigger).or_default();
            *times = plus(*times, 1);
        }
        let host = &mut Digging { battle: self, turn };
        for (firing, hook) in script::due(host, occasion) {
            if let Some(relic) = firing.hook.owner.relic() {
                host.turn.events.push(Event::RelicActed { relic });
                host.turn.ledger.iter_mut().for_each(|ledger| ledger.credit_hook(firing, hook));
            }
            let call = Call { at: occasion.dig.map(|dig| dig.at), ..firing.into() };
            script::run(host, call, hook.effects.iter().copied());
            host.battle.tally.leave_for_the_settlement(host.turn.content, firing, hook);
        }
    }

    /// Runs effects that belong to no hook.
    pub(super) fn run(&mut self, turn: &mut Turn, effects: impl IntoIterator<Item = Effect>) {
        script::run(&mut Digging { battle: self, turn }, Call::ONCE, effects);
    }

    pub(super) fn provokes(&self, content: &Content, trigger: Trigger) -> bool {
        self.fight.standing().any(|(_, foe)| content[foe.kind].reflexes.iter().any(|reflex| reflex.on == trigger))
    }
}

impl<'c> Host<'c> for Digging<'_, 'c> {
    fn content(&self) -> &'c Content {
        self.turn.content
    }

    fn situation(&self, actor: Who) -> Situation<'_> {
        Situation::in_fight(self.turn.content, self.turn.explorer, &self.battle.fight, actor)
    }

    fn explorer(&mut self) -> &mut Explorer {
        self.turn.explorer
    }

    fn round(&self) -> RoundFacts<'_> {
        let Battle { tally, board, ap, .. } = &*self.battle;
        RoundFacts { underfoot: board.underfoot(), ap: *ap, ..tally.facts() }
    }

    /// The whole hook is left for the settlement.
    fn on_fighters(&mut self, _: Effect, _: Call) {}

    fn on_board(&mut self, effect: BoardEffect, call: Call) {
        let Self { battle, turn } = self;
        match effect.step() {
            BoardStep::Ap(ap) if battle.phase == Phase::Dig => battle.ap = plus(battle.ap, ap),
            BoardStep::Ap(_) => {}
            BoardStep::Sap(ap) => battle.ap = (battle.ap - ap).max(turn.content.numbers.dig_cost).min(battle.ap),
            BoardStep::Rap(rap) => drop(turn.explorer.bank(turn.content, rap)),
            BoardStep::Ward(wards) => battle.wards = plus(battle.wards, wards),
            BoardStep::Focus(by) => return battle.shift_focus(turn, by, call.at),
            BoardStep::Cells(..) | BoardStep::Finds(_) if turn.foreseen => {}
            BoardStep::Finds(finds) => {
                let cells = battle.drop_finds(turn.content, finds);
                return turn.events.push(Event::BoardChanged { effect, cells });
            }
            BoardStep::Cells(selection, change) => {
                let from = call.at.filter(|_| selection.around == Anchor::Dug).unwrap_or(battle.board.explorer);
                return self.change_cells(effect, selection, change, from);
            }
        }
        turn.events.push(Event::BoardChanged { effect, cells: Vec::new() });
    }

    /// The tables allow no deed in a battle.
    fn on_adventure(&mut self, _: Deed) {}
}

impl Digging<'_, '_> {
    fn change_cells(&mut self, effect: BoardEffect, selection: Selection, change: CellChange, from: Cell) {
        let Self { battle, turn } = self;
        let (mut cells, mut implied, mut blasts) = (Vec::new(), Vec::new(), Vec::<Vec<Dug>>::new());
        let tethered = &battle.tethered_cells(turn.content);
        // Each blast opens the way to the next.
        let passes = if change == CellChange::Blast { selection.most.unwrap_or(i32::MAX) } else { 1 };
        for _ in 0..passes {
            let picked = battle.board.pick(selection, change, Bearings { anchor: from, tethered });
            implied.extend(picked.passed_over);
            if picked.cells.is_empty() {
                break;
            }
            if change == CellChange::Plunder {
                picked.cells.iter().for_each(|&cell| battle.lose_find(turn, cell));
            }
            blasts.extend(
                picked.cells.iter().map(|&cell| battle.board.change(cell, change)).filter(|dug| !dug.is_empty()),
            );
            cells.extend(picked.cells);
        }
        if selection.wanted_truth(change).is_some() {
            implied.extend(&cells);
        }
        turn.events.push(Event::BoardChanged { effect, cells });
        if turn.content.numbers.switches.show_passed_over || matches!(effect, BoardEffect::Cells { .. }) {
            self.show(implied);
        }
        if change == CellChange::Blast {
            self.battle.after_blasts(self.turn, &blasts);
        }
    }

    fn show(&mut self, cells: Vec<Cell>) {
        let board = &mut self.battle.board;
        let (mines, safe): (Vec<_>, _) =
            board.reveal(cells).into_iter().partition(|&cell| board.tiles[cell].known == Some(Known::Mine));
        for (cells, effect) in [(mines, BoardEffect::DetectMines as fn(_) -> _), (safe, BoardEffect::DetectSafe)] {
            if !cells.is_empty() {
                self.turn.events.push(Event::BoardChanged { effect: effect(amount(cells.len())), cells });
            }
        }
    }
}
