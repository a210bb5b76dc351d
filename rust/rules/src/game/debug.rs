//! What a developer can see and do that a player cannot. Use it only on a game that is never saved.

use mines::Cell;

use super::Game;
use crate::adventure::{Adventure, Stage};
use crate::content::{Content, Effect, Entry, Id, Item, Relic, Status, Whom};
use crate::fighters::{ActiveStatus, Carried, Stats};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConsoleError {
    #[error("the commands are: give ITEM_OR_RELIC, level NUMBER, react ELEMENT ELEMENT")]
    Unknown,
    #[error("the tables have no `{0}`")]
    UnknownId(String),
    #[error("no adventure is under way")]
    NoAdventure,
    #[error("that needs a battle")]
    NoBattle,
    #[error("choose a level below this one, down to {0}")]
    BadLevel(usize),
    #[error("no item puts `{0}` on an enemy")]
    NoItem(Id<Status>),
}

impl Game {
    /// A cell of the board with its hidden parts, as JSON.
    pub fn inspect_cell(&self, at: Cell) -> Option<String> {
        Some(format!("{:#}", crate::save::tile_as_json(self.battle()?.1.board.tiles.get(at)?)))
    }

    /// The random streams in use: the seed, the place that names them, and the state of the one that is saved.
    pub fn inspect_streams(&self) -> Option<String> {
        let journey = self.journey()?;
        let mut lines = vec![format!("seed: {}", journey.seed), format!("streams: {}/…", journey.place_name())];
        if let Some((_, battle)) = self.battle() {
            lines.push(format!("board {}", battle.board_index));
            lines.push(format!("fight: {}", serde_json::to_string(&battle.rng).ok()?));
        }
        lines.push(format!("check value: {}", self.check_value()));
        Some(lines.join("\n"))
    }

    /// Runs a line of the console.
    pub fn command(&mut self, line: &str) -> Result<(), ConsoleError> {
        let (content, adventure) = self.under_way().ok_or(ConsoleError::NoAdventure)?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["give", name] => match content.id::<Relic>(name) {
                Some(relic) => adventure.journey.explorer.gain_relic(content, relic),
                None => adventure.journey.explorer.pack(find(content, name)?),
            },
            ["level", number] => {
                let (here, last) = (adventure.journey.level_number as usize, content.numbers.levels.len());
                let goal = number.parse().ok().filter(|goal| (here + 1..=last).contains(goal));
                (here..goal.ok_or(ConsoleError::BadLevel(last))?)
                    .for_each(|_| adventure.descend(content, &mut Vec::new()));
            }
            ["react", first, second] => react(content, adventure, find(content, first)?, find(content, second)?)?,
            _ => return Err(ConsoleError::Unknown),
        }
        if let Stage::Battle(battle) = &mut adventure.stage {
            battle.stats = Stats::of(content, &adventure.journey.explorer);
        }
        Ok(())
    }
}

fn find<T: Entry>(content: &Content, name: &str) -> Result<Id<T>, ConsoleError> {
    content.id(name).ok_or_else(|| ConsoleError::UnknownId(name.into()))
}

/// Puts one element on the target and chooses an item that brings the other, so the forecast shows them meet.
fn react(
    content: &Content,
    adventure: &mut Adventure,
    first: Id<Status>,
    second: Id<Status>,
) -> Result<(), ConsoleError> {
    let Stage::Battle(battle) = &mut adventure.stage else { return Err(ConsoleError::NoBattle) };
    let brings = |item: &&Item| {
        item.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Status { to: Whom::Foe | Whom::Foes, id, .. } if *id == second))
    };
    let item = content.items.values().find(brings).ok_or(ConsoleError::NoItem(second))?.id;
    let target = &mut battle.fight.enemies[usize::from(battle.fight.target)];
    target.statuses = vec![ActiveStatus { id: first, stacks: 1, left: content[first].lasts }];
    adventure.journey.explorer.bag.push(Carried { item, chosen: true });
    Ok(())
}
