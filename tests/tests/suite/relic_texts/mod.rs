//! Every shipped relic does what its English text says, with the figures that the text gives.

mod claims;
mod rounds;

use std::collections::BTreeMap;
use std::sync::Arc;

use integration::*;
use rules::content::{Content, Relic};
use rules::wording::{self, Describe};

use claims::{CLAIMS, TEMPERED_CLAIMS};

fn figures(sentence: &str) -> impl Iterator<Item = f64> {
    let words = sentence.split(|sign: char| !sign.is_ascii_digit() && sign != '.');
    words.filter_map(|word| word.trim_end_matches('.').parse().ok())
}

/// A sum of products, such as `1+2*a`. A letter is that figure of the text, and `/` rounds down.
fn evaluate(formula: &str, figures: &[f64]) -> f64 {
    let value = |word: &str| word.parse().unwrap_or_else(|_| figures[usize::from(word.as_bytes()[0] - b'a')]);
    let factor = |word: &str| word.split_once('/').map_or_else(|| value(word), |(x, y)| (value(x) / value(y)).floor());
    formula.split('+').map(|term| term.split('*').map(factor).product::<f64>()).sum()
}

#[test]
fn each_hook_does_what_its_sentence_says() {
    check_claims(&rounds::tables(false), &[]);
}

#[test]
fn so_does_each_tempered_hook() {
    check_claims(&rounds::tables(true), TEMPERED_CLAIMS);
}

fn check_claims(content: &Arc<Content>, instead: &[(&str, rounds::Round, &str)]) {
    let mut wrong = Vec::new();
    for &(relic, round, claim) in CLAIMS {
        let claim = instead.iter().find(|other| (other.0, other.1) == (relic, round)).map_or(claim, |other| other.2);
        let lines = id::<Relic>(relic).about(content).lines;
        let sentences = lines.iter().filter(|line| line.key != "about.status").map(in_english);
        let text = sentences.collect::<Vec<_>>().join(" ");
        let figures: Vec<_> = figures(&text).collect();
        let parts = claim.split(", ").filter_map(|part| part.split_once(' '));
        let said: BTreeMap<_, _> =
            parts.map(|(what, formula)| (what.to_owned(), evaluate(formula, &figures))).collect();
        let done = round.difference(content, relic);
        // Multipliers are rounded to whole percents.
        let is_near = |(said, done): (&f64, &f64)| (said - done).abs() < 0.015;
        if !said.keys().eq(done.keys()) || !said.values().zip(done.values()).all(is_near) {
            wrong.push(format!("{relic} in {round:?}: \"{text}\" means {said:?}, but it does {done:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn no_relic_with_a_hook_is_left_out() {
    let content = shipped();
    let hooked = content.relics.values().filter(|relic| !relic.hooks.is_empty() || !relic.curse_hooks().is_empty());
    let is_claimed = |relic: &&Relic| CLAIMS.iter().any(|&(name, _, claim)| relic.id == id(name) && !claim.is_empty());
    assert_eq!(hooked.filter(|relic| !is_claimed(relic)).map(|relic| relic.id).collect::<Vec<_>>(), []);
}

#[test]
fn each_modifier_changes_its_quantity_by_what_its_sentence_says() {
    let content = shipped();
    let quantity = |relics: &[&Relic], tempered: bool, quantity| {
        let mut explorer = rules::Explorer::new(&content, content.numbers.explorer);
        explorer.relics.extend(relics.iter().map(|relic| relic.id));
        explorer.tempered.extend(relics.iter().map(|relic| relic.id).filter(|_| tempered));
        explorer.quantity(&content, quantity)
    };
    for (relic, tempered) in content.relics.values().flat_map(|relic| [(relic, false), (relic, true)]) {
        let lines = wording::relic_form(&content, relic.id, tempered, true).lines;
        let text = lines.iter().map(in_english).collect::<Vec<_>>().join(" ");
        for modifier in
            relic.modifiers_when(tempered).iter().chain(relic.curse.iter().flat_map(|curse| &curse.modifiers))
        {
            let change = quantity(&[relic], tempered, modifier.quantity) - quantity(&[], false, modifier.quantity);
            let forms =
                [format!("{change:+}"), format!("pay ×{}", change + 1), "pay nothing".into(), "count as digs".into()];
            assert!(
                change != 0 && forms.iter().any(|form| text.contains(form)),
                "{}: {change} in \"{text}\"",
                relic.id
            );
        }
    }
}

#[test]
fn sentences_read_as_a_person_would_say_them() {
    let relics = r#"[
        {"id": "one", "price": 1, "hooks": [{"on": "dig", "when": [{"at_least": {"of": "number", "amount": 3}}],
                                             "first": "round", "effects": [{"multiply": 150}]}]},
        {"id": "two", "price": 1, "hooks": [{"on": "control", "every": 2, "effects": [{"board": {"ap": 1}}]}]},
        {"id": "three", "price": 1, "hooks": [{"on": "settlement", "times": {"of": "uncut"}, "effects": [{"amplify": 35}]}]},
        {"id": "four", "price": 1, "hooks": [{"on": "settlement", "times": {"of": "underfoot"}, "effects": [{"multiply": 100}]}]}
    ]"#;
    let content = pinned_with(&[("relics.json", relics)]);
    let said = ["one", "two", "three", "four"].map(|relic| in_english(&id::<Relic>(relic).about(&content).lines[0]));
    assert_eq!(
        said,
        [
            "The first time in a round that you dig a 3 or higher: blow ×1.5.",
            "Every second time you control a hazard: +1 AP next round.",
            "At each clash: blow +0.35× for each tether left uncut.",
            "At each clash: blow × the number you stand on.",
        ]
    );
}
