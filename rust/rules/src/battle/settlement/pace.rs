//! What a win pays for being swift, and for damage beyond the kill.

use super::Settlement;
use crate::arithmetic::{percent, times};
use crate::fighters::Who;
use crate::protocol::{Cause, Outcome, Verdict};
use crate::script::{self, Call};

impl Settlement<'_> {
    pub(super) fn pay_for_the_win(&mut self) {
        let (pace, par) = (&self.content.numbers.pace, self.fight.par(self.content));
        if self.verdict != Some(Verdict::Won) || par == 0 {
            return;
        }
        let overkill = self.overkill;
        if overkill > 0 {
            let strength = percent(self.fight.strength, self.content.potency(self.fight.level));
            let gold = (overkill / percent(pace.overkill_per_gold, strength).max(1)).min(pace.most_gold);
            self.write(Cause::Overkill, Who::Explorer, overkill, |this| {
                this.tell(Outcome::Score(overkill.min(pace.most_score)));
                if gold > 0 {
                    this.explorer.earn(gold);
                    this.tell(Outcome::Gold(gold));
                }
            });
        }
        let rounds_spared = par - self.fight.round + 1;
        if rounds_spared > 0 {
            // Nothing acts once there is a verdict.
            self.verdict = None;
            self.write(Cause::Swift, Who::Explorer, rounds_spared, |this| {
                this.tell(Outcome::Score(times(pace.swift_score, rounds_spared)));
                script::run(this, Call::by(Who::Explorer, rounds_spared), pace.swift.iter().copied());
            });
            self.verdict = Some(Verdict::Won);
        }
    }
}
