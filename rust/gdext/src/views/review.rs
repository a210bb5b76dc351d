//! The review of an adventure.

use godot::prelude::*;
use rules::Action;
use rules::review::{Moment, Outcome, ProvenMove, Review, cell_of};
use rules::wording::{About, Text};

use super::advice::counted_by_the_rune;
use super::thing::Thing;
use crate::convert::{NOWHERE, say, say_if_any, string, vector, vectors};

record! {
    /// What a [Review] has found.
    ReviewView {
        /// Why the replay could not be reviewed, or only in part. Otherwise empty.
        problem: GString,
        /// The rounds that were reviewed.
        rounds: i64,
        /// The counts of sharp digs, missed proofs and lost gambles, each as a picture and a title.
        figures: Array<Gd<Thing>>,
        /// The sharpest first.
        deductions: Array<Gd<MomentView>>,
        /// The rounds with something better to do, in the order in which they were played.
        lessons: Array<Gd<MomentView>>,
        /// Whether the explorer fell in a round from which no sure way out was found.
        no_way_out: bool,
    }
}

record! {
    /// A moment of a review. [method Review.playback] gives its board.
    MomentView {
        /// The steps of the replay that were taken before it.
        step: i64,
        /// Its level, from 1.
        level: i64,
        /// Its picture, as a [member Thing.icon].
        icon: GString,
        /// Its kind, or the pattern of a deduction.
        title: GString,
        /// What was at stake, in a word or two.
        caption: GString,
        /// What would have changed, or what a deduction was worth.
        headline: GString,
        /// What the player did, and what there was to do.
        story: GString,
        /// Whether the explorer fell in this round.
        is_fatal: bool,
        /// What the player did in place of [member moves]. Empty for a deduction.
        played: Array<Gd<MoveView>>,
        /// The deduction, the better move, or a line of moves in order.
        moves: Array<Gd<MoveView>>,
        /// How the round came out, and how it would have. For a deduction, the forecast before it and after, if
        /// they differ.
        outcomes: Array<Gd<RoundOutcomeView>>,
    }
}

record! {
    /// A move in a review, with its proof.
    MoveView {
        /// Its picture, as a [member Thing.icon].
        icon: GString,
        /// Its name.
        title: GString,
        /// Why it is sure.
        reason: GString,
        /// (-1, -1) for a move that is not on the board.
        cell: Vector2i,
        /// The numbers that make the proof.
        clues: Array<Vector2i>,
        /// The hazards that the proof leans on. They are proven, but may be covered.
        nests: Array<Vector2i>,
        /// The covered cells that it takes to be safe, likewise.
        cleared: Array<Vector2i>,
        /// As [member AdviceView.counted].
        counted: Array<Vector2i>,
    }
}

record! {
    /// How a round comes out.
    RoundOutcomeView {
        /// Whose it is.
        title: GString,
        /// The explorer's health before the clash.
        health_before: i32,
        /// And after it.
        health: i32,
        /// How the battle ends, or else the damage dealt.
        note: GString,
    }
}

impl ReviewView {
    pub fn of(review: &Review, problem: GString) -> Gd<Self> {
        let figure = |(icon, name): (&str, Text)| Thing::of(About { icon: icon.into(), name, lines: Vec::new() });
        Gd::from_object(Self {
            problem,
            rounds: review.counts.rounds.into(),
            figures: review.counts.figures().into_iter().map(figure).collect(),
            deductions: review.deductions.iter().map(MomentView::of).collect(),
            lessons: review.lessons.iter().map(MomentView::of).collect(),
            no_way_out: review.no_way_out,
        })
    }
}

impl MomentView {
    fn of(moment: &Moment) -> Gd<Self> {
        let outcome = |(title, outcome): (Text, Outcome)| {
            let (title, note) = (say(&title), say(&outcome.note()));
            Gd::from_object(RoundOutcomeView { title, health_before: moment.health, health: outcome.health, note })
        };
        Gd::from_object(Self {
            step: moment.step as i64,
            level: moment.level.into(),
            icon: string(moment.icon()),
            title: say(&moment.title()),
            caption: say(&moment.caption()),
            headline: say(&moment.headline()),
            story: sentences(moment.story()),
            is_fatal: moment.is_fatal(),
            played: moment.played_instead().into_iter().map(MoveView::played).collect(),
            moves: moment.proven.iter().map(|proven| MoveView::proven(moment, proven)).collect(),
            outcomes: moment.outcomes().into_iter().map(outcome).collect(),
        })
    }
}

impl MoveView {
    fn played((action, icon, title): (Action, &str, Text)) -> Gd<Self> {
        let (icon, title) = (string(icon), say(&title));
        Gd::from_object(Self { icon, title, cell: cell_of(action).map_or(NOWHERE, vector), ..Self::default() })
    }

    fn proven(moment: &Moment, proven: &ProvenMove) -> Gd<Self> {
        let ((icon, title), why) = (moment.name_of(proven), proven.why.as_ref());
        Gd::from_object(Self {
            icon: string(icon),
            title: say(&title),
            reason: sentences(moment.reason_for(proven)),
            cell: cell_of(proven.action).map_or(NOWHERE, vector),
            clues: why.map(|why| vectors(&why.proof.clues)).unwrap_or_default(),
            nests: why.map(|why| vectors(&why.proof.nests)).unwrap_or_default(),
            cleared: why.map(|why| vectors(&why.cleared)).unwrap_or_default(),
            counted: why.map(|why| counted_by_the_rune(&why.proof, &why.position)).unwrap_or_default(),
        })
    }
}

fn sentences(texts: Vec<Text>) -> GString {
    let joined =
        texts.into_iter().reduce(|first, next| Text::new("review.joined").with("first", first).with("next", next));
    say_if_any(joined.as_ref())
}
