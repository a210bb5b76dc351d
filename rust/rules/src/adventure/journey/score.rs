//! What an adventure keeps for its score and its end screen.

use super::Journey;
use crate::arithmetic::plus;
use crate::content::Content;
use crate::fighters::{Fight, Owner, Who};
use crate::past::{Harm, Killer, Marks, Score};
use crate::protocol::{Cause, Event, Line, Outcome, Verdict};

impl Journey {
    pub fn score(&self, content: &Content) -> Option<Score> {
        Score::of(content, &self.record, self.explorer.heritage.abyss)
    }

    pub fn marks(&self) -> Marks {
        Marks { aided: self.start.marks.aided || self.story.aided, ..self.start.marks }
    }

    /// Notes the best blow of a settlement and, if the explorer died in it, the line that was fatal.
    pub fn note_blows(&mut self, content: &Content, fight: &Fight, verdict: Option<Verdict>, events: &[Event]) {
        let lines =
            events.iter().filter_map(|event| if let Event::Settled { line } = event { Some(line) } else { None });
        for line in lines.filter(|_| content.numbers.scoring.is_some()) {
            if let Cause::Strike { damage, .. } = line.cause {
                self.record.best_blow = self.record.best_blow.max(damage.max(0).unsigned_abs());
            }
            let is_fatal =
                |outcome: &Outcome| matches!(outcome, Outcome::Hurt { who: Who::Explorer, health: ..=0, .. });
            if verdict == Some(Verdict::Died) && self.story.killer.is_none() && line.outcomes.iter().any(is_fatal) {
                self.story.killer = killer(fight, line);
            }
        }
    }
}

fn killer(fight: &Fight, line: &Line) -> Option<Killer> {
    let dealer = if let Who::Enemy(number) = line.actor { number } else { fight.target };
    let by = match line.cause {
        Cause::Move(id) => Harm::Move(id),
        Cause::Stir(id) => Harm::Stir(id),
        Cause::Backlash => Harm::Backlash,
        Cause::Status(id) | Cause::Hook(Owner::Status(id)) => Harm::Status(id),
        _ => Harm::Other,
    };
    let lost = |outcome| if let Outcome::Hurt { who: Who::Explorer, lost, .. } = outcome { lost } else { 0 };
    let damage = line.whole_outcomes().map(lost).fold(0, plus);
    Some(Killer { enemy: fight.enemies.get(usize::from(dealer))?.kind, by, damage })
}
