//! Joins phrases as a person would, saying a verb or a target once.

use super::{Arg, Text};
use crate::arithmetic::amount;

/// "A, B and C", or whatever `link` puts before the last. None at all gives `None`.
pub(super) fn series(link: &str, mut texts: Vec<Text>) -> Option<Text> {
    let last = texts.pop()?;
    Some(if texts.is_empty() { last } else { Text::new(link).with("others", texts).with("last", last) })
}

/// The same, of names.
pub(super) fn names(link: &str, mut names: Vec<Text>) -> Option<Text> {
    let last = names.pop()?;
    Some(if names.is_empty() { last } else { Text::new(link).with("names", names).with("last", last) })
}

/// What is got comes last, under one verb.
pub(super) fn deeds(deeds: Vec<Text>) -> Text {
    let (gains, mut others): (Vec<_>, Vec<_>) = deeds.into_iter().partition(|deed| deed.key == "deed.gain");
    let things: Vec<_> = gains.iter().filter_map(|gain| part(gain, "thing")).collect();
    let counted = things.chunk_by(|one, next| one == next).map(|same| match same {
        &[only] => only.clone(),
        _ => Text::new("list.times").with("thing", same[0].clone()).with("amount", amount(same.len())),
    });
    others.extend(names("list.things", counted.collect()).map(|things| Text::new("deed.gain").with("thing", things)));
    series("deed.and", others).unwrap_or(Text::new("deed.nothing"))
}

/// Statuses that are put on the same fighters, one after another, share a phrase.
pub(super) fn effects(effects: Vec<Text>) -> Vec<Text> {
    let bearer = |effect: &Text| part(effect, "whom").filter(|_| effect.key == "effect.status").cloned();
    let phrase = |run: &[Text]| {
        let stacks = run.iter().map(|each| Text { key: "effect.stacks".into(), args: each.args.clone() });
        match (names("list.things", stacks.collect()), bearer(&run[0])) {
            (Some(stacks), Some(whom)) if run.len() > 1 => {
                Text::new("effect.statuses").with("stacks", stacks).with("whom", whom)
            }
            _ => run[0].clone(),
        }
    };
    effects.chunk_by(|one, next| bearer(one).is_some() && bearer(one) == bearer(next)).map(phrase).collect()
}

fn part<'t>(text: &'t Text, name: &str) -> Option<&'t Text> {
    text.args.iter().find_map(|(known, arg)| match arg {
        Arg::Text(part) if *known == name => Some(part),
        _ => None,
    })
}

pub(super) fn counted(name: Text, count: i32) -> Text {
    if count > 1 { Text::new("counted").with("name", name).with("count", count) } else { name }
}

/// With the key `link` between each two. None at all gives `None`.
pub(super) fn linked(link: &str, texts: impl IntoIterator<Item = Text>) -> Option<Text> {
    texts.into_iter().reduce(|first, second| Text::new(link).with("first", first).with("second", second))
}
