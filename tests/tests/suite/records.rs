//! Records, marks and the daily's first try, and how a save keeps them.

use integration::*;
use rules::save::SaveError;
use rules::view::Screen;
use rules::{Action, Bests, Departure, Game, Kind, Marks, Options, Profile};
use serde_json::{Value, json};

const PLAIN: Marks = Marks { aided: false, repeat: false, first_try: false };
const REPEAT: Marks = Marks { repeat: true, ..PLAIN };
const FIRST_TRY: Marks = Marks { first_try: true, ..PLAIN };

fn seeded(seed: impl ToString) -> Departure {
    as_giant(Kind::Seeded, &seed.to_string())
}

fn daily(date: &str) -> Departure {
    as_giant(Kind::Daily, date)
}

/// Sets out, which must be marked as was foretold.
fn marks(play: &mut Play, departure: &Departure) -> Marks {
    let foretold = play.profile().marks_for(&for_careers(), departure);
    assert_eq!(play.depart(departure).view().marks, foretold);
    foretold
}

#[test]
fn each_explorer_has_records_and_the_profile_adds_up_every_adventure() {
    let mut play = Play::career(Profile::default());
    let short = play.depart(&seeded("a")).stroll(Screen::Stairs).act(Action::WalkOut).latest();
    let long = play.play_out(&seeded("b")).latest();
    let empty = play.depart(&seeded("c")).give_up().latest();
    assert_eq!([short.is_best, long.is_best, empty.is_best], [true, true, false]);
    let (score, blow) = (long.score.unwrap().total(), short.record.best_blow.max(long.record.best_blow));
    let bests = Bests { adventures: 3, conquests: 1, score, aided: false, blow, level: 2, abyss: 0 };
    assert_eq!(play.reload().profile().bests_of(id("giant")), bests);
    assert_eq!(play.profile().bests_of(id("tester")), Bests::default());
    let lifetime = play.profile().lifetime();
    assert_eq!((lifetime.bosses, lifetime.best_blow, lifetime.tokens), (3, blow, play.profile().tokens));
    (0..60).for_each(|seed| _ = play.depart(&seeded(seed)));
    assert!(play.profile().history.iter().all(|entry| !entry.is_best), "the history has moved on");
    assert_eq!((play.profile().lifetime(), play.profile().bests_of(id("giant")).score), (lifetime, score));
}

#[test]
fn an_aid_marks_the_adventure_for_good_and_the_record_that_it_sets() {
    let mut play = Play::career(Profile::default());
    let with = |guess_free, unlimited_hints| Options { guess_free, unlimited_hints, ..seeded("").options };
    for (departure, aided) in [
        (Departure { options: with(true, false), ..seeded(1) }, true),
        (Departure { options: with(false, true), ..seeded(2) }, true),
        (Departure { assist: true, kind: Kind::Fresh, ..seeded(3) }, true),
        (Departure { assist: true, ..seeded(4) }, false),
    ] {
        assert_eq!(marks(&mut play, &departure), Marks { aided, ..PLAIN });
    }
    let aid = |on| Action::Aid { guess_free: false, unlimited_hints: on };
    assert_eq!(play.stroll(Screen::Battle).act(aid(false)).view().marks, PLAIN);
    play.act(aid(true)).act(aid(false)).reload().stroll(Screen::Ended);
    assert!(play.latest().marks.aided && play.profile().bests_of(id("giant")).aided && play.profile().tokens > 0);
}

#[test]
fn a_repeated_seed_pays_no_tokens_and_sets_no_record() {
    let mut play = Play::career(Profile::default());
    assert_eq!(marks(&mut play, &seeded("a")), PLAIN);
    assert_eq!(marks(&mut play, &Departure { kind: Kind::Fresh, ..seeded("a") }), REPEAT);
    assert_eq!(play.reload().stroll(Screen::Reward).view().offer.unwrap().tokens, 0);
    assert_eq!(play.stroll(Screen::Stairs).view().stairs.unwrap().exit_tokens, 0);
    let entry = play.stroll(Screen::Ended).latest();
    assert!(entry.score.unwrap().total() > 0 && !entry.is_best && entry.marks == REPEAT);
    assert_eq!((play.profile().tokens, entry.record.tokens), (0, 0));
    assert_eq!(
        play.profile().bests_of(id("giant")),
        Bests { adventures: 2, conquests: 1, level: 1, ..Bests::default() }
    );
    assert!(play.play_out(&seeded("b")).profile().tokens > 0);
}

#[test]
fn a_seed_is_known_for_longer_than_the_history_but_not_for_ever() {
    let mut play = Play::career(Profile::default());
    (0..=80).for_each(|seed| _ = play.depart(&seeded(seed)));
    let repeats = [0, 1, 80].map(|seed| play.profile().marks_for(&for_careers(), &seeded(seed)).repeat);
    assert_eq!(repeats, [false, true, true]);
}

