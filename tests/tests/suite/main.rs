//! One binary, so that the suite links once.

mod adventure;
mod advice;
mod conduct;
mod digging;
mod fixed_board;
mod fixed_fight;
mod labels;
mod properties;
mod replays;
mod rewards;
mod saves;
mod secrecy;
mod settlement;
mod spoilt;
mod tables;
mod terrain;
mod texts;
