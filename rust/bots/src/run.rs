//! Plays a whole adventure, and keeps its figures.

use std::sync::Arc;

use rules::content::Rank;
use rules::view::Screen;
use rules::{Action, Content, Departure, Ending, Event, Game, Options, Profile, Record, Refusal};

use crate::{Bot, Style};

/// The model of play time, in seconds.
const PAID_ACTION: f64 = 2.5;
const SETTLEMENT: f64 = 8.0;
const MAP_STEP: f64 = 5.0;
const OTHER_SITE: f64 = 20.0;
const CAMP: f64 = 60.0;

#[derive(Clone, Copy, Debug)]
pub struct BattleLog {
    pub level: u32,
    pub rank: Rank,
    pub rounds: u32,
    pub swept: bool,
    /// Net of healing.
    pub health_lost: i32,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// The level on which it ended.
    pub level: u32,
    pub minutes: f64,
    pub record: Record,
    pub battles: Vec<BattleLog>,
}

/// Fails only if the seed is refused, or the bot tries something illegal.
pub fn play(content: &Arc<Content>, style: Style, seed: &str) -> Result<Run, Refusal> {
    play_with(content, style, seed, Options::default())
}

pub fn play_with(content: &Arc<Content>, style: Style, seed: &str, options: Options) -> Result<Run, Refusal> {
    play_on(content, style, Profile::default(), &Departure { seed: seed.into(), options, ..Departure::default() })
}

pub fn play_on(content: &Arc<Content>, style: Style, profile: Profile, departure: &Departure) -> Result<Run, Refusal> {
    let mut game = Game::new(content.clone(), profile);
    game.depart(departure)?;
    let mut bot = Bot::new(style, &departure.seed);
    let (mut seconds, mut battles) = (0.0, Vec::<BattleLog>::new());
    while game.is_under_way() {
        let batch = bot.choose(&game);
        let events = game.act(&batch)?;
        for event in &events {
            note(&game, event, &mut battles, &mut seconds);
        }
        if batch == [Action::PressOn] {
            seconds += CAMP;
        }
        if matches!(batch[..], [Action::Travel { .. }]) && game.view().is_some_and(|view| view.screen == Screen::Reward)
        {
            seconds += OTHER_SITE;
        }
    }
    let view = game.view().ok_or(Refusal::NoAdventure)?;
    let record = *view.record;
    seconds += f64::from(record.paid_actions) * PAID_ACTION + f64::from(record.rounds) * SETTLEMENT;
    Ok(Run {
        ending: view.ending.ok_or(Refusal::NoAdventure)?,
        level: view.level,
        minutes: seconds / 60.0,
        record,
        battles,
    })
}

fn note(game: &Game, event: &Event, battles: &mut Vec<BattleLog>, seconds: &mut f64) {
    match (event, battles.last_mut()) {
        (Event::Travelled { path }, _) => *seconds += path.len() as f64 * MAP_STEP,
        (Event::BattleStarted, _) => battles.extend(game.view().and_then(|view| {
            let rank = view.battle?.fight.rank;
            Some(BattleLog { level: view.level, rank, rounds: 0, swept: false, health_lost: view.hp })
        })),
        (Event::EncounterStarted { .. }, _) => *seconds += OTHER_SITE,
        (Event::RoundStarted { .. }, Some(log)) => log.rounds += 1,
        (Event::Swept { .. }, Some(log)) => log.swept = true,
        (Event::BattleEnded { .. }, Some(log)) => log.health_lost -= game.view().map_or(0, |view| view.hp),
        _ => {}
    }
}
