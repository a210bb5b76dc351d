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
