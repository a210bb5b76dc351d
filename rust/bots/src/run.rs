//! Plays a whole adventure.

use std::sync::Arc;

use rules::{Action, Content, Departure, Game, Options, Profile, Refusal};

use crate::log::Scribe;
use crate::{Bot, Run, Style};

/// Fails only if the seed is refused, or the bot tries something illegal.
pub fn play(content: &Arc<Content>, style: Style, seed: &str) -> Result<Run, Refusal> {
    play_with(content, style, seed, Options::default())
}

pub fn play_with(content: &Arc<Content>, style: Style, seed: &str, options: Options) -> Result<Run, Refusal> {
    play_on(content, style, Profile::default(), &Departure { seed: seed.into(), options, ..Departure::default() })
}

pub fn play_on(content: &Arc<Content>, style: Style, profile: Profile, departure: &Departure) -> Result<Run, Refusal> {
    Bot::new(style, &departure.seed).play(&mut Game::new(content.clone(), profile), departure)
}

impl Bot {
    /// Sets out and plays to the end. The game's profile keeps what the adventure earned.
    pub fn play(mut self, game: &mut Game, departure: &Departure) -> Result<Run, Refusal> {
        let events = game.depart(departure)?;
        let mut scribe = Scribe::default();
        scribe.note(game, &[], &events);
        while game.is_under_way() {
            let batch = self.choose(game);
            match batch.last() {
                Some(Action::Settle) => scribe.weigh(game),
                Some(&action @ (Action::Dig { .. } | Action::Flag { .. } | Action::Stop)) => scribe.watch(game, action),
                _ => {}
            }
            let events = game.act(&batch)?;
            scribe.note(game, &batch, &events);
        }
        scribe.finish(game).ok_or(Refusal::NoAdventure)
    }
}
