//! Words tethers, and what else sets an enemy's board apart.

use super::conditions::all_of;
use super::effects::{Voice, list};
use super::hooks::hook;
use super::lists::{names, series};
use super::{About, Text};
use crate::battle::Tether;
use crate::content::{Content, Effect, Enemy, Grip, Id, Lies, Move, TetherRule};
use crate::fighters::Fight;

/// How an enemy changes the sweeping, a sentence for each way.
pub fn quirks(content: &Content, enemy: Id<Enemy>) -> Vec<Text> {
    let Enemy { behaviour, reflexes, tethers, hooks, runes, .. } = &content[enemy];
    let spelt = |key: &str, id: Id<Move>| {
        Text::new(key).with("move", Text::name(id)).with("effects", list(content, &content[id].effects, Voice::Enemy))
    };
    let on_board = |&id: &Id<Move>| content[id].effects.iter().any(|effect| matches!(effect, Effect::Board(_)));
    // A later phase comes first in the table, since the first rule that applies is taken.
    let mut lines: Vec<_> = tethers.iter().rev().map(|rule| sentence(content, rule)).collect();
    lines.extend(hooks.iter().map(|each| hook(content, each, Voice::Enemy)));
    lines.extend(runes.iter().map(super::runes::carved));
    for reflex in reflexes {
        lines.push(spelt("about.reflex", reflex.then).with("when", Text::variant("trigger", reflex.on)));
    }
    lines.extend(behaviour.moves().into_iter().filter(on_board).map(|id| spelt("about.move", id)));
    lines
}

fn sentence(content: &Content, rule: &TetherRule) -> Text {
    let kind = if rule.is_lane() { "lane" } else { "tether" };
    let subject = match names("list.either", rule.moves.iter().copied().map(Text::name).collect()) {
        None => Text::new(format!("quirk.{kind}")),
        Some(moves) => Text::new(format!("quirk.{kind}_of")).with("moves", moves),
    };
    let sentence = subject.with("ways", ways(content, rule));
    match rule.when.as_slice() {
        [] => sentence,
        when => Text::new("quirk.when").with("when", all_of(when)).with("then", sentence),
    }
}

fn ways(content: &Content, rule: &TetherRule) -> Text {
    let mut ways = Vec::new();
    match rule.lies {
        Lies::Ahead => {}
        Lies::In(terrain) => ways.push(Text::new("lies.in").with("terrain", Text::variant("terrain", terrain))),
        Lies::Lane(lane) => ways.push(Text::variant("lane", lane)),
        lies => ways.push(Text::variant("lies", lies)),
    }
    if let Some(Grip { cells, needs, .. }) = rule.grips {
        ways.push(Text::variant("grips", needs).with("amount", i32::from(cells)));
    }
    ways.extend(rule.fuse.map(|ap| Text::new("quirk.fuse").with("amount", ap)));
    ways.extend(rule.focus.map(|focus| Text::new("quirk.focus").with("amount", focus)));
    ways.extend(rule.covers.map(|change| Text::new("quirk.covers").with("with", Text::variant("dressing", change))));
    ways.extend(rule.rings.map(|change| Text::new("quirk.rings").with("with", Text::variant("dressing", change))));
    if rule.creeps.is_some() {
        ways.push(Text::new(if rule.lies == Lies::OnFind { "quirk.swallows" } else { "quirk.creeps" }));
    } else if rule.lasts {
        ways.push(Text::new("quirk.lasts"));
    }
    if !rule.cut.is_empty() {
        ways.push(Text::new("quirk.cut").with("effects", list(content, &rule.cut, Voice::Enemy)));
    }
    series("quirk.and", ways).unwrap_or(Text::new("lies.ahead"))
}

/// How to cut it, in a few words.
pub fn demand(content: &Content, fight: &Fight, tether: &Tether) -> Text {
    let rule = tether.rule(content, fight);
    let mut demand = match (rule.lies, rule.grips) {
        _ if tether.spent => return Text::new("demand.spent"),
        (Lies::Lane(_), _) => return Text::new("demand.lane"),
        (_, Some(grip)) if tether.cells.len() > 1 => Text::variant("demand", grip.needs),
        _ => Text::new("demand.cell"),
    };
    if let Some(ap) = tether.fuse.filter(|&ap| ap > 0) {
        demand = Text::new("demand.fuse").with("demand", demand).with("amount", ap);
    }
    if let Some(focus) = rule.focus {
        demand = Text::new("demand.focus").with("demand", demand).with("amount", focus);
    }
    demand
}

/// `index` picks its badge.
pub fn tether(content: &Content, fight: &Fight, tether: &Tether, index: u8) -> About {
    let (foe, rule) = (&fight.enemies[usize::from(tether.enemy)], tether.rule(content, fight));
    let key = if rule.is_lane() { "lane" } else { "tether" };
    let mut lines = vec![Text::new(format!("{key}.text"))];
    if key == "tether" && rule != TetherRule::PLAIN {
        lines.push(Text::new("quirk.this").with("ways", ways(content, rule)));
    }
    let intent = foe.intent.map_or(Text::new("about.nothing"), Text::name);
    let name = Text::new(format!("{key}.name")).with("who", Text::name(foe.kind)).with("move", intent);
    About { icon: format!("ui.tether_{index}"), name, lines }
}
