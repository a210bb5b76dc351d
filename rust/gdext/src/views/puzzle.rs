//! A mechanism's puzzle, and the notebook of clues.

use godot::prelude::*;
use rules::Label;
use rules::puzzles::{Contraption, LOCK_SIZE, Mourner, Sign, Statement};
use rules::view::{EncounterView, NoteView as Note};
use rules::wording::{self, ClueText, Stakes, Text};

use super::describer::Describer;
use super::encounter::ChoiceView;
use super::stakes::StakesView;
use super::thing::Thing;
use crate::convert::{index, name_of, say, say_if_any, string};

record! {
    /// A page of the notebook: the two clues to one mechanism, found or not.
    NoteView {
        /// The mechanism's picture and name.
        thing: Option<Gd<Thing>>,
        /// A constant of `PuzzleKind`.
        kind: GString,
        /// The room's clue, and the one that lies elsewhere.
        clues: Array<Gd<ClueView>>,
    }
}

record! {
    /// One of the two clues to a puzzle.
    ClueView {
        /// Which of the two it is.
        title: GString,
        /// What it is written on; or, if it has not been found, where it is.
        source: GString,
        /// What it says; empty until it is found.
        statements: Array<Gd<StatementView>>,
        /// For a lock, the columns and rows of the picture in which each statement has its place; otherwise (0, 0).
        grid: Vector2i,
    }
}

record! {
    /// One thing that a clue says.
    StatementView {
        /// As a sentence.
        text: GString,
        /// What it names, each as a [member Thing.icon].
        icons: PackedStringArray,
        /// Where on the contraption it can be chalked: the row of planks, the lock's cell in reading order, the lane,
        /// the sluice, the floor (0) or the gate's pan (1), or the coin. -1 if nowhere.
        place: i32,
        /// The steps, wired pins, right dials or weight; for a sluice, 1 if it is to be open.
        amount: i32,
    }
}

/// A contraption to be set, for [method Adventure.answer]. A setting has a number for each piece, from 0.
#[derive(GodotClass)]
#[class(init)]
pub struct PuzzleView {
    /// Its kind, and its clues.
    #[var(no_set)]
    note: Option<Gd<NoteView>>,
    /// Its rules.
    #[var(no_set)]
    how: GString,
    /// The act that tries a setting, with what a right and a wrong one bring.
    #[var(no_set)]
    commit: Option<Gd<ChoiceView>>,
    /// How many answers the clues found leave, as a sentence.
    #[var(no_set)]
    odds: GString,
    /// How many numbers a setting has.
    #[var(no_set)]
    pieces: i32,
    /// How many values each can take.
    #[var(no_set)]
    positions: i32,
    /// For a lock, how many pins are to be flagged.
    #[var(no_set)]
    flags: i32,
    /// How it is built: for each span, the sign of each plank or -1 for a gap; each pin's cell in reading order; the
    /// upper lane of each point; the sluices that each wheel moves; or each weight. Empty for the other kinds.
    #[var(no_set)]
    parts: Array<PackedInt32Array>,
    /// The signs, or the heads on the coins, in the order of their numbers. Each is a [member Thing.icon], and the
    /// translation key of its name.
    #[var(no_set)]
    faces: PackedStringArray,
    /// The setting that was tried; empty until then.
    #[var(no_set)]
    tried: PackedInt32Array,
    /// After a wrong answer, what it went against.
    #[var(no_set)]
    slip: GString,
    contraption: Option<Contraption>,
}

#[godot_api]
impl PuzzleView {
    /// Whether [method Adventure.answer] would take this setting. That says nothing of whether it is right.
    #[func]
    fn takes(&self, setting: PackedInt32Array) -> bool {
        self.contraption.as_ref().is_some_and(|contraption| contraption.takes(&positions(&setting)))
    }

    /// What the moving parts show at this setting: 1 for each open sluice; the weight on the floor, in the gate's pan
    /// and in the other; or for each stone in turn, its lane after each point.
    #[func]
    fn reading(&self, setting: PackedInt32Array) -> PackedInt32Array {
        numbers(self.contraption.iter().flat_map(|contraption| contraption.reading(&positions(&setting))))
    }
}

pub fn positions(setting: &PackedInt32Array) -> Vec<u8> {
    setting.as_slice().iter().copied().map(index).collect()
}

fn numbers(values: impl IntoIterator<Item = u8>) -> PackedInt32Array {
    values.into_iter().map(i32::from).collect()
}

