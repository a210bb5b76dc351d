//! The search for a better line of digs and controls. It is bounded by counts, and reads only views.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mines::{Cell, Rng, Sampler};

use super::evidence::{Evidence, goals};
use super::round::{Decision, Round};
use super::sketch::{Sketch, cell_of};
use super::{Comparison, Finding, Moment, Outcome, ProvenMove};
use crate::content::{Content, Hazard, Id, UseTiming};
use crate::protocol::Action;
use crate::view::{BattleView, Face, View};

/// A beam search: the lines kept at each length, the most moves in one, and the proven cells that are tried.
const WIDTH: usize = 6;
const LONGEST: usize = 10;
const CELLS_TRIED: usize = 32;
/// A round's last decisions, from each of which a search starts.
const STARTS: usize = 16;
/// The layouts, for each kind of hazard, on which a line is played before it is believed.
const LAYOUTS: usize = 8;
/// To leave all the enemies' health standing is taken to cost this many rounds of their attack.
const ROUNDS_OF_A_BATTLE: i64 = 2;
/// Worth is counted in hundredths of the explorer's health.
const HEALTH: i64 = 100;
const WORTHLESS: i64 = i64::MIN / 2;

/// `goes_on` is asked before each search.
pub(super) fn better(round: &Round, goes_on: &mut impl FnMut() -> bool) -> Option<Moment> {
    best_from_any_start(round, false, goes_on).filter(|moment| moment.cost >= round.least_cost)
}

/// An item is worth keeping, so one is spent only where nothing else would do.
pub(super) fn way_out(round: &Round, goes_on: &mut impl FnMut() -> bool) -> Option<Moment> {
    best_from_any_start(round, false, goes_on).or_else(|| best_from_any_start(round, true, goes_on))
}

/// Of equally good starts, the latest: that is where the chance was lost.
fn best_from_any_start(round: &Round, with_items: bool, goes_on: &mut impl FnMut() -> bool) -> Option<Moment> {
    let starts = round.decisions.len().saturating_sub(STARTS)..round.decisions.len();
    let moments = starts.take_while(|_| goes_on()).filter_map(|start| {
        let (decision, view) = (&round.decisions[start], round.decisions[start].game.view()?);
        let search = Search::new(decision.game.content(), &view, round.outcome, with_items)?;
        let (line, better) = search.best(Sketch::real(&decision.game)?)?;
        let (proven, spare_ap) = search.explained(&line)?;
        let finding = match round.is_fatal() {
            true => Finding::WayOut { spare_ap, unlucky: round.was_unlucky },
            false => Finding::BetterLine { spare_ap },
        };
        Some(Moment {
            played: on_this_board(&round.decisions[start..]),
            comparison: Some(Comparison { played: round.outcome, better }),
            cost: (search.worth(better) / HEALTH).try_into().unwrap_or(i32::MAX),
            ..Moment::at(decision, finding, proven)?
        })
    });
    moments.max_by_key(|moment| moment.cost)
}

fn on_this_board(decisions: &[Decision]) -> Vec<Action> {
    let end = decisions.iter().position(|decision| cell_of(decision.action).is_none());
    decisions.iter().take(end.map_or(usize::MAX, |end| end + 1)).map(|decision| decision.action).collect()
}

struct Search<'a> {
    content: &'a Content,
    view: &'a View<'a>,
    battle: &'a BattleView<'a>,
    evidence: Evidence,
    layouts: Sampler,
    kinds: Vec<Id<Hazard>>,
    /// What a line must beat.
    played: Outcome,
    moves: Vec<Action>,
}

/// A line's worth, and then what breaks a tie: fewer wounds, more tethered cells worked, more damage, more cells open.
type Promise = (i64, i32, usize, i32, i32);

#[derive(Clone)]
struct Branch<'a> {
    sketch: Sketch<'a>,
    /// Places in [`Search::moves`].
    line: Vec<usize>,
}

impl<'a> Search<'a> {
    /// `None` while a control stands that is not proven, since no outcome is sure then.
    fn new(content: &'a Content, view: &'a View<'a>, played: Outcome, with_items: bool) -> Option<Self> {
        let battle = view.battle.as_ref()?;
        let evidence = Evidence::of(battle)?;
        if battle.cells.iter().any(|(at, cell)| cell.face == Face::Flag && !evidence.is_mine(at)) {
            return None;
        }
        let mut moves = moves_on_cells(battle, &evidence);
        moves.extend(step_aside(battle).map(|at| Action::Move { at }));
        moves.extend(battle.fight.standing().map(|(enemy, _)| Action::Target { enemy }));
        let items = view.explorer.bag.iter().zip(0..=u8::MAX).filter(|_| with_items);
        let items = items.filter(|(carried, _)| content[carried.item].use_timing == UseTiming::Settlement);
        moves.extend(items.map(|(_, slot)| Action::Use { slot }));
        let kinds: BTreeSet<_> = content[battle.plan].hazards.iter().map(|hazard| hazard.then).collect();
        let layouts = Sampler::new(&battle.position).ok()?;
        Some(Self { content, view, battle, evidence, layouts, kinds: kinds.into_iter().collect(), played, moves })
    }

