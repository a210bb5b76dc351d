//! What an artist changes in a sample.

use std::sync::Arc;

use rules::content::{EnemyRank, Entry, Id, Level, Site};
use rules::{Content, Game, Scenario};

/// Ids as they were typed. What is empty stays as the sample has it.
#[derive(Default, PartialEq)]
pub struct Changes {
    pub enemies: Vec<String>,
    pub relics: Vec<String>,
    pub board: String,
    pub level: String,
}

impl Changes {
    /// `plain` is the game that `scenario` gives as it is.
    pub fn start(&self, mut scenario: Scenario, plain: &Game, content: &Arc<Content>) -> Result<Game, String> {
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
