//! What the tests with a long form share.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bots::{Bot, Style};
use mines::Rng;
use rules::content::Fact;
use rules::wording::{self, Describe};
use rules::{Content, Departure, Game, Kind, Profile};

use crate::{any_legal, seen};

/// Whether this is a run of `cargo xtask soak`.
pub fn soaking() -> bool {
    std::env::var_os("SOAK").is_some()
}

/// How many times to try something.
pub fn tries(short: u32, long: u32) -> u32 {
    if soaking() { long } else { short }
}

/// A profile with every rank, talent and Abyss step.
pub fn accomplished(content: &Content) -> Profile {
    let talents = content.talents.keys().copied().collect();
    Profile { talents, experience: u32::MAX, abyss: u8::MAX, ..Profile::default() }
}

/// Plays on for a while, into a new adventure if this one ends, and asks all that a front end would. Whatever is
/// played must save and load again.
pub fn survives(mut game: Game, steps: u32, rng: &mut Rng, change: &str) {
    let played = catch_unwind(AssertUnwindSafe(|| {
        let mut bot = Bot::new(Style::Expert, "survivor");
        seen(&game);
        for _ in 0..steps {
            word_the_screen(&game);
            let Some(whim) = any_legal(&game, rng) else {
                assert!(!game.is_under_way(), "nothing is legal");
                Game::from_save(game.content().clone(), game.to_save().as_bytes())?;
                let kind = Kind::Fresh;
                game.depart(&Departure { seed: rng.below(1000).to_string(), kind, ..Departure::default() }).unwrap();
                continue;
            };
            let batch = if rng.chance(30) { vec![whim] } else { bot.choose(&game) };
            game.act(&batch).or_else(|_| game.act(&[whim])).unwrap();
        }
        Game::from_save(game.content().clone(), game.to_save().as_bytes()).map(drop)
    }));
    assert!(matches!(played, Ok(Ok(()))), "after {change}: {played:?}");
}

/// Wording does sums and looks up ids, so it can fail as the rules can.
fn word_the_screen(game: &Game) {
    let (content, profile) = (&**game.content(), game.profile());
    profile.history.iter().for_each(|entry| drop(entry.about(content)));
    profile.unlocked.iter().for_each(|unlock| drop(unlock.about(content)));
    let Some(view) = game.view() else { return };
    drop((wording::title(content, &view), wording::face(content, &view), wording::epilogue(&view)));
    drop((wording::standing(content, &view), wording::folk(content, &view), wording::report(view.record)));
    if let (Some(battle), Some(forecast)) = (&view.battle, game.forecast()) {
        battle.advice.iter().for_each(|advice| drop(wording::advice(advice, &battle.position)));
        wording::verdict(&forecast, view.hp);
    }
    if let Some(encounter) = &view.encounter {
        wording::encounter(content, encounter, &view.clues);
        encounter.choices.iter().for_each(|choice| drop(wording::choice(content, encounter.subject, choice)));
        encounter.resolution.iter().for_each(|resolution| drop(wording::outcome(content, &resolution.changes)));
    }
    if let Some(camp) = &view.camp {
        camp.activities.iter().for_each(|it| drop(wording::activity(content, it.id, &it.preview)));
        wording::outcome(content, camp.outcome.iter().flatten());
    }
    view.offer.iter().flat_map(|offer| &offer.stock).for_each(|stock| drop(stock.ware.about(content)));
}

/// Words every entry that has a description.
pub fn word_the_tables(content: &Content) {
    macro_rules! each {
        ($($table:ident)*) => { $(content.$table.keys().for_each(|id| drop(id.about(content)));)* };
    }
    each!(explorers moves statuses shards boons items hazards supplies treasures talents achievements recipes);
    Fact::all(content).into_iter().for_each(|fact| drop(fact.about(content)));
    wording::assist(content);
}
