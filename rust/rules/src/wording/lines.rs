//! Captions for the lines of a settlement or its forecast.

use serde::Serialize;

use super::effects::{board_effect, factor, modifier};
use super::lists::counted;
use super::{About, Text, tag};
use crate::battle::settlement::Forecast;
use crate::content::{Content, Enemy, Id};
use crate::fighters::{Owner, Who};
use crate::protocol::{Cause, Line, Outcome, Verdict};

/// How a line bears on the explorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Control,
    Gain,
    Harm,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// `kind.id`, which names its picture.
    pub icon: String,
    pub cause: Text,
    pub result: Text,
    pub tone: Tone,
}

/// `enemies` are the kinds in the fight, by number, those that this settlement summons included.
pub fn caption(content: &Content, line: &Line, enemies: &[Id<Enemy>]) -> Caption {
    let name = |who| match who {
        Who::Enemy(number) if usize::from(number) < enemies.len() => Text::name(enemies[usize::from(number)]),
        _ => Text::new("whom.you"),
    };
    let by_actor = |what: Text| Text::new("line.by").with("who", name(line.actor)).with("what", what);
    let named = |key: String| (key.clone(), counted(Text::new(key), line.count));
    let (icon, cause) = match line.cause {
        Cause::Control(id) => {
            ("ui.control".into(), counted(Text::new("line.control").with("hazard", Text::name(id)), line.count))
        }
        Cause::Shard(id) => named(id.key()),
        Cause::Boon(id) => named(id.key()),
        Cause::Item(id) => named(id.key()),
        Cause::Relic(id) | Cause::Hook(Owner::Relic(id) | Owner::Tempered(id)) => (id.key(), Text::name(id)),
        Cause::Hook(Owner::Curse(id)) => (id.key(), Text::new("line.curse").with("name", Text::name(id))),
        Cause::Hook(Owner::Talent(id)) => named(id.key()),
        Cause::Hook(Owner::Challenge(id)) => named(id.key()),
        Cause::Hook(Owner::Knack(id)) => named(id.key()),
        Cause::Hook(Owner::Status(id)) => (id.key(), by_actor(counted(Text::name(id), line.count))),
        Cause::Hook(Owner::Enemy(id)) => ("ui.warning".into(), counted(Text::name(id), line.count)),
        Cause::Hook(Owner::Abyss(step)) => ("ui.abyss".into(), super::abyss(content, step).name),
        Cause::Hook(Owner::Assist) => ("ui.assist".into(), Text::new("assist.name")),
        Cause::Terrain(terrain) => named(format!("terrain.{}", tag(terrain))),
        Cause::Status(id) if line.outcomes.is_empty() => (id.key(), by_actor(Text::name(id))),
        Cause::Status(id) => named(id.key()),
        Cause::Reaction(id) => {
            (id.key(), Text::new("line.reaction").with("who", name(line.actor)).with("what", Text::name(id)))
        }
        Cause::Sweep { flawless: true } => ("ui.flawless".into(), Text::new("line.flawless")),
        Cause::Sweep { flawless: false } => ("ui.sweep".into(), Text::new("line.sweep")),
        Cause::Stir(id) => (id.key(), Text::new("line.stir").with("hazard", Text::name(id))),
        Cause::Backlash => ("ui.backlash".into(), Text::new("line.backlash")),
        Cause::Strike { damage, perfect } => (
            "ui.explorer".into(),
            Text::new(if perfect { "line.perfect_strike" } else { "line.strike" }).with("amount", damage),
        ),
        Cause::Move(id) => (id.key(), by_actor(counted(Text::name(id), line.count))),
        Cause::Cut(id) => ("ui.cut".into(), by_actor(Text::name(id))),
        Cause::Find(reward) => {
            let About { icon, name, .. } = super::find(content, reward);
            (icon, name)
        }
        Cause::Overkill => ("ui.overkill".into(), Text::new("line.overkill").with("amount", line.count)),
        Cause::Swift => ("ui.swift".into(), Text::new("line.swift")),
    };
    let mut results: Vec<(Text, i32)> = Vec::new();
    for outcome in merged(line) {
        let result = result(content, outcome, line, &name);
        // A status on several already speaks of them all; two like hits on two like enemies are still two.
        match results.iter_mut().find(|(known, _)| *known == result) {
            Some((_, times)) => *times += i32::from(!matches!(outcome, Outcome::Status { .. })),
            None => results.push((result, 1)),
        }
    }
    let results: Vec<_> = results.into_iter().map(|(result, times)| counted(result, times)).collect();
    let result = if results.is_empty() {
        Text::new("result.nothing")
    } else {
        Text::new("result.list").with("results", results)
    };
    Caption { icon, cause, result, tone: tone(line) }
}

/// For what a perfect sweep makes of the blow, which is no line of its own.
pub fn perfect_sweep(content: &Content) -> Caption {
    Caption {
        icon: "ui.flawless".into(),
        cause: Text::new("line.perfect"),
        result: Text::new("effect.multiply").with("factor", factor(content.numbers.perfect_percent)),
        tone: Tone::Gain,
    }
}

