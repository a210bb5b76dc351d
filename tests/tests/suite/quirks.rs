//! The shipped enemies: each changes how its board is swept, and none makes it unfair.

use std::collections::BTreeMap;

use bots::{Bot, Style};
use integration::*;
use mines::{Rng, Sampler, Terrain};
use rules::content::{Enemy, EnemyRank, Fact};
use rules::{Action, Departure, Event, Game, Kind, Profile, Scenario};
use serde_json::{Value, json};

use crate::catalogue::lines;

fn without_numbers(value: Value) -> Value {
    match value {
        Value::Number(_) => json!(0),
        Value::Array(values) => values.into_iter().map(without_numbers).collect(),
        Value::Object(fields) => fields.into_iter().map(|(name, value)| (name, without_numbers(value))).collect(),
        other => other,
    }
}

#[test]
fn no_two_enemies_differ_only_in_numbers() {
    let mut seen = BTreeMap::new();
    for enemy in shipped().enemies.values() {
        // Which of its moves a rule is for does not change the sweeping.
        let rules = enemy.tethers.iter().map(|rule| rules::content::TetherRule { moves: Vec::new(), ..rule.clone() });
        let rules: Vec<_> = rules.filter(|rule| *rule != Default::default()).collect();
        assert!(!rules.is_empty() || !enemy.hooks.is_empty(), "{} leaves its board alone", enemy.id);
        let twin = seen.insert(without_numbers(json!([rules, enemy.hooks])).to_string(), enemy.id);
        assert_eq!(twin, None, "{}", enemy.id);
    }
}

#[test]
fn every_boss_changes_its_tethers_between_phases() {
    for boss in shipped().enemies.values().filter(|enemy| enemy.rank == EnemyRank::Boss) {
        let phased = boss.tethers.iter().filter(|rule| !rule.when.is_empty()).count();
        assert!(phased > 0 && phased < boss.tethers.len(), "{}", boss.id);
    }
}

/// Levels 2 to 4 between them have every terrain.
fn battles(enemy: &Enemy) -> impl Iterator<Item = Game> {
    (0..tries(3, 30)).map(|run| {
        let scenario = Scenario {
            seed: format!("{}/{run}", enemy.id),
            level: 2 + run % 3,
            site: Some(id("battle")),
            enemies: vec![enemy.id],
            ..Scenario::default()
        };
        scenario.start(&shipped()).unwrap()
    })
}

#[test]
fn under_every_enemy_a_guess_free_board_stays_so_and_the_forecast_is_exact() {
    for mut game in shipped().enemies.values().flat_map(battles) {
        let mut bot = Bot::new(Style::Expert, "quirks");
        while let Some(guess_free) = game.battle_view().map(|battle| battle.guess_free) {
            let (seed, forecast) = (game.view().unwrap().seed.to_owned(), game.forecast().unwrap());
            assert!(!guess_free || !game.is_stuck(), "{seed}");
            let batch = bot.choose(&game);
            let events = game.act(&batch).unwrap();
            if batch == [Action::Settle]
                && !events.iter().any(|event| matches!(event, Event::Judged { right: false, .. }))
            {
                assert_eq!(forecast.lines, lines(&events).cloned().collect::<Vec<_>>(), "{seed}");
            }
        }
    }
}

/// The same game with other mines under all that is covered and unproven.
fn twin(game: &Game, rng: &mut Rng) -> Game {
    let mines = Sampler::new(&game.battle_view().unwrap().position).unwrap().sample(rng);
    let mut state = saved_state(game);
    for (cell, &mine) in mines.iter() {
        state["adventure"]["stage"]["battle"]["board"]["tiles"][usize::from(cell.y)][usize::from(cell.x)]["mine"] =
            mine.into();
    }
    Game::from_save(shipped(), &resealed(&state)).unwrap()
}

#[test]
fn games_that_look_alike_get_the_same_tethers_finds_and_forecasts() {
    let mut rng = Rng::stream("twins", "mines");
    for game in shipped().enemies.values().flat_map(battles) {
        let mut plays = [twin(&game, &mut rng), game].map(Play::from);
        for _ in 0..3 {
            let [one, other] = &plays;
            let Some(battle) = one.game.battle_view() else { break };
            assert_eq!(seen(&one.game), seen(&other.game));
            for action in battle.cells.size().cells().flat_map(|at| [Action::Dig { at }, Action::Flag { at }]) {
                assert_eq!(one.game.forecast_after(action), other.game.forecast_after(action));
            }
            for play in &mut plays {
                play.settle();
            }
        }
    }
}

#[test]
fn fire_melts_ice_water_quenches_lava_and_wind_clears_fog_unannounced_and_the_codex_records_it() {
    for (item, element, sign, terrain) in [
        ("fire_flask", "fire", '#', Terrain::Ice),
        ("water_skin", "water", '^', Terrain::Lava),
        ("gale_fan", "wind", '~', Terrain::Fog),
    ] {
        let scene = Scene::on(&format!("g{sign} * g\n@ . ."));
        let mut play = scene.against(&["post"]).bag(&[item]).start();
        assert_eq!(play.clone().settle().cell(0, 0).terrain, terrain);
        assert_eq!(play.use_item(0).settle().cell(0, 0).terrain, Terrain::Plain);
        assert_eq!(play.count("weathered"), 1);
        assert!(play.game.profile().codex.contains(&Fact::Weathering(id(element))));
    }
}

#[test]
fn a_new_players_first_battles_bring_in_tethers_then_finds_then_focus() {
    let brought_in = |kind, profile| {
        let mut game = Game::new(unopposed(), profile);
        game.depart(&Departure { seed: "first".into(), kind, ..Departure::default() }).unwrap();
        let mut battles = Vec::new();
        while battles.len() < 3 {
            // Every way out of the entrance is an ordinary fight, and another stands on the way to the boss.
            let sites = game.view().unwrap().map.map(|map| map.sites);
            let mut ways_out = sites.iter().flat_map(|sites| sites.iter());
            let way_out = ways_out.find(|(_, site)| site.is_some_and(|site| site.depth == 1 && !site.visited));
            let action = way_out.map_or_else(|| onward(&game), |(at, _)| Action::Travel { at });
            let events = game.act(&[action]).unwrap();
            if let Some(battle) = game.battle_view().filter(|_| events.contains(&Event::BattleStarted)) {
                battles.push([!battle.finds.is_empty(), shipped()[battle.plan].sharp_focus > 0]);
                assert!(shipped()[battle.plan].tethers > 0);
            }
        }
        battles
    };
    assert_eq!(brought_in(Kind::Fresh, Profile::default()), [[false, false], [true, false], [true, true]]);
    assert_eq!(brought_in(Kind::Seeded, Profile::default()), [[true; 2]; 3]);
    let veteran = Profile { codex: [Fact::Pattern(rules::content::Pattern::OneOne)].into(), ..Profile::default() };
    assert_eq!(brought_in(Kind::Fresh, veteran), [[true; 2]; 3]);
}
