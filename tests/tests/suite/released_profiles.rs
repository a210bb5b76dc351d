//! A profile of the first release keeps all that it has.

use std::collections::BTreeSet;
use std::sync::Arc;

use integration::*;
use rules::content::Perk;
use rules::{Content, Departure, Game, Kind, Marks, Profile};
use serde_json::json;

fn first() -> Arc<Content> {
    shipped().of_edition(1).unwrap()
}

fn veteran() -> Play {
    let save = std::fs::read(repository().join("tests/saves/v1/home-veteran.json")).unwrap();
    Game::from_save(shipped(), &save).unwrap().into()
}

#[test]
fn its_tokens_talents_and_unlocks_outlast_an_adventure_and_its_history_starts_its_records() {
    let mut play = veteran();
    let before = play.profile().clone();
    assert_eq!((before.tokens, before.talents.len(), before.achievements.len()), (74, 4, 5));
    assert_eq!((before.lifetime().tokens, before.bests_of(id("torchbearer")).level), (117, 3));
    let explorer = play.depart(&Departure { abyss: 1, ..fresh("next") }).view().explorer;
    assert_eq!((&explorer.heritage.talents, &explorer.relics[..]), (&before.talents, &[id("echo_stone")][..]));
    let after = play.give_up().reload().profile();
    assert_eq!((after.tokens, after.abyss, &after.talents), (before.tokens, before.abyss, &before.talents));
    assert!(after.achievements.is_superset(&before.achievements) && after.codex.is_superset(&before.codex));
    assert_eq!((after.lifetime().tokens, after.bests_of(id("torchbearer")).adventures), (117, 3));
    assert_eq!((&after.materials, &after.history[..2]), (&before.materials, &before.history[..]));
}

#[test]
fn every_released_talent_still_counts_by_itself_whatever_it_now_requires() {
    for &talent in first().talents.keys() {
        assert_ne!(json!(shipped()[talent].perk), json!(Perk::default()), "{talent}");
        let mut play = Play::from(Game::new(shipped(), Profile { talents: [talent].into(), ..Profile::default() }));
        assert_eq!(play.depart(&fresh("talent")).view().explorer.heritage.talents, [talent].into());
    }
    assert!(first().achievements.keys().all(|&achievement| shipped().has(achievement)));
    assert!(first().numbers.legacy.abyss.len() <= shipped().numbers.legacy.abyss.len());
}

/// The keys of all that a fresh adventure keeps out.
fn closed(content: &Arc<Content>, profile: &Profile) -> BTreeSet<String> {
    let mut play = Play::from(Game::new(content.clone(), profile.clone()));
    let mut keys =
        BTreeSet::from_iter(play.depart(&fresh("locks")).view().explorer.heritage.locked.iter().map(|it| it.key()));
    for rank in profile.ahead(content) {
        keys.extend(rank.relics.iter().map(|it| it.key()).chain(rank.events.iter().map(|it| it.key())));
        keys.extend(rank.explorers.iter().map(|it| it.key()).chain(rank.crafting.then(|| "crafting".into())));
    }
    keys
}

#[test]
fn nothing_that_was_open_at_a_rank_is_now_closed_at_it() {
    let first = first();
    let relics = first.relics.keys().map(|it| it.key());
    let others = first.events.keys().map(|it| it.key()).chain(first.explorers.keys().map(|it| it.key()));
    let released: BTreeSet<_> = relics.chain(others).chain(["crafting".into()]).collect();
    for experience in first.numbers.legacy.ranks.iter().map(|rank| rank.experience.unsigned_abs()).chain([0]) {
        let profile = Profile { experience, ..Profile::default() };
        let was_open = &released - &closed(&first, &profile);
        assert_eq!(&was_open & &closed(&shipped(), &profile), BTreeSet::new(), "at {experience} experience");
    }
}

#[test]
fn a_daily_of_its_history_stays_tried_after_the_history_has_moved_on() {
    let mut profile = veteran().profile().clone();
    (profile.history[0].kind, profile.history[0].seed) = (Kind::Daily, "2031-04-09".into());
    let mut play = Play::career(profile);
    (0..60).for_each(|seed| _ = play.depart(&fresh(seed)));
    play.depart(&as_giant(Kind::Daily, "2031-04-09"));
    assert_eq!(play.view().marks, Marks { repeat: true, ..Marks::default() });
}
