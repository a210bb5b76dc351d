//! Adventures under odd rules.

use integration::*;
use mines::Rng;
use rules::view::Screen;
use rules::{Action, Departure, EndReason, Game, Kind, Options, Profile, Refusal, Unlock};

fn dare(seed: &str) -> Departure {
    Departure { seed: seed.into(), challenge: Some(id("dare")), ..Departure::default() }
}

fn blooded() -> Profile {
    Profile { achievements: [id("first_blood")].into(), ..Profile::default() }
}

#[test]
fn a_challenge_waits_for_its_achievement_and_is_only_ever_seeded() {
    assert_eq!(Play::career(Profile::default()).game.depart(&dare("a")), Err(Refusal::NeedsAchievement));
    let mut play = Play::career(blooded());
    for departure in [
        Departure { kind: Kind::Fresh, ..dare("a") },
        Departure { kind: Kind::Daily, ..dare("2031-04-09") },
        Departure { challenge: Some(id("picnic")), ..dare("a") },
    ] {
        assert_eq!(play.game.depart(&departure), Err(Refusal::NoSuchChallenge));
    }
    assert_eq!(play.profile(), &blooded());
}

#[test]
fn it_has_its_own_explorer_and_perk_and_is_the_same_on_any_profile() {
    let options = Options { explorer: Some(id("tester")), ..Options::default() };
    let mut play = Play::career(Profile { achievements: blooded().achievements, ..accomplished(&for_careers()) });
    play.depart(&Departure { options, ..dare("a") }).reload();
    assert_eq!((play.view().explorer.kind, play.gold()), (id("giant"), 7));
    assert_eq!(play.game.check_value(), Play::career(blooded()).depart(&dare("a")).game.check_value());
}

#[test]
fn only_the_first_win_pays_the_prize_and_the_best_score_is_kept() {
    let mut play = Play::career(Profile { abyss: 1, ..blooded() });
    let mut win = |departure: Departure| {
        let before = play.profile().tokens;
        let entry = play.play_out(&departure).reload().latest();
        assert_eq!((entry.ending, entry.challenge), (EndReason::Conquered, Some(id("dare"))));
        let is_announced = play.profile().unlocked.contains(&Unlock::Challenge(id("dare")));
        let prize = play.profile().tokens - before - entry.record.tokens;
        ((prize, is_announced), entry.score.unwrap().total(), play.profile().challenges[&id("dare")])
    };
    let (paid, first, best) = win(dare("a"));
    assert_eq!((paid, best), ((70, true), first));
    let (paid, second, best) = win(Departure { abyss: 1, ..dare("b") });
    assert!(second > first);
    assert_eq!((paid, best), ((0, false), second));
    assert_eq!(win(dare("c")).2, second);
    assert_eq!(Vec::from_iter(play.profile().history.iter().map(|entry| entry.is_best)), [true, true, false]);
    assert_eq!(play.profile().bests_of(id("giant")).score, 0, "a challenge sets no record of the explorer's");
}

#[test]
fn walking_out_wins_no_challenge_and_nor_does_a_repeated_seed() {
    let mut play = Play::career(blooded());
    let tokens = play.depart(&dare("a")).stroll(Screen::Stairs).act(Action::WalkOut).profile().tokens;
    assert_eq!(play.play_out(&dare("a")).latest().ending, EndReason::Conquered);
    assert_eq!((play.profile().tokens, play.profile().challenges.len()), (tokens, 0));
    assert!(play.play_out(&dare("b")).profile().unlocked.contains(&Unlock::Challenge(id("dare"))));
}

#[test]
fn every_shipped_challenge_plays_and_saves() {
    let content = shipped();
    assert!(content.challenges.len() >= 12);
    for challenge in content.challenges.values() {
        let profile = Profile { achievements: challenge.needs.into_iter().collect(), ..Profile::default() };
        let mut game = Game::new(content.clone(), profile);
        game.depart(&Departure { challenge: Some(challenge.id), ..dare("odd") }).unwrap();
        survives(game, 40, &mut Rng::stream("odd", ""), challenge.id.as_str());
    }
}

#[test]
fn a_profile_keeps_the_win_of_a_challenge_whose_mod_is_gone() {
    let mut play = Play::career(blooded());
    let save = play.play_out(&dare("a")).game.to_save();
    let mut game = Game::from_save(shipped(), save.as_bytes()).unwrap();
    assert_eq!(game.profile(), play.profile());
    assert_eq!(game.depart(&dare("b")), Err(Refusal::NoSuchChallenge));
    survives(game, 2, &mut Rng::stream("gone", ""), "the mod's removal");
}
