//! A trial in the list, and the end of an attempt.

use godot::prelude::*;
use rules::content::Trial;
use rules::wording::Text;
use rules::{Game, TrialResult, TrialState};

use crate::convert::{NOWHERE, say, say_if_worded, string, vector};

record! {
    /// A trial, and how far the profile has come with it.
    TrialView {
        /// What [method Trials.begin] takes.
        id: GString,
        /// Its place in the order, from 1.
        number: i32,
        /// The heading that it stands under.
        chapter: GString,
        /// Its picture, as `kind.id`.
        icon: GString,
        /// Its name.
        title: GString,
        /// What must be done, in a line.
        goal: GString,
        /// How, in a line; empty if a mod has left that out.
        idea: GString,
        /// Whether it has been won.
        won: bool,
        /// Whether it may be tried. One that is won stays open.
        open: bool,
        /// Whether it is the first that is not won.
        next: bool,
    }
}

impl TrialView {
    pub fn all(game: &Game) -> Array<Gd<Self>> {
        let states = game.profile().trial_states(game.profile_content());
        (1..).zip(states).map(|(number, (trial, state))| Gd::from_object(Self::of(number, trial, state))).collect()
    }

    fn of(number: i32, trial: &Trial, state: TrialState) -> Self {
        let line = |part| say_if_worded(&Text::new(format!("{}.{part}", trial.id.key())));
        let goal = line("goal");
        Self {
            id: string(trial.id.as_str()),
            number,
            chapter: say(&Text::new(format!("chapter.{}", trial.chapter))),
            icon: string(trial.icon.clone().unwrap_or_else(|| trial.id.key())),
            title: say(&Text::name(trial.id)),
            goal: if goal.is_empty() { say(&Text::variant("trial_goal", trial.goal)) } else { goal },
            idea: line("idea"),
            won: state == TrialState::Won,
            open: state != TrialState::Locked,
            next: state == TrialState::Next,
        }
    }
}

record! {
    /// How an attempt at a trial has ended.
    TrialResultView {
        /// Whether the goal was met without a guess.
        won: bool,
        /// If the goal was met by luck, the first cell that was guessed; otherwise (-1, -1).
        guess: Vector2i,
        /// The result in a word or two.
        title: GString,
        /// Why it is no win; empty if it is one.
        text: GString,
    }
}

impl TrialResultView {
    pub fn of(result: TrialResult) -> Gd<Self> {
        let (key, guess) = match result {
            TrialResult::Won => ("trial_result.won", NOWHERE),
            TrialResult::Lucky(at) => ("trial_result.lucky", vector(at)),
            TrialResult::Died => ("trial_result.died", NOWHERE),
            TrialResult::Unfinished => ("trial_result.unfinished", NOWHERE),
        };
        let text = say_if_worded(&Text::new(format!("{key}.text")));
        Gd::from_object(Self { won: result == TrialResult::Won, guess, title: say(&Text::new(key)), text })
    }
}
