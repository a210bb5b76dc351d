//! Kits, the sites and activities that talents bring, and what achievements open.

use std::collections::BTreeSet;

use integration::*;
use mines::Rng;
use rules::content::{Deed, Id, Pool, Prize, Rarity, Relic, TableFile};
use rules::loot::{Fortune, LootRoller};
use rules::view::Screen;
use rules::wording::{self, Text};
use rules::{Action, Content, Departure, Event, Game, Kind, Profile, Refusal, Situation, Unlock};

fn knowing(talents: &[&str]) -> Profile {
    Profile { talents: talents.iter().map(|name| id(name)).collect(), ..Profile::default() }
}

#[test]
fn only_the_chosen_kit_counts_and_it_gives_all_that_it_names_at_the_first_rank() {
    let content = shipped();
    let kits: Vec<_> = content.talents.values().filter(|talent| talent.kit).collect();
    assert!(kits.len() >= 8);
    let profile = Profile { talents: kits.iter().map(|kit| kit.id).collect(), ..Profile::default() };
    let mut play = Play::from(Game::new(content.clone(), profile));
    assert_eq!(play.depart(&fresh("none")).view().explorer.relics, []);
    for kit in kits {
        play.depart(&Departure { kit: Some(kit.id), ..fresh(kit.id) }).reload();
        let explorer = play.view().explorer;
        assert_eq!(explorer.heritage.talents, [kit.id].into());
        assert_eq!(explorer.health, explorer.max_health(&content));
        for deed in &kit.perk.start {
            let is_had = match *deed {
                Deed::Gain(Prize::Relic(relic)) => explorer.relics.contains(&relic),
                Deed::Gain(Prize::Item(item)) => explorer.bag.iter().any(|carried| carried.item == item),
                Deed::Knack(knack) => explorer.has_knack(knack),
                _ => true,
            };
            assert!(is_had, "{}: {deed:?}", kit.id);
        }
    }
}

#[test]
fn a_relic_that_a_talent_draws_is_never_the_kits() {
    let talents = r#"[
        {"id": "a_draw", "price": 1, "column": 30, "row": 0, "perk": {"start": [{"gain": {"table": "trial_relics"}}]}},
        {"id": "z_kit", "price": 1, "column": 31, "row": 0, "kit": true, "perk": {"start": [{"gain": {"relic": "abacus"}}]}}
    ]"#;
    let mut play = Play::from(Game::new(pinned_with(&[("talents.json", talents)]), knowing(&["a_draw", "z_kit"])));
    for seed in 0..8 {
        play.depart(&Departure { kit: Some(id("z_kit")), ..fresh(seed) });
        assert_eq!(play.view().explorer.relics, [id("abacus"), id("long_arm")]);
    }
}

#[test]
fn a_kit_must_have_been_learnt_and_only_a_fresh_adventure_takes_it() {
    let mut play = Play::from(Game::new(shipped(), knowing(&["jailers_kit", "thick_skin"])));
    let before = play.depart(&fresh("under way")).game.to_save();
    for kit in ["miners_kit", "thick_skin", "nothing"] {
        assert_eq!(play.game.depart(&Departure { kit: Some(id(kit)), ..fresh(kit) }), Err(Refusal::NoSuchKit));
    }
    assert_eq!(play.game.to_save(), before);
    play.depart(&Departure { kit: Some(id("jailers_kit")), kind: Kind::Seeded, ..fresh("seeded") });
    assert_eq!(play.game.check_value(), begun(&shipped(), "seeded").check_value());
}

