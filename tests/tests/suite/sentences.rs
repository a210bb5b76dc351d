//! Generated sentences read as a person would say them, in both languages.

use std::collections::BTreeMap;

use integration::*;
use rules::content::{Content, Entry, Id, Relic};
use rules::wording::{self, About, Describe, Text};

use crate::texts::catalogue;

const LANGUAGES: [&str; 2] = ["en", "zh_CN"];

fn in_both(text: &Text) -> [String; 2] {
    LANGUAGES.map(catalogue).map(|words| wording::render(text, &|key| words[key].clone()))
}

/// The sentence of a relic with this one hook, which gives 1 block.
fn hook(fields: &str) -> [String; 2] {
    let relics = format!(r#"[{{"id": "one", "price": 1, "hooks": [{{{fields}, "effects": [{{"block": 1}}]}}]}}]"#);
    in_both(&id::<Relic>("one").about(&pinned_with(&[("relics.json", &relics)])).lines[0])
}

#[test]
fn a_hook_says_how_often_it_acts() {
    assert_eq!(
        hook(r#""on": "dig", "every": 6"#),
        ["Every sixth time you dig a safe cell: +1 block.", "挖开安全格每满 6 次：格挡 +1。"]
    );
    assert_eq!(hook(r#""on": "dig", "every": 12"#)[0], "Every 12 times that you dig a safe cell: +1 block.");
    assert_eq!(
        hook(r#""on": "settlement", "when": [{"every_round": 2}]"#),
        ["Every 2 rounds, at the clash: +1 block.", "每过 2 轮，在结算时：格挡 +1。"]
    );
}

/// The strings of the rules and the interface, which leaves out stories and what people say.
fn terms(language: &str) -> BTreeMap<String, String> {
    let story = ["event", "mechanism", "remark", "ending", "memory", "opening", "lore", "folk", "merchant", "site"];
    let is_story = |key: &str| key.ends_with(".flavour") || story.contains(&key.split('.').next().unwrap());
    let words = catalogue(language);
    let plain = |key: &String| (key.clone(), wording::render(&Text::new(key), &|key| words[key].clone()));
    words.keys().filter(|key| !is_story(key)).map(plain).collect()
}

fn keys_with(terms: &BTreeMap<String, String>, word: &str) -> Vec<String> {
    let has = |text: &str| text.replace("{level", "").to_lowercase().contains(word);
    terms.iter().filter(|(_, text)| has(text)).map(|(key, _)| key.clone()).collect()
}

#[test]
fn one_word_names_one_thing() {
    let [english, chinese] = LANGUAGES.map(terms);
    for other_name in
        ["无失误肃清", "无失误地", "冒险一挖", "赌博", "赌中", "坍塌显形", "凝脂", "本关", "每关", "} 关", "回合"]
    {
        assert_eq!(keys_with(&chinese, other_name), [""; 0], "{other_name}");
    }
    for key in keys_with(&chinese, "深渊") {
        assert!(english[&key].contains("Abyss") || key == "achievement.rock_bottom", "`{key}` is not of the Abyss");
    }
    // A level is the explorer's. The dungeon has floors.
    for key in keys_with(&english, "level") {
        assert!(chinese[&key].contains('级'), "`{key}` calls a floor a level");
    }
}

fn table<T: Entry>(content: &Content, table: &BTreeMap<Id<T>, T>) -> Vec<About>
where
    Id<T>: Describe,
{
    table.keys().map(|id| id.about(content)).collect()
}

/// Every description that the shipped tables come to, and every choice of an event.
fn descriptions() -> Vec<About> {
    let content = &shipped();
    let tempered = content.relics.values().filter(|relic| relic.tempered.is_some());
    let mut all = [
        table(content, &content.explorers),
        table(content, &content.relics),
        tempered.map(|relic| wording::relic_form(content, relic.id, true, false)).collect(),
        table(content, &content.items),
        table(content, &content.boons),
        table(content, &content.shards),
        table(content, &content.statuses),
        table(content, &content.reactions),
        table(content, &content.hazards),
        table(content, &content.enemies),
        table(content, &content.moves),
        table(content, &content.supplies),
        table(content, &content.treasures),
        table(content, &content.materials),
        table(content, &content.talents),
        table(content, &content.achievements),
        (1..=10).map(|step| wording::abyss(content, step)).collect(),
    ]
    .concat();
    crate::catalogue::every_choice(|game, _| {
        let Some(encounter) = game.view().unwrap().encounter else { return };
        for choice in &encounter.choices {
            let words = wording::choice(content, encounter.subject, choice);
            let lines = words.lines.into_iter().chain(words.obstacle).collect();
            let about = About { icon: words.title.key.clone(), name: words.title, lines };
            if !all.contains(&about) {
                all.push(about);
            }
        }
    });
    all
}

/// `WORDS=zh_CN cargo test --test suite print_every_sentence -- --ignored --nocapture`
#[test]
#[ignore = "for a reader"]
fn print_every_sentence() {
    let words = catalogue(&std::env::var("WORDS").unwrap_or("en".into()));
    let say = |text: &Text| wording::render(text, &|key| words.get(key).cloned().unwrap_or(key.into()));
    for about in descriptions() {
        println!("{} ({})", say(&about.name), about.icon);
        about.lines.iter().for_each(|line| println!("    {}", say(line)));
    }
}
