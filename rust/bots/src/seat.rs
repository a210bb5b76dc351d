//! The side of a game that a player sits at. A bot's thinking gets this, and never the game, whose save would tell all.

use rules::fight::Outlook;
use rules::view::View;
use rules::{Action, Content, Game};

pub(crate) struct Seat<'a>(&'a Game);

impl<'a> Seat<'a> {
    pub fn at(game: &'a Game) -> Self {
        Self(game)
    }

    pub fn content(&self) -> &'a Content {
        self.0.content()
    }

    pub fn view(&self) -> Option<View<'a>> {
        self.0.view()
    }

    pub fn outlook(&self) -> Option<Outlook> {
        self.0.outlook_so_far()
    }

    pub fn legal(&self) -> Vec<Action> {
        self.0.legal()
    }

    pub fn allows(&self, action: Action) -> bool {
        self.0.check(action).is_ok()
    }

    pub fn walk_and(&self, action: Action) -> Vec<Action> {
        self.0.walk_and(action)
    }
}
