//! The score, the killer, and the result as a line of text.

use integration::*;
use rules::view::Screen;
use rules::wording::{self, Text};
use rules::{Action, Departure, Game, Harm, Killer, Kind, Options, Profile, Record, Score};

#[test]
fn the_score_is_depth_speed_sharp_play_and_the_best_blow_and_then_the_abyss() {
    let score = |record, abyss| Score::of(&for_careers(), &record, abyss).unwrap();
    let record = Record { bosses: 1, score: 33, sharp_digs: 4, cuts: 3, best_blow: 15, ..Record::default() };
    assert_eq!(score(record, 0), Score { depth: 500, speed: 33, sharp: 55, blow: 150, abyss: 0 });
    assert_eq!((score(record, 3).abyss, score(record, 3).total()), (221, 959));
    assert_eq!(score(Record { best_blow: 16, ..record }, 0).blow, 200);
    assert_eq!([2, 3].map(|bosses| score(Record { bosses, ..record }, 0).depth), [1900, 2400]);
    assert_eq!(score(Record::default(), 10), Score::default());
    let parts = wording::score_parts(score(Record { score: 0, ..record }, 3), &record, 3);
    assert_eq!(Vec::from_iter(parts.iter().map(|(_, points)| *points)), [500, 55, 150, 212]);
}

#[test]
fn no_record_takes_the_score_past_a_million() {
    let most = u32::MAX;
    let record =
        Record { bosses: most, score: most, sharp_digs: most, cuts: most, best_blow: most, ..Record::default() };
    assert_eq!(Score::of(&for_careers(), &record.and(record), u8::MAX).unwrap().total(), 1_000_000);
}

#[test]
fn the_best_blow_is_the_greatest_in_full_however_little_it_had_to_kill() {
    let mut play = Scene::on("A * a * a * a\n@ . . . . . .").start();
    assert_eq!(play.dig(0, 0).settle().view().record.best_blow, 15);
    assert_eq!(play.settle().view().record.best_blow, 15);
    let mut play = Scene::on(CORRIDOR).against(&["midge"]).start();
    assert_eq!(play.settle().view().record.best_blow, 5);
}

#[test]
fn the_view_counts_each_boss_and_the_history_keeps_the_last_score() {
    let mut play = Play::career(Profile::default());
    assert_eq!(play.depart(&as_giant(Kind::Fresh, "a")).view().score, Some(Score::default()));
    assert_eq!(play.stroll(Screen::Stairs).view().score.unwrap().depth, 500);
    let score = play.stroll(Screen::Ended).view().score;
    assert_eq!((score.unwrap().depth, play.latest().score, play.latest().killer), (1900, score, None));
}

#[test]
fn the_killer_is_whoever_dealt_the_last_hit_with_all_its_damage() {
    let killed = |play: &mut Play| {
        assert_eq!(play.view().killer, None);
        let killer = play.settle().reload().view().killer;
        assert_eq!(play.latest().killer, killer);
        killer.unwrap()
    };
    let scene = Scene::on(CORRIDOR).against(&["snail", "dummy"]).health(3);
    assert_eq!(killed(&mut scene.start()), Killer { enemy: id("dummy"), by: Harm::Move(id("thump")), damage: 10 });
    let scene = scene.against(&["dummy"]);
    assert_eq!(killed(scene.start().dig(1, 0)).by, Harm::Stir(id("hole")));
    assert_eq!(killed(scene.start().flag(0, 0)), Killer { enemy: id("dummy"), by: Harm::Backlash, damage: 15 });
    assert_eq!(scene.start().give_up().latest().killer, None);
    assert_eq!(scene.health(11).start().settle().view().killer, None);
}

#[test]
fn the_first_edition_has_no_score_and_pays_for_a_repeated_seed() {
    let mut play = Play::from(Game::new(pinned().of_edition(1).unwrap(), Profile::default()));
    let departure = Departure { seed: "a".into(), deep: true, ..Departure::default() };
    play.depart(&departure).depart(&departure).stroll(Screen::Battle).settle();
    assert_eq!((play.view().score, play.view().marks), (None, Default::default()));
    assert!(play.give_up().profile().tokens > 0 && play.profile().seeds.is_empty());
}

/// The entries of the tests' tables have no strings.
fn english_or_keys(text: &Text) -> String {
    let words = strings_of("en");
    wording::render(text, &|key| words.get(key).cloned().unwrap_or(key.into()))
}

#[test]
fn the_result_is_one_line_with_the_seed_if_it_can_be_shared_and_never_the_name() {
    let line = |departure: Departure| {
        let mut play = Play::career(Profile::default());
        let entry = play
            .depart(&Departure { name: "Juniper".into(), ..departure })
            .stroll(Screen::Stairs)
            .act(Action::WalkOut)
            .latest();
        let line = english_or_keys(&wording::result_line(&for_careers(), &entry));
        assert!(line.contains(&entry.score.unwrap().total().to_string()) && !line.contains("Juniper"), "{line}");
        line
    };
    let [first_try, aided] = ["mark.first_try", "mark.aided"].map(|key| english_or_keys(&Text::new(key)));
    let daily = line(as_giant(Kind::Daily, "2031-04-09"));
    assert!(daily.contains("2031-04-09") && daily.contains(&first_try) && !daily.contains(&aided), "{daily}");
    let options = Options { guess_free: true, ..as_giant(Kind::Fresh, "").options };
    let fresh = line(Departure { options, ..as_giant(Kind::Fresh, "moss") });
    assert!(!fresh.contains("moss") && fresh.contains(&aided), "{fresh}");
    let seeded = line(as_giant(Kind::Seeded, "{level}[a|b]\n<focus:x>"));
    assert!(seeded.contains("{level}[a|b] <focus:x>"), "{seeded}");
}
