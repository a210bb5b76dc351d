//! Words a review.

use mines::Terrain;

use super::{Comparison, Counts, Finding, Moment, Outcome, ProvenMove};
use crate::protocol::{Action, Advice, Verdict};
use crate::wording::{self, Text};

impl Counts {
    /// Each with its picture. Slips and gambles that never happened are left out.
    pub fn figures(self) -> Vec<(&'static str, Text)> {
        let figures = [
            ("ui.sharp", "sharp_digs", self.sharp_digs),
            ("ui.ambush", "missed_proofs", self.missed_proofs),
            ("ui.gamble", "needless_gambles", self.needless_gambles),
            ("ui.guess_free", "unlucky", self.forced_gambles + self.fair_gambles),
        ];
        let text = |name, count: u32| Text::new(format!("review.count.{name}")).with("amount", count as i32);
        figures.into_iter().filter(|figure| figure.2 > 0).map(|(icon, name, count)| (icon, text(name, count))).collect()
    }
}

impl Moment {
    pub fn icon(&self) -> String {
        match self.finding {
            Finding::Deduction { pattern, .. } => Text::variant("pattern", pattern).key,
            Finding::MissedProof => "ui.ambush".into(),
            Finding::NeedlessGamble { .. } => "ui.gamble".into(),
            Finding::BetterLine { .. } => "ui.dig".into(),
            Finding::WayOut { .. } => "ui.stairs_up".into(),
        }
    }

    pub fn title(&self) -> Text {
        match self.finding {
            Finding::Deduction { pattern, .. } => Text::variant("pattern", pattern),
            Finding::MissedProof => Text::new("review.missed_proof"),
            Finding::NeedlessGamble { .. } => Text::new("review.needless_gamble"),
            Finding::BetterLine { .. } => Text::new("review.better_line"),
            Finding::WayOut { .. } => Text::new("review.way_out"),
        }
    }

    /// A word or two, under the title in a list.
    pub fn caption(&self) -> Text {
        match self.comparison {
            None => match self.gain {
                Some([old, new]) if new.health > old.health => {
                    Text::new("review.caption.saved").with("amount", new.health - old.health)
                }
                Some([old, new]) if new.damage > old.damage => {
                    Text::new("review.caption.damage").with("amount", new.damage - old.damage)
                }
                _ => Text::new("review.caption.sharp"),
            },
            Some(Comparison { played, .. }) if played.is_death() => Text::new("review.caption.fatal"),
            Some(Comparison { played, better }) if better.health == played.health => Text::new("review.caption.win"),
            Some(Comparison { played, better }) => {
                Text::new("review.caption.health").with("amount", better.health - played.health)
            }
        }
    }

    /// What would have changed, or what the deduction was worth.
    pub fn headline(&self) -> Text {
        let Some(Comparison { played, better }) = self.comparison else {
            let nothing_easier = matches!(self.finding, Finding::Deduction { nothing_easier: true, .. });
            return Text::new(match (self.proven.iter().any(|dig| dig.cuts), nothing_easier) {
                (true, _) => "review.headline.cut",
                (false, true) => "review.headline.nothing_easier",
                (false, false) => "review.headline.sharp",
            });
        };
        let key = match () {
            () if played.is_death() => "review.headline.survive",
            () if better.is_win() && !played.is_win() => "review.headline.win",
            () if better.health > self.health || played.health > self.health => "review.headline.heal",
            () if better.health == self.health => "review.headline.unhurt",
            () => "review.headline.lose",
        };
        let text = Text::new(key).with("loss", self.health - better.health).with("lost", self.health - played.health);
        text.with("health", better.health).with("had", played.health)
    }

    /// What the player did, and what there was to do: a sentence each.
    pub fn story(&self) -> Vec<Text> {
        let dug = matches!(self.played[..], [Action::Dig { .. }]);
        let by_verb = |kind: &str| Text::new(format!("review.story.{kind}_{}", if dug { "dig" } else { "control" }));
        match self.finding {
            Finding::Deduction { pattern, reduced, .. } => {
                let rule = Text::new(format!("{}.text", Text::variant("pattern", pattern).key));
                [rule].into_iter().chain(reduced.then(|| Text::new("review.story.reduced"))).collect()
            }
            Finding::MissedProof => vec![by_verb("missed")],
            Finding::NeedlessGamble { percent } => vec![by_verb("gamble").with("percent", i32::from(percent))],
            Finding::BetterLine { spare_ap } | Finding::WayOut { spare_ap, unlucky: false } => {
                vec![self.what_was_played(), self.what_was_there(spare_ap)]
            }
            Finding::WayOut { spare_ap, unlucky: true } => {
                vec![Text::new("review.story.unlucky"), self.what_was_there(spare_ap)]
            }
        }
    }

