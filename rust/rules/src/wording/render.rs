//! Fills a translated template.

use super::{Arg, Text};

/// `{name}` is an argument, and `[cell|cells]` takes its first form if the last number before it is 1. There is one
/// pass over the template, so an argument is never read as either.
pub fn render(text: &Text, translate: &impl Fn(&str) -> String) -> String {
    let template = translate(&text.key);
    let (mut rest, mut rendered, mut one) = (template.as_str(), String::new(), false);
    while let Some(at) = rest.find(['{', '[']) {
        rendered += &rest[..at];
        let (opening, inside) = rest[at..].split_at(1);
        let filled = inside.split_once(if opening == "{" { '}' } else { ']' }).and_then(|(name, after)| {
            if opening == "[" {
                return name
                    .split_once('|')
                    .map(|(singular, plural)| (if one { singular } else { plural }.to_owned(), after));
            }
            let (_, arg) = text.args.iter().find(|(known, _)| *known == name)?;
            let word = render_arg(arg, translate);
            one = word.parse::<i32>().map_or(one, |number| number.unsigned_abs() == 1);
            Some((word, after))
        });
        let (word, after) = filled.unwrap_or((opening.to_owned(), inside));
        rendered += &word;
        rest = after;
    }
    rendered + rest
}

fn render_arg(arg: &Arg, translate: &impl Fn(&str) -> String) -> String {
    match arg {
        Arg::Number(number)
        | Arg::Potent(number)
        | Arg::PotentOnEnemies(number)
        | Arg::Damage(number)
        | Arg::DamageOnEnemies(number)
        | Arg::FocusWorth(number)
        | Arg::ShardCap(number)
        | Arg::Ambush(number) => number.to_string(),
        Arg::Raw(raw) => raw.clone(),
        Arg::Text(text) => render(text, translate),
        Arg::List(texts) => {
            texts.iter().map(|text| render(text, translate)).collect::<Vec<_>>().join(&translate("list.separator"))
        }
    }
}
