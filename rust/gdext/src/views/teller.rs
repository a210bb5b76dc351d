//! Tells the lines of one settlement in order.

use godot::prelude::*;
use rules::content::{Enemy, Id};
use rules::fight::{Blow, Cause, Line, Outcome};
use rules::{Content, wording};

use super::forecast::LineView;
use crate::convert::name_of;

pub(super) struct Teller<'a> {
    content: &'a Content,
    /// By number, with those that have been summoned so far.
    enemies: Vec<Id<Enemy>>,
    /// The rules hold a perfect sweep's multiplier from the start, but the count comes to it at the sweep's line.
    awaits_perfect: bool,
}

impl<'a> Teller<'a> {
    pub fn new<'l>(content: &'a Content, enemies: Vec<Id<Enemy>>, lines: impl IntoIterator<Item = &'l Line>) -> Self {
        let multiplies = content.numbers.perfect_percent > 100;
        Self { content, enemies, awaits_perfect: multiplies && lines.into_iter().any(is_perfect_sweep) }
    }

    pub fn tell(&mut self, line: &Line) -> Gd<LineView> {
        self.enemies.extend(line.outcomes.iter().filter_map(|outcome| match outcome {
            Outcome::Summoned { kind, .. } => Some(*kind),
            _ => None,
        }));
        let (caption, after) = (wording::caption(self.content, line, &self.enemies), self.so_far(line.blow));
        let mut view = LineView::captioned(caption, self.so_far(line.blow_before), after).with_facts_of(line);
        if self.awaits_perfect && is_perfect_sweep(line) {
            self.awaits_perfect = false;
            let step = LineView::captioned(wording::perfect_sweep(self.content), after, line.blow);
            view.sequel = Some(Gd::from_object(LineView { kind: name_of(line.cause), ..step }));
        }
        Gd::from_object(view)
    }

    /// A blow without what has not been told yet.
    fn so_far(&self, blow: Blow) -> Blow {
        if !self.awaits_perfect {
            return blow;
        }
        let without = |whole: i32| (i64::from(whole) * 100 / i64::from(self.content.numbers.perfect_percent)) as i32;
        Blow { multiplier: without(blow.multiplier), damage: without(blow.damage), ..blow }
    }
}

fn is_perfect_sweep(line: &Line) -> bool {
    line.perfect && matches!(line.cause, Cause::Sweep { .. })
}
