//! The Godot classes: `Adventure`, `Battle`, `Board` and the rest. This crate translates, and decides nothing.

mod adventure;
#[cfg(feature = "development")]
mod autopilot;
mod battle;
mod battle_handle;
mod board;
mod convert;
mod debugger;
mod departure;
mod keywords;
mod mods;
#[cfg(feature = "development")]
mod name_sets;
mod names;
mod notices;
mod playback;
mod profile;
mod review;
mod samples;
mod settings;
mod shared;
mod slots;
mod tables;
mod trials;
mod views;

use godot::init::InitStage;
use godot::prelude::*;

struct DungeonSweeper;

// SAFETY: this library has one entry point, and uses Godot from the main thread only.
#[gdextension]
unsafe impl ExtensionLibrary for DungeonSweeper {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            tables::read_ahead();
        }
    }
}
