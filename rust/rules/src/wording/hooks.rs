//! Words hooks, whoever has them.

use super::Text;
use super::conditions::{condition, measure};
use super::effects::{Voice, glossary, list};
use crate::content::{Content, Hook, Times};

/// A sentence for each, followed by what the statuses that it names do.
pub(super) fn hooks(content: &Content, hooks: &[Hook], voice: Voice) -> Vec<Text> {
    let mut lines = Vec::new();
    for each in hooks {
        lines.push(hook(content, each, voice));
        lines.extend(glossary(content, &each.effects));
    }
    lines
}

pub(super) fn hook(content: &Content, hook: &Hook, voice: Voice) -> Text {
    let mut when = vec![Text::variant("trigger", hook.on)];
    when.extend(hook.when.iter().map(condition));
    when.extend(hook.every.map(|every| Text::new("about.every").with("amount", every)));
    let sentence = match hook.times {
        Some(times) => Text::new("about.counted_hook").with("times", times_text(times)),
        None => Text::new("about.hook"),
    };
    sentence.with("when", when).with("effects", list(content, &hook.effects, voice))
}

fn times_text(Times { of, per, most }: Times) -> Text {
    let text = match per {
        Some(per @ 2..) => Text::new("times.per").with("amount", per),
        _ => Text::new("times.each"),
    };
    let text = text.with("measure", measure("amount_of", of));
    most.map_or(text.clone(), |most| Text::new("times.most").with("times", text).with("amount", most))
}
