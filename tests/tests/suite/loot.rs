//! Rarities, conditions and pity.

use integration::*;
use mines::Rng;
use rules::content::{Prize, Rarity};
use rules::loot::{Fortune, LootRoller};
use rules::{Departure, Explorer, Game, Kind, Profile, Situation};

fn rarities(content: &rules::Content, generous: bool) -> Vec<Rarity> {
    let mut rng = Rng::stream("rarities", "");
    let mut roller = LootRoller { fortune: Fortune { pity: 0, generous }, ..LootRoller::plain(content) };
    let mut draw = || match roller.roll(id("relics"), &mut rng) {
        Some((Prize::Relic(relic), _)) => content[relic].rarity,
        other => panic!("{other:?}"),
    };
    (0..5000).map(|_| draw()).collect()
}

#[test]
fn pity_forces_an_epic_at_its_threshold_and_no_sooner() {
    let drawn = rarities(&shipped(), false);
    let longest = drawn.split(|&rarity| rarity >= Rarity::Epic).map(<[_]>::len).max().unwrap();
    assert_eq!(longest as i32, shipped().numbers.luck.pity - 1);
    assert!(!drawn.contains(&Rarity::Innate));
}

#[test]
fn each_rarer_relic_is_drawn_less_often_than_each_commoner_one() {
    let content = shipped();
    for drawn in [false, true].map(|generous| rarities(&content, generous)) {
        let entries = |rarity| content.relics.values().filter(|relic| relic.rarity == rarity).count();
        let each = Rarity::DRAWN.map(|rarity| drawn.iter().filter(|&&it| it == rarity).count() / entries(rarity));
        assert!(each.is_sorted_by(|commoner, rarer| commoner > rarer), "{each:?}");
    }
}

#[test]
fn only_a_profiles_first_adventures_are_generous() {
    let released = shipped().of_edition(1).unwrap();
    let commons = |generous| rarities(&released, generous).iter().filter(|&&rarity| rarity == Rarity::Common).count();
    assert!(commons(true) + 300 < commons(false));
    let is_generous = |adventures| Fortune::of(&shipped(), &Profile { adventures, ..Profile::default() }).generous;
    assert!(is_generous(0) && !is_generous(10));
}

#[test]
fn pity_is_saved_in_the_profile_and_carried_into_the_next_adventure() {
    let pity_of = |game: &Game| saved_state(game)["adventure"]["fortune"]["pity"].as_u64().unwrap() as u32;
    let fresh = |seed: String| Departure { seed, kind: Kind::Fresh, ..Departure::default() };
    let mut ends = (0..20).map(|seed| {
        let mut game = Game::new(shipped(), Profile::default());
        game.depart(&fresh(format!("pity/{seed}"))).unwrap();
        wander(game, 10, |_| {})
    });
    let ended = ends.find(|game| pity_of(game) > 0).unwrap();
    let mut game = Game::from_save(shipped(), ended.to_save().as_bytes()).unwrap();
    game.depart(&fresh("next".into())).unwrap();
    assert_eq!((game.profile().pity, pity_of(&game)), (pity_of(&ended), pity_of(&ended)));
}

#[test]
fn an_entry_is_drawn_only_while_its_conditions_hold() {
    let table =
        r#"[{"id": "deep", "entries": [{"weight": 1, "gives": "gold", "least": 4, "when": [{"from_level": 3}]}]}]"#;
    let content = &*pinned_with(&[("loot.json", table)]);
    let explorer = &Explorer::new(content, content.numbers.explorer);
    let drawn = [2, 3].map(|level| {
        let situation = Situation { content, explorer, level, dark: false, fight: None, past: None };
        LootRoller::for_explorer(situation, Fortune::default()).roll(id("deep"), &mut Rng::stream("deep", ""))
    });
    assert_eq!(drawn, [None, Some((Prize::Gold, 4))]);
}
