//! The lines of a settlement, foreseen or real.

use godot::prelude::*;
use rules::content::{Enemy, Id};
use rules::fight::{Line, Outcome, Who};
use rules::wording::{self, Text};
use rules::{Content, Game};

use super::battle::number;
use crate::convert::{name_of, say, string};

record! {
    /// What happens if the round ends now. An unjudged flag counts as right, unless the game has shown it wrong.
    ForecastView {
        /// The settlement's lines, in order.
        lines: Array<Gd<LineView>>,
        /// The explorer's health afterwards.
        health: i32,
        /// Each enemy's health afterwards, by its number.
        enemy_health: PackedInt32Array,
        /// `won`, `died`, `fled`, or empty if the battle goes on.
        verdict: GString,
        /// The whole in a few words.
        summary: GString,
        /// The summary's tone; see [member LineView.tone].
        tone: GString,
        /// How many flags it takes to be right.
        unjudged_flags: i32,
    }
}

record! {
    /// One line of a settlement.
    LineView {
        /// `control`, `shard`, `boon`, `sweep`, `item`, `relic`, `terrain`, `stir`, `backlash`, `strike`, `move`,
        /// `status`, `reaction` or `hook`.
        kind: GString,
        /// `kind.id`; its picture is `art/icons/kind/id.svg`.
        icon: GString,
        /// What acts, in words.
        cause: GString,
        /// What comes of it, in words.
        result: GString,
        /// How it bears on the explorer: `plain`, `control`, `gain` or `harm`.
        tone: GString,
        /// The [member FighterView.number] of whoever acts.
        actor: i32,
        /// What comes of it, step by step.
        outcomes: Array<Gd<OutcomeView>>,
    }
}

record! {
    /// One thing that a line of a settlement does.
    OutcomeView {
        /// `hurt`, `healed`, `block`, `attack`, `status`, `gold`, `summoned`, `board`, `first`, `fled` or
        /// `multiplied`.
        kind: GString,
        /// The [member FighterView.number] of whoever it happens to.
        who: i32,
        /// Health lost or regained, or the block, attack, gold, stacks or percentage.
        amount: i32,
        /// For `hurt`, the damage that block stopped.
        blocked: i32,
        /// For `hurt`, `healed` and `summoned`, the health afterwards.
        health: i32,
        /// For `status`, its icon; for `summoned`, the enemy's id.
        subject: GString,
    }
}

impl ForecastView {
    pub fn of(game: &Game) -> Option<Gd<Self>> {
        let (view, forecast) = (game.view()?, game.forecast()?);
        let battle = view.battle.as_ref()?;
        let mut enemies = battle.fight.enemies.iter().map(|foe| foe.kind).collect();
        let (summary, tone): (Text, _) = wording::verdict(&forecast, view.hp);
        Some(Gd::from_object(Self {
            lines: forecast.lines.iter().map(|line| LineView::of(game.content(), line, &mut enemies)).collect(),
            health: forecast.health,
            enemy_health: forecast.enemy_health.iter().copied().collect(),
            verdict: forecast.verdict.map(name_of).unwrap_or_default(),
            summary: say(&summary),
            tone: name_of(tone),
            unjudged_flags: battle.unjudged_flags,
        }))
    }
}

impl LineView {
    /// `enemies` gains those that the line summons.
    pub(super) fn of(content: &Content, line: &Line, enemies: &mut Vec<Id<Enemy>>) -> Gd<Self> {
        enemies.extend(line.outcomes.iter().filter_map(|outcome| match outcome {
            Outcome::Summoned { kind, .. } => Some(*kind),
            _ => None,
        }));
        let caption = wording::caption(content, line, enemies);
        Gd::from_object(Self {
            kind: name_of(line.cause),
            icon: string(caption.icon),
            cause: say(&caption.cause),
            result: say(&caption.result),
            tone: name_of(caption.tone),
            actor: number(line.actor),
            outcomes: line.outcomes.iter().copied().map(OutcomeView::of).map(Gd::from_object).collect(),
        })
    }
}

impl OutcomeView {
    fn of(outcome: Outcome) -> Self {
        let on = |who, amount| Self { kind: name_of(outcome), who: number(who), amount, ..Self::default() };
        match outcome {
            Outcome::Hurt { who, lost, blocked, health } => Self { blocked, health, ..on(who, lost) },
            Outcome::Healed { who, gained, health } => Self { health, ..on(who, gained) },
            Outcome::Block { who, gained } | Outcome::Attack { who, gained } => on(who, gained),
            Outcome::Status { who, id, stacks } => Self { subject: string(id.key()), ..on(who, stacks) },
            Outcome::Gold(gold) => on(Who::Explorer, gold),
            Outcome::Summoned { who, kind, health } => Self { subject: string(kind.as_str()), health, ..on(who, 0) },
            Outcome::Multiplied { who, percent } => on(who, percent),
            Outcome::First { who } => on(who, 0),
            Outcome::Fled => on(Who::Explorer, 0),
            Outcome::Board(effect) => on(Who::Explorer, effect.amount()),
        }
    }
}
