//! Seeded walks through whole adventures.

use std::mem::discriminant;
use std::sync::Arc;

use bots::{Bot, Style};
use mines::Rng;
use rules::{Action, Content, Event, Game, Options, Profile};
use serde_json::{Value, json};

/// No adventure needs this many batches.
const STEP_LIMIT: usize = 20_000;

pub struct Step<'a> {
    pub before: &'a Game,
    pub batch: &'a [Action],
    pub events: &'a [Event],
    pub after: &'a Game,
}

pub fn begun(content: &Arc<Content>, seed: &str) -> Game {
    let mut game = Game::new(content.clone(), Profile::default());
    game.start(seed, Options::default()).unwrap();
    game
}

/// A legal action. Each kind is as likely as any other, so that moves and notes do not crowd out the rest.
pub fn any_legal(game: &Game, rng: &mut Rng) -> Option<Action> {
    let mut legal = game.legal();
    let mut kinds = Vec::new();
    for kind in legal.iter().map(discriminant) {
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    let kind = *rng.pick(&kinds)?;
    legal.retain(|action| discriminant(action) == kind);
    rng.pick(&legal).copied()
}

/// Plays a game to its end and shows every step to `watch`. The expert leads, so that the walk goes deep, but
/// `whim_percent` of the steps are any legal action.
pub fn wander(mut game: Game, whim_percent: u32, mut watch: impl FnMut(Step)) -> Game {
    let seed = game.view().unwrap().seed.to_owned();
    let (mut bot, mut rng) = (Bot::new(Style::Expert, &seed), Rng::stream(&seed, "whims"));
    for _ in 0..STEP_LIMIT {
        if !game.is_under_way() {
            return game;
        }
        let batch =
            if rng.chance(whim_percent) { Vec::from_iter(any_legal(&game, &mut rng)) } else { bot.choose(&game) };
        let before = game.clone();
        let events = game.act(&batch).unwrap_or_else(|refusal| panic!("seed {seed}: {batch:?}: {refusal}"));
        watch(Step { before: &before, batch: &batch, events: &events, after: &game });
    }
    panic!("the adventure of seed {seed} does not end");
}

/// All that a front end can ask of a game.
pub fn seen(game: &Game) -> Value {
    let unwritten = game.view().and_then(|view| view.battle).map(|battle| (battle.position, battle.approachable));
    json!({
        "view": game.view(),
        "evidence": format!("{unwritten:?}"),
        "legal": game.legal(),
        "forecast": game.forecast(),
        "stuck": game.is_stuck(),
    })
}
