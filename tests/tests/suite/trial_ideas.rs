//! Each shipped trial can be won without a guess, has no AP to spare, and cannot be won without its idea.

use std::collections::BTreeSet;

use integration::*;
use mines::{Cell, Odds, Position, Reasoning, Rune, Seen, Terrain};
use rules::content::{Pattern, Trial};
use rules::trials::{self, Unproven};
use rules::{Action, Advice, Event, Game, TrialResult};

/// A way to play that leaves an idea out.
#[derive(Clone, Copy, Debug)]
enum Without {
    Digs,
    Flags,
    Stirs,
    Collapses,
    SharpDigs,
    Digging(Terrain),
    /// Anything but chains of one-number steps.
    Comparing,
    Using(Pattern),
    Reducing,
    /// Anything that takes more than two numbers.
    Chains,
    TheCount,
    Reading(Rune),
    /// The round begins with the tempting move in place of the idea: a flag, a dig in fog, or a tether's cell.
    ResistingAFlag,
    ResistingFog,
    ResistingTether(usize),
    /// The tether is cut at some time.
    Sparing(usize),
}

use Without::*;

const IDEAS: &[(&str, &[Without])] = &[
    ("full_number", &[Digs]),
    ("no_room", &[Flags]),
    ("step_by_step", &[ResistingAFlag]),
    ("one_one", &[Comparing, Using(Pattern::OneOne)]),
    ("one_two", &[Comparing, Using(Pattern::OneTwo)]),
    ("one_two_one", &[Comparing, Using(Pattern::OneTwoOne)]),
    ("one_two_two_one", &[Comparing, Using(Pattern::OneTwoTwoOne)]),
    ("corner", &[Comparing, Using(Pattern::Overlap)]),
    ("reduced", &[Comparing, Reducing]),
    ("chain", &[Comparing, Chains]),
    ("count", &[Comparing, TheCount]),
    ("buried", &[Flags]),
    ("lesser_evil", &[Sparing(0)]),
    ("hold", &[Flags, Digs]),
    ("collapse", &[Collapses]),
    ("focus", &[SharpDigs]),
    ("fog", &[ResistingFog]),
    ("fuse", &[ResistingTether(1)]),
    ("lava", &[Digging(Terrain::Lava)]),
    ("ice", &[Collapses]),
    ("breach", &[Stirs]),
    ("sweep", &[Flags, Collapses]),
    ("cross_1", &[Reading(Rune::Cross)]),
    ("cross_2", &[Reading(Rune::Cross)]),
    ("cross_3", &[Reading(Rune::Cross), Digging(Terrain::Ice)]),
    ("knight_1", &[Reading(Rune::Knight)]),
    ("knight_2", &[Reading(Rune::Knight)]),
    ("knight_3", &[Reading(Rune::Knight)]),
    ("row_1", &[Reading(Rune::Row)]),
    ("row_2", &[Reading(Rune::Row)]),
    ("row_3", &[Reading(Rune::Row), TheCount]),
    ("column_1", &[Reading(Rune::Column)]),
    ("column_2", &[Reading(Rune::Column)]),
    ("column_3", &[Reading(Rune::Column), Reading(Rune::Row)]),
    ("parity_1", &[Reading(Rune::Parity)]),
    ("parity_2", &[Reading(Rune::Parity), Comparing]),
    ("parity_3", &[Reading(Rune::Parity), Flags]),
    ("liar_1", &[Reading(Rune::Liar)]),
    ("liar_2", &[Reading(Rune::Liar)]),
    ("liar_3", &[Reading(Rune::Liar), Reading(Rune::Knight)]),
];

