//! Words effects and modifiers.

#![warn(clippy::wildcard_enum_match_arm)]

use super::deeds::deed;
use super::{Arg, Text, lists};
use crate::content::*;

/// Who acts, which decides who "self", "foe" and "allies" are to the reader.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Voice {
    Explorer,
    Enemy,
    /// Whoever has a status or a reaction on them.
    Bearer,
}

pub(super) fn modifier(modifier: &Modifier, stacks: i32) -> Text {
    let add = crate::arithmetic::times(modifier.add, stacks);
    let text = Text::variant("quantity", modifier.quantity);
    if matches!(modifier.quantity, Quantity::FloodRewards | Quantity::LoneRewards) {
        let pay = if add < 0 { Text::new("pay.nothing") } else { Text::new("pay.times").with("amount", add + 1) };
        return text.with("pay", pay);
    }
    text.with("add", format!("{add:+}"))
}

/// A sentence for each.
pub(super) fn lasting<'a>(modifiers: impl IntoIterator<Item = &'a Modifier>) -> impl Iterator<Item = Text> {
    modifiers.into_iter().map(|each| Text::new("about.plainly").with("effects", vec![modifier(each, 1)]))
}

/// A status may be on an enemy, whose armour and block grow with the level.
fn status_modifier(each: &Modifier) -> Text {
    if !matches!(each.quantity, Quantity::DamageTaken | Quantity::Block) {
        return modifier(each, 1);
    }
    let signed = Text::new(if each.add < 0 { "amount.less" } else { "amount.more" });
    Text::variant("quantity", each.quantity).with("add", signed.with("amount", Arg::PotentOnEnemies(each.add.abs())))
}

/// An amount of the health of those who are selected.
fn health_of(to: Whom, voice: Voice, amount: i32) -> Arg {
    match (voice, matches!(to, Whom::Foe | Whom::Foes)) {
        (Voice::Explorer, true) | (Voice::Enemy, false) => Arg::Potent(amount),
        (Voice::Explorer, false) | (Voice::Enemy, true) => Arg::Number(amount),
        (Voice::Bearer, _) => Arg::PotentOnEnemies(amount),
    }
}

fn damage_to(to: Whom, voice: Voice, amount: i32) -> Arg {
    let health = health_of(to, voice, amount);
    if health == Arg::Potent(amount) {
        Arg::Damage(amount)
    } else if health == Arg::PotentOnEnemies(amount) {
        Arg::DamageOnEnemies(amount)
    } else {
        health
    }
}

pub(super) fn board_effect(effect: BoardEffect) -> Text {
    let BoardEffect::Cells { select, change } = effect else {
        return Text::variant("board_effect", effect).with("amount", effect.amount());
    };
    Text::variant("cell_change", change).with("cells", selection(select, change))
}

fn selection(select: Selection, change: CellChange) -> Text {
    let Selection { which, area, around, most } = select;
    let how_many = most.map_or(Text::new("selection.all"), |most| Text::new("selection.some").with("amount", most));
    let which = match (which, select.wanted_truth(change)) {
        (CellKind::Any, Some(true)) => CellKind::Hazard,
        (CellKind::Any, Some(false)) => CellKind::Safe,
        _ => which,
    };
    let cells = Text::variant("cell_kind", which).with("amount", how_many);
    let text = Text::variant("area", area).with("cells", cells.clone()).with("anchor", Text::variant("anchor", around));
    match area {
        Area::Board if most.is_none() => cells,
        Area::Board => text,
        Area::Within(amount) | Area::Cross(amount) | Area::Rows(amount) => text.with("amount", amount),
    }
}

/// A percentage as a factor, such as `1.5`.
pub(super) fn factor(percent: i32) -> String {
    format!("{}.{:02}", percent / 100, percent % 100).trim_end_matches('0').trim_end_matches('.').into()
}

fn whom(to: Whom, voice: Voice) -> Text {
    Text::new(match (to, voice) {
        (Whom::AlliesWith(status), _) => return Text::new("whom.side_with").with("status", Text::name(status)),
        (Whom::Foe | Whom::Foes, Voice::Enemy) | (Whom::Actor | Whom::Allies | Whom::HurtAlly, Voice::Explorer) => {
            "whom.you"
        }
        (Whom::Foe, Voice::Explorer) => "whom.target",
        (Whom::Foes, Voice::Explorer) | (Whom::Allies, Voice::Enemy) => "whom.enemies",
        (Whom::Actor, Voice::Enemy) => "whom.itself",
        (Whom::Actor, Voice::Bearer) => "whom.bearer",
        (Whom::Allies, Voice::Bearer) => "whom.side",
        (Whom::Foe | Whom::Foes, Voice::Bearer) => "whom.other_side",
        (Whom::HurtAlly, _) => "whom.most_hurt",
    })
}