/// Hits in a row on one fighter read as one, and what came to nothing is left out.
fn merged(line: &Line) -> Vec<Outcome> {
    let mut merged: Vec<Outcome> = Vec::new();
    for outcome in line.whole_outcomes().filter(|outcome| !outcome.is_empty()) {
        match (merged.last_mut(), outcome) {
            (
                Some(Outcome::Hurt { who, lost, blocked, health }),
                Outcome::Hurt { who: again, lost: more, blocked: also, health: left },
            ) if *who == again => (*lost, *blocked, *health) = (*lost + more, *blocked + also, left),
            _ => merged.push(outcome),
        }
    }
    merged
}

fn result(content: &Content, outcome: Outcome, line: &Line, name: &dyn Fn(Who) -> Text) -> Text {
    let spell_out = matches!(line.cause, Cause::Control(_));
    let gains = |who, what| {
        Text::new(if who == Who::Explorer { "result.on_you" } else { "result.on" })
            .with("who", name(who))
            .with("what", what)
    };
    let amount = |key: &str, amount: i32| Text::new(key).with("amount", amount);
    match outcome {
        Outcome::Hurt { who: Who::Explorer, lost: 0, blocked, .. } => amount("result.all_blocked", blocked),
        Outcome::Hurt { who: Who::Explorer, lost, blocked: 0, .. } => amount("result.you_hurt", lost),
        Outcome::Hurt { who: Who::Explorer, lost, blocked, .. } => {
            amount("result.you_blocked", lost).with("blocked", blocked)
        }
        Outcome::Hurt { who, lost, health: 0, .. } => amount("result.falls", lost).with("who", name(who)),
        Outcome::Hurt { who, lost, .. } => amount("result.hurt", lost).with("who", name(who)),
        Outcome::Healed { who: Who::Explorer, gained, .. } => amount("result.you_healed", gained),
        Outcome::Healed { who, gained, .. } => amount("result.healed", gained).with("who", name(who)),
        Outcome::Block { who, gained } => gains(who, vec![amount("effect.block", gained)]),
        Outcome::Attack { who, gained } => gains(who, vec![amount("effect.attack", gained)]),
        Outcome::Gold(gained) => amount("effect.gold", gained),
        Outcome::Status { who, id, stacks } => {
            let modifiers: Vec<_> = content[id].modifiers.iter().map(|each| modifier(each, stacks)).collect();
            let spelt = (spell_out || who == Who::Explorer) && !modifiers.is_empty();
            let what = if spelt { modifiers } else { vec![counted(Text::name(id), stacks)] };
            let on_an_enemy = |outcome: &&Outcome| matches!(outcome, Outcome::Status { who: Who::Enemy(_), id: other, .. } if *other == id);
            let is_shared = who != Who::Explorer && line.outcomes.iter().filter(on_an_enemy).count() > 1;
            if is_shared { Text::new("result.on_enemies").with("what", what) } else { gains(who, what) }
        }
        Outcome::Summoned { kind, .. } => Text::new("effect.summon").with("enemy", Text::name(kind)),
        Outcome::Board(effect) => board_effect(effect),
        Outcome::First { who: Who::Explorer } => Text::new("effect.go_first"),
        Outcome::First { .. } => Text::new("effect.enemies_first"),
        Outcome::Cut { .. } => Text::new("result.cut"),
        Outcome::Score(score) => amount("result.score", score),
        Outcome::Fled => Text::new("result.fled"),
        Outcome::Multiplied { percent, .. } => Text::new("effect.multiply").with("factor", factor(percent)),
    }
}

fn tone(line: &Line) -> Tone {
    let wounds = |outcome: &Outcome| matches!(outcome, Outcome::Hurt { who: Who::Explorer, lost: 1.., .. });
    let only_hits = line.outcomes.iter().all(|outcome| matches!(outcome, Outcome::Hurt { .. }));
    match (line.cause, line.actor) {
        _ if line.outcomes.iter().any(wounds) => Tone::Harm,
        (Cause::Control(_) | Cause::Cut(_), _) => Tone::Control,
        (Cause::Reaction(_), Who::Explorer) => Tone::Harm,
        (Cause::Status(_), Who::Explorer) if line.outcomes.is_empty() => Tone::Harm,
        (Cause::Move(_) | Cause::Hook(Owner::Enemy(_) | Owner::Abyss(_) | Owner::Curse(_)), _) if !only_hits => {
            Tone::Harm
        }
        (Cause::Move(_) | Cause::Shard(_) | Cause::Hook(Owner::Enemy(_)), _) => Tone::Plain,
        _ => Tone::Gain,
    }
}

/// The forecast in a few words, for an explorer who has `health` now.
pub fn verdict(forecast: &Forecast, health: i32) -> (Text, Tone) {
    let change = forecast.health - health;
    let (key, tone) = match (forecast.verdict, change) {
        (Some(Verdict::Died), _) => ("verdict.death", Tone::Harm),
        (Some(Verdict::Won), 0..) => ("verdict.victory", Tone::Gain),
        (Some(Verdict::Won), _) => ("verdict.costly_victory", Tone::Gain),
        (Some(Verdict::Fled), 0..) => ("verdict.escape", Tone::Control),
        (Some(Verdict::Fled), _) => ("verdict.costly_escape", Tone::Harm),
        (None, 0) => ("verdict.unhurt", Tone::Control),
        (None, 1..) => ("verdict.healed", Tone::Control),
        (None, _) => ("verdict.hurt", Tone::Harm),
    };
    (Text::new(key).with("amount", change.abs()), tone)
}
