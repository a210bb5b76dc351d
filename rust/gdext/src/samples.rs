//! The situations that scenes run on: those of `data/samples/`, and what an artist changes in one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use godot::classes::Os;
use godot::prelude::*;
use rules::content::{BoardPlan, Enemy, EnemyRank, Entry, Id, Level, Relic, Site};
use rules::json::read_edited;
use rules::{Content, Game, Scenario};
use serde_json::Value;
use store::SavedGame;

use crate::adventure::Adventure;
use crate::convert::string;
use crate::shared::{Shared, disk_path};
use crate::tables::{own_content, stack};

/// The codex's boards, which lie among the samples.
const DIAGRAMS: &str = "diagrams.json";

/// The named sample. It logs what is wrong with it or with any file.
pub fn start(name: &str) -> Option<Game> {
    let (game, problems) = set_up(name, &Changes::default());
    problems.iter().for_each(|problem| godot_error!("{problem}"));
    game
}

pub fn names() -> PackedStringArray {
    Shelf::read().samples.keys().map(string).collect()
}

/// The game, if it can be had, and all that is wrong.
fn set_up(name: &str, changes: &Changes) -> (Option<Game>, Vec<String>) {
    let own = stack(&[], &[]);
    let (content, faults) = (own.content.clone(), own.layers.iter().flat_map(|layer| &layer.faults));
    let Shelf { mut samples, mut problems } = Shelf::read();
    problems
        .extend(faults.map(|fault| format!("The built-in tables are used, since those on disk have a fault: {fault}")));
    let missing = || Err(format!("There is no sample `{name}` in data/samples/."));
    let game = samples.remove(name).map_or_else(missing, Ok).and_then(|Sample { file, scenario }| {
        let place = |cause| format!("data/samples/{file}, sample `{name}`: {cause}");
        let scenario = scenario.map_err(place)?;
        let plain = scenario.start(&content).map_err(|error| place(error.to_string()))?;
        if *changes == Changes::default() {
            return Ok(plain);
        }
        Ok(changes.start(scenario, &plain, &content).map_err(|problem| problems.push(problem)).unwrap_or(plain))
    });
    (game.map_err(|problem| problems.push(problem)).ok(), problems)
}

struct Sample {
    file: String,
    scenario: Result<Scenario, String>,
}

/// Every sample, and what is wrong with their files.
#[derive(Default)]
struct Shelf {
    samples: BTreeMap<String, Sample>,
    problems: Vec<String>,
}

impl Shelf {
    /// The editor reads the disk, so a new sample needs no rebuild.
    fn read() -> Self {
        let mut shelf = Self::default();
        for path in files() {
            shelf.add_file(&path);
        }
        // One bad comma must not empty every screen.
        if shelf.samples.is_empty() || !shelf.problems.is_empty() {
            for (name, scenario) in Scenario::samples() {
                shelf.samples.entry(name).or_insert(Sample { file: "samples.json".into(), scenario: Ok(scenario) });
            }
        }
        shelf
    }

    fn add_file(&mut self, path: &Path) {
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let text = fs::read_to_string(path).map_err(|error| error.to_string());
        match text.and_then(|text| read_edited::<BTreeMap<String, Value>>(&text)) {
            Err(cause) => self.problems.push(format!("data/samples/{file} cannot be read: {cause}")),
            Ok(entries) => entries.into_iter().for_each(|(name, entry)| self.add(&file, name, &entry)),
        }
    }

    fn add(&mut self, file: &str, name: String, entry: &Value) {
        if let Some(first) = self.samples.get(&name) {
            self.problems.push(format!("The sample `{name}` is in both {} and {file} of data/samples/.", first.file));
        } else {
            self.samples.insert(name, Sample { file: file.into(), scenario: read_edited(&entry.to_string()) });
        }
    }
}

