//! What an action did.

use godot::prelude::*;
use mines::Position;
use rules::content::{Enemy, Id};
use rules::wording::{self, About, Describe, Text};
use rules::{Content, Event, Game, Refusal, Reward};

use super::board::AdviceView;
use super::forecast::LineView;
use super::tethers::found;
use super::thing::Thing;
use crate::convert::{NOWHERE, name_of, say, string, vector, vectors};
use crate::names::{BattleResult, ChoiceResult, FlagResult, SweepKind};

record! {
    /// The answer to an action.
    Reply {
        /// Whether it was taken. If not, nothing has changed.
        ok: bool,
        /// Why not, as a stable name such as `out_of_reach`.
        code: GString,
        /// Why not, for the player.
        message: GString,
        /// What happened, in order: the script for its animation.
        events: Array<Gd<GameEvent>>,
    }
}

record! {
    /// One thing that happened. Members that its kind does not use are empty.
    GameEvent {
        /// A constant of `EventKind`, such as `opened`. The names are those of `dsweep play`.
        kind: GString,
        /// For `judged`, `right` or `wrong`; for `swept`, `plain`, `flawless` or `perfect`; for `battle_ended`, `won`,
        /// `lost` or `fled`; for `chose`, `success` or `failure`; for `round_ended`, `board_changed`,
        /// `encounter_started`, `achieved` and `adventure_ended`, the kind of each.
        detail: GString,
        /// The cell that it happened to; otherwise (-1, -1).
        cell: Vector2i,
        /// The path walked, the cells changed, or for `battle_ended` every mine of the board.
        cells: Array<Vector2i>,
        /// A flood's ring from 0, a tether's index, a change of Focus, or the round, RAP, gold or tokens.
        amount: i32,
        /// The rewards, item, relic, ware, hazard, clue, level or thing achieved.
        things: Array<Gd<Thing>>,
        /// For `settled`.
        line: Option<Gd<LineView>>,
        /// For `advised`.
        advice: Option<Gd<AdviceView>>,
    }
}

/// What putting events into words needs from before the action, which may end the battle.
pub struct Before {
    enemies: Vec<Id<Enemy>>,
    position: Option<Position>,
}

impl Before {
    pub fn of(game: &Game) -> Self {
        let battle = game.battle_view();
        let enemies = battle.iter().flat_map(|battle| &battle.fight.enemies).map(|foe| foe.kind).collect();
        Self { enemies, position: battle.map(|battle| battle.position) }
    }
}

pub fn reason(refusal: &Refusal) -> GString {
    say(&Text::new(format!("refusal.{}", refusal.code())))
}

impl Reply {
    pub fn refused(refusal: &Refusal) -> Gd<Self> {
        Gd::from_object(Self { code: string(refusal.code()), message: reason(refusal), ..Self::default() })
    }

    pub fn accepted(game: &Game, mut before: Before, events: &[Event]) -> Gd<Self> {
        let mut rewards = Rewards::default();
        let event = |event| Gd::from_object(GameEvent::of(game, &mut before, &mut rewards, event));
        Gd::from_object(Self { ok: true, events: events.iter().map(event).collect(), ..Self::default() })
    }
}

/// A collapse gives the same few rewards many times, so each is put into words once.
#[derive(Default)]
struct Rewards(Vec<(Reward, Gd<Thing>)>);

impl Rewards {
    fn thing(&mut self, content: &Content, reward: Reward) -> Gd<Thing> {
        if let Some((_, thing)) = self.0.iter().find(|(worded, _)| *worded == reward) {
            return thing.clone();
        }
        let thing = Thing::of(reward.about(content));
        self.0.push((reward, thing.clone()));
        thing
    }
}

fn things(abouts: impl IntoIterator<Item = About>) -> Array<Gd<Thing>> {
    abouts.into_iter().map(Thing::of).collect()
}

