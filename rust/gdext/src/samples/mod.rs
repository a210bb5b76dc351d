//! The situations that scenes run on: those of `data/samples/`, and what an artist changes in one.

mod changes;
mod files;
mod setup;

use godot::prelude::*;
use rules::Game;

use crate::convert::string;
use crate::tables::stack;
use changes::Changes;
use files::{Sample, Samples};

/// The named sample. It logs what is wrong with it or with any file.
pub fn start(name: &str) -> Option<Game> {
    let (game, problems) = set_up(name, &Changes::default());
    problems.iter().for_each(|problem| godot_error!("{problem}"));
    game
}

pub fn names() -> PackedStringArray {
    Samples::read().by_name.keys().map(string).collect()
}

/// The game, if it can be had, and all that is wrong.
fn set_up(name: &str, changes: &Changes) -> (Option<Game>, Vec<String>) {
    let own = stack(&[], &[]);
    let (content, faults) = (own.content.clone(), own.layers.iter().flat_map(|layer| &layer.faults));
    let Samples { mut by_name, mut problems } = Samples::read();
    problems
        .extend(faults.map(|fault| format!("The built-in tables are used, since those on disk have a fault: {fault}")));
    let missing = || Err(format!("There is no sample `{name}` in data/samples/."));
    let game = by_name.remove(name).map_or_else(missing, Ok).and_then(|Sample { file, scenario }| {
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
