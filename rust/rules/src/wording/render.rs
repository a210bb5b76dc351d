//! Fills a translated template.

use std::ops::Range;

use super::{Arg, Text, keywords};

/// The arguments that list clauses. Any other list is of names, which Chinese sets apart with another mark.
const CLAUSES: [&str; 5] = ["when", "effects", "others", "terms", "results"];

/// Plain words, and where their keywords stand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rendered {
    pub words: String,
    /// In order; no two overlap.
    pub mentions: Vec<Mention>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// Bytes of the words.
    pub at: Range<usize>,
    /// The key of the keyword's name, for [`keyword`](super::keyword).
    pub keyword: String,
}

/// `{name}` is an argument, `[cell|cells]` takes its first form if the last number before it is 1, and
/// `<focus:words>` marks a keyword, of which only the words are left. There is one pass over the template, so an
/// argument is never read as any of them.
pub fn render(text: &Text, translate: &impl Fn(&str) -> String) -> String {
    render_with_keywords(text, translate).words
}

/// As [`render`].
pub fn render_with_keywords(text: &Text, translate: &impl Fn(&str) -> String) -> Rendered {
    let mut rendered = Rendered::default();
    let template = translate(&text.key);
    rendered.fill(&template, text, &mut false, translate);
    // The phrases of a list are written to stand anywhere in a sentence, so the first may need its capital.
    let opens_with = |name: &str| template.strip_prefix('{').is_some_and(|rest| rest.split('}').next() == Some(name));
    if template.ends_with('.') && text.args.iter().any(|(name, arg)| matches!(arg, Arg::List(_)) && opens_with(name)) {
        rendered.words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    }
    rendered
}

impl Rendered {
    /// `one` is whether the last number was 1.
    fn fill(&mut self, template: &str, text: &Text, one: &mut bool, translate: &impl Fn(&str) -> String) {
        let mut rest = template;
        while let Some(at) = rest.find(['{', '[', '<']) {
            self.words += &rest[..at];
            let (opening, inside) = rest[at..].split_at(1);
            let start = self.words.len();
            let after = match opening {
                "{" => inside.split_once('}').and_then(|(name, after)| {
                    self.argument(text.args.iter().find(|(known, _)| *known == name)?, translate);
                    *one = self.words[start..].parse::<i32>().map_or(*one, |number| number.unsigned_abs() == 1);
                    Some(after)
                }),
                "[" => inside.split_once(']').and_then(|(forms, after)| {
                    let (singular, plural) = forms.split_once('|')?;
                    self.words += if *one { singular } else { plural };
                    Some(after)
                }),
                _ => inside.split_once('>').and_then(|(mark, after)| {
                    let (word, words) = mark.split_once(':')?;
                    let keyword = keywords::marked_by(word)?;
                    self.fill(words, text, one, translate);
                    self.mention(start, keyword);
                    Some(after)
                }),
            };
            rest = after.unwrap_or_else(|| {
                self.words += opening;
                inside
            });
        }
        self.words += rest;
    }

    fn argument(&mut self, (name, arg): &(&str, Arg), translate: &impl Fn(&str) -> String) {
        match arg {
            Arg::Number(number)
            | Arg::Potent(number)
            | Arg::PotentOnEnemies(number)
            | Arg::Damage(number)
            | Arg::DamageOnEnemies(number)
            | Arg::FocusWorth(number)
            | Arg::ShardCap(number)
            | Arg::Ambush(number) => self.words += &number.to_string(),
            Arg::Raw(raw) => self.words += raw,
            Arg::Text(text) => self.part(text, translate),
            Arg::List(texts) => {
                let separator = if CLAUSES.contains(name) { "list.separator" } else { "list.names" };
                for (index, text) in texts.iter().enumerate() {
                    if index > 0 {
                        self.words += &translate(separator);
                    }
                    self.part(text, translate);
                }
            }
        }
    }

    fn part(&mut self, text: &Text, translate: &impl Fn(&str) -> String) {
        let start = self.words.len();
        self.fill(&translate(&text.key), text, &mut false, translate);
        if keywords::names_entry(&text.key) {
            self.mention(start, text.key.clone());
        }
    }

    /// Makes one keyword of all the words from `start` on.
    fn mention(&mut self, start: usize, keyword: String) {
        self.mentions.retain(|earlier| earlier.at.start < start);
        self.mentions.push(Mention { at: start..self.words.len(), keyword });
    }
}
