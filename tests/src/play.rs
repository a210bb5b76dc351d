//! Plays a scene, and reads its outcome.

use mines::Cell;
use rules::fight::{Foe, Line};
use rules::view::{BattleView, CellView, MapView, View};
use rules::wording::tag;
use rules::{Action, Event, Game, Phase, Refusal};

pub fn at(x: u8, y: u8) -> Cell {
    Cell::new(x, y)
}

pub fn dig(x: u8, y: u8) -> Action {
    Action::Dig { at: at(x, y) }
}

pub fn flag(x: u8, y: u8) -> Action {
    Action::Flag { at: at(x, y) }
}

pub fn unflag(x: u8, y: u8) -> Action {
    Action::Unflag { at: at(x, y) }
}

pub fn choose(choice: u8) -> Action {
    Action::Choose { choice }
}

pub fn plan(activity: &str) -> Action {
    Action::Plan { activity: crate::id(activity) }
}

/// Every action walks first, as a click does, and must be accepted.
#[derive(Clone)]
pub struct Play {
    pub game: Game,
    /// Of the last action.
    pub events: Vec<Event>,
}

impl From<Game> for Play {
    fn from(game: Game) -> Self {
        Self { game, events: Vec::new() }
    }
}

impl Play {
    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.events = self.game.act(&self.game.walk_and(action)).unwrap();
        self
    }

    #[track_caller]
    pub fn dig(&mut self, x: u8, y: u8) -> &mut Self {
        self.act(dig(x, y))
    }

    #[track_caller]
    pub fn flag(&mut self, x: u8, y: u8) -> &mut Self {
        self.act(flag(x, y))
    }

    #[track_caller]
    pub fn unflag(&mut self, x: u8, y: u8) -> &mut Self {
        self.act(unflag(x, y))
    }

    #[track_caller]
    pub fn use_item(&mut self, slot: u8) -> &mut Self {
        self.act(Action::Use { slot })
    }

    /// Stops if the digging is not over, and closes the item window.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        if self.battle().phase == Phase::Dig {
            self.act(Action::Stop);
        }
        self.act(Action::Settle)
    }

    /// Why a batch, as it is given, is refused. Nothing may change.
    #[track_caller]
    pub fn refusal(&mut self, batch: &[Action]) -> Refusal {
        let before = self.game.to_save();
        let refusal = self.game.act(batch).unwrap_err();
        assert_eq!(self.game.to_save(), before, "a refusal changed the game");
        refusal
    }

    pub fn view(&self) -> View<'_> {
        self.game.view().unwrap()
    }

    #[track_caller]
    pub fn battle(&self) -> BattleView<'_> {
        self.view().battle.expect("a battle is under way")
    }

    pub fn rows(&self) -> Vec<String> {
        self.battle().rows
    }

    pub fn cell(&self, x: u8, y: u8) -> CellView {
        self.battle().cells[at(x, y)]
    }

    pub fn ap(&self) -> i32 {
        self.battle().ap
    }

    pub fn health(&self) -> i32 {
        self.view().hp
    }

    pub fn gold(&self) -> i32 {
        self.view().explorer.gold
    }

    pub fn torch(&self) -> i32 {
        self.view().torch
    }

    pub fn has_knack(&self, knack: &str) -> bool {
        self.view().explorer.has_knack(crate::id(knack))
    }

    /// The level's map, on any screen.
    pub fn chart(&self) -> MapView {
        self.game.chart().unwrap()
    }

    pub fn bag(&self) -> Vec<String> {
        self.view().explorer.bag.iter().map(|carried| carried.item.to_string()).collect()
    }

    pub fn enemy(&self, number: usize) -> Foe {
        self.battle().fight.enemies[number].clone()
    }

    /// How many of the last action's events are of a kind, named as in JSON.
    pub fn count(&self, kind: &str) -> usize {
        self.events.iter().filter(|event| serde_json::to_value(event).unwrap()["event"] == kind).count()
    }

    /// The lines of the settlement that has just run.
    pub fn lines(&self) -> Vec<Line> {
        let line = |event: &Event| if let Event::Settled { line, .. } = event { Some(line.clone()) } else { None };
        self.events.iter().filter_map(line).collect()
    }

    /// Their causes, such as `shard edge` or `strike`.
    pub fn causes(&self) -> Vec<String> {
        let named = |line: &Line| {
            let kind = tag(line.cause);
            let id = serde_json::to_value(line.cause).unwrap()[&kind].as_str().map(|id| format!(" {id}"));
            kind + &id.unwrap_or_default()
        };
        self.lines().iter().map(named).collect()
    }
}
