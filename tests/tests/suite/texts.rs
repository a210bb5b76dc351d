//! Everything that a player sees has its words in both languages, and its picture.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use integration::*;
use mines::Terrain;
use rules::content::{Attribute, Deed, Entry, Fact, Id, Quantity};
use rules::view::Figure;
use rules::wording::{self, About, Arg, Describe, Text};
use rules::{Change, Content, Event, Game, Scenario};
use strum::VariantNames;

const LANGUAGES: [&str; 2] = ["en", "zh_CN"];

/// The messages of every `<part>.<language>.po`.
pub fn catalogue(language: &str) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(repository().join("godot_project/locale")).unwrap() {
        let path = file.unwrap().path();
        if !path.to_string_lossy().ends_with(&format!(".{language}.po")) {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let parsed =
            polib::po_file::parse_from_reader(source.as_bytes()).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        // The parser keeps only the last of two entries with one key. The header is an entry too.
        let entries = source.lines().filter(|line| line.starts_with("msgid ")).count();
        assert_eq!(parsed.count() + 1, entries, "{path:?} has a key twice, or no empty line between two entries");
        for message in parsed.messages() {
            let key = message.msgid();
            let earlier = messages.insert(key.to_owned(), message.msgstr().unwrap().to_owned());
            assert!(earlier.is_none(), "{language} has `{key}` twice");
        }
    }
    messages
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

/// Gathers all that is missing, so that one run lists it.
struct Audit {
    catalogues: [BTreeMap<String, String>; 2],
    keys: BTreeSet<String>,
    missing: BTreeSet<String>,
}

impl Audit {
    fn new() -> Self {
        Self { catalogues: LANGUAGES.map(catalogue), keys: BTreeSet::new(), missing: BTreeSet::new() }
    }

    fn text(&mut self, text: &Text) {
        let given: BTreeSet<_> = text.args.iter().map(|(name, _)| *name).collect();
        self.keys.insert(text.key.clone());
        for (language, catalogue) in LANGUAGES.iter().zip(&self.catalogues) {
            if !catalogue.get(&text.key).is_some_and(|message| placeholders(message).is_subset(&given)) {
                self.missing.insert(format!("{language}: `{}` with {given:?}", text.key));
            }
        }
        for (_, arg) in &text.args {
            match arg {
                Arg::Text(inner) => self.text(inner),
                Arg::List(list) => list.iter().for_each(|inner| self.text(inner)),
                _ => {}
            }
        }
    }

    fn icon(&mut self, icon: &str) {
        if !is_pictured(&format!("icons/{}", icon.replace('.', "/"))) {
            self.missing.insert(format!("the picture {icon}"));
        }
    }

    fn about(&mut self, about: About) {
        self.icon(&about.icon);
        about.lines.iter().chain([&about.name]).for_each(|text| self.text(text));
    }

    fn stakes(&mut self, groups: impl IntoIterator<Item = wording::Stakes>) {
        for group in groups {
            group.caption.iter().for_each(|text| self.text(text));
            for stake in group.stakes {
                self.icon(&stake.icon);
                self.text(&stake.label);
            }
        }
    }

    fn changes(&mut self, content: &Content, changes: &[Change]) {
        self.text(&wording::outcome(content, changes));
        let stakes = changes.iter().map(|&change| wording::Stake::of_change(content, change)).collect();
        self.stakes([wording::Stakes { caption: None, stakes }]);
    }

    fn table<T: Entry>(&mut self, table: &BTreeMap<Id<T>, T>)
    where
        Id<T>: Describe,
    {
        table.keys().for_each(|id| self.about(id.about(&shipped())));
    }

    fn creatures<T: Entry>(&mut self, table: &BTreeMap<Id<T>, T>) {
        for &id in table.keys() {
            self.text(&Text::name(id));
            let has_scene = repository().join(format!("godot_project/art/creatures/{id}/{id}.tscn")).is_file();
            if !(has_scene || is_pictured(&format!("creatures/{id}")) || is_pictured(&format!("creatures/{id}/{id}"))) {
                self.missing.insert(format!("the creature {id}"));
            }
        }
    }

    /// What is on show after these events.
    fn screen(&mut self, game: &Game, events: &[Event]) {
        let (content, view) = (game.content(), game.view().unwrap());
        view.offer.iter().flat_map(|offer| &offer.stock).for_each(|stock| self.about(stock.ware.about(content)));
        view.clues.iter().for_each(|clue| self.about(clue.about(content)));
        self.stakes(view.offer.iter().flat_map(|offer| wording::Stakes::paid_by(content, offer)));
        self.stakes(events.iter().filter_map(|event| wording::Stakes::earned_by(content, event)));
        for clue in view.notebook.iter().flat_map(wording::clues) {
            clue.lines.iter().flat_map(|(_, icons)| icons).for_each(|icon| self.icon(icon));
            clue.lines.iter().map(|(text, _)| text).chain([&clue.title, &clue.source]).for_each(|text| self.text(text));
        }
        if view.camp.is_some() || view.epilogue.is_some() {
            let gauges = wording::standing(content, &view).into_iter().chain(wording::folk(content, &view));
            gauges.map(|(about, ..)| about).chain(wording::epilogue(&view)).for_each(|about| self.about(about));
        }
        for activity in view.camp.iter().flat_map(|camp| &camp.activities) {
            self.about(wording::activity(content, activity.id, &activity.preview));
            wording::diary(&[activity.id])
                .iter()
                .chain(&wording::activity_obstacle(activity))
                .for_each(|text| self.text(text));
        }
        if let Some(camp) = &view.camp {
            let shifts = camp.activities.iter().flat_map(|activity| &activity.shifts);
            shifts.for_each(|shift| self.about(shift.figure.about(content)));
            camp.activities.iter().for_each(|activity| self.changes(content, &activity.preview));
        }
        for event in events {
            if let Event::Befell { changes } = event {
                self.changes(content, changes);
            }
        }
        let resolution = view.encounter.as_ref().and_then(|encounter| encounter.resolution);
        resolution.iter().for_each(|resolution| self.changes(content, &resolution.changes));
        self.icon(&wording::face(content, &view));
        if let Some(encounter) = &view.encounter {
            self.about(wording::encounter(content, encounter, &view.clues));
            if let Some(puzzle) = &encounter.puzzle {
                let wording::PuzzleText { how, commit, odds } = wording::puzzle(puzzle);
                let stakes = wording::choice(content, encounter.subject, &puzzle.terms()).lines;
                let slip = encounter.resolution.and_then(|resolution| wording::slip(puzzle, resolution));
                [how, commit, odds].iter().chain(&stakes).chain(&slip).for_each(|text| self.text(text));
            }
            for choice in &encounter.choices {
                let words = wording::choice(content, encounter.subject, choice);
                words.lines.iter().chain(&words.obstacle).chain([&words.title]).for_each(|text| self.text(text));
                self.stakes(wording::Stakes::of_choice(content, choice));
            }
        }
        let settled = events.iter().filter_map(|event| match event {
            Event::Settled { line, .. } => Some(line.clone()),
            _ => None,
        });
        let mut lines: Vec<_> = settled.collect();
        let mut enemies = Vec::new();
        if let (Some(battle), Some(forecast)) = (&view.battle, game.forecast()) {
            enemies.extend(battle.fight.enemies.iter().map(|foe| foe.kind));
            self.text(&wording::verdict(&forecast, view.hp).0);
            lines.extend(forecast.lines);
            battle.advice.iter().for_each(|advice| self.text(&wording::advice(advice, &battle.position)));
            if events.iter().any(|event| matches!(event, Event::BoardDealt { .. })) {
                battle
                    .cells
                    .iter()
                    .filter_map(|(_, cell)| cell.glint)
                    .for_each(|glint| self.about(glint.about(content)));
            }
        }
        for line in lines {
            let caption = wording::caption(content, &line, &enemies);
            self.icon(&caption.icon);
            self.text(&caption.cause);
            self.text(&caption.result);
        }
    }

    fn finish(self, least_keys: usize) {
        assert!(self.missing.is_empty(), "missing: {:#?}", self.missing);
        assert!(self.keys.len() >= least_keys, "only {} keys were met", self.keys.len());
    }
}

#[test]
fn both_languages_have_the_same_keys_and_placeholders() {
    let [english, chinese] = LANGUAGES.map(catalogue);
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