    /// With no move to spare, and the least that it brings. The real battle has no say in the search, but it can
    /// lower a claim: a hidden reward may spoil a reaction that the line counts on.
    fn best(&self, real: Sketch<'a>) -> Option<(Vec<Action>, Outcome)> {
        let blind: Vec<_> = self.kinds.iter().map(|&kind| self.blind(kind)).collect::<Option<_>>()?;
        let mut line = self.beam(self.least_helpful(&blind)?.clone())?;
        let rng = &mut Rng::stream("review", "layouts");
        let kinds = self.kinds.iter().flat_map(|&kind| [kind; LAYOUTS]);
        let imagined = kinds.map(|kind| Sketch::new(self.content, self.view, &self.layouts, kind, rng));
        let sketches: Vec<_> = blind.into_iter().chain([real]).map(Some).chain(imagined).collect::<Option<_>>()?;
        let mut least = assured(&sketches, &line)?;
        for spare in (0..line.len()).rev() {
            let shorter = [&line[..spare], &line[spare + 1..]].concat();
            if let Some(outcome) = assured(&sketches, &shorter).filter(|&it| self.worth(it) >= self.worth(least)) {
                (line, least) = (shorter, outcome);
            }
        }
        let easier = self.easiest_first(&line);
        if let Some(outcome) = assured(&sketches, &easier).filter(|&it| self.worth(it) >= self.worth(least)) {
            (line, least) = (easier, outcome);
        }
        (self.worth(least) > 0).then_some((line, least))
    }

    /// A short proof often shortens the others. Moves that need none come last.
    fn easiest_first(&self, line: &[Action]) -> Vec<Action> {
        let mut line = line.to_vec();
        line.sort_by_cached_key(|action| match *action {
            Action::Dig { at } | Action::Flag { at } => self.evidence.why(at).map_or(0, |why| why.proof.clues.len()),
            _ => usize::MAX,
        });
        line
    }