impl Without {
    fn allows(self, trial: &Trial, before: &Game, action: Action, events: &[Event]) -> bool {
        let (Action::Dig { at } | Action::Flag { at }) = action else { return true };
        let battle = before.battle_view().unwrap();
        let (is_dig, is_later) = (matches!(action, Action::Dig { .. }), battle.ap < trial.ap);
        let reasoning = || mines::reasoning_for(&battle.position, at);
        let is_single = || mines::read_singly(&battle.position).cells[at] != Seen::Covered;
        let sharp = events.iter().find_map(|event| match event {
            Event::Advised { advice: Advice::Sharp(sharp) } => Some(sharp),
            _ => None,
        });
        let is_a_collapse =
            |event: &Event| matches!(event, Event::Opened { wave: 1.., .. } | Event::Cracked { wave: 1.., .. });
        match self {
            Digs => !is_dig,
            Flags => is_dig,
            Stirs => !events.iter().any(|event| matches!(event, Event::Stirred { .. })),
            Collapses => !events.iter().any(is_a_collapse),
            SharpDigs => sharp.is_none(),
            Digging(terrain) => !is_dig || battle.cells[at].terrain != terrain,
            Comparing => is_single(),
            Using(pattern) => sharp.is_none_or(|sharp| sharp.pattern != pattern),
            Reducing => sharp.is_none_or(|sharp| !sharp.reduced),
            Chains => is_single() || reasoning() <= Some(Reasoning::TwoNumbers),
            TheCount => reasoning() != Some(Reasoning::MineCount),
            Reading(rune) => is_proven_without(rune, &battle.position, at),
            ResistingAFlag => is_later || !is_dig,
            ResistingFog => is_later || is_dig && battle.cells[at].terrain == Terrain::Fog,
            ResistingTether(index) => is_later || battle.tethers[index].at == at,
            Sparing(index) => {
                let cuts = |event: &Event| matches!(event, Event::Cut { tether } if usize::from(*tether) == index);
                battle.ap > 1 || battle.tethers[index].cut || events.iter().any(cuts)
            }
        }
    }
}

fn is_proven_without(rune: Rune, position: &Position, at: Cell) -> bool {
    let cells =
        position.cells.map(|&seen| if matches!(seen, Seen::Rune(kind, _) if kind == rune) { Seen::Fog } else { seen });
    matches!(mines::solve(&Position { cells, mines: position.mines }).unwrap()[at], Some(Odds::Safe | Odds::Mine))
}

#[test]
fn forty_different_trials_are_proven_and_each_proof_plays_to_a_win() {
    let content = shipped();
    for trial in content.trials_in_order() {
        let mut game = Game::of_trial(&content, trial.id).unwrap();
        for action in trials::prove(&content, trial.id).unwrap_or_else(|cause| panic!("{}: {cause}", trial.id)) {
            game.act(&game.walk_and(action)).unwrap();
        }
        assert_eq!(game.trial_result(), Some(TrialResult::Won), "{}", trial.id);
    }
    assert_eq!(content.trials.values().map(|trial| &trial.board).collect::<BTreeSet<_>>().len(), 40);
}

#[test]
fn no_trial_is_won_by_doing_nothing_or_with_ap_to_spare() {
    let content = shipped();
    let is_slack = |trial: &&Trial| {
        let keeps_one = |before: &Game, _, _: &[Event]| before.battle_view().unwrap().ap > 1;
        !matches!(trials::search(&Game::of_trial(&content, trial.id).unwrap(), keeps_one), Err(Unproven::NoWin))
    };
    let slack: Vec<_> = content.trials.values().filter(is_slack).map(|trial| trial.id).collect();
    assert!(slack.is_empty(), "{slack:?}");
}

#[test]
fn no_trial_is_won_without_its_idea() {
    let content = shipped();
    let trials = content.trials_in_order();
    assert!(trials.iter().map(|trial| trial.id.as_str()).eq(IDEAS.iter().map(|(name, _)| *name)));
    let mut evaded = Vec::new();
    for (trial, (name, ways)) in trials.into_iter().zip(IDEAS) {
        let attempt = Game::of_trial(&content, trial.id).unwrap();
        for way in *ways {
            let found = trials::search(&attempt, |before, action, events| way.allows(trial, before, action, events));
            if !matches!(found, Err(Unproven::NoWin)) {
                evaded.push(format!("{name} without {way:?}: {found:?}"));
            }
        }
    }
    assert!(evaded.is_empty(), "{evaded:#?}");
}
