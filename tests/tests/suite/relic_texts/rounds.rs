//! Set rounds, and what one relic changes in them.

use std::collections::BTreeMap;
use std::sync::Arc;

use integration::*;
use rules::content::{Content, Relic, TableFile};
use rules::fight::{Cause, Outcome, Who};
use rules::view::{CellView, Face};
use rules::{Action, Event, Owner, Ware, wording};

/// Each is against two enemies that do nothing, with 100 gold, half health, two items and 12 charges, and ends in a stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Round {
    /// The explorer stands on a 2, beside another.
    Idle,
    /// The round after one in which a hazard was controlled.
    Second,
    /// Two of them.
    Controls,
    /// A 1, a 2, a 3 and a 3, in a line, off the wall.
    Numbers,
    /// So many digs.
    Three,
    /// Five digs.
    Many,
    /// Of three cells, along the wall.
    Collapse,
    /// In fog, at 50% and at 57%.
    Gambles,
    /// Two of them.
    Stirs,
    /// Two sharp digs.
    Sharp,
    /// One dig that takes three numbers to prove.
    Hard,
    /// Two are dug.
    Runes,
    /// Two of three.
    Finds,
    /// The same finds, left lying.
    Unfound,
    /// Two tethers of three.
    Cuts,
    Refresh,
    /// A flawless one.
    Sweep,
    Kill,
    /// Oil and Fire are thrown at a lone enemy.
    Reaction,
    Tool,
    /// The whole board is in fog.
    Fog,
    /// The last round of the second of two battles that are won.
    Wins,
}

const CHARGES: i32 = 12;

/// The shipped relics, or their tempered forms, without their modifiers, on tables that no tuning moves.
pub fn tables(tempered: bool) -> Arc<Content> {
    let mut relics: Vec<Relic> = shipped().relics.values().cloned().collect();
    for relic in &mut relics {
        relic.hooks = relic.hooks_when(tempered).to_vec();
        relic.modifiers.clear();
        relic.echoes.clear();
        relic.curse.iter_mut().for_each(|curse| curse.modifiers.clear());
    }
    let wall = r#"[{"id": "wall", "health": 999, "attack": 1, "speed": 5, "behaviour": {"act": "dawdle"}}]"#;
    let more = [("relics.json", serde_json::to_string(&relics).unwrap()), ("enemies.json", wall.into())];
    with_goals_and(more.map(|(name, text)| TableFile::new(format!("more/{name}"), text)))
}

impl Round {
    fn board(self) -> &'static str {
        match self {
            Self::Numbers => ". . * * * * ?\n@ ? ? ? ? . .\n. . . . . . .",
            Self::Collapse => "@ g g g * g * g * g * g * g\n. . . . . . . . . . . . . .",
            Self::Gambles | Self::Fog => "g~ g~ * * g * g *\n@~ .~ .~ .~ .~ .~ .~ .~",
            Self::Sharp => "* g * g *\ng * g * g\n@ . . . .\n. . . . .\n. . . . .\ng * g * g\n* g * g *",
            Self::Hard => HARD,
            Self::Finds | Self::Unfound => "$g * $g * $g * g *\n@ . . . . . . .",
            Self::Cuts => "g1 * g2 * g3 * g *\n@ . . . . . . .",
            Self::Runes => "gN * g% * g * g *\n@ . . . . . . .",
            Self::Sweep => "@ g *",
            _ => CORRIDOR,
        }
    }

    fn actions(self) -> Vec<Action> {
        match self {
            Self::Idle | Self::Kill | Self::Unfound | Self::Fog => vec![],
            Self::Wins => vec![Action::Stop, Action::Settle],
            Self::Second => vec![flag(1, 0), Action::Stop, Action::Settle],
            Self::Controls => vec![flag(1, 0), flag(3, 0)],
            Self::Numbers => (1..=4).map(|x| dig(x, 1)).collect(),
            Self::Three => (0..3).map(|x| dig(2 * x, 0)).collect(),
            Self::Many => (0..5).map(|x| dig(2 * x, 0)).collect(),
            Self::Collapse | Self::Sweep => vec![dig(1, 0)],
            Self::Gambles => vec![dig(0, 0), dig(1, 0)],
            Self::Stirs => vec![dig(1, 0), dig(9, 2)],
            Self::Sharp => vec![dig(2, 1), dig(2, 5)],
            Self::Hard => vec![dig(HARD_AT.0, HARD_AT.1)],
            Self::Finds | Self::Cuts | Self::Runes => vec![dig(0, 0), dig(2, 0)],
            Self::Refresh => vec![Action::Refresh],
            Self::Reaction => vec![Action::Use { slot: 0 }, Action::Use { slot: 1 }],
            Self::Tool => vec![Action::Use { slot: 0 }],
        }
    }

    fn play(self, content: &Arc<Content>, relics: &[&str]) -> Play {
        let enemies: &[&str] = match self {
            Self::Cuts => &["dummy"; 3],
            Self::Kill => &["midge", "wall"],
            Self::Reaction => &["wall"],
            Self::Wins => &["midge"],
            _ => &["wall"; 2],
        };
        let bag = if matches!(self, Self::Reaction) { ["oil_flask", "fire_flask"] } else { ["talisman", "dart"] };
        let scene = Scene::on(self.board()).tables(content.clone()).against(enemies).relics(relics).bag(&bag);
        let scene = scene.gold(100).health(25).rap(if matches!(self, Self::Refresh) { 8 } else { 0 });
        let mut play = scene.with(|it| it.charges.extend(relics.iter().map(|relic| (id(relic), CHARGES)))).start();
        for action in self.actions() {
            play.game.act(&play.game.walk_and(action)).unwrap_or_else(|why| panic!("{relics:?} in {self:?}: {why}"));
        }
        if self == Self::Wins {
            play.enter("duel");
        }
        play
    }

    /// All that differs from the same round without the relic. `blow` is a factor, and the rest are added.
    pub fn difference(self, content: &Arc<Content>, relic: &str) -> BTreeMap<String, f64> {
        let (mut with, without) = (reading(self.play(content, &[relic])), reading(self.play(content, &[])));
        without.into_iter().for_each(|(what, figure)| *with.entry(what).or_default() -= figure);
        with.retain(|_, figure| *figure != 0.0);
        with.entry("blow".into()).and_modify(|percent| *percent = 1.0 + *percent / 100.0);
        with
    }
}

