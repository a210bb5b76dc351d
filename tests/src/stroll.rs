//! Gets through an adventure without playing its boards.

use std::sync::{Arc, LazyLock};

use mines::Cell;
use rules::view::Screen;
use rules::{Action, Content, Game, Phase};
use serde_json::json;

use crate::{Play, load_tables, shipped, spelt_out};

/// The shipped tables, with explorers who win every fight at a blow.
pub fn unopposed() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let mut tables = spelt_out(&shipped());
        for explorer in tables.get_mut("explorers.json").unwrap().as_array_mut().unwrap() {
            (explorer["health"], explorer["attack"]) = (json!(999), json!(999));
        }
        for level in tables.get_mut("levels.json").unwrap().as_array_mut().unwrap() {
            level["potency"] = json!(100);
        }
        Arc::new(load_tables(&tables).unwrap())
    });
    CONTENT.clone()
}

/// The plainest way on: straight for the boss, with no dig, no ware, no plan, and the last choice that is open.
pub fn onward(game: &Game) -> Action {
    let view = game.view().unwrap();
    match view.screen {
        Screen::Map => view.map.map(|map| Action::Travel { at: map.way_to(map.boss).unwrap()[0] }).unwrap(),
        Screen::Battle if view.battle.unwrap().phase == Phase::Dig => Action::Stop,
        Screen::Battle => Action::Settle,
        Screen::Encounter => game.legal().into_iter().rfind(|it| matches!(it, Action::Choose { .. })).unwrap(),
        Screen::Reward | Screen::Camp => Action::Leave,
        Screen::Stairs => Action::PressOn,
        Screen::Ended => panic!("the adventure has ended"),
    }
}

impl Play {
    /// Goes [`onward`] to the next screen of a kind, unless it is there.
    #[track_caller]
    pub fn stroll(&mut self, to: Screen) -> &mut Self {
        while self.view().screen != to {
            self.act(onward(&self.game));
        }
        self
    }

    #[track_caller]
    pub fn travel(&mut self, at: Cell) -> &mut Self {
        self.act(Action::Travel { at })
    }

    /// Travels to the first new site that is open and shows as being of a kind.
    #[track_caller]
    pub fn enter(&mut self, kind: &str) -> &mut Self {
        let sites = self.chart().sites;
        let fits =
            |&cell: &Cell| sites[cell].is_some_and(|it| it.open && !it.visited && it.kind == Some(crate::id(kind)));
        self.travel(sites.size().cells().find(fits).expect("such a site is open"))
    }
}
