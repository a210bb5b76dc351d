//! The bots, by name.

use std::fmt;
use std::str::FromStr;

/// All but the master, the novice and the random bot are the expert with one habit changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Deduces perfectly, and prices each tether, find and sharp dig by the forecast.
    Expert,
    /// Knows what one number proves, slips now and then, and plans little.
    Novice,
    /// Takes any legal action.
    Random,
    /// Takes every fight that the torch allows.
    Brute,
    /// Fights only what bars the way to the boss.
    Rogue,
    /// Enters every site that the torch allows, those with no fight first.
    Collector,
    /// Never flags.
    DigOnly,
    /// Flags every proven mine before it digs.
    FlagFirst,
    /// Flags likely mines unproven, to have the settlement tell it what they are.
    FlagProbe,
    /// Banks AP in quiet rounds, and refreshes once a board's finds and glints are taken.
    RefreshSkim,
    /// Holds back the killing blow while that is cheap, to go on digging for loot.
    StallFarm,
    /// Sees neither finds, glints nor the richness of tiles.
    GlintBlind,
    /// Never refreshes.
    NeverRefresh,
    /// Tries its options on sampled layouts, and relics in imagined battles.
    Master,
    /// Thinks past one number only when it must.
    EasyFirst,
    /// Digs any proven cell.
    RandomSafe,
    /// Digs the proven cell that is likeliest to flood.
    ZeroSeeker,
    /// Digs the proven cell nearest to a tether.
    TetherChaser,
    /// Digs the proven cell nearest to a find.
    FindChaser,
    /// Digs straight to the tethers, proven or not.
    BlindRush,
    /// Drafts as the expert does, and digs as if it held no relic.
    RelicBlind,
}

impl Style {
    pub const ALL: [Self; 21] = [
        Self::Expert,
        Self::Novice,
        Self::Random,
        Self::Brute,
        Self::Rogue,
        Self::Collector,
        Self::DigOnly,
        Self::FlagFirst,
        Self::FlagProbe,
        Self::RefreshSkim,
        Self::StallFarm,
        Self::GlintBlind,
        Self::NeverRefresh,
        Self::Master,
        Self::EasyFirst,
        Self::RandomSafe,
        Self::ZeroSeeker,
        Self::TetherChaser,
        Self::FindChaser,
        Self::BlindRush,
        Self::RelicBlind,
    ];

    /// With commas between. `join` on an array this long takes the optimiser of Rust 1.95 many minutes.
    pub fn names() -> String {
        Self::ALL[1..].iter().fold(Self::ALL[0].to_string(), |names, style| format!("{names}, {style}"))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Expert => "expert",
            Self::Novice => "novice",
            Self::Random => "random",
            Self::Brute => "brute",
            Self::Rogue => "rogue",
            Self::Collector => "collector",
            Self::DigOnly => "dig-only",
            Self::FlagFirst => "flag-first",
            Self::FlagProbe => "flag-probe",
            Self::RefreshSkim => "refresh-skim",
            Self::StallFarm => "stall-farm",
            Self::GlintBlind => "glint-blind",
            Self::NeverRefresh => "never-refresh",
            Self::Master => "master",
            Self::EasyFirst => "easy-first",
            Self::RandomSafe => "random-safe",
            Self::ZeroSeeker => "zero-seeker",
            Self::TetherChaser => "tether-chaser",
            Self::FindChaser => "find-chaser",
            Self::BlindRush => "blind-rush",
            Self::RelicBlind => "relic-blind",
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Style {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|style| style.name() == name);
        known.ok_or_else(|| format!("the bots are: {}", Self::names()))
    }
}
