//! Words a knack: what it does, and how long it lasts.

use super::conditions::all_of;
use super::effects::{Voice, lasting};
use super::hooks::hooks;
use super::{About, Describe, Text};
use crate::content::{Condition, Content, Id, Knack, KnackKind, Measure};
use crate::fighters::{Explorer, HeldKnack};

impl Describe for Id<Knack> {
    fn about(self, content: &Content) -> About {
        HeldKnack { id: self, battles: content[self].battles }.about(content)
    }
}

impl Describe for HeldKnack {
    fn about(self, content: &Content) -> About {
        let knack = &content[self.id];
        let mut lines: Vec<_> =
            lasting(&knack.modifiers).chain(hooks(content, &knack.hooks, Voice::Explorer)).collect();
        lines.extend(match (self.battles, knack.kind) {
            (Some(battles), _) => Some(Text::new("knack.lasts").with("amount", battles)),
            (None, KnackKind::Burden) => Some(Text::new("knack.until_cured")),
            (None, _) if knack.is_passing() && !knack.when.is_empty() => Some(only_while(knack)),
            (None, _) => None,
        });
        About::entry(self.id, lines)
    }
}

fn only_while(knack: &Knack) -> Text {
    Text::new("knack.while").with("conditions", all_of(&knack.when))
}

/// Those that matter most just now come first.
pub fn held_knacks(content: &Content, explorer: &Explorer) -> Vec<HeldKnack> {
    let mut held = explorer.knacks.clone();
    held.sort_by_key(|held| content[held.id].kind);
    held
}

/// The knacks that come with a measure, each with the amount at which it does, rising.
pub fn steps_of(content: &Content, measure: Measure) -> Vec<(i32, Id<Knack>)> {
    let step = |knack: &Knack| {
        knack.when.iter().find_map(|asked| match *asked {
            Condition::AtLeast { of, amount } | Condition::AtMost { of, amount } if of == measure => {
                Some((amount, knack.id))
            }
            _ => None,
        })
    };
    let mut steps: Vec<_> = content.knacks.values().filter_map(step).collect();
    steps.sort_unstable();
    steps
}

/// A line for each of [`steps_of`].
pub(super) fn step_lines(content: &Content, measure: Measure) -> Vec<Text> {
    let line = |(amount, id): (i32, Id<Knack>)| {
        let is_least = content[id].when.contains(&Condition::AtLeast { of: measure, amount });
        let key = if is_least { "knack.from" } else { "knack.up_to" };
        Text::new(key).with("amount", amount).with("knack", Text::name(id))
    };
    steps_of(content, measure).into_iter().map(line).collect()
}