#[test]
fn each_level_has_one_of_the_sites_that_talents_bring_and_they_take_turns() {
    let content = shipped();
    let brought: BTreeSet<_> = content.talents.values().flat_map(|talent| &talent.perk.sites).copied().collect();
    let by_level = |profile: Profile, seed: u32| -> Vec<Vec<_>> {
        let mut play = Play::from(Game::new(content.clone(), profile));
        play.depart(&fresh(seed));
        let on_level = |level| {
            if level > 1 {
                play.game.command(&format!("level {level}")).unwrap();
            }
            let chart = play.chart();
            chart
                .sites
                .iter()
                .filter_map(|(_, site)| site.as_ref()?.kind)
                .filter(|kind| brought.contains(kind))
                .collect()
        };
        (1..=4).map(on_level).collect()
    };
    assert_eq!(by_level(Profile::default(), 0).concat(), []);
    let (mut met, mut levels) = (BTreeSet::new(), 0);
    for seed in 0..10 {
        let sites = by_level(accomplished(&content), seed);
        assert!(sites.iter().all(|sites| sites.len() <= 1), "{sites:?}");
        let different = BTreeSet::from_iter(sites.concat());
        assert_eq!(different.len(), sites.concat().len(), "{sites:?}");
        levels += different.len();
        met.extend(different);
    }
    assert!(met == brought && levels >= 38, "{met:?} on {levels} of 40 levels");
}

#[test]
fn a_postern_comes_out_before_the_boss_and_costs_the_level_no_torch() {
    let mut walked = 0;
    for seed in 0..6 {
        let depart = |profile| Play::from(Game::new(unopposed(), profile)).depart(&fresh(seed)).clone();
        let (mut play, without) = (depart(knowing(&["second_road"])), depart(Profile::default()));
        assert_eq!(play.torch(), without.torch());
        let chart = play.reload().chart();
        let postern = chart.sites.iter().find(|(_, site)| site.is_some_and(|it| it.kind == Some(id("postern"))));
        let Some((postern, Some(site))) = postern else { continue };
        let exit = site.leads_to.unwrap();
        assert_eq!(chart.sites[exit].unwrap().kind, Some(id("merchant")));
        for step in chart.way_to(postern).unwrap() {
            play.travel(step).stroll(Screen::Map);
        }
        assert_eq!(play.travel(exit).view().offer.unwrap().site, id("merchant"));
        walked += 1;
    }
    assert!(walked >= 4, "{walked}");
}

#[test]
fn a_taught_activity_is_at_camp_only_with_its_talent() {
    let at_camp = |talents: &[&str]| {
        let mut play = Play::career(knowing(talents));
        play.depart(&as_giant(Kind::Fresh, "camp")).stroll(Screen::Camp).clone()
    };
    let taught = |play: &Play| -> Vec<_> {
        let offered = play.view().camp.unwrap().activities.into_iter().map(|activity| activity.id);
        offered.filter(|&activity| play.game.content()[activity].taught).collect()
    };
    let mut untaught = at_camp(&[]);
    assert_eq!(taught(&untaught), []);
    assert_eq!(untaught.refusal(&[plan("brew")]), Refusal::NoSuchChoice);
    let mut play = at_camp(&["home_brew"]);
    assert_eq!(taught(&play), [id("brew")]);
    assert!(play.game.legal().contains(&plan("brew")) && play.bag().is_empty());
    assert!(!play.act(plan("brew")).reload().act(Action::Rest).bag().is_empty());
}

#[test]
fn every_talent_can_be_learnt_and_one_that_needs_an_achievement_waits_for_it() {
    let content = shipped();
    let learn_all = |achievements| {
        let mut game = Game::new(content.clone(), Profile { tokens: u32::MAX, achievements, ..Profile::default() });
        while content.talents.keys().any(|&talent| game.learn(talent).is_ok()) {}
        game
    };
    assert_eq!(
        learn_all(content.achievements.keys().copied().collect()).profile().talents.len(),
        content.talents.len()
    );
    let mut game = learn_all(BTreeSet::new());
    assert!(game.profile().talents.iter().all(|&talent| content[talent].needs.is_none()));
    assert_eq!(game.learn(id("second_road")), Err(Refusal::NeedsAchievement));
}

