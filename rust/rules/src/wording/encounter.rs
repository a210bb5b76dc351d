//! Words an encounter. Its story is written for it; what a choice costs and brings comes from the table.

use super::conditions::obstacle;
use super::deeds::{change, sentence};
use super::{About, Describe, Text, lists};
use crate::adventure::encounter::{Label, Resolution};
use crate::content::{Content, Deed};
use crate::protocol::{Change, DoorClue, Subject};
use crate::view::{ChoiceView, EncounterView};

#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceText {
    pub title: Text,
    /// Its consequences.
    pub lines: Vec<Text>,
    /// Why it is closed.
    pub obstacle: Option<Text>,
}

fn key(subject: Subject) -> String {
    match subject {
        Subject::Event(id) => id.key(),
        Subject::Mechanism(id) => id.key(),
    }
}

/// The scene, or after the choice its result. `clues` are repeated at a door.
pub fn encounter(content: &Content, view: &EncounterView, clues: &[DoorClue]) -> About {
    let key = key(view.subject);
    let mut lines = Vec::new();
    if let Some(Resolution { label, succeeded, changes }) = view.resolution {
        let ending = if *succeeded { "success" } else { "failure" };
        lines.push(Text::new(match label {
            Label::Numbered(number) => format!("{key}.{number}.{ending}"),
            Label::Supply(_) => format!("{key}.helped"),
            Label::Answer(_) => format!("{key}.{}", if *succeeded { "solved" } else { "failed" }),
            _ => format!("{key}.{ending}"),
        }));
        let told: Vec<_> = changes.iter().map(|&each| change(content, each)).collect();
        if !told.is_empty() {
            lines.push(Text::new("encounter.changes").with("deeds", lists::deeds(told)));
        }
        lines.extend(changes.iter().filter_map(|change| match change {
            Change::Grew(Deed::Learn(lore)) => Some(Text::new(format!("{}.text", lore.key()))),
            _ => None,
        }));
    } else {
        lines.push(Text::new(format!("{key}.{}", if view.puzzle.is_some() { "puzzle" } else { "text" })));
        if view.choices.iter().any(|choice| matches!(choice.label, Label::Code(_))) {
            lines.extend(clues.iter().flat_map(|clue| clue.about(content).lines));
        }
        if view.dark && matches!(view.subject, Subject::Mechanism(_)) {
            lines.push(Text::new("encounter.dark"));
        }
    }
    About { name: Text::new(&key), icon: key, lines }
}

pub fn choice(content: &Content, subject: Subject, view: &ChoiceView) -> ChoiceText {
    let ChoiceView { label, terms, unmet } = view;
    let title = match *label {
        Label::Numbered(number) => Text::new(format!("{}.{number}", key(subject))),
        Label::Attempt => Text::new(format!("{}.attempt", key(subject))),
        Label::Supply(supply) => Text::variant("choice", label).with("supply", Text::name(supply)),
        Label::Code([first, second]) => {
            Text::variant("choice", label).with("first", i32::from(first)).with("second", i32::from(second))
        }
        Label::Leave | Label::GoOn | Label::Answer(_) => Text::variant("choice", label),
    };
    let sentence = |key: &str, deeds: &[Deed]| sentence(content, key, deeds);
    let lines = match label {
        Label::GoOn => Vec::new(),
        _ if terms.hidden => {
            let costs = (!terms.costs.is_empty()).then(|| sentence("choice.certain", &terms.costs));
            costs.into_iter().chain([Text::new("choice.hidden")]).collect()
        }
        Label::Leave => vec![Text::new("choice.leave.text")],
        Label::Code(_) | Label::Answer(_) => {
            vec![sentence("choice.right", &terms.success), sentence("choice.wrong", &terms.failure)]
        }
        _ if terms.chance == 100 => vec![sentence("choice.certain", &[&terms.costs[..], &terms.success].concat())],
        _ => {
            let costs = (!terms.costs.is_empty()).then(|| sentence("choice.certain", &terms.costs));
            let odds = [(terms.chance, &terms.success), (100 - terms.chance, &terms.failure)];
            costs
                .into_iter()
                .chain(odds.map(|(chance, deeds)| sentence("choice.chance", deeds).with("percent", chance as i32)))
                .collect()
        }
    };
    ChoiceText { title, lines, obstacle: obstacle(unmet) }
}
