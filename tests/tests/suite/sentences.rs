//! Generated sentences read as a person would say them, in both languages.

use std::collections::BTreeMap;

use integration::*;
use rules::content::{Achievement, Condition, Content, Entry, Id, Relic, Talent};
use rules::puzzles::Puzzle;
use rules::view::{ActivityView, ChoiceView, NoteView, PuzzleView};
use rules::wording::{self, About, Describe, Text};
use rules::{EndReason, Harm, HistoryEntry, Killer, Kind, Label, Marks, Record, Score, Subject, Unlock};

fn in_both(text: &Text) -> [String; 2] {
    LANGUAGES.map(strings_of).map(|words| wording::render(text, &|key| words[key].clone()))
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
        ["Every sixth time you dig a safe cell: +1 block.", "每挖开安全格 6 次：格挡 +1。"]
    );
    assert_eq!(
        hook(r#""on": "round_start", "first": "battle""#),
        ["Once a battle, as a round begins: +1 block.", "每场战斗限一次，在一轮开始时：格挡 +1。"]
    );
    assert_eq!(hook(r#""on": "dig", "every": 12"#)[0], "Every 12 times that you dig a safe cell: +1 block.");
    assert_eq!(
        hook(r#""on": "settlement", "when": [{"every_round": 2}]"#),
        ["Every 2 rounds, at the clash: +1 block.", "每 2 轮一次，在结算时：格挡 +1。"]
    );
}

/// Why something is closed that needs these conditions.
fn needs(conditions: &str) -> Text {
    let unmet: Vec<Condition> = serde_json::from_str(conditions).unwrap();
    wording::activity_obstacle(&ActivityView { id: id("spar"), preview: Vec::new(), shifts: Vec::new(), unmet })
        .unwrap()
}

#[test]
fn joined_conditions_keep_their_meaning() {
    assert_eq!(
        in_both(&id::<Achievement>("light_step").about(&shipped()).lines[0]),
        [
            "Earned when, in one adventure, you have beaten the last boss and you have stirred no hazard.",
            "在一次冒险中达成：击败最终首领，且从未惊动惩罚格。"
        ]
    );
    assert_eq!(
        hook(r#""on": "settlement", "when": [{"health_below": 50}, {"not": {"has": "rope"}}]"#),
        [
            "At each clash, if health is below 50% and you carry no Rope: +1 block.",
            "每次结算时，若生命低于 50%，且没有绳索：格挡 +1。"
        ]
    );
    let cases = [
        (r#"[{"has": "rope"}]"#, "you carry the Rope", "持有绳索"),
        (r#"[{"not": "dark"}]"#, "your torch is lit", "火把未熄"),
        (r#"[{"not": {"not": "dark"}}]"#, "you are in the dark", "身处黑暗"),
        (r#"[{"not": {"at_least": {"of": "morale", "amount": 3}}}]"#, "your Morale is 2 or less", "士气不超过 2"),
        (r#"[{"not": {"at_most": {"of": "morale", "amount": 3}}}]"#, "you have at least 4 Morale", "士气不低于 4"),
        (
            r#"[{"not": {"any_of": ["dark", {"has": "rope"}]}}]"#,
            "your torch is lit and you carry no Rope",
            "火把未熄，且没有绳索",
        ),
        (
            r#"[{"gold_at_least": 5}, {"any_of": ["dark", {"has": "rope"}]}]"#,
            "you have at least 5 gold and (you are in the dark or you carry the Rope)",
            "金币不少于 5，且（身处黑暗，或持有绳索）",
        ),
    ];
    for (conditions, english, chinese) in cases {
        assert_eq!(in_both(&needs(conditions)), [format!("Only if {english}."), format!("条件：{chinese}。")]);
    }
}

#[test]
fn every_condition_has_words_for_its_opposite_and_none_brings_its_own_if() {
    let joints = ["and", "or", "group", "always", "never", "first_round", "at_most"];
    for words in LANGUAGES.map(strings_of) {
        for (key, clause) in &words {
            let Some((kind @ ("condition" | "unless" | "measure" | "none"), name)) = key.split_once('.') else {
                continue;
            };
            assert!(!clause.starts_with('若') && !clause.starts_with("if ") && !clause.starts_with("with "), "`{key}`");
            if kind == "condition" && !joints.contains(&name) {
                assert!(words.get(&format!("unless.{name}")).is_some_and(|opposite| opposite != clause), "`{key}`");
            }
        }
    }
}

#[test]
fn a_sentence_has_its_capital_and_says_nothing_twice() {
    let content = shipped();
    let [flurry, _] = in_both(&id::<rules::content::Move>("flurry").about(&content).lines[0]);
    assert!(flurry.starts_with("Strikes 3 blows (each"), "{flurry}");
    let [oil, _] = in_both(&id::<rules::content::Status>("oil").about(&content).lines[0]);
    assert!(!oil.contains("Oil") && oil.ends_with("and does not stack."), "{oil}");
    let [strike, _] = in_both(&id::<rules::content::Move>("strike").about(&content).lines[0]);
    assert_eq!(strike, "Strikes for 100% of attack.");
}

/// The strings of the rules and the interface, which leaves out stories and what people say.
fn terms(language: &str) -> BTreeMap<String, String> {
    let story = ["event", "mechanism", "remark", "ending", "memory", "opening", "lore", "folk", "merchant", "site"];
    let is_story = |key: &str| key.ends_with(".flavour") || story.contains(&key.split('.').next().unwrap());
    let words = strings_of(language);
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

/// The words of a result: each part of a score, each mark, each kind of killer, and the line to share.
fn results(content: &Content) -> Vec<About> {
    let record = Record { bosses: 4, score: 310, sharp_digs: 31, cuts: 12, best_blow: 2480, ..Record::default() };
    let score = Score::of(content, &record, 3);
    let mut all = Vec::from_iter(wording::score_parts(score.unwrap(), &record, 3).into_iter().map(|part| part.0));
    all.extend(wording::marks(Marks { aided: true, repeat: true, first_try: true }));
    let (enemy, hazard) = (*content.enemies.keys().next().unwrap(), *content.hazards.keys().next().unwrap());
    let harms = [Harm::Move(id("flurry")), Harm::Stir(hazard), Harm::Backlash, Harm::Status(id("oil")), Harm::Other];
    all.extend(harms.map(|by| wording::killer(Killer { enemy, by, damage: 14 })));
    let plain = Marks::default();
    for (kind, seed, ending, level, abyss, challenge, marks) in [
        (Kind::Fresh, "moss", EndReason::Died, 3, 3, None, Marks { aided: true, ..plain }),
        (Kind::Fresh, "moss", EndReason::Conquered, 7, 0, None, plain),
        (Kind::Daily, "2027-01-05", EndReason::WalkedOut, 2, 0, None, Marks { first_try: true, ..plain }),
        (Kind::Seeded, "moss", EndReason::Abandoned, 1, 0, None, Marks { repeat: true, ..plain }),
        (Kind::Seeded, "moss", EndReason::Conquered, 4, 0, Some(id("one_slip")), plain),
    ] {
        let entry = HistoryEntry {
            number: 12,
            seed: seed.into(),
            kind,
            name: String::new(),
            explorer: content.numbers.explorer,
            abyss,
            assisted: false,
            level,
            ending,
            epilogue: None,
            record,
            score,
            marks,
            is_best: false,
            relics: Vec::new(),
            killer: None,
            challenge,
        };
        let mut about = entry.about(content);
        about.lines.push(wording::result_line(content, &entry));
        all.push(about);
    }
    all
}

/// A few puzzles of each mechanism, with both clues.
fn puzzles(content: &Content) -> Vec<About> {
    let mut all = Vec::new();
    for (mechanism, kind) in content.mechanisms.values().filter_map(|it| Some((it.id, it.puzzle?))) {
        for key in 0..4 {
            let Puzzle { contraption, room_clue, far_clue } = &Puzzle::deal(kind, key);
            let (room_clue, far_clue) = (Some(&room_clue[..]), Some(&far_clue[..]));
            let note = NoteView { mechanism, kind, at: None, room_clue, far_clue, clue_at: None };
            let words = wording::puzzle(&PuzzleView { contraption, note, success: Vec::new(), failure: Vec::new() });
            let mut lines = if key == 0 { vec![words.how, words.commit, words.odds] } else { Vec::new() };
            for clue in wording::clues(&note) {
                lines.extend((key == 0).then_some(clue.source));
                lines.extend(clue.lines.into_iter().map(|(line, _)| line));
            }
            all.push(About { icon: mechanism.key(), name: Text::name(mechanism), lines });
        }
    }
    all
}

/// Every description that the shipped tables come to, and every choice of an event.
fn descriptions() -> Vec<About> {
    let content = &shipped();
    let tempered = content.relics.values().filter(|relic| relic.tempered.is_some());
    let mut all = [
        table(content, &content.explorers),
        table(content, &content.relics),
        tempered.map(|relic| wording::relic_form(content, relic.id, true, false)).collect(),
        table(content, &content.knacks),
        table(content, &content.sites),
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
        table(content, &content.challenges),
        table(content, &content.activities),
        (1..=10).map(|step| wording::abyss_step(content, step)).collect(),
        vec![wording::abyss(content, 10), Unlock::Challenge(id("one_slip")).about(content)],
        results(content),
        puzzles(content),
    ]
    .concat();
    for event in content.events.values() {
        for (number, terms) in (1..).zip(&event.choices) {
            let closed = ChoiceView { label: Label::Numbered(number), terms: terms.clone(), unmet: terms.when.clone() };
            let words = wording::choice(content, Subject::Event(event.id), &closed);
            let lines = words.lines.into_iter().chain(words.obstacle).collect();
            all.push(About { icon: words.title.key.clone(), name: words.title, lines });
        }
    }
    all
}

#[test]
fn every_description_is_whole_in_both_languages() {
    let all = descriptions();
    for words in LANGUAGES.map(strings_of) {
        for line in all.iter().flat_map(|about| &about.lines) {
            let said = wording::render(line, &|key| words.get(key).unwrap_or_else(|| panic!("no `{key}`")).clone());
            let stutters = ["{", "<", "  ", "若若", "，，", "if if", "if with", "：：", "时时"];
            assert!(!stutters.iter().any(|stutter| said.contains(stutter)), "{said}");
            let (signs, is_han) = (Vec::from_iter(said.chars()), |sign: char| ('一'..='鿿').contains(&sign));
            let is_cramped = |[one, next]: [char; 2]| is_han(one) && next.is_ascii_digit();
            assert!(!signs.windows(2).any(|it| is_cramped([it[0], it[1]]) || is_cramped([it[1], it[0]])), "{said}");
            assert!(!said.starts_with(|first: char| first.is_ascii_lowercase()), "{said}");
        }
    }
}

/// `cargo test --test suite print_every_sentence -- --ignored --nocapture`, with `WORDS=zh_CN` for one language.
#[test]
#[ignore = "for a reader"]
fn print_every_sentence() {
    let wanted = |language: &&str| std::env::var("WORDS").ok().is_none_or(|only| only == *language);
    let catalogues = Vec::from_iter(LANGUAGES.into_iter().filter(wanted).map(strings_of));
    let say = |text: &Text| -> Vec<String> {
        let in_one = |words: &BTreeMap<String, String>| {
            wording::render(text, &|key| words.get(key).cloned().unwrap_or(key.into()))
        };
        catalogues.iter().map(in_one).collect()
    };
    for about in descriptions() {
        println!("{} ({})", say(&about.name).join(" / "), about.icon);
        about.lines.iter().flat_map(say).for_each(|line| println!("    {line}"));
    }
}

#[test]
fn a_verb_and_a_target_are_said_once() {
    let talent = |start: &str| {
        let talents =
            format!(r#"[{{"id": "one", "price": 1, "column": 0, "row": 9, "perk": {{"start": [{start}]}}}}]"#);
        in_both(&id::<Talent>("one").about(&pinned_with(&[("talents.json", &talents)])).lines[0])
    };
    let relic = r#"{"gain": {"any": {"of": "relic"}}}"#;
    assert_eq!(
        talent(&format!(r#"{relic}, {relic}, {{"gold": 5}}"#))[0],
        "As an adventure starts, you gain 5 gold and get a relic ×2."
    );
    let status = |id| format!(r#"{{"status": {{"to": "foes", "id": "{id}", "stacks": 1}}}}"#);
    let effects = ["fire", "water", "poison"].map(status).join(", ");
    let relics =
        format!(r#"[{{"id": "one", "price": 1, "hooks": [{{"on": "battle_start", "effects": [{effects}]}}]}}]"#);
    let [english, chinese] = in_both(&id::<Relic>("one").about(&pinned_with(&[("relics.json", &relics)])).lines[0]);
    assert_eq!(english, "As a battle begins: puts 1 Fire, 1 Water and 1 Poison on all enemies.");
    assert_eq!((chinese.matches("所有敌人").count(), chinese.matches('、').count()), (1, 1), "{chinese}");
}

#[test]
fn chinese_parts_clauses_with_a_comma() {
    let [_, chinese] = hook(r#""on": "settlement", "when": ["dark"]"#);
    assert!(chinese.contains("，若") && !chinese.contains('、'), "{chinese}");
}
