//! A replay's timeline.

use godot::prelude::*;
use rules::recording::{Mark, MarkKind};
use rules::wording::Text;

use crate::convert::say;
use crate::names::BattleRank;

record! {
    /// The start of a level, a battle, or the end.
    ReplayMark {
        /// The [member Playback.position] at which it is on show.
        step: i64,
        /// That at which a battle is over; otherwise the same.
        until: i64,
        /// The level that starts here, from 1; otherwise 0.
        level: i64,
        /// For a battle, as [member BattleView.rank]; otherwise empty.
        rank: GString,
        /// Whether the adventure ends here.
        is_end: bool,
        /// Whether it ends with the explorer alive.
        is_alive: bool,
        /// The level's name, or those of the enemies.
        title: GString,
    }
}

impl ReplayMark {
    pub fn of(mark: &Mark) -> Gd<Self> {
        let place = Self { step: mark.step as i64, until: mark.until as i64, ..Self::default() };
        Gd::from_object(match &mark.kind {
            &MarkKind::Level { number, level } => {
                Self { level: number.into(), title: say(&Text::name(level)), ..place }
            }
            MarkKind::Battle { rank, enemies } => {
                let names: Vec<_> = enemies.iter().map(|&enemy| Text::name(enemy)).collect();
                let title = say(&Text::new("replay.battle").with("enemies", names));
                Self { rank: BattleRank::of(*rank).name(), title, ..place }
            }
            MarkKind::End(ending) => {
                Self { is_end: true, is_alive: ending.is_alive(), title: say(&Text::new("replay.end")), ..place }
            }
        })
    }
}
