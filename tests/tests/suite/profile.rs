//! What outlasts an adventure.

use std::fs;

use integration::*;
use rules::content::Fact;
use rules::wording;
use rules::{Action, Departure, Game, Kind, Options, Profile, Refusal, Scenario, Ware};
use store::{SavedGame, Slot, StoreError};

fn veteran() -> Profile {
    let shade = Scenario::sample("shade").unwrap().profile.unwrap().shade;
    Profile { shade, pity: 7, defeats: 3, abyss: 2, ..Scenario::sample("veteran").unwrap().profile.unwrap() }
}

fn departed(profile: Profile, departure: &Departure) -> Game {
    let mut game = Game::new(shipped(), profile);
    game.depart(departure).unwrap();
    game
}

fn has_site(game: &Game, site: &str) -> bool {
    saved_state(game)["adventure"]["map"].to_string().contains(&format!("\"{site}\""))
}

/// The next settlement kills an explorer who has won three battles.
fn dying() -> Game {
    let scenario = Scenario {
        profile: Some(Profile::default()),
        relics: vec![id("echo_stone")],
        ..Scenario::sample("lethal").unwrap()
    };
    let mut game = scenario.start(&shipped()).unwrap();
    game.act(&[Action::Stop]).unwrap();
    let mut state = saved_state(&game);
    state["adventure"]["record"]["battles_won"] = 3.into();
    Game::from_save(shipped(), &resealed(&state)).unwrap()
}

#[test]
fn a_death_pays_once_whether_the_process_ends_before_its_write_or_after() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slot.json");
    let open = || SavedGame::open(&path, &shipped()).unwrap();
    let paid = |saved_game: &SavedGame| (saved_game.game().profile().tokens, saved_game.game().profile().history.len());
    let once = (3 * shipped().numbers.tokens_per_battle as u32, 1);
    // The second turn puts the old file back, as if the first write had never landed.
    for _ in 0..2 {
        fs::write(&path, dying().to_save()).unwrap();
        assert_eq!(paid(&open()), (0, 0));
        open().act(&[Action::Settle]).unwrap();
        assert_eq!(paid(&open()), once);
    }
    assert_eq!(open().act(&[Action::Settle]), Err(Refusal::NoAdventure));
    assert_eq!(open().abandon(), Err(Refusal::NoAdventure));
    open().depart(&fresh("next")).unwrap();
    assert_eq!(paid(&open()), once);
}

#[test]
fn pity_and_unlocks_survive_a_restart_and_a_slot_in_use_cannot_be_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slot.json");
    fs::write(&path, Game::new(shipped(), veteran()).to_save()).unwrap();
    let mut saved_game = SavedGame::open(&path, &shipped()).unwrap();
    assert_eq!(saved_game.learn(id("heirloom")), Err(Refusal::TalentClosed));
    assert_eq!(saved_game.learn(id("second_wind")), Ok(()));
    assert_eq!(saved_game.learn(id("second_wind")), Err(Refusal::AlreadyLearnt));
    assert_eq!(saved_game.learn(id("long_wick")), Err(Refusal::NotEnoughTokens));
    assert_eq!(saved_game.craft(id("crown_of_hours")), Err(Refusal::NotEnoughMaterials));
    saved_game.craft(id("echo_stone")).unwrap();
    let before = saved_game.game().profile().clone();
    assert_eq!(Slot::peek(&path, &shipped()).unwrap().as_ref(), Some(&before));
    assert!(matches!(Slot::delete(&path), Err(StoreError::InUse { .. })));
    drop(saved_game);

    let mut saved_game = SavedGame::open(&path, &shipped()).unwrap();
    assert_eq!(saved_game.game().profile(), &before);
    saved_game.depart(&fresh("again")).unwrap();
    let explorer = saved_game.game().view().unwrap().explorer.clone();
    assert_eq!((explorer.relics, explorer.heritage.talents), (vec![id("echo_stone")], before.talents));
    assert_eq!(saved_state(saved_game.game())["adventure"]["fortune"]["pity"], 7);
    drop(saved_game);
    Slot::delete(&path).unwrap();
    assert_eq!(Slot::peek(&path, &shipped()).unwrap(), None);
}

#[test]
fn a_daily_seed_is_one_adventure_on_any_profile_and_leaves_pity_and_the_shade_alone() {
    let daily = Departure { kind: Kind::Daily, assist: true, abyss: 2, ..fresh("2031-04-09") };
    let mut other = departed(veteran(), &daily);
    wander(departed(Profile::default(), &daily), 10, |step| {
        other.act(step.batch).unwrap();
        assert_eq!(other.check_value(), step.after.check_value());
    });
    assert_eq!((other.profile().pity, &other.profile().shade), (7, &veteran().shade));
    assert_eq!(other.depart(&Departure { seed: "tomorrow".into(), ..daily }), Err(Refusal::BadDate));
}

#[test]
fn a_name_is_shown_as_typed_and_refused_past_its_limit() {
    for name in ["[b]{name}[a|b] %s 100%", "verbatim", &"龘".repeat(24), "🦊 مريم"] {
        let game = departed(Profile::default(), &Departure { name: name.into(), ..fresh("name") });
        let view = game.view().unwrap();
        assert_eq!(wording::render(&wording::name(view.name, view.explorer.kind), &|_| "{text}".into()), name);
    }
    for name in ["a".repeat(25), "two\nlines".into()] {
        let refused = Game::new(shipped(), Profile::default()).depart(&Departure { name, ..fresh("name") });
        assert_eq!(refused, Err(Refusal::BadName));
    }
}

#[test]
fn ranks_and_conquests_open_explorers_and_the_abyss() {
    let sapper = Departure { options: Options { explorer: Some(id("sapper")), ..Options::default() }, ..fresh("rank") };
    let mut game = Game::new(shipped(), Profile::default());
    assert_eq!(game.depart(&sapper), Err(Refusal::RankTooLow));
    assert_eq!(game.depart(&Departure { abyss: 1, ..fresh("rank") }), Err(Refusal::AbyssClosed));
    Scenario::sample("ending").unwrap().start(&shipped()).unwrap().depart(&sapper).unwrap();
    let mut game = Scenario::sample("victory").unwrap().start(&shipped()).unwrap();
    assert!(game.profile().achievements.contains(&id("conqueror")));
    game.depart(&Departure { abyss: 1, ..fresh("rank") }).unwrap();
}

#[test]
fn a_death_leaves_a_shade_that_gives_a_relic_back() {
    let mut game = dying();
    game.act(&[Action::Settle]).unwrap();
    let scenario =
        Scenario { profile: Some(game.profile().clone()), site: Some(id("shade")), won: true, ..Scenario::default() };
    let mut play = Play::from(scenario.start(&shipped()).unwrap());
    assert_eq!(play.view().offer.unwrap().stock[0].ware, Ware::Relic(id("echo_stone")));
    let met = play.act(Action::Take { ware: 0 }).view().encounter.unwrap().subject;
    assert_eq!(met, rules::Subject::Event(id("shade_rest")));
    assert!(play.game.profile().codex.contains(&Fact::Ending(id("fallen"))));
}

#[test]
fn defeats_bring_the_hidden_merchant_and_grade_the_assist() {
    assert!(!has_site(&departed(Profile::default(), &fresh("luck")), "hidden_merchant"));
    let game = departed(veteran(), &Departure { assist: true, ..fresh("luck") });
    assert!(has_site(&game, "hidden_merchant") && has_site(&game, "shade"));
    assert_eq!(game.view().unwrap().explorer.heritage.assist, Some(1));
}
