//! The strings mark keywords, and each has a name, a picture and a definition.

use std::collections::BTreeSet;

use integration::*;
use rules::content::{Item, Status};
use rules::wording::{self, Describe, Keyword, Rendered, Text};
use strum::VariantArray;

fn mentions(rendered: &Rendered) -> Vec<(&str, &str)> {
    rendered.mentions.iter().map(|it| (it.keyword.as_str(), &rendered.words[it.at.clone()])).collect()
}

#[test]
fn a_mark_leaves_plain_words_and_says_where_they_stand() {
    let words =
        |key: &str| if key == "key" { "获得 {amount} <find:[find|finds]> of {status}." } else { "火" }.to_owned();
    let text = Text::new("key").with("amount", 1).with("status", Text::name(id::<Status>("fire")));
    let rendered = wording::render_with_keywords(&text, &words);
    assert_eq!(rendered.words, "获得 1 find of 火.");
    assert_eq!(mentions(&rendered), [("keyword.find", "find"), ("status.fire", "火")]);
}

#[test]
fn a_players_words_and_what_only_looks_like_a_mark_stay_as_they_are() {
    let text = Text::new("key").with("name", "<focus:Focus>".to_owned());
    let rendered =
        wording::render_with_keywords(&text, &|_| "{name} Focus <b> <nothing:here> 1 < 2 <focus:open".into());
    assert_eq!(rendered.words, "<focus:Focus> Focus <b> <nothing:here> 1 < 2 <focus:open");
    assert_eq!(rendered.mentions, []);
}

#[test]
fn every_mark_is_understood_and_every_keyword_is_defined_and_used() {
    for language in LANGUAGES {
        let (words, mut used) = (strings_of(language), BTreeSet::new());
        for key in words.keys() {
            let rendered = wording::render_with_keywords(&Text::new(key), &|key| words[key].clone());
            assert!(!rendered.words.contains('<'), "{language} `{key}`: {}", rendered.words);
            used.extend(rendered.mentions.into_iter().map(|mention| mention.keyword));
        }
        assert_eq!(Keyword::VARIANTS.iter().find(|term| !used.contains(&term.key())), None, "in {language}");
        for keyword in used {
            let about = wording::keyword(&shipped(), &keyword).unwrap_or_else(|| panic!("{keyword} means nothing"));
            assert!(about.lines.iter().chain([&about.name]).all(|text| words.contains_key(&text.key)), "{keyword}");
            let picture = format!("icons/{}", about.icon.replace('.', "/"));
            assert!(is_pictured(&picture) && about.icon == wording::keyword_icon(&keyword), "{picture}");
        }
    }
}

#[test]
fn a_status_is_a_keyword_of_what_applies_it() {
    let (content, words) = (shipped(), strings_of("en"));
    let line = &id::<Item>("fire_flask").about(&content).lines[0];
    let rendered = wording::render_with_keywords(line, &|key| words[key].clone());
    assert_eq!(mentions(&rendered), [("status.fire", "Fire")]);
    assert_eq!(wording::keyword(&content, "status.fire"), Some(id::<Status>("fire").about(&content)));
    assert_eq!(wording::keyword(&content, "status.gone"), None);
}