impl GameEvent {
    fn of(game: &Game, before: &mut Before, rewards: &mut Rewards, event: &Event) -> Self {
        let content = &**game.content();
        let kind = string(event.kind());
        let bare = Self { kind, cell: NOWHERE, ..Self::default() };
        match *event {
            Event::Walked { ref path } | Event::Travelled { ref path } => Self { cells: vectors(path), ..bare },
            Event::Opened { at, wave, reward } => Self {
                cell: vector(at),
                amount: wave.into(),
                things: reward.into_iter().map(|got| rewards.thing(content, got)).collect(),
                ..bare
            },
            Event::Cracked { at, wave } => Self { cell: vector(at), amount: wave.into(), ..bare },
            Event::Stirred { at, hazard, .. } => {
                Self { cell: vector(at), things: things([hazard.about(content)]), ..bare }
            }
            Event::Flagged { at } | Event::Unflagged { at } | Event::Noted { at } => Self { cell: vector(at), ..bare },
            Event::Judged { at, right } => Self { cell: vector(at), detail: FlagResult::of(right).name(), ..bare },
            Event::Advised { ref advice } => {
                Self { advice: before.position.as_ref().map(|position| AdviceView::of(advice, position)), ..bare }
            }
            Event::ToolUsed { item } | Event::LeftBehind { item } => {
                Self { things: things([item.about(content)]), ..bare }
            }
            Event::RelicActed { relic } => Self { things: things([relic.about(content)]), ..bare },
            Event::Took { ware } => Self { things: things([ware.about(content)]), ..bare },
            Event::BoardChanged { effect, ref cells } => {
                Self { detail: name_of(effect), amount: effect.amount(), cells: vectors(cells), ..bare }
            }
            Event::Swept { flawless, perfect, ref rewards } => Self {
                detail: SweepKind::of(flawless, perfect).name(),
                things: things(rewards.iter().map(|reward| reward.about(content))),
                ..bare
            },
            Event::RoundEnded { by, rap_gained } => Self { detail: name_of(by), amount: rap_gained, ..bare },
            Event::Settled { ref line } => {
                Self { line: Some(LineView::of(content, line, &mut before.enemies)), ..bare }
            }
            Event::BattleEnded { won, fled, ref mines } => {
                Self { detail: BattleResult::of(won, fled).name(), cells: vectors(mines), ..bare }
            }
            Event::EncounterStarted { subject } => Self { detail: name_of(subject), ..bare },
            Event::Chose { choice, succeeded } => {
                Self { amount: choice.into(), detail: ChoiceResult::of(succeeded).name(), ..bare }
            }
            Event::ClueFound { clue } => Self { things: things([clue.about(content)]), ..bare },
            Event::AdventureEnded { ending } => Self { detail: name_of(ending), ..bare },
            Event::Targeted { enemy } => Self { amount: enemy.into(), ..bare },
            Event::RoundStarted { round: amount }
            | Event::GoldGained { gold: amount }
            | Event::TokensPaid { tokens: amount } => Self { amount, ..bare },
            Event::LevelUp { level } => {
                Self { amount: level, things: things([wording::level(content, level)]), ..bare }
            }
            Event::Achieved { unlock } => {
                Self { detail: name_of(unlock), things: things([unlock.about(game.profile_content())]), ..bare }
            }
            Event::Cut { tether } => Self { amount: tether.into(), ..bare },
            Event::Found { at, reward } | Event::FindLost { at, reward } => {
                Self { cell: vector(at), things: [found(content, reward)].into_iter().collect(), ..bare }
            }
            Event::FocusChanged { by, at } => Self { amount: by, cell: at.map_or(NOWHERE, vector), ..bare },
            Event::Weathered { element, ref cells } => {
                Self { cells: vectors(cells), things: things([wording::weathering(content, element)]), ..bare }
            }
            Event::Tethered
            | Event::CampMade
            | Event::PlanChanged
            | Event::Rested
            | Event::ShadeLaid
            | Event::LevelStarted { .. }
            | Event::BattleStarted
            | Event::BoardDealt { .. }
            | Event::BagChanged => bare,
        }
    }
}
