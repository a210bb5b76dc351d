//! Lays out a trial's round.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Attempt;
use crate::adventure::Stage;
use crate::battle::Preset;
use crate::battle::board::{Board, TETHER_SIGNS};
use crate::content::{Content, EnemyRank, Id, Trial, TrialFind};
use crate::game::{Game, Scenario, ScenarioError};
use crate::protocol::{Refusal, Reward};

impl Game {
    /// An attempt at a trial, whether or not any profile has come so far.
    pub fn of_trial(content: &Content, id: Id<Trial>) -> Result<Self, ScenarioError> {
        let trial = content.trials.get(&id).ok_or_else(|| ScenarioError::UnknownId(id.key()))?;
        let content = &Arc::new(tables_for(content, trial));
        let level = trial.level.min(content.numbers.levels.len() as u32);
        let relics = trial.relics.clone();
        let mut game = Scenario { level, relics, bag: Some(Vec::new()), ..Scenario::default() }.start(content)?;
        let adventure = game.adventure.as_mut().ok_or(Refusal::NoAdventure)?;

        let kinds: Vec<_> = trial.enemies.iter().map(|enemy| enemy.kind).collect();
        let mut fight = adventure.journey.fight(content, EnemyRank::Ordinary, &kinds, false);
        for (foe, set) in fight.enemies.iter_mut().zip(&trial.enemies) {
            foe.health = set.health;
            foe.max_health = set.health;
            foe.attack = set.attack;
        }
        let plan = content[adventure.journey.level].ordinary.board;
        let legend: BTreeMap<_, _> = ('a'..).zip(trial.finds.iter().copied().map(reward)).collect();
        let mut board = Board::drawn(&trial.board, &legend, &content[content[plan].hazards[0].then])?;
        for cell in board.tiles.size().cells() {
            let tile = &mut board.tiles[cell];
            tile.find = tile.reward.is_some() && !tile.is_open();
        }
        let intents: Vec<_> = trial.enemies.iter().map(|enemy| enemy.intent).collect();
        let tethers = TETHER_SIGNS.map(|sign| Board::cells_with_sign(&trial.board, sign));
        let preset = Preset { board: Some(board), intents: &intents, tethers: &tethers, only_drawn_tethers: true };
        adventure.begin_battle(content, fight, plan, preset, &mut Vec::new());
        if let Stage::Battle(battle) = &mut adventure.stage {
            battle.fight.explorer_first = !trial.enemies_first;
        }
        crate::save::check_adventure(content, adventure)?;
        game.attempt = Some(Attempt { trial: id, guesses: Vec::new(), result: None });
        Ok(game)
    }
}

/// With the trial's own figures, and without what only an adventure has a use for: hints, knacks, potency and par.
fn tables_for(content: &Content, trial: &Trial) -> Content {
    let mut content = content.clone();
    content.numbers.ap = trial.ap;
    content.numbers.hints = 0;
    for explorer in content.explorers.values_mut() {
        explorer.health = trial.health;
        explorer.attack = trial.attack;
        explorer.relics.clear();
        explorer.modifiers.clear();
    }
    content.knacks.values_mut().for_each(|knack| knack.when.clear());
    // A mod's own boards may know nothing of tethers and Focus.
    for plan in content.boards.values_mut() {
        plan.tethers = TETHER_SIGNS.len() as u8;
        plan.sharp_focus = plan.sharp_focus.max(1);
    }
    for level in content.levels.values_mut() {
        level.potency = None;
        level.ordinary.par = 0;
    }
    content
}

fn reward(find: TrialFind) -> Reward {
    match find {
        TrialFind::Shard { id, count } => Reward::Shard { id, count },
        TrialFind::Boon { id, count } => Reward::Boon { id, count },
        TrialFind::Focus { count } => Reward::Focus { count },
    }
}