const HARD: &str = "* g * g * g * g *\n* g g * g g * g *\n@ . . . . . . . .";
const HARD_AT: (u8, u8) = (4, 1);

/// The board before the stop, and then the settlement.
fn reading(mut play: Play) -> BTreeMap<String, f64> {
    let mut figures = BTreeMap::new();
    let mut add = |what: &str, figure: i32| *figures.entry(what.to_owned()).or_default() += f64::from(figure);
    let battle = play.battle();
    let cells = |is: fn(&CellView) -> bool| battle.cells.values().iter().filter(|cell| is(cell)).count() as i32;
    add("open", cells(|cell| cell.face.is_open()));
    add("flags", cells(|cell| cell.face == Face::Flag));
    add("fog", cells(|cell| cell.terrain == mines::Terrain::Fog));
    add("gilded", cells(|cell| cell.glint.is_some()));
    add("hazards", cells(|cell| cell.face == Face::Covered && cell.known == Some(rules::Known::Mine)));
    add("finds", battle.finds.len() as i32);
    add("safe_finds", battle.finds.iter().filter(|find| battle.cells[find.at].known.is_some()).count() as i32);
    [("ap", battle.ap), ("rap", battle.rap), ("wards", battle.wards)]
        .into_iter()
        .for_each(|(what, figure)| add(what, figure));

    let blow = play.game.forecast().unwrap().blow;
    [("attack", blow.attack), ("focus", blow.focus), ("blow", blow.multiplier)]
        .into_iter()
        .for_each(|(what, figure)| add(what, figure));
    let lines = play.settle().lines();
    let own = lines.iter().filter(|line| matches!(line.cause, Cause::Relic(_) | Cause::Hook(Owner::Curse(_))));
    for outcome in own.flat_map(|line| &line.outcomes) {
        match *outcome {
            Outcome::Hurt { who: Who::Explorer, lost, .. } => add("hurt", lost),
            Outcome::Hurt { lost, .. } => add("damage", lost),
            Outcome::Healed { gained, .. } => add("heal", gained),
            Outcome::Block { gained, .. } => add("block", gained),
            Outcome::Gold(gold) => add("gold", gold),
            Outcome::Status { id, stacks, .. } => add(id.as_str(), stacks),
            Outcome::Board(effect) => add(&format!("next_{}", wording::tag(effect)), effect.amount()),
            _ => {}
        }
    }
    if play.count("battle_ended") > 0 {
        let paid = |event: &Event| if let Event::Took { ware: Ware::Gold(gold) } = *event { gold } else { 0 };
        [("torch", play.torch()), ("max_health", play.view().max_hp), ("purse", play.events.iter().map(paid).sum())]
            .into_iter()
            .for_each(|(what, figure)| add(what, figure));
    }
    let explorer = play.view().explorer;
    let charges =
        explorer.relics.iter().filter_map(|&relic| wording::relic_charges(play.game.content(), explorer, relic));
    charges.for_each(|charges| add("charges", charges - CHARGES));
    figures
}
