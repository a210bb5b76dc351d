//! The endings, what they recall, and how much story there is.

use std::collections::BTreeSet;

use integration::*;
use rules::view::Screen;
use rules::{Action, Content, Game, Scenario};
use serde_json::{Value, json};

use crate::routes::following;

fn sample(name: &str) -> Game {
    Scenario::sample(name).unwrap().start(&shipped()).unwrap()
}

#[test]
fn no_view_tells_of_traits() {
    let seen = seen(&Play::from(sample("camp")).act(Action::Leave).game).to_string();
    assert!(seen.contains("three_doors") && !seen.contains("shows") && !seen.contains("careful"));
}

/// Helps all three folk at two camps.
fn helpful() -> Game {
    let mut play = Play::from(begun(&unopposed(), "helpful"));
    for _ in 0..2 {
        play.stroll(Screen::Camp).act(plan("stir_the_pot")).act(plan("work_the_bellows")).act(plan("ink_the_map"));
        play.act(Action::Rest).act(Action::Leave);
    }
    play.stroll(Screen::Ended).game.clone()
}

#[test]
fn every_ending_can_be_reached() {
    let on_the_last_level = Scenario { level: 4, ..Scenario::default() };
    let cursed = Scenario { relics: vec![id("black_cat"), id("rag_doll")], ..on_the_last_level.clone() };
    let weak = Scenario { site: Some(id("boss")), health: Some(1), ..on_the_last_level };
    let too_deep = Scenario { level: 6, deep: true, ..weak.clone() };
    let mut games = vec![sample("death"), sample("ending"), helpful()];
    for (scenario, content) in [(cursed, unopposed()), (weak, shipped()), (too_deep, shipped())] {
        games.push(Play::from(scenario.start(&content).unwrap()).stroll(Screen::Ended).game.clone());
    }
    games.extend(shipped().routes.keys().map(|&route| following(route, 4, "ending", |_| {}).game));
    games.push(following(id("lamp"), 0, "ending", |_| {}).game);
    let mut reached = BTreeSet::new();
    for game in &games {
        let view = game.view().unwrap();
        assert!(reached.insert(view.epilogue.unwrap()), "{:?} came twice", view.epilogue);
        assert!(
            (1..=3).contains(&view.memories.len()) && rules::wording::ending_pages(game.content(), &view).len() > 1
        );
    }
    assert_eq!(reached, shipped().endings.keys().copied().collect());
}

fn push(list: &mut Value, entry: Value) {
    *list = list.as_array().into_iter().flatten().cloned().chain([entry]).collect();
}

/// Makes a condition hold of a saved adventure that has only just begun. What must not have happened has not.
fn bring_about(content: &Content, adventure: &mut Value, condition: &Value) {
    let (word, asked) = condition.as_object().unwrap().iter().next().unwrap();
    let (of, amount) = (&asked["of"], &asked["amount"]);
    let explorer = &mut adventure["explorer"];
    match word.as_str() {
        "not" | "at_most" => {}
        "any_of" => bring_about(content, adventure, &asked[0]),
        "chose" => push(&mut adventure["tale"]["chosen"], json!([asked["event"], asked["choice"]])),
        "holds" => push(&mut explorer["relics"], asked.clone()),
        "has_knack" => {
            push(&mut explorer["knacks"], json!({"id": asked}));
            let earned_by = &content.knacks[&id(asked.as_str().unwrap())].when;
            earned_by.iter().for_each(|condition| bring_about(content, adventure, &json!(condition)));
        }
        "at_least" if of == "gold" => explorer["gold"] = amount.clone(),
        "at_least" if of == "relics" => {
            explorer["relics"] =
                content.relics.keys().take(amount.as_u64().unwrap() as usize).map(|id| json!(id)).collect();
        }
        "at_least" => {
            match of.as_object().unwrap().iter().next().map(|(kind, it)| (kind.as_str(), it.as_str().unwrap())) {
                Some(("count", count)) => adventure["record"][count] = amount.clone(),
                Some(("bond", folk)) => explorer["growth"]["bonds"][folk] = amount.clone(),
                Some(("attribute", attribute)) => explorer["growth"]["attributes"][attribute] = amount.clone(),
                _ => panic!("{condition} is new here"),
            }
        }
        _ => panic!("{condition} is new here"),
    }
}

/// That every choice can be taken, and every knack is given somewhere, is for the catalogue and the tables' warnings.
#[test]
fn every_memory_is_recalled_of_an_adventure_in_which_it_happened() {
    let (content, start) = (shipped(), begun(&shipped(), "memories"));
    assert_eq!(start.view().unwrap().memories, [], "nothing is recalled before the end");
    for memory in content.memories.values() {
        let mut game = edited(&start, |adventure| {
            memory.when.iter().for_each(|condition| bring_about(&content, adventure, &json!(condition)));
        });
        game.abandon().unwrap();
        assert_eq!(game.view().unwrap().memories.first(), Some(&memory.id));
    }
}

#[test]
fn the_story_comes_to_thirty_thousand_chinese_characters() {
    let parts = ["opening.", "event.", "remark.", "folk.", "lore.", "memory.", "ending."];
    let is_story = |key: &str| parts.iter().any(|part| key.starts_with(part)) || key.ends_with(".flavour");
    let story = strings_of("zh_CN").into_iter().filter(|(key, _)| is_story(key));
    let han: usize =
        story.map(|(_, text)| text.chars().filter(|sign| ('\u{4e00}'..='\u{9fff}').contains(sign)).count()).sum();
    println!("The story has {han} Han characters.");
    assert!(han >= 30_000, "{han}");
}
