//! The side of a game that a player sits at. A bot's thinking gets this, and never the game, whose save would tell all.

use rules::fight::Outlook;
use rules::view::View;
use rules::{Action, Content, Game, WhatIf};

pub(crate) struct Seat<'a>(Table<'a>);

enum Table<'a> {
    Real(&'a Game),
    /// A battle that the bot only imagines.
    Imagined(&'a Content, &'a WhatIf<'a>),
}

impl<'a> Seat<'a> {
    pub fn at(game: &'a Game) -> Self {
        Self(Table::Real(game))
    }

    pub fn imagining(content: &'a Content, battle: &'a WhatIf<'a>) -> Self {
        Self(Table::Imagined(content, battle))
    }

    pub fn content(&self) -> &'a Content {
        match self.0 {
            Table::Real(game) => game.content(),
            Table::Imagined(content, _) => content,
        }
    }

    /// An imagined battle has no adventure around it.
    pub fn view(&self) -> Option<View<'a>> {
        match self.0 {
            Table::Real(game) => game.view(),
            Table::Imagined(..) => None,
        }
    }

    pub fn outlook(&self) -> Option<Outlook> {
        match self.0 {
            Table::Real(game) => game.outlook_so_far(),
            Table::Imagined(_, battle) => battle.outlook_so_far(),
        }
    }

    pub fn legal(&self) -> Vec<Action> {
        match self.0 {
            Table::Real(game) => game.legal(),
            Table::Imagined(_, battle) => battle.legal(),
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        match self.0 {
            Table::Real(game) => game.check(action).is_ok(),
            Table::Imagined(_, battle) => battle.check(action).is_ok(),
        }
    }

    pub fn walk_and(&self, action: Action) -> Vec<Action> {
        match self.0 {
            Table::Real(game) => game.walk_and(action),
            Table::Imagined(_, battle) => battle.walk_and(action),
        }
    }
}
