//! One binary, so that the suite links once.

mod adventure;
mod advice;
mod bosses;
mod catalogue;
mod conduct;
mod digging;
mod elements;
mod encounters;
mod fixed_board;
mod fixed_fight;
mod labels;
mod loot;
mod profile;
mod properties;
mod relics;
mod replays;
mod rewards;
mod saves;
mod secrecy;
mod settlement;
mod spoilt;
mod story;
mod tables;
mod terrain;
mod texts;
mod vocabulary;
