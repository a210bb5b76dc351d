//! One binary, so that the suite links once.

mod adventure;
mod advice;
mod ap;
mod backups;
mod balance;
mod bosses;
mod catalogue;
mod conduct;
mod digging;
mod elements;
mod encounters;
mod fixed_board;
mod fixed_fight;
mod labels;
#[cfg(unix)]
mod links;
mod loot;
mod profile;
mod prompts;
mod properties;
mod released;
mod released_replays;
mod relics;
mod replays;
mod rewards;
mod saves;
mod secrecy;
mod settings;
mod settlement;
mod story;
mod tables;
mod terrain;
mod texts;
mod vocabulary;
mod warnings;
