//! What relics, reflexes and tools do while the explorer digs.

use super::{Battle, Phase, Turn};
use crate::Event;
use crate::arithmetic::plus;
use crate::board::Dug;
use crate::content::{BoardEffect, Content, Effect, Trigger};

impl Battle {
    /// Relics act on the board at once; what they do to fighters waits for the settlement, as do the enemies' reflexes.
    pub(super) fn trigger(&mut self, turn: &mut Turn, trigger: Trigger) {
        if self.provokes(turn.content, trigger) {
            let times = self.tally.provoked.entry(trigger).or_default();
            *times = plus(*times, 1);
        }
        if trigger == Trigger::BattleStart {
            let openings = turn.explorer.heritage.perks(turn.content).flat_map(|perk| &perk.opening);
            let effects: Vec<_> = openings.copied().map(Effect::Board).collect();
            self.act_on_board(turn, &effects);
        }
        for (relic, effects) in self.fight.triggered(turn.content, turn.explorer, trigger) {
            turn.events.push(Event::RelicActed { relic });
            self.act_on_board(turn, effects);
            if effects.iter().any(|effect| !matches!(effect, Effect::Board(_))) {
                self.tally.hooks.push((relic, trigger));
            }
        }
    }

    fn provokes(&self, content: &Content, trigger: Trigger) -> bool {
        self.fight.standing().flat_map(|(_, foe)| &content[foe.kind].reflexes).any(|reflex| reflex.on == trigger)
    }

    pub(super) fn act_on_board(&mut self, turn: &mut Turn, effects: &[Effect]) {
        for effect in effects {
            let &Effect::Board(effect) = effect else { continue };
            match effect {
                BoardEffect::Ap(ap) if self.phase == Phase::Dig => self.ap = plus(self.ap, ap),
                BoardEffect::Sap(ap) => self.ap = (self.ap - ap).max(turn.content.numbers.dig_cost).min(self.ap),
                BoardEffect::Rap(rap) => drop(turn.explorer.bank(turn.content, rap)),
                BoardEffect::Ward(wards) => self.wards = plus(self.wards, wards),
                BoardEffect::Excavate(most) => {
                    self.excavate(turn, most);
                    continue;
                }
                _ => {}
            }
            turn.events.push(Event::BoardChanged { effect, cells: self.board.change(effect) });
        }
    }

    /// What this opens is no dig, and sets off no hook but a sweep's, so excavations cannot chain.
    fn excavate(&mut self, turn: &mut Turn, most: i32) {
        let dug = self.board.excavate(most);
        let cells = dug.iter().filter_map(|dug| if let Dug::Opened { at, wave: 0 } = *dug { Some(at) } else { None });
        turn.events.push(Event::BoardChanged { effect: BoardEffect::Excavate(most), cells: cells.collect() });
        dug.iter().for_each(|&dug| self.gather(turn, dug));
        self.after_opening(turn, !dug.is_empty());
    }
}
