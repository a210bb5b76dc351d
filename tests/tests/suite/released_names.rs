//! A program that uses a release's names still compiles, and means the same.

#![expect(deprecated, reason = "these are the old names")]

use std::any::TypeId;

macro_rules! same {
    ($($old:ty = $new:ty),* $(,)?) => { $(assert_eq!(TypeId::of::<$old>(), TypeId::of::<$new>());)* };
}

#[test]
fn every_renamed_type_keeps_its_old_name() {
    same!(
        rules::Asker = rules::Situation,
        rules::Clue = rules::DoorClue,
        rules::Ending = rules::EndReason,
        rules::Heritage = rules::ProfileBonuses,
        rules::Memoir = rules::HistoryEntry,
        rules::Outset = rules::AdventureStart,
        rules::Setting = rules::Scenario,
        rules::SettingError = rules::ScenarioError,
        rules::content::Rank = rules::content::EnemyRank,
        rules::content::Story = rules::content::StoryEvent,
        rules::content::StoryKind = rules::content::StoryEventKind,
        rules::fight::Borne = rules::fight::ActiveStatus,
        rules::loot::Drawer = rules::loot::LootRoller,
        store::Keeper = store::SavedGame,
    );
}

#[test]
fn a_program_that_names_only_the_released_fields_sets_out_and_reads_its_history() {
    let mut game = rules::Game::new(integration::shipped(), rules::Profile { tokens: 5, ..Default::default() });
    let (seed, name, kind, options) = ("old".into(), "Bram".into(), rules::Kind::Fresh, rules::Options::default());
    game.depart(&rules::Departure { seed, name, kind, options, abyss: 0, assist: false, ..Default::default() })
        .unwrap();
    let rules::Heritage { talents, rank, abyss, assist, .. } = &game.view().unwrap().explorer.heritage;
    assert_eq!((talents.len(), *rank, *abyss, *assist), (0, Some(1), 0, None));
    game.abandon().unwrap();
    let rules::Memoir { number, level, ending, record: rules::Record { tokens, .. }, .. } = game.profile().history[0];
    assert_eq!((number, level, ending, tokens), (1, 1, rules::Ending::Abandoned, 0));
}
