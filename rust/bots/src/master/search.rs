//! Tries the likeliest actions on sampled layouts, each played to the end of its round by the real rules.

use mines::{Rng, Sampler};
use rules::fight::Rehearsal;
use rules::view::View;
use rules::{Action, Content, Phase, WhatIf};

use crate::appraise::Appraiser;
use crate::knowledge::{Knowledge, LastSolved};
use crate::sweeper::{Aim, Aims, Prices};
use crate::weights::WEIGHTS;

/// Each pass tries the actions that are left on so many more layouts, and then keeps so many of them.
const PASSES: [(usize, usize); 3] = [(4, 3), (5, 2), (7, 1)];
const DIGS_TRIED: usize = 4;
/// A round in which less health than this is at stake is left to habit.
const LEAST_STAKE: f64 = 8.0;
/// An action's own estimate counts as this many tries.
const TRUST: f64 = 4.0;
/// Of each safe cell opened, in health: the way made towards a sweep.
const PROGRESS: f64 = 0.1;
/// A death counts as the loss of this much more health, so that one unlucky layout does not swamp the rest.
const DEATH: f64 = 60.0;

struct Trial {
    action: Action,
    /// Its estimate, less that of the best.
    prior: f64,
    total: f64,
}

/// `habit` is what the expert would do.
pub(crate) fn improve(
    content: &Content,
    view: &View,
    known: &Knowledge,
    prices: &Prices,
    habit: Action,
    rng: &mut Rng,
) -> Option<Action> {
    let battle = view.battle.as_ref().filter(|_| matches!(habit, Action::Dig { .. } | Action::Flag { .. }))?;
    let aims = Aims::new(battle, known, prices);
    let stake = prices.cuts.iter().sum::<f64>() + prices.dig * f64::from(battle.ap);
    let mut options: Vec<_> = aims.digs().into_iter().take(DIGS_TRIED).collect();
    options.extend(aims.flags().first().filter(|_| battle.ap <= 2));
    options.extend(aims.gamble(true));
    let estimate = options.iter().find(|aim| aim.action == habit)?.worth;
    if stake < LEAST_STAKE || options.len() < 2 {
        return None;
    }
    let trial = |aim: &Aim| Trial { action: aim.action, prior: (aim.worth - estimate).min(0.0), total: 0.0 };
    let mut trials: Vec<_> = options.iter().map(trial).collect();
    let sampler = Sampler::new(&battle.position).ok()?;
    for (layouts, kept) in PASSES {
        for _ in 0..layouts {
            let start = WhatIf::new(content, view, &sampler.sample(rng), rng).ok()?;
            for trial in &mut trials {
                trial.total += play_out(content, start.clone(), trial.action, prices)?;
            }
        }
        let score = |trial: &Trial| trial.total + TRUST * trial.prior;
        trials.sort_by(|a, b| score(b).total_cmp(&score(a)));
        trials.truncate(kept);
    }
    trials.first().map(|trial| trial.action)
}

/// The worth of the round after `first`, and then after the expert's choices at today's prices.
fn play_out(content: &Content, mut trial: WhatIf, first: Action, prices: &Prices) -> Option<f64> {
    let mut next = Some(first);
    let (mut safe_left, mut plan) = (0, None);
    while let Some(action) = next {
        trial.act(&trial.walk_and(action)).ok()?;
        let battle = trial.view();
        (safe_left, plan) = (battle.safe_left, Some(battle.plan));
        next = (battle.phase == Phase::Dig).then(|| {
            let known = Knowledge::exact(&battle, &mut LastSolved::default());
            let aims = Aims::new(&battle, &known, prices);
            aims.choose(aims.digs().first().copied(), &aims.flags()).map_or(Action::Stop, |aim| aim.action)
        });
    }
    let bag: i32 = trial.explorer().bag.iter().map(|carried| content[carried.item].price).sum();
    let round = &mut Rehearsal::new(content, trial.outlook()?);
    let worth = Appraiser::on(content, plan?, round.fight()).worth_with_death_at(content, round, -DEATH, |_| {});
    Some(worth + WEIGHTS.item * f64::from(bag) - PROGRESS * f64::from(safe_left))
}