impl PuzzleView {
    pub(super) fn of(describer: Describer, encounter: &EncounterView) -> Option<Gd<Self>> {
        let view = encounter.puzzle.as_ref()?;
        let (words, (pieces, positions)) = (wording::puzzle(view), view.contraption.shape());
        let faces = match view.contraption {
            Contraption::Coins => Mourner::ALL.map(|mourner| Text::variant("mourner", mourner)).to_vec(),
            _ => Sign::ALL.map(|sign| Text::variant("sign", sign)).to_vec(),
        };
        let (content, terms) = (describer.content, view.terms());
        let commit = ChoiceView {
            title: say(&words.commit),
            text: describer.lines(wording::choice(content, encounter.subject, &terms).lines),
            stakes: StakesView::all(describer, Stakes::of_choice(content, &terms)),
            ..ChoiceView::default()
        };
        let slip = encounter.resolution.and_then(|resolution| wording::slip(view, resolution));
        Some(Gd::from_object(Self {
            note: Some(NoteView::of(&view.note)),
            how: say(&words.how),
            commit: Some(Gd::from_object(commit)),
            odds: say(&words.odds),
            pieces: pieces as i32,
            positions: positions.into(),
            flags: if let Contraption::Pins { wired, .. } = *view.contraption { wired.into() } else { 0 },
            parts: parts(view.contraption).into_iter().collect(),
            faces: faces.into_iter().map(|face| string(face.key)).collect(),
            tried: match encounter.resolution.map(|resolution| resolution.label) {
                Some(Label::Answer(setting)) => numbers(setting.iter().copied()),
                _ => PackedInt32Array::new(),
            },
            slip: say_if_any(slip.as_ref()),
            contraption: Some(view.contraption.clone()),
        }))
    }
}

fn parts(contraption: &Contraption) -> Vec<PackedInt32Array> {
    match contraption {
        Contraption::Planks { marks } => {
            marks.iter().map(|span| span.iter().map(|mark| mark.map_or(-1, |sign| sign as i32)).collect()).collect()
        }
        Contraption::Pins { pins, .. } => pins.iter().map(|pin| numbers([pin.y * LOCK_SIZE.0 + pin.x])).collect(),
        Contraption::Chutes { points } => points.iter().map(|&lane| numbers([lane])).collect(),
        Contraption::Sluices { chains } => chains.iter().map(|moved| numbers(moved.iter().copied())).collect(),
        Contraption::Scales { weights } => weights.iter().map(|&weight| numbers([weight])).collect(),
        Contraption::Dials | Contraption::Plates | Contraption::Coins => Vec::new(),
    }
}

impl NoteView {
    pub(super) fn of(note: &Note) -> Gd<Self> {
        let said = [note.room_clue, note.far_clue].map(Option::unwrap_or_default);
        let clues = wording::clues(note).into_iter().zip(said).map(|(words, said)| ClueView::of(words, said));
        let about = wording::About { icon: note.mechanism.key(), name: Text::name(note.mechanism), lines: Vec::new() };
        Gd::from_object(Self { thing: Some(Thing::of(about)), kind: name_of(note.kind), clues: clues.collect() })
    }
}

impl ClueView {
    fn of(ClueText { title, source, lines }: ClueText, said: &[Statement]) -> Gd<Self> {
        let statements = lines.into_iter().zip(said).map(|((text, icons), &statement)| {
            let (place, amount) = chalked(statement);
            let (place, icons) = (place.map_or(-1, i32::from), icons.iter().map(string).collect());
            Gd::from_object(StatementView { text: say(&text), icons, place, amount: amount.into() })
        });
        let is_a_lock = matches!(said, [Statement::Touches { .. }, ..]);
        let grid = if is_a_lock { Vector2i::new(LOCK_SIZE.0.into(), LOCK_SIZE.1.into()) } else { Vector2i::ZERO };
        Gd::from_object(Self { title: say(&title), source: say(&source), statements: statements.collect(), grid })
    }
}

fn chalked(statement: Statement) -> (Option<u8>, u8) {
    match statement {
        Statement::Steps { row, count } => (Some(row), count),
        Statement::Touches { at, wired } => (Some(at.y * LOCK_SIZE.0 + at.x), wired),
        Statement::Lands { lane, .. } => (Some(lane), 0),
        Statement::Tried { right, .. } => (None, right),
        Statement::Sluice { sluice, open } => (Some(sluice), open.into()),
        Statement::Spare { weight } => (Some(0), weight),
        Statement::Balances { gate } => (Some(1), gate),
        Statement::Claims { speaker, .. } => (Some(speaker as u8), 0),
        Statement::Crossed { .. }
        | Statement::Follows { .. }
        | Statement::Precedes { .. }
        | Statement::Apart { .. }
        | Statement::AtAnEnd { .. } => (None, 0),
    }
}
