//! The bots, by name.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Deduces perfectly, plans with the forecast, and goes on sweeping in a round already won.
    Expert,
    /// Knows what one number proves, slips now and then, and plans little.
    Novice,
    /// Takes any legal action.
    Random,
    /// The expert, but it never flags.
    DigOnly,
    /// The expert, but it flags every proven mine before it digs.
    FlagFirst,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Expert, Self::Novice, Self::Random, Self::DigOnly, Self::FlagFirst];

    pub fn name(self) -> &'static str {
        match self {
            Self::Expert => "expert",
            Self::Novice => "novice",
            Self::Random => "random",
            Self::DigOnly => "dig-only",
            Self::FlagFirst => "flag-first",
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
        known.ok_or_else(|| format!("the bots are: {}", Self::ALL.map(Self::name).join(", ")))
    }
}
