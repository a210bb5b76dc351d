//! Where a missing Godot, template or font comes from.

use std::env::consts::ARCH;
use std::sync::OnceLock;

use crate::debian;

static CHOSEN: OnceLock<Origin> = OnceLock::new();

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Debian's packages, from the mirror that apt already uses.
    Debian,
    /// The pinned files of their own makers.
    Official,
}

impl Origin {
    /// Holds for the rest of this run.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    /// What the user asked for, if anything.
    pub fn chosen() -> Option<Self> {
        CHOSEN.get().copied()
    }

    /// The user's choice, or else this machine's default.
    pub fn current() -> Self {
        let default = || if ARCH == "x86_64" && debian::runs_here() { Self::Debian } else { Self::Official };
        Self::chosen().unwrap_or_else(default)
    }
}
