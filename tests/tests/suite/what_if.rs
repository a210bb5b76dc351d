//! A what-if battle plays by the real rules, and knows no more than the view that it was made from.

use bots::{Bot, Style};
use integration::*;
use mines::{Grid, Rng, Sampler};
use rules::{Action, Game, Refusal, WhatIf, WhatIfError};
use serde_json::{Value, json};

fn sampled<'c>(game: &'c Game, rng: &mut Rng) -> WhatIf<'c> {
    let view = game.view().unwrap();
    let mines = Sampler::new(&view.battle.as_ref().unwrap().position).unwrap().sample(rng);
    WhatIf::new(game.content(), &view, &mines, rng).unwrap()
}

fn real_mines(game: &Game) -> Grid<bool> {
    let tiles = saved_state(game)["adventure"]["stage"]["battle"]["board"]["tiles"].take();
    serde_json::from_value::<Grid<Value>>(tiles).unwrap().map(|tile| tile["mine"] == true)
}

/// All that happens in random play to the end of the battle.
fn played_out(mut what_if: WhatIf) -> Value {
    let (mut rng, mut story) = (Rng::stream("played out", ""), Vec::new());
    while what_if.verdict().is_none() {
        let mut legal = what_if.legal();
        legal.retain(|action| !matches!(action, Action::Note { .. } | Action::Swap { .. }));
        story.push(json!([what_if.act(&[*rng.pick(&legal).unwrap()]).unwrap(), what_if.view()]));
    }
    assert_eq!(what_if.act(&[Action::Stop]), Err(Refusal::WrongScreen));
    story.into()
}

#[test]
fn it_looks_as_the_real_battle_does_at_every_step_of_an_adventure() {
    let (mut rng, mut compared) = (Rng::stream("looks", ""), 0);
    for (seed, whim_percent) in [("looks/0", 3), ("looks/1", 15), ("looks/2", 30)] {
        wander(begun(&shipped(), seed), whim_percent, |Step { after, .. }| {
            let Some(battle) = after.battle_view() else { return };
            let what_if = sampled(after, &mut rng);
            assert_eq!(what_if.view(), battle);
            assert_eq!((what_if.legal(), what_if.forecast()), (after.legal(), after.forecast()));
            compared += 1;
        });
    }
    assert!(compared > 500, "only {compared} steps");
}

#[test]
fn on_the_real_mines_it_opens_what_the_real_battle_opens() {
    for seed in 0..10 {
        let mut game = Scene::dealt(seed).level(2).start().game;
        let (content, mut bot) = (game.content().clone(), Bot::new(Style::Expert, "real"));
        let mut what_if =
            WhatIf::new(&content, &game.view().unwrap(), &real_mines(&game), &mut Rng::stream("real", "")).unwrap();
        while game.check(Action::Stop).is_ok() {
            let batch = bot.choose(&game);
            game.act(&batch).and(what_if.act(&batch)).unwrap();
            let (real, imagined) = (game.battle_view().unwrap(), what_if.view());
            assert_eq!((real.rows, real.ap, real.explorer), (imagined.rows, imagined.ap, imagined.explorer));
        }
    }
}

#[test]
fn it_cannot_learn_the_real_mines_rewards_or_next_board() {
    let twins = [("one", "*h . . a * a\nk  . @ a a *"), ("other", "z . . b * B\n*r . @ k g *")];
    let [one, other] = twins.map(|(seed, board)| Scene::on(board).rap(8).with(|it| it.seed = seed.into()).start().game);
    assert_ne!(real_mines(&one), real_mines(&other));
    for seed in 0..20 {
        let [first, second] = [&one, &other].map(|game| {
            let mut what_if = sampled(game, &mut Rng::stream(&seed.to_string(), "twins"));
            let before = played_out(what_if.clone());
            what_if.act(&[Action::Refresh]).unwrap();
            let real_next = Play::from(game.clone()).act(Action::Refresh).rows();
            assert_ne!(what_if.view().rows, real_next);
            [before, played_out(what_if)]
        });
        assert_eq!(first, second);
    }
}

#[test]
fn a_clone_plays_apart_from_its_original() {
    let game = Scene::dealt("clone").start().game;
    let original = sampled(&game, &mut Rng::stream("clone", ""));
    assert_eq!(played_out(original.clone()), played_out(original.clone()));
    assert_eq!(original.view(), game.battle_view().unwrap());
}

#[test]
fn a_layout_that_does_not_fit_is_refused() {
    let game = Scene::on("? @ * ?").start().game;
    let error = |game: &Game, mines: &[bool]| {
        let mines: Grid<bool> = serde_json::from_value(json!([mines])).unwrap();
        WhatIf::new(game.content(), &game.view().unwrap(), &mines, &mut Rng::stream("misfit", "")).err()
    };
    assert_eq!(error(&game, &[true, false, false, false]), None);
    for misfit in [&[false, false, false, true][..], &[true, false, false, true], &[false, true, false, false], &[true]]
    {
        assert_eq!(error(&game, misfit), Some(WhatIfError::Misfit), "{misfit:?}");
    }
    assert_eq!(error(&begun(&pinned(), "map"), &[true]), Some(WhatIfError::NoBattle));
}
