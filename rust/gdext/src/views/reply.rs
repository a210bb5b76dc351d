//! What an action did.

use godot::prelude::*;
use mines::Position;
use rules::content::{Enemy, Id};
use rules::wording::{self, Describe, Text};
use rules::{Event, Game, Refusal, Reward};

use super::advice::AdviceView;
use super::describer::Describer;
use super::forecast::LineView;
use super::stakes::StakeView;
use super::teller::Teller;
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
        /// `lost` or `fled`; for `chose` and `breached`, `success` or `failure`; for `round_ended`, `board_changed`,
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
        /// For `befell`.
        stakes: Array<Gd<StakeView>>,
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

/// Why an action would be refused; empty if it would not.
pub fn obstacle(checked: Result<(), Refusal>) -> GString {
    checked.err().as_ref().map(reason).unwrap_or_default()
}

impl Reply {
    pub fn refused(refusal: &Refusal) -> Gd<Self> {
        Gd::from_object(Self { code: string(refusal.code()), message: reason(refusal), ..Self::default() })
    }

    pub fn accepted(game: &Game, before: Before, events: &[Event]) -> Gd<Self> {
        let mut rewards = Rewards { describer: Describer::of(game), worded: Vec::new() };
        let lines =
            events.iter().filter_map(|event| if let Event::Settled { line } = event { Some(line) } else { None });
        let mut teller = Teller::new(game.content(), before.enemies.clone(), lines);
        let event = |event| Gd::from_object(GameEvent::of(game, &before, &mut teller, &mut rewards, event));
        Gd::from_object(Self { ok: true, events: events.iter().map(event).collect(), ..Self::default() })
    }
}

/// A collapse gives the same few rewards many times, so each is put into words once.
struct Rewards<'a> {
    describer: Describer<'a>,
    worded: Vec<(Reward, Gd<Thing>)>,
}

impl Rewards<'_> {
    fn thing(&mut self, reward: Reward) -> Gd<Thing> {
        if let Some((_, thing)) = self.worded.iter().find(|(worded, _)| *worded == reward) {
            return thing.clone();
        }
        let thing = self.describer.thing(reward);
        self.worded.push((reward, thing.clone()));
        thing
    }
}

impl GameEvent {
    fn of(game: &Game, before: &Before, teller: &mut Teller, rewards: &mut Rewards, event: &Event) -> Self {
        let (content, describer) = (&**game.content(), rewards.describer);
        let one = |about| array![&describer.about(about)];
        let kind = string(event.kind());
        let bare = Self { kind, cell: NOWHERE, ..Self::default() };
        match *event {
            Event::Walked { ref path } | Event::Travelled { ref path } => Self { cells: vectors(path), ..bare },
            Event::Opened { at, wave, reward } => Self {
                cell: vector(at),
                amount: wave.into(),
                things: reward.into_iter().map(|got| rewards.thing(got)).collect(),
                ..bare
            },
            Event::Cracked { at, wave } => Self { cell: vector(at), amount: wave.into(), ..bare },
            Event::Stirred { at, hazard, .. } => Self { cell: vector(at), things: one(hazard.about(content)), ..bare },
            Event::Flagged { at } | Event::Unflagged { at } | Event::Noted { at } => Self { cell: vector(at), ..bare },
            Event::Judged { at, right } => Self { cell: vector(at), detail: FlagResult::of(right).name(), ..bare },
            Event::Advised { ref advice } => {
                Self { advice: before.position.as_ref().map(|position| AdviceView::of(advice, position)), ..bare }
            }
            Event::ToolUsed { item } | Event::LeftBehind { item } => Self { things: one(item.about(content)), ..bare },
            Event::RelicActed { relic }
            | Event::Banished { relic }
            | Event::Tempered { relic }
            | Event::CurseLifted { relic } => Self { things: one(relic.about(content)), ..bare },
            Event::Took { ware } | Event::Sold { ware } => Self { things: array![&describer.ware(ware)], ..bare },
            Event::BoardChanged { effect, ref cells } => {
                Self { detail: name_of(effect), amount: effect.amount(), cells: vectors(cells), ..bare }
            }
            Event::Swept { flawless, perfect, ref rewards } => Self {
                detail: SweepKind::of(flawless, perfect).name(),
                things: rewards.iter().map(|&reward| describer.thing(reward)).collect(),
                ..bare
            },
            Event::RoundEnded { by, rap_gained } => Self { detail: name_of(by), amount: rap_gained, ..bare },
            Event::Settled { ref line } => Self { line: Some(teller.tell(line)), ..bare },
            Event::BattleEnded { won, fled, ref mines } => {
                Self { detail: BattleResult::of(won, fled).name(), cells: vectors(mines), ..bare }
            }
            Event::EncounterStarted { subject } => Self { detail: name_of(subject), ..bare },
            Event::Chose { choice, succeeded } => {
                Self { amount: choice.into(), detail: ChoiceResult::of(succeeded).name(), ..bare }
            }
            Event::ClueFound { clue } => Self { things: one(clue.about(content)), ..bare },
            Event::ClueNoted { mechanism } => Self { things: one(wording::clue_noted(mechanism)), ..bare },
            Event::PuzzleSolved { .. } | Event::PuzzleFailed { .. } => bare,
            Event::AdventureEnded { ending } => Self { detail: name_of(ending), ..bare },
            Event::Targeted { enemy } => Self { amount: enemy.into(), ..bare },
            Event::RoundStarted { round: amount }
            | Event::GoldGained { gold: amount }
            | Event::TokensPaid { tokens: amount } => Self { amount, ..bare },
            Event::LevelUp { level } => Self { amount: level, things: one(wording::level(content, level)), ..bare },
            Event::Achieved { unlock } => {
                Self { detail: name_of(unlock), things: one(unlock.about(game.profile_content())), ..bare }
            }
            Event::Cut { tether } => Self { amount: tether.into(), ..bare },
            Event::Found { at, reward } | Event::FindLost { at, reward } => {
                Self { cell: vector(at), things: array![&describer.find(reward)], ..bare }
            }
            Event::FocusChanged { by, at } => Self { amount: by, cell: at.map_or(NOWHERE, vector), ..bare },
            Event::Weathered { element, ref cells } => {
                Self { cells: vectors(cells), things: one(wording::weathering(content, element)), ..bare }
            }
            Event::Breached { at, hollow } => {
                Self { cell: vector(at), detail: ChoiceResult::of(hollow).name(), ..bare }
            }
            Event::Befell { ref changes } => {
                Self { stakes: changes.iter().map(|&change| StakeView::of_change(describer, change)).collect(), ..bare }
            }
            Event::Tethered
            | Event::Rerolled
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
