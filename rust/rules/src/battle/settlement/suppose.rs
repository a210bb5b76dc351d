//! Lets hooks answer what a player only thinks of doing.

use super::{Announced, Tally};
use crate::arithmetic::plus;
use crate::content::{BoardEffect, BoardStep, Content, Deed, Effect, Trigger};
use crate::fighters::{Explorer, Fight, Who};
use crate::script::{self, Call, DigReport, Host, Occasion, RoundFacts, Situation};

/// Only what hooks make of it is supposed: no reward, ambush or new board comes with it.
#[derive(Clone, Copy, Debug)]
pub enum Supposed {
    Dig(DigReport),
    Stir(DigReport),
    /// With this much AP left.
    Stop(i32),
    Refresh,
}

/// The digging without a board, as a host of scripts.
pub(super) struct Supposing<'a, 'c> {
    pub content: &'c Content,
    pub explorer: &'a mut Explorer,
    pub fight: &'a Fight,
    pub tally: &'a mut Tally,
    pub ap: i32,
    /// All that would have happened on the board, but for Focus.
    pub board: &'a mut Announced,
}

impl Supposing<'_, '_> {
    pub fn suppose(&mut self, supposed: Supposed) {
        match supposed {
            Supposed::Dig(dig) => {
                self.tally.digs.push(dig.into());
                dig.occasions().for_each(|occasion| self.trigger(occasion));
            }
            Supposed::Stir(dig) => self.trigger(Occasion { trigger: Trigger::Stir, dig: Some(dig) }),
            Supposed::Stop(ap) => {
                self.ap = ap;
                self.trigger(Trigger::Stop.into());
            }
            Supposed::Refresh => {
                self.trigger(Trigger::Refresh.into());
                self.trigger(Trigger::BoardStart.into());
            }
        }
    }

    fn trigger(&mut self, occasion: Occasion) {
        for (firing, hook) in script::due(self, occasion) {
            script::run(self, firing.into(), hook.effects.iter().copied());
            self.tally.leave_for_the_settlement(self.content, firing, hook);
        }
    }
}

impl<'c> Host<'c> for Supposing<'_, 'c> {
    fn content(&self) -> &'c Content {
        self.content
    }

    fn situation(&self, actor: Who) -> Situation<'_> {
        Situation::in_fight(self.content, self.explorer, self.fight, actor)
    }

    fn explorer(&mut self) -> &mut Explorer {
        self.explorer
    }

    fn round(&self) -> RoundFacts<'_> {
        RoundFacts { ap: self.ap, ..self.tally.facts() }
    }

    fn on_fighters(&mut self, _: Effect, _: Call) {}

    fn on_board(&mut self, effect: BoardEffect, _: Call) {
        if let BoardStep::Focus(by) = effect.step() {
            self.tally.focus = plus(self.tally.focus, by).max(0);
        } else {
            self.board.push(effect);
        }
    }

    fn on_adventure(&mut self, _: Deed) {}
}
