//! What holds at every step of seeded adventures on the shipped tables.

use bots::{Bot, Style};
use integration::*;
use mines::Rng;
use rules::fight::{Line, Outcome, Who};
use rules::view::Screen;
use rules::{Action, Event, Game, Ware};

/// Adventures from careful to reckless.
fn adventures(name: &str, count: u32, mut watch: impl FnMut(Step)) {
    for (run, whim_percent) in (0..count).zip([3, 15, 40, 100].into_iter().cycle()) {
        wander(begun(&shipped(), &format!("{name}/{run}")), whim_percent, &mut watch);
    }
}

/// An action of a kind that has been legal before, with other numbers in it.
fn garbled(action: Action, rng: &mut Rng) -> Action {
    let mut value = serde_json::to_value(action).unwrap();
    for field in value.as_object_mut().unwrap().values_mut() {
        match field {
            serde_json::Value::Array(cell) => cell.iter_mut().for_each(|part| *part = rng.below(11).into()),
            serde_json::Value::Number(_) => *field = rng.below(9).into(),
            _ => {}
        }
    }
    serde_json::from_value(value).unwrap_or(action)
}

#[test]
fn a_refused_action_or_batch_changes_nothing() {
    let (mut rng, mut met, mut refused) = (Rng::stream("refusals", ""), Vec::new(), 0);
    adventures("refusals", 8, |Step { after, .. }| {
        met.extend(any_legal(after, &mut rng));
        let moves: Vec<_> = after.legal().into_iter().filter(|action| matches!(action, Action::Move { .. })).collect();
        let mut game = after.clone();
        for _ in 0..6 {
            let mut batch: Vec<_> = (0..rng.below(3)).filter_map(|_| rng.pick(&moves).copied()).collect();
            batch.extend((0..1 + rng.below(8) / 7).map(|_| garbled(*rng.pick(&met).unwrap(), &mut rng)));
            match game.act(&batch) {
                Ok(_) => game = after.clone(),
                Err(_) => refused += 1,
            }
        }
        assert_eq!((game.check_value(), game.profile()), (after.check_value(), after.profile()));
    });
    assert!(refused > 2000, "only {refused} refusals");
}

#[test]
fn everything_legal_is_accepted_and_nothing_is_legal_only_at_the_end() {
    adventures("legal", 4, |Step { after, .. }| {
        let legal = after.legal();
        assert_eq!(legal.is_empty(), after.view().unwrap().screen == Screen::Ended);
        for action in legal {
            assert!(after.clone().act(&[action]).is_ok(), "{action:?}");
        }
    });
}

#[test]
fn an_adventure_reloaded_after_every_action_goes_as_one_played_straight() {
    for (seed, whim_percent) in [("reload/0", 2), ("reload/1", 15), ("reload/2", 100)] {
        let mut reloaded = begun(&shipped(), seed);
        let straight = wander(reloaded.clone(), whim_percent, |step| {
            assert_eq!(reloaded.act(step.batch).unwrap(), step.events);
            reloaded = Game::from_save(shipped(), reloaded.to_save().as_bytes()).unwrap();
            assert_eq!(reloaded.check_value(), step.after.check_value());
        });
        assert_eq!(reloaded.to_save(), straight.to_save());
    }
}

#[test]
fn with_right_flags_the_forecast_is_the_log_and_the_log_is_the_change_in_health() {
    let mut rounds = 0;
    adventures("forecast", 100, |Step { before, batch, events, after }| {
        if batch != [Action::Settle] {
            return;
        }
        let line = |event: &Event| if let Event::Settled { line, .. } = event { Some(line.clone()) } else { None };
        let log: Vec<Line> = events.iter().filter_map(line).collect();
        let change = log.iter().flat_map(|line| &line.outcomes).map(|outcome| match *outcome {
            Outcome::Hurt { who: Who::Explorer, lost, .. } => -lost,
            Outcome::Healed { who: Who::Explorer, gained, .. } => gained,
            _ => 0,
        });
        let view = after.view().unwrap();
        // A level gained by the victory brings its health after the log has closed.
        let grown = view.max_hp - before.view().unwrap().max_hp;
        // So does a rest among the spoils, or a knack's, as far as there is room.
        let rest = |event: &Event| if let Event::Took { ware: Ware::Rest(health) } = *event { health } else { 0 };
        let health = before.view().unwrap().hp + change.sum::<i32>();
        assert_eq!(view.hp, (health + grown + events.iter().map(rest).sum::<i32>()).min(view.max_hp));
        if events.iter().any(|event| matches!(event, Event::Judged { right: false, .. })) {
            return;
        }
        rounds += 1;
        let forecast = before.forecast().unwrap();
        assert_eq!((&forecast.lines, forecast.health), (&log, health));
        assert_eq!(forecast.verdict.is_none(), view.battle.is_some());
        if let Some(battle) = view.battle {
            assert!(battle.fight.enemies.iter().map(|foe| foe.health).eq(forecast.enemy_health));
        }
    });
    assert!(rounds > 1000, "only {rounds} rounds");
}

#[test]
fn an_adventure_that_is_looked_at_before_every_action_goes_as_one_that_is_not() {
    for seed in ["looking/0", "looking/1"] {
        let mut batches = Vec::new();
        let looked_at = wander(begun(&shipped(), seed), 15, |Step { batch, events, after, .. }| {
            drop((seen(after), rules::prompts::prompt(after), after.would_accept(&[Action::Refresh])));
            batches.push((batch.to_vec(), events.to_vec()));
        });
        // On a thread of its own, since the solver keeps a buffer on each.
        let unseen = std::thread::spawn(move || {
            let mut game = begun(&shipped(), seed);
            batches.iter().for_each(|(batch, events)| assert_eq!(game.act(batch).unwrap(), *events));
            game.to_save()
        });
        assert_eq!(unseen.join().unwrap(), looked_at.to_save());
    }
}

#[test]
fn random_legal_play_always_ends() {
    for seed in 0..30 {
        let game = wander(begun(&shipped(), &format!("random/{seed}")), 100, |_| {});
        assert!(game.view().unwrap().ending.is_some());
    }
}

/// Plays while `goes_on`, and fails if that takes more batches than any adventure needs.
fn bot_plays(game: &mut Game, style: Style, goes_on: impl Fn(&Game) -> bool) {
    let mut bot = Bot::new(style, "bot");
    for _ in 0..50_000 {
        if !goes_on(game) {
            return;
        }
        let batch = bot.choose(game);
        game.act(&batch).unwrap_or_else(|refusal| panic!("{style}: {batch:?}: {refusal}"));
    }
    panic!("{style} never finishes seed {}", game.view().unwrap().seed);
}

#[test]
fn every_bot_ends_every_adventure_with_legal_actions() {
    // The master takes as long as all the others together.
    let seeds = |style| 0..if style == Style::Master { 1 } else { 2 };
    for (style, seed) in Style::ALL.into_iter().flat_map(|style| seeds(style).map(move |seed| (style, seed))) {
        let mut game = begun(&shipped(), &format!("bots/{seed}"));
        bot_plays(&mut game, style, Game::is_under_way);
        assert_eq!(Bot::new(style, "bot").choose(&game), []);
    }
}

#[test]
fn a_battle_against_healers_behind_full_block_ends_for_every_bot() {
    for style in Style::ALL {
        let mut play = Scene::dealt("stalemate").against(&["quack", "quack"]).relics(&["rampart"]).start();
        bot_plays(&mut play.game, style, |game| game.view().unwrap().battle.is_some());
        assert!(play.view().record.rounds < 100, "{style}");
    }
}
