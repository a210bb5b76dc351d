//! The levels after the last.

use integration::*;
use mines::Rng;
use rules::content::MOST_POTENCY;
use rules::view::Screen;
use rules::{Action, Departure, EndReason, Game, Kind, Profile};
use serde_json::Value;

/// The last level of the Deep, and the most that any amount can be.
const LIMIT: i32 = 1_000_000;

fn deep() -> Departure {
    Departure { deep: true, ..as_giant(Kind::Fresh, "deep") }
}

fn at_the_last_stairs() -> Play {
    Play::career(Profile::default()).depart(&deep()).stroll_to_stairs(2).clone()
}

#[test]
fn the_stairs_go_on_only_if_that_was_chosen_and_walking_out_there_is_the_same_win() {
    let mut plain = Play::career(Profile::default());
    plain.play_out(&Departure { deep: false, ..deep() });
    assert_eq!((plain.view().level, plain.latest().ending), (2, EndReason::Conquered));
    let mut play = at_the_last_stairs();
    assert_eq!(play.reload().view().stairs.unwrap().next, Some(id("trial_1")));
    play.act(Action::WalkOut);
    let gains = |play: &Play| {
        let Profile { tokens, wins, experience, abyss, achievements, bests, .. } = play.profile().clone();
        (tokens, wins, experience, abyss, achievements, bests, play.latest().ending)
    };
    assert_eq!(gains(&play), gains(&plain));
}

#[test]
fn its_levels_come_round_in_turn_ever_stronger() {
    let mut play = at_the_last_stairs();
    for (number, level, strength, potency) in
        [(3, "trial_1", 125, 200), (4, "trial_2", 153, 400), (5, "trial_1", 175, 800)]
    {
        assert_eq!(play.view().stairs.unwrap().next, Some(id(level)));
        play.act(Action::PressOn).stroll(Screen::Battle).reload();
        assert_eq!((play.view().level, play.battle().fight.strength), (number, strength));
        assert_eq!(for_careers().potency(number), potency);
        play.stroll(Screen::Stairs);
    }
    let entry = play.act(Action::WalkOut).latest();
    assert_eq!((entry.ending, entry.level, entry.score.unwrap().depth), (EndReason::Conquered, 5, 3400));
    assert_eq!((play.profile().deepest_level, play.profile().bests_of(id("giant")).level), (5, 5));
}

#[test]
fn a_death_there_keeps_the_win_but_not_the_tokens_for_leaving_alive() {
    let mut play = at_the_last_stairs();
    let (exit_tokens, mut left) = (play.view().stairs.unwrap().exit_tokens, play.clone());
    play.act(Action::PressOn).stroll(Screen::Map);
    let doomed = |adventure: &mut Value| (adventure["explorer"]["health"], adventure["torch"]) = (1.into(), 0.into());
    let mut died = Play::from(edited(&play.game, doomed));
    let entry = died.stroll(Screen::Ended).reload().latest();
    assert_eq!((entry.ending, entry.level, entry.killer.unwrap().enemy), (EndReason::Conquered, 3, id("midge")));
    let profile = died.profile();
    assert_eq!((profile.wins, profile.abyss, profile.defeats, &profile.shade), (1, 1, 0, &None));
    assert_eq!((exit_tokens, left.act(Action::WalkOut).profile().tokens), (50, profile.tokens + 50));
    assert_eq!(play.give_up().profile().tokens, profile.tokens);
}

#[test]
fn giving_up_is_a_conquest_once_the_last_boss_has_fallen_and_not_before() {
    let mut play = Play::career(Profile::default());
    play.depart(&deep()).stroll(Screen::Stairs);
    assert_eq!(play.clone().give_up().latest().ending, EndReason::Abandoned);
    while play.view().record.bosses < 2 {
        assert_eq!(play.clone().give_up().latest().ending, EndReason::Abandoned);
        play.act(onward(&play.game));
    }
    assert_eq!((play.view().screen, play.give_up().latest().ending), (Screen::Reward, EndReason::Conquered));
}

#[test]
fn a_win_earns_its_achievements_before_the_deep_can_spoil_them() {
    let mut play = Play::career(Profile::default());
    assert!(!play.depart(&deep()).stroll(Screen::Stairs).profile().achievements.contains(&id("light_step")));
    assert!(play.stroll_to_stairs(2).profile().achievements.contains(&id("light_step")));
}

#[test]
fn potency_stops_at_its_limit() {
    let content = shipped();
    let potencies = Vec::from_iter((1..100).chain([LIMIT as u32, u32::MAX]).map(|level| content.potency(level)));
    assert!(potencies.is_sorted() && potencies.last() == Some(&MOST_POTENCY));
}

/// On the shipped levels, with all that can be counted at its most.
fn at_the_stairs_of(level: i32) -> Play {
    let mut play = Play::from(Game::new(unopposed(), Profile { tokens: u32::MAX - 1, ..accomplished(&unopposed()) }));
    play.depart(&Departure { options: Default::default(), abyss: 10, ..deep() }).stroll(Screen::Stairs);
    Play::from(edited(&play.game, |adventure| {
        (adventure["level_number"], adventure["explorer"]["gold"]) = (level.into(), LIMIT.into());
        adventure["record"].as_object_mut().unwrap().values_mut().for_each(|count| *count = u32::MAX.into());
        adventure["record"]["turns"] = 100.into();
    }))
}

#[test]
fn on_the_last_level_every_number_stops_at_a_million() {
    let mut play = at_the_stairs_of(LIMIT - 1);
    play.act(Action::PressOn).stroll(Screen::Battle).reload();
    assert_eq!((play.view().level, play.battle().fight.strength), (LIMIT as u32, LIMIT));
    let foe = play.enemy(0);
    assert!(foe.health == LIMIT && (10_000..=LIMIT).contains(&foe.attack), "{foe:?}");
    assert!(play.gold() <= LIMIT);
    for seed in ["a", "b", "c"] {
        survives(play.game.clone(), 25, &mut Rng::stream(seed, ""), "the last level");
    }
    let entry = play.stroll(Screen::Ended).reload().latest();
    assert_eq!((entry.score.unwrap().total(), play.profile().tokens), (LIMIT, u32::MAX));
}

#[test]
fn the_stairs_end_after_the_last_level() {
    let mut play = at_the_stairs_of(LIMIT);
    assert_eq!(play.view().stairs.unwrap().next, None);
    let entry = play.act(Action::PressOn).reload().latest();
    assert_eq!((entry.ending, entry.level), (EndReason::Conquered, LIMIT as u32));
}

#[test]
fn its_bosses_offer_relics_and_its_elites_items() {
    let offers_relics = |level, site| {
        let scenario = rules::Scenario { level, deep: true, site: Some(id(site)), won: true, ..Default::default() };
        let game = scenario.start(&shipped()).unwrap();
        game.view().unwrap().offer.unwrap().stock.iter().any(|stock| matches!(stock.ware, rules::Ware::Relic(_)))
    };
    assert_eq!(
        [(4, "elite"), (5, "elite"), (5, "boss")].map(|(level, site)| offers_relics(level, site)),
        [true, false, true]
    );
}
