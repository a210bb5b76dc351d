//! What each thing on the board is worth in this round, found by settling the round with and without it.

use mines::Cell;
use rules::Reward;
use rules::fight::{Cut, DigReport, Stir, Supposed, Tally};

use super::Sweeper;
use super::tastes::{Interests, NOWHERE, Tastes};
use crate::Style;
use crate::appraise::imagine;
use crate::weights::WEIGHTS;

/// What a mistake costs besides its ambush, in health: the flawless sweep.
pub(super) const FLAW: f64 = 3.0;
/// Digs are priced so many at a time, since their shards come in whole numbers.
const DIGS_PRICED: i32 = 3;

/// In health.
#[derive(Clone)]
pub(crate) struct Prices {
    /// By index; for a lane, of ending outside it.
    pub cuts: Vec<f64>,
    pub finds: Vec<(Cell, f64)>,
    pub dig: f64,
    pub flag: f64,
    pub focus: f64,
    pub stir: f64,
    pub backlash: f64,
    pub(super) interests: Interests,
    pub(super) tastes: Tastes,
}

impl Sweeper<'_> {
    pub(crate) fn prices(&self) -> Prices {
        let (battle, digs) = (self.battle, (self.battle.ap - 1).min(self.battle.safe_left - 2).max(0));
        // Lanes are taken to be dodged, since most can be.
        let supposing = |digs: i32, supposed: &[Supposed], change: &dyn Fn(&mut Tally)| {
            self.worth(|choices| {
                imagine(self.content, battle, choices.tally, 0, digs);
                choices.tally.sweep = None;
                let lanes = battle.lanes.iter().filter(|lane| !lane.cut);
                choices.tally.cuts.extend(lanes.map(|lane| Cut::of(lane.tether, lane.index)));
                choices.supposed.extend(supposed);
                change(choices.tally);
            })
        };
        let after = |digs: i32, change: &dyn Fn(&mut Tally)| supposing(digs, &[], change);
        let base = after(digs, &|_| {});
        let gain = |change: &dyn Fn(&mut Tally)| after(digs, change) - base;
        // The imagined digs may kill an enemy that the real ones do not.
        let idle = if battle.tethers.iter().any(|seen| !seen.cut) { after(0, &|_| {}) } else { base };
        let mut cuts = vec![0.0; battle.tethers.len() + battle.lanes.len()];
        for seen in battle.tethers.iter().filter(|seen| !seen.cut && !seen.tether.spent) {
            let cut = |tally: &mut Tally| tally.cuts.push(Cut::of(seen.tether, seen.index));
            cuts[usize::from(seen.index)] = gain(&cut).max(WEIGHTS.caution * (after(0, &cut) - idle));
        }
        for lane in &battle.lanes {
            cuts[usize::from(lane.index)] = -gain(&|tally| tally.cuts.retain(|cut| cut.tether != lane.index));
        }
        let find = |reward: Reward| {
            let kept = if let Reward::Item { id } = reward { f64::from(self.content[id].price) } else { 0.0 };
            let take = |tally: &mut Tally| {
                tally.finds.push(reward);
                tally.focus += reward.focus();
            };
            gain(&take) + WEIGHTS.item * kept
        };
        let finds = battle.finds.iter().filter(|seen| !seen.claimed && self.style != Style::GlintBlind);
        let hazard = self.content[battle.plan].hazards[0].then;
        let may_gamble = battle.ap <= 2 || self.interests.gambles;
        let mistake = |supposed: &[Supposed], change: &dyn Fn(&mut Tally)| {
            if may_gamble { FLAW + base - supposing(digs, supposed, change) } else { f64::INFINITY }
        };
        let tastes = Tastes::of(self.interests, |supposed| supposing(digs, supposed, &|_| {}) - base);
        Prices {
            cuts,
            finds: finds.map(|seen| (seen.at, find(seen.reward))).collect(),
            dig: (after(digs + DIGS_PRICED, &|_| {}) - base) / f64::from(DIGS_PRICED) + WEIGHTS.dig + tastes.plain,
            flag: gain(&|tally| tally.controls.push(hazard)),
            focus: gain(&|tally| tally.focus += self.content[battle.plan].sharp_focus),
            stir: mistake(&[Supposed::Stir(DigReport::plain(NOWHERE))], &|tally| {
                tally.stirs.push(Stir { hazard, twist: None });
                tally.focus = 0;
            }),
            backlash: mistake(&[], &|tally| tally.backlashes.extend((battle.wards == 0).then_some(None))),
            interests: self.interests,
            tastes,
        }
    }
}