/// None in an export.
fn files() -> Vec<PathBuf> {
    let project = Os::singleton().has_feature("editor").then(|| disk_path(&"res://".into()));
    let folder = project.and_then(|project| fs::read_dir(project.parent()?.join("data/samples")).ok());
    let is_wanted = |name: &str| name.ends_with(".json") && !name.starts_with('.') && name != DIAGRAMS;
    let entries =
        folder.into_iter().flatten().flatten().filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Ids as they were typed. What is empty stays as the sample has it.
#[derive(Default, PartialEq)]
struct Changes {
    enemies: Vec<String>,
    relics: Vec<String>,
    board: String,
    level: String,
}

impl Changes {
    /// `plain` is the game that `scenario` gives as it is.
    fn start(&self, mut scenario: Scenario, plain: &Game, content: &Arc<Content>) -> Result<Game, String> {
        self.change_journey(&mut scenario, content)?;
        self.change_battle(&mut scenario, content)?;
        let screen = |game: &Game| game.view().map(|view| view.screen);
        let try_out = |scenario: &Scenario| match scenario.start(content) {
            Ok(game) if screen(&game) == screen(plain) => Ok(game),
            Ok(_) => Err("With these changes the situation leads to another screen. Choose another.".to_owned()),
            Err(error) => Err(format!("The situation cannot be set up with these changes: {error}.")),
        };
        // The sample's moves were written for what has been replaced.
        try_out(&scenario).or_else(|_| try_out(&Scenario { actions: Vec::new(), ..scenario }))
    }

    fn change_journey(&self, scenario: &mut Scenario, content: &Content) -> Result<(), String> {
        if !self.level.is_empty() {
            let level = find::<Level>(content, &self.level)?;
            let index = content.numbers.levels.iter().position(|&listed| listed == level);
            scenario.level =
                index.ok_or(format!("The level `{level}` is not in `levels` of data/rules.json."))? as u32 + 1;
        }
        if !self.relics.is_empty() {
            scenario.relics = find_all(content, &self.relics)?;
            scenario.tempered.clear();
            scenario.lifted.clear();
            scenario.charges.clear();
        }
        Ok(())
    }

    fn change_battle(&self, scenario: &mut Scenario, content: &Content) -> Result<(), String> {
        if self.enemies.is_empty() && self.board.is_empty() {
            return Ok(());
        }
        let rank = scenario.site.and_then(|site| content[site].fight).filter(|_| !scenario.won);
        let rank = rank.ok_or("Enemies and Board need a situation that is a battle.")?;
        if !self.enemies.is_empty() {
            let most = content.numbers.max_enemies;
            if self.enemies.len() as i64 > most.into() {
                return Err(format!("A battle has at most {most} enemies."));
            }
            scenario.enemies = find_all(content, &self.enemies)?;
            scenario.intents.clear();
            // A boss gets its entrance and its size from the site.
            let highest = scenario.enemies.iter().map(|&enemy| content[enemy].rank).max().filter(|&it| it != rank);
            scenario.site = highest.and_then(|rank| site_of(content, scenario.level, rank)).or(scenario.site);
        }
        if !self.board.is_empty() {
            scenario.plan = Some(find(content, &self.board)?);
            scenario.board.clear();
            // Moves on a board that is dealt would be made blind.
            scenario.actions.clear();
        }
        Ok(())
    }
}

fn site_of(content: &Content, level: u32, rank: EnemyRank) -> Option<Id<Site>> {
    let map = &content.level(level.max(1))?.map;
    [map.guard, map.boss].iter().chain(&map.features).copied().find(|&site| content[site].fight == Some(rank))
}

fn find<T: Entry>(content: &Content, name: &str) -> Result<Id<T>, String> {
    content.id(name).ok_or_else(|| format!("There is no {} `{name}` in data/{}.", T::KIND, T::FILE))
}

fn find_all<T: Entry>(content: &Content, names: &[String]) -> Result<Vec<Id<T>>, String> {
    names.iter().map(|name| find(content, name)).collect()
}

fn ids<T: Entry>(content: &Content) -> PackedStringArray {
    T::table(content).keys().map(|id| string(id.as_str())).collect()
}

/// A sample with other enemies, relics, board or level. What is left empty stays as the sample has it.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct SampleSetup {
    /// One of [method Adventure.sample_names].
    #[var]
    situation: GString,
    /// Ids of [code]data/enemies.json[/code]. The situation must be a battle.
    #[var]
    enemies: PackedStringArray,
    /// Ids of [code]data/relics.json[/code], which the explorer holds.
    #[var]
    relics: PackedStringArray,
    /// An id of [code]data/boards.json[/code]. The situation must be a battle.
    #[var]
    board: GString,
    /// An id of [code]data/levels.json[/code].
    #[var]
    level: GString,
    /// What the latest [method start] found wrong, in English.
    #[var]
    problems: PackedStringArray,
}

#[godot_api]
impl SampleSetup {
    /// A game that never saves. If a change cannot be made it has none of them, and if the situation itself cannot be
    /// set up it is `null`. Nothing is logged: read [member problems].
    #[func]
    fn start(&mut self) -> Option<Gd<Adventure>> {
        let typed = |name: &GString| name.to_string().trim().to_owned();
        let listed = |names: &PackedStringArray| {
            names.as_slice().iter().map(typed).filter(|name| !name.is_empty()).collect::<Vec<_>>()
        };
        let changes = Changes {
            enemies: listed(&self.enemies),
            relics: listed(&self.relics),
            board: typed(&self.board),
            level: typed(&self.level),
        };
        let (game, problems) = set_up(&typed(&self.situation), &changes);
        self.problems = problems.iter().map(string).collect();
        game.map(SavedGame::unsaved).map(Shared::new).map(Adventure::on)
    }

    /// What each of [member situation], [member enemies], [member relics], [member board] and [member level] takes, by
    /// that name.
    #[func]
    fn choices() -> VarDictionary {
        let content = own_content();
        let levels = content.numbers.levels.iter().map(|id| string(id.as_str())).collect();
        let mut choices = VarDictionary::new();
        for (member, values) in [
            ("situation", names()),
            ("enemies", ids::<Enemy>(&content)),
            ("relics", ids::<Relic>(&content)),
            ("board", ids::<BoardPlan>(&content)),
            ("level", levels),
        ] {
            choices.set(&member.to_variant(), &values.to_variant());
        }
        choices
    }
}
