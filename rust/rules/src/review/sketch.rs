//! A battle to try lines on. Those of the search are made from a view alone, and hide no reward.

use mines::{Cell, Rng, Sampler};

use super::Outcome;
use crate::battle::board::{Known, Tile};
use crate::battle::{Battle, Phase, sway_morale};
use crate::content::{Content, Hazard, Id};
use crate::fighters::Explorer;
use crate::game::Game;
use crate::protocol::{Action, Event};
use crate::view::{Glint, View};
use crate::what_if::WhatIf;

#[derive(Clone)]
pub(super) struct Sketch<'c> {
    content: &'c Content,
    pub explorer: Explorer,
    pub battle: Battle,
    /// A dig shows no number and starts no flood, and no relic touches a cell.
    blind: bool,
    has_dug: bool,
}

impl<'c> Sketch<'c> {
    /// On a layout that fits the view. Every hazard whose kind is not on show is of the kind given.
    pub fn new(content: &'c Content, view: &View, layouts: &Sampler, kind: Id<Hazard>, rng: &mut Rng) -> Option<Self> {
        let (explorer, mut battle) = WhatIf::new(content, view, &layouts.sample(rng), rng).ok()?.into_parts();
        battle.board.clear_loot = [None; 2];
        for (at, seen) in view.battle.as_ref()?.cells.iter().filter(|(_, seen)| !seen.face.is_open()) {
            let tile = &mut battle.board.tiles[at];
            let is_shown = tile.find || matches!(seen.glint, Some(Glint::Shard { .. } | Glint::Focus { .. }));
            tile.reward = tile.reward.filter(|_| is_shown);
            tile.hazard = seen.hazard.unwrap_or(kind);
        }
        Some(Self { content, explorer, battle, blind: false, has_dug: false })
    }

    /// The battle itself, with all that it hides.
    pub fn real(game: &'c Game) -> Option<Self> {
        let (explorer, battle) = game.battle().map(|(explorer, battle)| (explorer.clone(), battle.clone()))?;
        Some(Self { content: game.content(), explorer, battle, blind: false, has_dug: false })
    }

    pub fn blinded(mut self) -> Self {
        for at in self.battle.board.tiles.size().cells() {
            let tile = &mut self.battle.board.tiles[at];
            (tile.conjured, tile.webbed) = (false, false);
        }
        Self { blind: true, ..self }
    }

    pub fn is_digging(&self) -> bool {
        self.battle.phase == Phase::Dig
    }

    /// Makes a move of a line, and says whether it cut a tether. `None` if the rules refuse it.
    pub fn take(&mut self, action: Action) -> Option<bool> {
        let Some(at) = cell_of(action) else { return self.act(action) };
        let tile = self.battle.board.tiles[at];
        let is_done = self.battle.tally.sweep.is_some() || !matches!(action, Action::Move { .. }) && tile.is_worked();
        match action {
            // A flood or a relic has got there first.
            _ if is_done && !self.blind => Some(false),
            Action::Dig { .. } if tile.is_whole_ice() => self.act(action).and_then(|_| self.take(action)),
            Action::Dig { .. } if self.blind => self.dig_blindly(at),
            _ => self.act(action),
        }
    }

    /// If the round ended now, with the wounds that the explorer would take however little health is left.
    pub fn outcome(&self) -> (Outcome, i32) {
        let forecast = self.battle.outlook(self.content, &self.explorer).forecast(self.content);
        let enemies = forecast.enemy_health.iter().copied();
        (Outcome::of(&self.battle.fight, forecast.health, enemies, forecast.verdict), forecast.wounds().loss)
    }

    /// Only the first dig can count as sharp: the number that it shows might make the next one easy.
    fn dig_blindly(&mut self, at: Cell) -> Option<bool> {
        let tile = &mut self.battle.board.tiles[at];
        *tile = Tile { number: 1, known: self.has_dug.then_some(Known::Safe).or(tile.known), ..*tile };
        let cuts = self.act(Action::Dig { at })?;
        self.battle.board.tiles[at].number = 0;
        self.has_dug = true;
        Some(cuts)
    }

    fn act(&mut self, action: Action) -> Option<bool> {
        let batch = self.battle.walk_and(self.content, action);
        let (_, events) = self.battle.act_alone(self.content, &mut self.explorer, &batch, self.blind).ok()?;
        sway_morale(self.content, &mut self.explorer, &events);
        Some(events.iter().any(|event| matches!(event, Event::Cut { .. })))
    }
}

/// The cell of a move on the board.
pub fn cell_of(action: Action) -> Option<Cell> {
    match action {
        Action::Dig { at } | Action::Flag { at } | Action::Unflag { at } | Action::Move { at } => Some(at),
        _ => None,
    }
}
