//! Everything that a player sees has its words in both languages, and its picture.

mod audit;

use std::collections::BTreeSet;

use integration::*;
use mines::Terrain;
use rules::content::{Attribute, Deed, Fact, Id, Quantity};
use rules::view::Figure;
use rules::wording::{self, Describe, Text};
use rules::{Change, Scenario};
use strum::VariantNames;

use audit::{Audit, placeholders};

#[test]
fn both_languages_have_the_same_keys_and_placeholders() {
    let [english, chinese] = LANGUAGES.map(strings_of);
    let alike = |key: &String| match (english.get(key), chinese.get(key)) {
        (Some(one), Some(other)) => !one.is_empty() && !other.is_empty() && placeholders(one) == placeholders(other),
        _ => false,
    };
    let unlike: BTreeSet<_> = english.keys().chain(chinese.keys()).filter(|key| !alike(key)).collect();
    assert!(!english.is_empty() && unlike.is_empty(), "{unlike:#?}");
}

#[test]
fn all_content_has_a_name_a_description_and_a_picture() {
    let (content, mut audit) = (shipped(), Audit::new());
    audit.creatures(&content.explorers);
    audit.creatures(&content.enemies);
    audit.table(&content.moves);
    audit.table(&content.statuses);
    audit.table(&content.shards);
    audit.table(&content.boons);
    audit.table(&content.items);
    audit.table(&content.relics);
    audit.table(&content.hazards);
    audit.table(&content.sites);
    audit.table(&content.reactions);
    audit.table(&content.supplies);
    audit.table(&content.treasures);
    audit.table(&content.talents);
    audit.table(&content.achievements);
    audit.table(&content.materials);
    audit.table(&content.recipes);
    audit.table(&content.knacks);
    for knack in content.knacks.keys() {
        audit.text(&Text::new(format!("{}.flavour", knack.key())));
        audit.changes(&content, &[Change::Grew(Deed::Knack(*knack)), Change::Shed(*knack)]);
    }
    Fact::all(&content).into_iter().filter(|fact| matches!(fact, Fact::Event(_))).chain([Fact::Hollow]).for_each(
        |fact| {
            audit.about(fact.about(&content));
        },
    );
    for remark in content.remarks.values() {
        let speakers = content.explorers.keys().filter(|&&explorer| remark.by == Some(explorer));
        speakers.for_each(|explorer| audit.icon(&format!("face.{explorer}_{}", wording::tag(remark.mood))));
    }
    content.endings.keys().for_each(|&id| audit.about(Fact::Ending(id).about(&content)));
    for section in wording::codex::sections(&content) {
        audit.about(section.about);
        for page in section.topics.iter().map(|topic| topic.page(&content, &rules::Profile::default())) {
            page.kind.iter().chain(&page.note).chain(&page.about.lines).for_each(|text| audit.text(text));
            page.figures.into_iter().map(|(about, _)| about).chain(page.moves).for_each(|about| audit.about(about));
        }
    }
    content.lore.keys().for_each(|&id| audit.about(Fact::Lore(id).about(&content)));
    let spoken = content.remarks.keys().map(Id::key).chain(content.titles.keys().map(Id::key));
    spoken.for_each(|key| audit.text(&Text::new(key).with("name", String::new())));
    for step in 0..=10 {
        [wording::abyss(&content, step), wording::rank(&content, step)]
            .into_iter()
            .for_each(|about| audit.about(about));
    }
    audit.about(wording::assist(&content));
    audit.text(&wording::perfect_sweep(&content).cause);
    let history = Scenario::sample("veteran").unwrap().profile.unwrap().history;
    history.iter().for_each(|entry| audit.about(entry.about(&content)));
    let explorers = content.explorers.keys().map(|id| id.about(&content));
    let creatures = content.enemies.keys().map(|id| id.about(&content)).chain(explorers);
    creatures.flat_map(|about| about.lines).for_each(|text| audit.text(&text));
    content.levels.keys().for_each(|&level| audit.text(&Text::name(level)));
    for terrain in [Terrain::Fog, Terrain::Lava, Terrain::Ice] {
        audit.about(wording::terrain(&content, terrain));
    }
    audit.finish(100);
}

#[test]
fn every_text_met_in_play_exists() {
    let (content, mut audit) = (shipped(), Audit::new());
    let samples = Scenario::samples().into_values().map(|sample| sample.start(&content).unwrap());
    let games = (0..8).map(|seed| begun(&content, &format!("texts/{seed}"))).chain(samples);
    for (game, whim_percent) in games.zip([3, 12, 30].into_iter().cycle()) {
        wander(game, whim_percent, |step| audit.screen(step.after, step.events));
    }
    audit.finish(100);
}

#[test]
fn every_word_of_a_hook_has_its_text() {
    let (content, mut audit) = (crate::hooks::every_word(), Audit::new());
    // A mod brings the names of its own entries.
    audit.catalogues.iter_mut().for_each(|words| drop(words.insert("status.gold_fever".into(), "Gold fever".into())));
    let relics = content.relics.keys().filter(|&&id| !pinned().has(id)).map(|id| id.about(&content));
    let others = [
        id::<rules::content::Status>("gold_fever").about(&content),
        id::<rules::content::Talent>("thick_skin").about(&content),
        id::<rules::content::Enemy>("spiderling").about(&content),
    ];
    for about in relics.chain(others) {
        let said = format!("{:?}", about.lines);
        assert!(
            ["trigger.", "occasion"].iter().any(|key| said.contains(key)),
            "{} does not say when it acts",
            about.icon
        );
        about.lines.iter().for_each(|text| audit.text(text));
    }
    audit.finish(30);
}