/// Every relic that a draw can come to.
fn drawable(game: &Game) -> BTreeSet<Id<Relic>> {
    let (content, explorer) = (&**game.content(), game.view().unwrap().explorer);
    let situation = Situation { content, explorer, level: 1, dark: false, fight: None, past: None };
    let mut roller = LootRoller::for_explorer(situation, Fortune::default());
    let prizes = roller.rarities(Pool::Relic, Rarity::Common).into_iter().flat_map(|(.., prizes)| prizes);
    let by_rarity: BTreeSet<_> =
        prizes.filter_map(|prize| if let Prize::Relic(id) = prize { Some(id) } else { None }).collect();
    for &locked in &explorer.heritage.locked {
        assert_eq!(roller.settle_on(Prize::Relic(locked), 1, &mut Rng::stream("", "")), None);
    }
    by_rarity
}

#[test]
fn an_achievements_relics_are_kept_out_of_fresh_adventures_until_it_is_earned() {
    let content = shipped();
    let departed = |achievements, kind| {
        let mut game = Game::new(content.clone(), Profile { achievements, experience: u32::MAX, ..Profile::default() });
        game.depart(&Departure { kind, ..fresh("locks") }).unwrap();
        drawable(&game)
    };
    let (closed, mut all) = (departed(BTreeSet::new(), Kind::Fresh), BTreeSet::new());
    for achievement in content.achievements.values().filter(|achievement| !achievement.relics.is_empty()) {
        let opened = &departed([achievement.id].into(), Kind::Fresh) - &closed;
        assert_eq!(opened, achievement.relics.iter().copied().collect(), "{}", achievement.id);
        all.extend(opened);
    }
    assert!(!all.is_empty());
    assert_eq!(departed(BTreeSet::new(), Kind::Seeded), &closed | &all);
}

#[test]
fn an_achievement_is_announced_once_and_names_what_it_opens() {
    let unlock = Unlock::Achievement(id("first_blood"));
    let mut play = Play::career(Profile::default());
    play.depart(&as_giant(Kind::Fresh, "first")).stroll(Screen::Battle).settle();
    assert!(play.events.contains(&Event::Achieved { unlock }) && play.profile().unlocked.contains(&unlock));
    assert!(!play.play_out(&as_giant(Kind::Fresh, "second")).profile().unlocked.contains(&unlock));
    let opened =
        |content: &Content, unlock| Vec::from_iter(wording::opened_by(content, unlock).into_iter().map(|it| it.name));
    assert_eq!(opened(&for_careers(), unlock), [Text::new("challenge.dare")]);
    let by_the_sapper = opened(&shipped(), Unlock::Achievement(id("controlled_demolition")));
    assert_eq!(by_the_sapper, ["relic.titans_knuckle", "challenge.only_landslides"].map(Text::new));
}

#[test]
fn a_tree_may_have_any_shape_but_no_circle_and_a_perk_brings_no_boss() {
    let load = |first: &str, second: &str| {
        let talents = format!(
            r#"[{{"id": "x", "price": 1, "column": 20, "row": 0, {first}}},
                {{"id": "y", "price": 1, "column": 20, "row": 9, {second}, "perk": {{}}}}]"#
        );
        let faults = Content::with_overrides([TableFile::new("talents.json", talents)]).err();
        faults.map(|faults| faults.0[0].field.clone())
    };
    let (leads_up, free) = (r#""requires": ["y"], "perk": {}"#, r#""requires": []"#);
    assert_eq!(load(leads_up, free), None);
    assert_eq!(load(leads_up, r#""requires": ["x"]"#).unwrap(), "x.requires");
    assert_eq!(load(r#""perk": {"sites": ["boss"]}"#, free).unwrap(), "x.perk");
    assert_eq!(load(r#""perk": {"activities": ["spar"]}"#, free).unwrap(), "x.perk");
}
