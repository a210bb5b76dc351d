//! Random legal actions on one profile, adventure after adventure, with what must hold after each.

use std::collections::BTreeMap;

use bots::{Bot, Style};
use integration::*;
use mines::Rng;
use rules::view::{Screen, View};
use rules::wording::tag;
use rules::{Departure, Event, Game, Kind, Options, Phase};

fn departure(game: &Game, rng: &mut Rng) -> Departure {
    let (content, profile) = (game.content(), game.profile());
    let explorer = rng.pick(&Vec::from_iter(content.explorers.keys().copied())).copied();
    let wish = Departure {
        seed: format!("soak/{}", profile.adventures),
        kind: if rng.chance(80) { Kind::Fresh } else { Kind::Seeded },
        options: Options { explorer, guess_free: rng.chance(20), unlimited_hints: rng.chance(10) },
        abyss: rng.below(u32::from(profile.open_abyss(content)) + 1) as u8,
        assist: rng.chance(30),
        ..Departure::default()
    };
    if profile.check_departure(content, &wish).is_ok() {
        wish
    } else {
        Departure { options: Options::default(), ..wish }
    }
}

fn check_view(game: &Game, view: &View) {
    let (explorer, numbers) = (view.explorer, &game.content().numbers);
    assert!((0..=view.max_hp).contains(&view.hp) && (view.hp > 0 || view.screen == Screen::Ended));
    assert!(explorer.gold >= 0 && view.torch >= 0 && (0..=numbers.rap).contains(&explorer.rap));
    assert!(explorer.relics.iter().enumerate().all(|(at, relic)| !explorer.relics[..at].contains(relic)));
    let states = [explorer.growth.fatigue, explorer.growth.morale];
    assert!(states.iter().all(|state| (0..=numbers.growth.state_cap).contains(state)));
    assert!(explorer.growth.attributes.values().all(|points| (0..=view.attribute_cap).contains(points)));
    let Some(battle) = &view.battle else { return };
    assert_eq!(battle.ap > 0, battle.phase == Phase::Dig);
    assert!(battle.safe_left > 0 || battle.phase == Phase::Items);
    assert!(battle.cells[battle.explorer].face.is_open());
    assert!(battle.fight.enemies.iter().all(|foe| (0..=foe.max_health).contains(&foe.health)));
    let standing = battle.fight.enemies.iter().filter(|foe| foe.health > 0).count();
    assert!((1..=numbers.max_enemies as usize).contains(&standing));
}

/// Between battles an overflow is announced, and outlasts no journey. It outlasts a battle only if a flag won
/// the item in the last settlement, when it could not yet be swapped in.
fn check_bag(game: &Game, view: &View, events: &[Event]) {
    if view.battle.is_none() && game.is_under_way() && view.explorer.bag_overflows(game.content()) {
        assert!(rules::prompts::overflow_between_battles(game).is_some());
        let has = |kind: &str| events.iter().any(|event| event.kind() == kind);
        let is_won = |event: &Event| matches!(event, Event::Found { reward: rules::Reward::Item { .. }, .. });
        assert!(!has("travelled") && (!has("battle_ended") || events.iter().any(is_won)));
    }
}

#[test]
fn random_legal_actions_keep_every_invariant() {
    let (content, mut rng) = (shipped(), Rng::stream("invariants", ""));
    let mut game = Game::new(content.clone(), Default::default());
    let (mut random, mut led, mut screens, mut largest) = (0, 0, BTreeMap::<_, u32>::new(), 0);
    while random < tries(6000, 1_000_000) {
        content.talents.keys().for_each(|&talent| drop(game.learn(talent)));
        content.recipes.keys().for_each(|&recipe| drop(game.craft(recipe)));
        let (tokens, departure) = (game.profile().tokens, departure(&game, &mut rng));
        game.depart(&departure).unwrap();
        // Chance alone never sees the second level, so in some adventures the expert makes most choices in battle.
        let lead = if rng.chance(10) { *rng.pick(&[70, 97]).unwrap() } else { 0 };
        let mut bot = Bot::new(Style::Expert, &departure.seed);
        let (mut endings, mut in_battle) = (0, false);
        while let Some(whim) = any_legal(&game, &mut rng) {
            let leads = rng.chance(if in_battle { lead } else { lead / 2 });
            *if leads { &mut led } else { &mut random } += 1;
            let batch = if leads { bot.choose(&game) } else { vec![whim] };
            let events = game.act(&batch).unwrap_or_else(|refusal| panic!("{departure:?}: {batch:?}: {refusal}"));
            endings += events.iter().filter(|event| matches!(event, Event::AdventureEnded { .. })).count();
            let view = game.view().unwrap();
            check_view(&game, &view);
            check_bag(&game, &view, &events);
            assert_eq!(game.profile().tokens, tokens + view.record.tokens);
            assert!(view.record.turns < 50_000, "{departure:?} does not end");
            *screens.entry(tag(view.screen)).or_default() += 1;
            in_battle = view.battle.is_some();
            if rng.chance(1) {
                let save = game.to_save();
                let loaded = Game::from_save(content.clone(), save.as_bytes()).unwrap();
                assert_eq!((loaded.check_value(), loaded.profile()), (game.check_value(), game.profile()));
                (game, largest) = (loaded, largest.max(save.len()));
            }
        }
        assert!(endings == 1 && !game.is_under_way(), "{departure:?}");
    }
    let rules::Profile { adventures, wins, deepest_level, .. } = game.profile();
    println!("invariants: {random} random actions and {led} of the expert's, by screen {screens:?}");
    println!(
        "invariants: {adventures} adventures, {wins} wins, to level {deepest_level}; largest save {largest} bytes"
    );
}