#[test]
fn a_daily_has_one_first_try_even_if_that_is_given_up_or_rehearsed() {
    let mut play = Play::career(Profile::default());
    assert_eq!(marks(&mut play, &daily("2031-04-09")), FIRST_TRY);
    assert_eq!(marks(play.reload(), &daily("2031-04-09")), REPEAT);
    assert_eq!(play.latest().marks, FIRST_TRY);
    assert_eq!(marks(&mut play, &daily("2031-04-10")), FIRST_TRY);
    assert_eq!(marks(&mut play, &seeded("2031-04-11")), PLAIN);
    assert_eq!(marks(&mut play, &daily("2031-04-11")), REPEAT);
}

#[test]
fn a_clock_that_is_set_back_gives_no_second_first_try_however_long_ago_the_first_was() {
    let dates = Vec::from_iter((1..=12).flat_map(|month| (1..=20).map(move |day| format!("2031-{month:02}-{day:02}"))));
    let mut play = Play::career(Profile::default());
    assert!(dates.iter().all(|date| marks(&mut play, &daily(date)) == FIRST_TRY));
    (0..100).for_each(|seed| _ = play.depart(&seeded(seed)));
    play.reload();
    assert!(dates.iter().all(|date| marks(&mut play, &daily(date)) == REPEAT));
    assert_eq!(play.profile().dailies.len(), 100);
}

#[test]
fn a_clock_that_once_ran_ahead_closes_no_other_day() {
    let mut play = Play::career(Profile::default());
    for date in ["2031-04-09", "2099-01-01", "2031-04-10"] {
        assert_eq!(marks(&mut play, &daily(date)), FIRST_TRY);
    }
}

/// A challenge has been won, and a daily has just ended in death.
fn eventful() -> Play {
    let mut play = Play::career(Profile { achievements: [id("first_blood")].into(), ..Profile::default() });
    play.play_out(&Departure { challenge: Some(id("dare")), ..seeded("a") }).depart(&daily("2031-04-09"));
    let doomed = |adventure: &mut Value| (adventure["explorer"]["health"], adventure["torch"]) = (1.into(), 0.into());
    Play::from(edited(&play.game, doomed)).stroll(Screen::Ended).reload().clone()
}

#[test]
fn a_damaged_record_is_refused() {
    let state = saved_state(&eventful().game);
    for (place, value) in [
        ("/profile/challenges/dare", json!(-1)),
        ("/profile/bests/giant/score", json!(1_000_001)),
        ("/profile/bests/giant/level", json!(-1)),
        ("/profile/totals/bosses", json!("many")),
        ("/profile/seeds/0", json!(7)),
        ("/profile/dailies/0", json!("tomorrow")),
        ("/profile/history/0/score/depth", json!(i32::MAX)),
        ("/profile/history/1/killer/damage", json!(-5)),
        ("/profile/history/1/killer/by", json!("boredom")),
        ("/profile/history/1/marks/first_try", json!(1)),
        ("/adventure/tale/killer/damage", json!(i32::MIN)),
        ("/adventure/level_number", json!(1_000_001)),
        ("/adventure/stage", json!("map")),
    ] {
        let mut damaged = state.clone();
        *damaged.pointer_mut(place).unwrap_or_else(|| panic!("no {place}")) = value;
        let loaded = Game::from_save(for_careers(), &resealed(&damaged)).map(drop);
        assert!(matches!(loaded, Err(SaveError::Damaged(_))), "{place}: {loaded:?}");
    }
}

#[test]
fn a_spoilt_record_that_loads_can_be_played_on() {
    let (state, rng) = (saved_state(&eventful().game), &mut mines::Rng::stream("spoilt", ""));
    for _ in 0..150 {
        let mut spoilt = state.clone();
        let part = rng.pick(&["challenges", "bests", "totals", "seeds", "dailies", "history", "unlocked"]).unwrap();
        let change = format!("{part}{}", mutate(&mut spoilt["profile"][part], rng));
        if let Ok(game) = Game::from_save(for_careers(), &resealed(&spoilt)) {
            game.profile().history.iter().for_each(|it| drop(rules::wording::result_line(&for_careers(), it)));
            let mut play = Play::from(game);
            play.depart(&seeded("next")).give_up();
            survives(play.game, 1, rng, &change);
        }
    }
}

#[test]
fn a_replay_keeps_the_challenge_the_deep_and_the_marks() {
    let folder = tempfile::tempdir().unwrap();
    let mut saved_game = store::SavedGame::unsaved(eventful().game).recording_in(folder.path());
    saved_game.depart(&Departure { challenge: Some(id("dare")), deep: true, ..seeded("a") }).unwrap();
    while saved_game.game().view().unwrap().level < 3 {
        saved_game.act(&[onward(saved_game.game())]).unwrap();
    }
    let replay = std::fs::read_to_string(saved_game.replay_of(3).unwrap()).unwrap();
    let replayed = rules::replay::play(for_careers(), &replay, |_, _, _| {}).unwrap();
    assert_eq!((replayed.check_value(), replayed.view().unwrap().marks), (saved_game.game().check_value(), REPEAT));
}