    /// Its picture and its name.
    pub fn name_of(&self, proven: &ProvenMove) -> (String, Text) {
        let (view, named) = (self.game.battle_view(), |icon: &str, key| (icon.to_owned(), Text::new(key)));
        let is_whole_ice =
            |at| view.as_ref().is_some_and(|it| it.cells[at].terrain == Terrain::Ice && !it.cells[at].cracked);
        match (proven.action, self.game.battle()) {
            (Action::Dig { at }, _) if is_whole_ice(at) => named("ui.dig", "review.move.dig_twice"),
            (Action::Flag { .. }, _) => named("ui.control", "review.move.control"),
            (Action::Move { .. }, _) => named("ui.lane", "review.move.walk"),
            (Action::Target { enemy }, Some((_, battle))) => {
                let name = Text::name(battle.fight.enemies[usize::from(enemy)].kind);
                ("ui.target".into(), Text::new("review.move.target").with("enemy", name))
            }
            (Action::Use { slot }, Some((explorer, _))) => {
                let item = explorer.bag[usize::from(slot)].item;
                (item.key(), Text::name(item))
            }
            _ => named("ui.dig", "review.move.dig"),
        }
    }

    /// Why a move is sure, and what it does: a sentence each.
    pub fn reason_for(&self, proven: &ProvenMove) -> Vec<Text> {
        let reason = match (proven.action, &proven.why) {
            (.., Some(why)) => wording::advice(&Advice::Hint(why.proof.clone()), &why.position),
            (Action::Dig { .. }, None) => Text::new("advice.known_safe"),
            (Action::Flag { .. }, None) => Text::new("advice.known"),
            (Action::Move { .. }, None) => Text::new("review.reason.walk"),
            (Action::Target { .. }, None) => Text::new("review.reason.target"),
            (.., None) => Text::new("review.reason.item").with("item", self.name_of(proven).1),
        };
        let finds = self.game.battle_view().map(|view| view.finds).unwrap_or_default();
        let works = |at| [Action::Dig { at }, Action::Flag { at }].contains(&proven.action);
        let is_control = matches!(proven.action, Action::Flag { .. });
        let effects = [
            (proven.cuts, "review.reason.cuts"),
            (finds.iter().any(|find| works(find.at)), "review.reason.find"),
            (is_control && !proven.cuts && self.is_line(), "review.reason.control"),
        ];
        [reason]
            .into_iter()
            .chain(effects.into_iter().filter(|effect| effect.0).map(|(_, key)| Text::new(key)))
            .collect()
    }

    /// Each under its heading: the round as it was played and the better one, or the forecast before a deduction and
    /// after it.
    pub fn outcomes(&self) -> Vec<(Text, Outcome)> {
        let better = if self.is_line() { "review.outcome.line" } else { "review.outcome.without" };
        let compared = self.comparison.map(|it| [("review.outcome.played", it.played), (better, it.better)]);
        let gained = self.gain.map(|[old, new]| [("review.outcome.before", old), ("review.outcome.after", new)]);
        compared.or(gained).into_iter().flatten().map(|(key, outcome)| (Text::new(key), outcome)).collect()
    }

    /// What the player did in place of the better moves, each with its picture and its name.
    pub fn played_instead(&self) -> Vec<(Action, &'static str, Text)> {
        let named = |&action: &Action| {
            let (icon, key) = match action {
                Action::Dig { .. } => ("ui.dig", "review.move.dig"),
                Action::Flag { .. } => ("ui.control", "review.move.control"),
                Action::Unflag { .. } => ("ui.drop", "review.move.release"),
                Action::Refresh => ("ui.refresh", "review.move.refresh"),
                _ => ("ui.ap_spent", "review.move.stop"),
            };
            (action, icon, Text::new(key))
        };
        // A round that has run out of AP is settled with no choice.
        let chosen = |action: &&Action| **action != Action::Settle || self.played.len() == 1;
        self.played.iter().filter(|_| self.comparison.is_some()).filter(chosen).map(named).collect()
    }

    fn what_was_played(&self) -> Text {
        match self.played[..] {
            [Action::Stop] => Text::new("review.story.stopped").with("amount", self.ap),
            [Action::Refresh] => Text::new("review.story.refreshed"),
            [Action::Settle] => Text::new("review.story.settled"),
            _ => Text::new("review.story.went_on"),
        }
    }

    fn what_was_there(&self, spare_ap: i32) -> Text {
        let digs = self.proven.iter().any(|proven| matches!(proven.action, Action::Dig { .. } | Action::Flag { .. }));
        match (digs, spare_ap) {
            _ if self.proven.is_empty() => Text::new("review.story.stop"),
            (false, _) => Text::new("review.story.no_dig"),
            (true, 0) => Text::new("review.story.line"),
            (true, _) => Text::new("review.story.line_spare").with("amount", spare_ap),
        }
    }
}

impl Outcome {
    /// What becomes of the battle, or else of the enemies.
    pub fn note(self) -> Text {
        match self.verdict {
            Some(Verdict::Died) => Text::new("review.outcome.died"),
            Some(Verdict::Won) => Text::new("review.outcome.won"),
            Some(Verdict::Fled) => Text::new("review.outcome.fled"),
            None => Text::new("review.outcome.damage").with("amount", self.damage),
        }
    }
}
