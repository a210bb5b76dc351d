//! The typed, read-only objects that the handles return. Their text is in the language that was current when they
//! were made.

/// Declares a class of read-only members.
macro_rules! record {
    ($(#[doc = $doc:literal])* $name:ident { $($(#[doc = $field_doc:literal])* $field:ident: $type:ty,)* }) => {
        $(#[doc = $doc])*
        #[derive(godot::prelude::GodotClass, Default)]
        #[class(init)]
        pub struct $name {
            $($(#[doc = $field_doc])* #[var(no_set)] pub $field: $type,)*
        }
    };
}

mod adventure;
mod advice;
mod battle;
mod board;
mod camp;
mod cell_preview;
mod codex;
mod describer;
mod encounter;
mod entry;
mod explorer;
mod forecast;
mod knack;
mod map;
#[cfg(feature = "development")]
mod mock;
mod mods;
mod offer;
mod profile;
mod puzzle;
mod relic;
mod replay;
mod reply;
mod result;
mod review;
mod sheet;
mod stakes;
mod teller;
mod tethers;
mod thing;
mod track;
mod trade;
mod trial;

pub use adventure::{AdventureView, RecordView};
pub use battle::BattleView;
pub use board::BoardView;
pub use cell_preview::CellPreview;
pub use codex::PageView;
pub use describer::Describer;
pub use entry::Entry;
pub use explorer::ExplorerView;
pub use forecast::ForecastView;
pub use map::MapView;
pub use mods::{ModPalette, ModPicture, ModView};
pub use profile::ProfileView;
pub use puzzle::positions;
pub use replay::ReplayMark;
pub use reply::{Before, Reply, obstacle, reason};
pub use result::{BestsView, ResultView};
pub use review::ReviewView;
pub use sheet::SheetView;
pub use stakes::StakesView;
pub use thing::{TextRun, Thing};
pub use trial::{TrialResultView, TrialView};