    fn blind(&self, kind: Id<Hazard>) -> Option<Sketch<'a>> {
        Sketch::new(self.content, self.view, &self.layouts, kind, &mut Rng::stream("review", "")).map(Sketch::blinded)
    }

    /// A hazard's kind shows only once it is controlled, so the search expects the kind that spares the least.
    fn least_helpful<'s>(&self, sketches: &'s [Sketch<'a>]) -> Option<&'s Sketch<'a>> {
        let control = self.moves.iter().find(|action| matches!(action, Action::Flag { .. }));
        sketches.iter().max_by_key(|&sketch| {
            let mut sketch = sketch.clone();
            control.and_then(|&control| sketch.take(control));
            sketch.outcome().1
        })
    }

    /// The shortest of the best lines, if it beats what was played.
    fn beam(&self, start: Sketch<'a>) -> Option<Vec<Action>> {
        let mut best = (self.worth(start.outcome().0), Vec::new());
        let mut branches = vec![Branch { sketch: start, line: Vec::new() }];
        for _ in 0..LONGEST {
            let mut grown = self.grown(&branches);
            grown.sort_by_key(|(promise, _)| Reverse(*promise));
            if let Some(((worth, ..), branch)) = grown.first().filter(|((worth, ..), _)| *worth > best.0) {
                best = (*worth, branch.line.clone());
            }
            branches = grown.into_iter().take(WIDTH).map(|(_, branch)| branch).collect();
        }
        (best.0 > 0).then(|| best.1.into_iter().map(|place| self.moves[place]).collect())
    }

    /// Each branch with each further move, and its promise. Lines that differ only in their order count as one, unless
    /// they begin differently.
    fn grown(&self, branches: &[Branch<'a>]) -> Vec<(Promise, Branch<'a>)> {
        let (mut seen, mut grown) = (BTreeSet::new(), Vec::new());
        for branch in branches {
            for (place, &action) in self.moves.iter().enumerate().filter(|(place, _)| !branch.line.contains(place)) {
                let line = [&branch.line[..], &[place]].concat();
                let mut key = line.clone();
                key[1..].sort_unstable();
                if cell_of(action).is_some() && !branch.sketch.is_digging() || seen.contains(&key) {
                    continue;
                }
                let mut sketch = branch.sketch.clone();
                if sketch.take(action).is_some() {
                    seen.insert(key);
                    let (outcome, wounds) = sketch.outcome();
                    let board = &sketch.battle.board;
                    let tethered = self.battle.tethers.iter().flat_map(|tether| tether.cells);
                    let worked = tethered.filter(|&&at| board.tiles.get(at).is_some_and(|it| it.is_worked())).count();
                    let promise = (self.worth(outcome), -wounds, worked, outcome.damage, -board.safe_left());
                    grown.push((promise, Branch { sketch, line }));
                }
            }
        }
        grown
    }

    /// The health that an outcome saves, less the price of the damage that it gives up.
    fn worth(&self, outcome: Outcome) -> i64 {
        let standing = || self.battle.fight.standing().map(|(_, foe)| foe);
        let attack: i64 = standing().map(|foe| i64::from(foe.attack)).sum();
        let full_health: i64 = standing().map(|foe| i64::from(foe.max_health)).sum();
        let saved = HEALTH * i64::from(outcome.health - self.played.health);
        let given_up = HEALTH * i64::from(self.played.damage - outcome.damage).max(0) / full_health.max(1);
        match (self.played.is_win(), outcome.is_win()) {
            _ if outcome.is_death() => WORTHLESS,
            (true, false) => saved + WORTHLESS / 2,
            // It spares a round, of whose blows about half would have landed.
            (false, true) if saved >= 0 => saved + HEALTH * attack / 2,
            _ if self.played.is_death() => saved,
            _ => saved - given_up * attack * ROUNDS_OF_A_BATTLE,
        }
    }

    /// With the AP that it leaves.
    fn explained(&self, line: &[Action]) -> Option<(Vec<ProvenMove>, i32)> {
        let (mut sketch, mut evidence, mut proven) = (self.blind(*self.kinds.first()?)?, self.evidence.clone(), vec![]);
        for &action in line {
            let (cuts, mut why) = (sketch.take(action)?, None);
            if let Action::Dig { at } | Action::Flag { at } = action {
                why = evidence.why(at);
                evidence.take_as_read(at);
            }
            proven.push(ProvenMove { action, why, cuts });
        }
        Some((proven, sketch.battle.ap))
    }
}

/// The worst of each figure over all the sketches; `None` if any of them refuses the line.
fn assured(sketches: &[Sketch], line: &[Action]) -> Option<Outcome> {
    let mut least = None::<Outcome>;
    for mut sketch in sketches.iter().cloned() {
        line.iter().try_for_each(|&action| sketch.take(action).map(drop))?;
        let (next, _) = sketch.outcome();
        let so_far = least.unwrap_or(next);
        let verdict = match () {
            () if next.is_death() => next.verdict,
            () if so_far.is_death() || so_far.verdict == next.verdict => so_far.verdict,
            () => None,
        };
        least =
            Some(Outcome { health: so_far.health.min(next.health), damage: so_far.damage.min(next.damage), verdict });
    }
    least
}

/// A dig for each cell that is plainly safe and a control for each plain hazard, those nearest a goal first.
fn moves_on_cells(battle: &BattleView, evidence: &Evidence) -> Vec<Action> {
    let goals = goals(battle);
    let covered = battle.cells.iter().filter(|(_, cell)| cell.face == Face::Covered && !cell.controlled);
    let mut cells: Vec<_> = covered.map(|(at, _)| at).collect();
    cells.retain(|&at| evidence.is_safe(at) || evidence.is_mine(at));
    cells.sort_by_key(|&at| goals.iter().map(|goal| goal.distance(at)).min());
    let action = |at| if evidence.is_safe(at) { Action::Dig { at } } else { Action::Flag { at } };
    cells.into_iter().filter(|&at| evidence.is_plain(at)).take(CELLS_TRIED).map(action).collect()
}

/// The nearest ground outside every lane, if there is a lane.
fn step_aside(battle: &BattleView) -> Option<Cell> {
    let is_clear = |at: Cell| battle.lanes.iter().all(|lane| !lane.cells.contains(&at));
    let ground = battle.cells.iter().filter(|&(at, cell)| cell.face.is_ground() && battle.approachable[at]);
    let clear = ground.map(|(at, _)| at).filter(|&at| !battle.lanes.is_empty() && is_clear(at));
    clear.min_by_key(|at| at.distance(battle.explorer))
}