pub(super) fn effect(content: &Content, effect: &Effect, voice: Voice) -> Text {
    let text = Text::variant("effect", effect);
    match *effect {
        Effect::Damage { to, amount, pierces } => {
            let text = if pierces { Text::new("effect.pierce") } else { text };
            text.with("whom", whom(to, voice)).with("amount", damage_to(to, voice, amount))
        }
        Effect::Heal { to, amount } => text.with("whom", whom(to, voice)).with("amount", health_of(to, voice, amount)),
        // Beside an enemy, a bare "+2 attack" would be read as the player's.
        Effect::Block(amount) if voice == Voice::Enemy => {
            Text::new("effect.its_block").with("amount", Arg::Potent(amount))
        }
        Effect::Attack(amount) if voice == Voice::Enemy => Text::new("effect.its_attack").with("amount", amount),
        Effect::Block(amount) => text.with("amount", health_of(Whom::Actor, voice, amount)),
        Effect::Blow(amount) | Effect::Attack(amount) | Effect::Gold(amount) => text.with("amount", amount),
        Effect::Status { to, id, stacks } => {
            text.with("whom", whom(to, voice)).with("status", Text::name(id)).with("amount", stacks)
        }
        Effect::Summon(kind) => text.with("enemy", Text::name(kind)),
        Effect::GoFirst if voice != Voice::Explorer => Text::new("effect.enemies_first"),
        Effect::GoFirst | Effect::Flee => text,
        Effect::Board(effect) => board_effect(effect),
        Effect::Multiply(percent) => text.with("factor", factor(percent)),
        Effect::Amplify(amount) => text.with("factor", factor(amount)),
        Effect::Count { lasts, add } => Text::variant("effect.count", lasts).with("amount", add),
        Effect::Reset(_) => text,
        Effect::Deed(done) => text.with("deed", deed(content, done)),
    }
}

/// `key` is `about.status`, which names it, or `about.status_itself`.
pub(super) fn status_text(content: &Content, key: &str, id: Id<Status>) -> Text {
    let status = &content[id];
    let modifiers = status.modifiers.iter().map(status_modifier);
    let ticks =
        status.ticks.iter().map(|tick| Text::new("about.tick").with("effect", effect(content, tick, Voice::Bearer)));
    let is_element = content.reactions.values().any(|reaction| reaction.of.contains(&id));
    let traits =
        [(status.stuns, "about.stuns"), (is_element, "about.element"), (!status.hooks.is_empty(), "about.has_hooks")];
    let traits = traits.into_iter().filter(|&(has, _)| has).map(|(_, key)| Text::new(key));
    let does = linked("about.also", modifiers.chain(ticks).chain(traits));
    let stacks = Text::new(if status.cap > 1 { "about.stacks" } else { "about.no_stacks" }).with("cap", status.cap);
    Text::new(key)
        .with("status", Text::name(id))
        .with("does", vec![does])
        .with("lasts", status.lasts)
        .with("cap", status.cap)
        .with("stacks", stacks)
}

/// What the statuses that these effects name do. Their hooks are left out, since those may name statuses in turn.
pub(super) fn glossary<'a>(content: &'a Content, effects: &'a [Effect]) -> impl Iterator<Item = Text> {
    effects.iter().filter_map(|effect| {
        if let Effect::Status { id, .. } = effect { Some(status_text(content, "about.status", *id)) } else { None }
    })
}

/// A phrase for each effect, but one for a run of blows.
pub(super) fn list(content: &Content, effects: &[Effect], voice: Voice) -> Vec<Text> {
    let share = |each: &Effect| if let Effect::Blow(share) = *each { Some(share) } else { None };
    let phrase = |run: &[Effect]| {
        let shares: Vec<_> = run.iter().filter_map(share).collect();
        let blows = |key| Text::new(key).with("count", crate::arithmetic::amount(run.len()));
        match shares[..] {
            [] | [_] => effect(content, &run[0], voice),
            [first, ..] if shares.iter().all(|&each| each == first) => blows("effect.blows").with("amount", first),
            _ => {
                let shares = shares.iter().map(|&each| Text::new("amount.percent").with("amount", each));
                blows("effect.unlike_blows").with("shares", linked("list.and", shares))
            }
        }
    };
    lists::effects(effects.chunk_by(|one, next| share(one).and(share(next)).is_some()).map(phrase).collect())
}

/// None at all is said to do nothing.
fn linked(link: &str, texts: impl Iterator<Item = Text>) -> Text {
    lists::linked(link, texts).unwrap_or(Text::new("about.inert"))
}

/// A sentence with the key `frame` around the effects, and then their glossary.
pub(super) fn framed(content: &Content, frame: &str, effects: &[Effect], voice: Voice) -> Vec<Text> {
    let sentence = (!effects.is_empty()).then(|| Text::new(frame).with("effects", list(content, effects, voice)));
    sentence.into_iter().chain(glossary(content, effects)).collect()
}