#[test]
fn every_encounter_has_its_scene_and_a_result_for_each_way_it_can_go() {
    let mut audit = Audit::new();
    crate::catalogue::every_choice(|before, after| {
        [before, after].into_iter().for_each(|game| audit.screen(game, &[]))
    });
    audit.finish(150);
}

#[test]
fn every_puzzle_has_its_clues_and_its_results_in_words() {
    let (content, mut audit) = (shipped(), Audit::new());
    for (&mechanism, seed) in content.mechanisms.keys().cycle().zip(0..240) {
        let (subject, clues) = (Some(rules::Subject::Mechanism(mechanism)), seed >= 16);
        let scenario =
            Scenario { seed: seed.to_string(), site: Some(id("event")), subject, clues, ..Scenario::default() };
        let game = scenario.start(&content).unwrap();
        audit.screen(&game, &[]);
        audit.about(wording::clue_noted(mechanism));
        let puzzle = game.view().unwrap().encounter.unwrap().puzzle.unwrap();
        for setting in puzzle.fitting().into_iter().chain([puzzle.contraption.answers()[0]]) {
            let mut after = game.clone();
            after.act(&[rules::Action::Answer { setting }]).unwrap();
            audit.screen(&after, &[]);
        }
    }
    audit.finish(100);
}

#[test]
fn every_ending_memory_bond_scene_route_and_figure_has_its_words() {
    let (content, mut audit) = (shipped(), Audit::new());
    let game = Scenario::sample("ending").unwrap().start(&content).unwrap();
    let mut view = game.view().unwrap();
    for &ending in content.endings.keys() {
        view.epilogue = Some(ending);
        wording::ending_pages(&content, &view).iter().for_each(|page| audit.text(page));
    }
    content.memories.keys().for_each(|&memory| audit.text(&wording::memory(&content, &view, memory)));
    for folk in content.folk.values() {
        (1..=folk.scenes).for_each(|bond| audit.about(wording::bond_scene(&content, &view, folk.id, bond)));
        audit.about(Figure::Bond(folk.id).about(&content));
    }
    for &route in content.routes.keys() {
        (1..=4).for_each(|steps| audit.about(wording::route(&content, route, steps)));
    }
    use Quantity::*;
    let quantities = [Attack, MaxHealth, Block, Speed, Ap, FocusPercent].map(Figure::Quantity);
    let others = [Figure::Health, Figure::Gold, Figure::Torch, Figure::Morale, Figure::Fatigue];
    for figure in quantities.into_iter().chain(Attribute::ALL.map(Figure::Attribute)).chain(others) {
        audit.about(figure.about(&content));
    }
    audit.finish(90);
}

#[test]
fn a_number_chooses_between_singular_and_plural() {
    let said = |amount| {
        let text = Text::new("key").with("amount", amount).with("name", "[a|b] {amount}".to_owned());
        wording::render(&text, &|_| "{amount} [cell|cells] [b]{name}{stray}".into())
    };
    assert_eq!([said(1), said(2)], ["1 cell [b][a|b] {amount}{stray}", "2 cells [b][a|b] {amount}{stray}"]);
}

#[test]
fn every_trial_has_its_name_goal_idea_chapter_and_picture() {
    let mut audit = Audit::new();
    for trial in shipped().trials.values() {
        let own = ["", ".goal", ".idea"].map(|part| format!("{}{part}", trial.id.key()));
        own.into_iter().chain([format!("chapter.{}", trial.chapter)]).for_each(|key| audit.text(&Text::new(key)));
        audit.text(&Text::variant("trial_goal", trial.goal));
        audit.icon(&trial.icon.clone().unwrap_or_else(|| trial.id.key()));
    }
    audit.finish(120);
}

#[test]
fn every_refusal_has_its_text() {
    let mut audit = Audit::new();
    for code in rules::Refusal::VARIANTS {
        audit.text(&Text::new(format!("refusal.{code}")));
    }
    audit.finish(20);
}

#[test]
fn every_prompt_has_its_text_and_its_picture() {
    use rules::prompts::{Prompt, WayOut::*};
    let ways = [vec![Win], vec![Risk, SaveUp], vec![Risk, JudgeFlags], vec![BreakThrough, Tool, Refresh]];
    let either = [true, false].into_iter();
    let others = either.flat_map(|can| [Prompt::Overflow { can_use: can }, Prompt::LastCell { can_flag_first: can }]);
    let mut audit = Audit::new();
    for prompt in ways.map(Prompt::Stuck).into_iter().chain(others).chain([Prompt::ChooseItems, Prompt::Clash]) {
        audit.icon(prompt.icon());
        audit.text(&prompt.text().with("flag", String::new()));
    }
    audit.finish(16);
}
