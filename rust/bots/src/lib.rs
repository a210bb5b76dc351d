//! Players that see only what a player sees, and act only as a player acts.

mod appraise;
mod camp;
mod encounter;
mod knowledge;
mod route;
mod run;
mod seat;
mod style;
mod sweeper;

use mines::Rng;
use rules::view::Screen;
use rules::{Action, Game};

pub use run::{BattleLog, Run, play, play_on, play_with};
use seat::Seat;
pub use style::Style;

pub struct Bot {
    style: Style,
    rng: Rng,
}

impl Bot {
    /// The seed drives the bot's own slips and whims, and tells it nothing about the adventure.
    pub fn new(style: Style, seed: &str) -> Self {
        Self { style, rng: Rng::stream(seed, "bot") }
    }

    /// The next batch; empty once the adventure has ended.
    pub fn choose(&mut self, game: &Game) -> Vec<Action> {
        let seat = Seat::at(game);
        let Some(view) = seat.view() else { return Vec::new() };
        let action = match view.screen {
            Screen::Ended => None,
            _ if self.style == Style::Random => self.rng.pick(&seat.legal()).copied(),
            Screen::Battle => sweeper::choose(&seat, &view, self.style, &mut self.rng),
            Screen::Map => route::travel(&seat, &view),
            Screen::Reward => route::take(&seat, &view),
            Screen::Encounter => encounter::choose(&seat, &view),
            Screen::Camp => camp::choose(&seat, &view),
            Screen::Stairs => Some(Action::PressOn),
        };
        action.map(|action| seat.walk_and(action)).unwrap_or_default()
    }
}
