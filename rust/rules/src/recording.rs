//! A replay that has been played through once, and can be entered at any step.

use crate::content::{EndReason, Enemy, EnemyRank, Id, Level};
use crate::game::Game;
use crate::protocol::{Action, Event};

/// Steps between snapshots. It doubles whenever there would be more than [`MOST_SNAPSHOTS`].
const FIRST_INTERVAL: usize = 8;
const MOST_SNAPSHOTS: usize = 256;

#[derive(Clone, Default)]
pub struct Recording {
    batches: Vec<Vec<Action>>,
    snapshots: Vec<Game>,
    doublings: u32,
    marks: Vec<Mark>,
}

/// A place on the timeline.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The steps taken before it is on show.
    pub step: usize,
    /// For a battle, the step that ends it, or the last that is recorded. Otherwise the same as `step`.
    pub until: usize,
    pub kind: MarkKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MarkKind {
    Level { number: u32, level: Id<Level> },
    Battle { rank: EnemyRank, enemies: Vec<Id<Enemy>> },
    End(EndReason),
}

impl Recording {
    /// Takes each step as [`crate::replay::play`] shows it, the departure first.
    pub fn note(&mut self, game: &Game, batch: &[Action], events: &[Event]) {
        if !self.snapshots.is_empty() {
            self.batches.push(batch.to_vec());
        }
        let step = self.steps();
        if step.is_multiple_of(self.interval()) {
            self.keep(game);
        }
        let fighting = |mark: &&mut Mark| matches!(mark.kind, MarkKind::Battle { .. });
        let ends_a_battle = events.iter().any(|event| matches!(event, Event::BattleEnded { .. }));
        let goes_on = game.battle().is_some() && !events.contains(&Event::BattleStarted);
        if let Some(battle) = self.marks.last_mut().filter(fighting).filter(|_| goes_on || ends_a_battle) {
            battle.until = step;
        }
        let kinds = events.iter().filter_map(|event| MarkKind::of(game, event));
        self.marks.extend(kinds.map(|kind| Mark { step, until: step, kind }));
    }

    pub fn steps(&self) -> usize {
        self.batches.len()
    }

    /// The batch that is taken after so many steps.
    pub fn batch(&self, step: usize) -> Option<&[Action]> {
        self.batches.get(step).map(Vec::as_slice)
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Whether it reaches the adventure's end.
    pub fn is_whole(&self) -> bool {
        self.marks.last().is_some_and(|mark| matches!(mark.kind, MarkKind::End(_)))
    }

    /// The game after so many steps; `None` past the last.
    pub fn game_at(&self, step: usize) -> Option<Game> {
        let nearest = step / self.interval();
        let mut game = self.snapshots.get(nearest)?.clone();
        for batch in self.batches.get(nearest * self.interval()..step)? {
            game.act(batch).ok()?;
        }
        Some(game)
    }

    fn interval(&self) -> usize {
        FIRST_INTERVAL << self.doublings
    }

    fn keep(&mut self, game: &Game) {
        self.snapshots.push(game.clone());
        if self.snapshots.len() > MOST_SNAPSHOTS {
            self.snapshots = std::mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            self.doublings += 1;
        }
    }
}

impl MarkKind {
    fn of(game: &Game, event: &Event) -> Option<Self> {
        match *event {
            Event::LevelStarted { level } => Some(Self::Level { number: game.journey()?.level_number, level }),
            Event::BattleStarted => {
                let fight = &game.battle()?.1.fight;
                Some(Self::Battle { rank: fight.rank, enemies: fight.enemies.iter().map(|foe| foe.kind).collect() })
            }
            Event::AdventureEnded { ending } => Some(Self::End(ending)),
            _ => None,
        }
    }
}
