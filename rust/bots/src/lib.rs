//! Players that see only what a player sees, and act only as a player acts.

mod appraise;
mod camp;
mod encounter;
mod first_relics;
mod knowledge;
mod log;
mod master;
mod puzzle;
mod relics;
mod route;
mod route_plan;
mod run;
mod seat;
mod stakes;
mod style;
mod sweeper;
mod trial;
mod wares;
mod weights;

use mines::Rng;
use rules::content::{Activity, Build, Id, Route};
use rules::view::Screen;
use rules::{Action, Game};

use knowledge::LastSolved;
pub use log::{BattleLog, Find, LevelLog, Log, RoundLog, Run};
pub use run::{play, play_on, play_with};
use seat::Seat;
pub use stakes::Stakes;
pub use style::Style;
pub use trial::Trial;
use wares::Shopper;

pub struct Bot {
    style: Style,
    rng: Rng,
    /// The level after whose boss it walks out.
    last_level: Option<u32>,
    /// The build that it drafts towards.
    build: Option<Id<Build>>,
    /// The route that it takes, where it is given the choice.
    route: Option<Id<Route>>,
    /// What it does at every camp.
    favourite: Option<Id<Activity>>,
    solved: LastSolved,
}

impl Bot {
    /// The seed drives the bot's own slips and whims, and tells it nothing about the adventure.
    pub fn new(style: Style, seed: &str) -> Self {
        Self {
            style,
            rng: Rng::stream(seed, "bot"),
            last_level: None,
            build: None,
            route: None,
            favourite: None,
            solved: LastSolved::default(),
        }
    }

    /// The same bot, but it walks out after this level's boss.
    pub fn walking_out(self, last_level: Option<u32>) -> Self {
        Self { last_level, ..self }
    }

    /// The same bot, but it prefers the relics of a build.
    pub fn building(self, build: Option<Id<Build>>) -> Self {
        Self { build, ..self }
    }

    /// The same bot, but it sets out on this route.
    pub fn following(self, route: Option<Id<Route>>) -> Self {
        Self { route, ..self }
    }

    /// The same bot, but it spends one slot of every camp on this.
    pub fn favouring(self, favourite: Option<Id<Activity>>) -> Self {
        Self { favourite, ..self }
    }

    /// The next batch; empty once the adventure has ended.
    pub fn choose(&mut self, game: &Game) -> Vec<Action> {
        let seat = Seat::at(game);
        let Some(view) = seat.view() else { return Vec::new() };
        let action = match view.screen {
            Screen::Ended => None,
            _ if self.style == Style::Random => self.rng.pick(&seat.legal()).copied(),
            Screen::Battle => {
                return view.battle.as_ref().map_or(Vec::new(), |battle| match self.style {
                    Style::Master => sweeper::search(&seat, &view, battle, &mut self.rng, &mut self.solved),
                    style => sweeper::choose(&seat, battle, view.explorer, style, &mut self.rng, &mut self.solved),
                });
            }
            Screen::Map if puzzle::way_back(&view).is_some() => puzzle::way_back(&view),
            Screen::Map if seat.content()[view.biome].map.torch_is_spare => {
                route_plan::travel(&seat, &view, self.style)
            }
            Screen::Map => route::travel(&seat, &view, self.style),
            Screen::Reward => {
                Shopper { seat: &seat, view: &view, style: self.style, build: self.build }.choose(&mut self.rng)
            }
            Screen::Encounter => encounter::choose(&seat, &view, self.route, &mut self.rng),
            Screen::Camp => camp::choose(&seat, &view, self.favourite),
            Screen::Stairs if self.last_level == Some(view.level) => Some(Action::WalkOut),
            Screen::Stairs => Some(Action::PressOn),
        };
        action.map(|action| seat.walk_and(action)).unwrap_or_default()
    }
}
