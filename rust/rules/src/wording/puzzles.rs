//! Words a puzzle and its clues.

use super::{About, Text, tag};
use crate::adventure::encounter::{Label, Resolution};
use crate::content::{Id, Mechanism};
use crate::puzzles::{Claim, Mourner, Sign, Statement, allow};
use crate::view::{NoteView, PuzzleView};

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleText {
    /// The rules of the contraption.
    pub how: Text,
    /// The name of the act that tries an answer.
    pub commit: Text,
    /// How many answers the clues found leave.
    pub odds: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClueText {
    pub title: Text,
    /// What it is written on; or, if it has not been found, where it is.
    pub source: Text,
    /// A sentence for each statement, with the pictures of what it names.
    pub lines: Vec<(Text, Vec<String>)>,
}

pub fn puzzle(view: &PuzzleView) -> PuzzleText {
    let own = |part: &str| Text::new(format!("puzzle.{}.{part}", tag(view.note.kind)));
    PuzzleText {
        how: own("how"),
        commit: own("commit"),
        odds: match view.fitting().len() {
            1 => Text::new("puzzle.certain"),
            left => Text::new("puzzle.guess").with("count", left as i32),
        },
    }
}

/// The room's clue, and the far one.
pub fn clues(note: &NoteView) -> [ClueText; 2] {
    let missing = match note.clue_at {
        Some(_) => "puzzle.far.marked",
        None => "puzzle.far.lost",
    };
    [("room", note.room_clue, "puzzle.room.unseen"), ("far", note.far_clue, missing)].map(|(part, clue, missing)| {
        ClueText {
            title: Text::new(format!("puzzle.{part}")),
            source: Text::new(clue.map_or(missing.into(), |_| format!("puzzle.{}.{part}", tag(note.kind)))),
            lines: clue.unwrap_or_default().iter().map(|&each| (statement(each), pictures(each))).collect(),
        }
    })
}

/// Announces a clue that has been found.
pub fn clue_noted(mechanism: Id<Mechanism>) -> About {
    let line = Text::new("puzzle.noted").with("mechanism", Text::name(mechanism));
    About { icon: "ui.notebook".into(), name: Text::new("clue"), lines: vec![line] }
}

/// After a wrong answer, the first statement found that it went against.
pub fn slip(view: &PuzzleView, resolution: &Resolution) -> Option<Text> {
    let (Label::Answer(setting), false) = (resolution.label, resolution.succeeded) else { return None };
    let mut found = view.note.room_clue.into_iter().chain(view.note.far_clue).flatten();
    Some(match found.find(|&&each| !allow(&[each], view.contraption, &setting)) {
        Some(&broken) => Text::new("puzzle.slip").with("statement", statement(broken)),
        None => Text::new("puzzle.unlucky"),
    })
}

fn sign(sign: Sign) -> Text {
    Text::variant("sign", sign)
}

fn mourner(mourner: Mourner) -> Text {
    Text::variant("mourner", mourner)
}

fn statement(statement: Statement) -> Text {
    let text = Text::new(format!("statement.{}", <&str>::from(statement)));
    let signs = |signs: &[Sign]| signs.iter().copied().map(sign).collect::<Vec<_>>();
    let (number, ordinal) = (i32::from, |index: u8| i32::from(index) + 1);
    match statement {
        Statement::Steps { row, count } => Text::new(format!("{}.{row}", text.key)).with("count", number(count)),
        Statement::Crossed { marks } => text.with("signs", signs(&marks)),
        Statement::Touches { at, wired } => {
            text.with("row", ordinal(at.y)).with("column", ordinal(at.x)).with("count", number(wired))
        }
        Statement::Lands { stone, lane } => text.with("sign", sign(stone)).with("pit", ordinal(lane)),
        Statement::Tried { signs: tried, right } => {
            Text::new(format!("{}.{right}", text.key)).with("signs", signs(&tried))
        }
        Statement::Follows { first, then } | Statement::Precedes { first, then } => {
            text.with("first", sign(first)).with("then", sign(then))
        }
        Statement::Apart { plates: [one, other], between } => {
            text.with("one", sign(one)).with("other", sign(other)).with("count", number(between))
        }
        Statement::AtAnEnd { plate } => text.with("sign", sign(plate)),
        Statement::Sluice { sluice, open } => {
            Text::new(if open { "statement.open" } else { "statement.shut" }).with("sluice", ordinal(sluice))
        }
        Statement::Balances { gate: weight } | Statement::Spare { weight } => text.with("weight", number(weight)),
        Statement::Claims { speaker, claim } => {
            let text = Text::variant("claim", claim).with("speaker", mourner(speaker));
            match claim {
                Claim::Lies(one) | Claim::IsHonest(one) => text.with("one", mourner(one)),
                Claim::Alike([one, other]) | Claim::OneLies([one, other]) => {
                    text.with("one", mourner(one)).with("other", mourner(other))
                }
                Claim::Liars(count) => text.with("count", number(count)),
            }
        }
    }
}

fn pictures(statement: Statement) -> Vec<String> {
    let signs = |signs: &[Sign]| signs.iter().map(|&each| sign(each).key).collect();
    match statement {
        Statement::Crossed { marks } => signs(&marks),
        Statement::Tried { signs: tried, .. } => signs(&tried),
        Statement::Lands { stone: one, .. } | Statement::AtAnEnd { plate: one } => signs(&[one]),
        Statement::Follows { first, then } | Statement::Precedes { first, then } => signs(&[first, then]),
        Statement::Apart { plates, .. } => signs(&plates),
        Statement::Claims { speaker, .. } => vec![mourner(speaker).key],
        Statement::Steps { row, .. } => vec![format!("part.row_{row}")],
        Statement::Sluice { open, .. } => vec![if open { "part.open" } else { "part.shut" }.into()],
        Statement::Balances { .. } => vec!["part.gate".into()],
        Statement::Spare { .. } => vec!["part.weight".into()],
        Statement::Touches { .. } => Vec::new(),
    }
}
