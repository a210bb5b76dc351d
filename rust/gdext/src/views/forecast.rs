//! The lines of a settlement, foreseen or real.

use godot::prelude::*;
use rules::Game;
use rules::fight::{Blow, Forecast, Line, Outcome, Threat, Who, Wounds};
use rules::wording::{self, Caption, Text};

use super::battle::number;
use super::describer::Describer;
use super::teller::Teller;
use super::tethers::all_tethers;
use super::thing::Thing;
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
        /// The explorer's blow, or what it would be if its turn came.
        blow: Option<Gd<BlowView>>,
        /// Whether the explorer strikes first, once boons, items and reflexes have had their say.
        explorer_first: bool,
        /// All the damage that is aimed at the explorer.
        coming: i32,
        /// What block stops of it.
        blocked: i32,
        /// What gets through, however little health there is.
        loss: i32,
        /// The loss if the costliest unjudged flag is wrong; with none, if one more were placed and wrong.
        wrong_flag_loss: i32,
        /// Each blow that an enemy intends, and each other move that does something.
        threats: Array<Gd<ThreatView>>,
    }
}

record! {
    /// The explorer's blow, and what it is made of.
    BlowView {
        /// With all that has been added.
        attack: i32,
        /// Points of Focus.
        focus: i32,
        /// What they make of the attack: 150 is half as much again.
        focus_percent: i32,
        /// All else, as one percentage.
        multiplier: i32,
        /// The whole.
        damage: i32,
    }
}

record! {
    /// One part of an enemy's intent.
    ThreatView {
        /// The [member FighterView.number] of its enemy.
        enemy: i32,
        /// Its [member TetherView.index]; -1 if it has no tether.
        tether: i32,
        /// What will land, before block; 0 for a move that is no blow.
        damage: i32,
        /// Whether it is a blow, however weak.
        is_blow: bool,
        /// Whether its tether is cut.
        cut: bool,
        /// Whether the enemy's turn never comes.
        forestalled: bool,
        /// The move.
        thing: Option<Gd<Thing>>,
    }
}

record! {
    /// One line of a settlement.
    LineView {
        /// `control`, `shard`, `boon`, `sweep`, `item`, `relic`, `terrain`, `stir`, `backlash`, `strike`, `move`,
        /// `status`, `reaction`, `hook`, `cut`, `find`, `overkill` or `swift`.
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
        /// The explorer's blow as it stands before this line.
        blow_before: Option<Gd<BlowView>>,
        /// The same, after it.
        blow: Option<Gd<BlowView>>,
        /// The [member TetherView.index] of the tether that snaps; otherwise -1.
        tether: i32,
        /// Whether nothing came of it.
        idle: bool,
        /// On the line of a perfect sweep, the step that then multiplies the blow; otherwise `null`.
        sequel: Option<Gd<LineView>>,
    }
}

record! {
    /// One thing that a line of a settlement does.
    OutcomeView {
        /// `hurt`, `healed`, `block`, `attack`, `status`, `gold`, `summoned`, `board`, `first`, `fled`,
        /// `multiplied`, `cut` or `score`.
        kind: GString,
        /// The [member FighterView.number] of whoever it happens to.
        who: i32,
        /// Health lost or regained, or the block, attack, gold, stacks, percentage, tether or score.
        amount: i32,
        /// For `hurt`, the damage past block, however little health there was.
        whole: i32,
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
        let forecast = game.forecast()?;
        let enemies = game.battle_view()?.fight.enemies.iter().map(|foe| foe.kind).collect();
        let mut teller = Teller::new(game.content(), enemies, &forecast.lines);
        Some(Gd::from_object(Self {
            lines: forecast.lines.iter().map(|line| teller.tell(line)).collect(),
            wrong_flag_loss: game.forecast_with_a_wrong_flag()?.wounds().loss,
            ..Self::figures(game, &forecast)?
        }))
    }

    /// All but the lines and the cost of a wrong flag.
    pub(super) fn figures(game: &Game, forecast: &Forecast) -> Option<Self> {
        let view = game.view()?;
        let battle = view.battle.as_ref()?;
        let (summary, tone): (Text, _) = wording::verdict(forecast, view.hp);
        let (Wounds { blocked, loss }, tethers) = (forecast.wounds(), all_tethers(battle));
        let threat = |&Threat { enemy, part, damage, cut, forestalled }: &Threat| {
            let tether = tethers.iter().find(|seen| (seen.enemy, seen.tether.part) == (enemy, part));
            let intent = battle.fight.enemies.get(usize::from(enemy)).and_then(|foe| foe.intent);
            Gd::from_object(ThreatView {
                enemy: enemy.into(),
                tether: tether.map_or(-1, |seen| seen.index.into()),
                damage: damage.unwrap_or(0),
                is_blow: damage.is_some(),
                cut,
                forestalled,
                thing: intent.map(|intent| Describer::on_level(game.content(), &view).thing(intent)),
            })
        };
        Some(Self {
            health: forecast.health,
            enemy_health: forecast.enemy_health.iter().copied().collect(),
            verdict: forecast.verdict.map(name_of).unwrap_or_default(),
            summary: say(&summary),
            tone: name_of(tone),
            unjudged_flags: battle.unjudged_flags,
            blow: Some(BlowView::of(forecast.blow)),
            explorer_first: forecast.explorer_first,
            coming: blocked + loss,
            blocked,
            loss,
            threats: forecast.threats.iter().map(threat).collect(),
            ..Self::default()
        })
    }
}

impl BlowView {
    fn of(Blow { attack, focus, focus_percent, multiplier, damage }: Blow) -> Gd<Self> {
        Gd::from_object(Self { attack, focus, focus_percent, multiplier, damage })
    }
}

impl LineView {
    pub(super) fn captioned(caption: Caption, before: Blow, after: Blow) -> Self {
        Self {
            icon: string(caption.icon),
            cause: say(&caption.cause),
            result: say(&caption.result),
            tone: name_of(caption.tone),
            actor: number(Who::Explorer),
            blow_before: Some(BlowView::of(before)),
            blow: Some(BlowView::of(after)),
            tether: -1,
            ..Self::default()
        }
    }

    pub(super) fn with_facts_of(self, line: &Line) -> Self {
        let outcome = |(&outcome, whole)| {
            let whole = if let Outcome::Hurt { lost, .. } = whole { lost } else { 0 };
            Gd::from_object(OutcomeView { whole, ..OutcomeView::of(outcome) })
        };
        Self {
            kind: name_of(line.cause),
            actor: number(line.actor),
            outcomes: line.outcomes.iter().zip(line.whole_outcomes()).map(outcome).collect(),
            tether: if let Some(&Outcome::Cut { tether, .. }) = line.outcomes.first() { tether.into() } else { -1 },
            idle: line.is_idle(),
            ..self
        }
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
            Outcome::Cut { who, tether } => on(who, tether.into()),
            Outcome::Score(score) => on(Who::Explorer, score),
            Outcome::Fled => on(Who::Explorer, 0),
            Outcome::Board(effect) => on(Who::Explorer, effect.amount()),
        }
    }
}
