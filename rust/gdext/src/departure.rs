//! The Godot class `Departure`.

use godot::prelude::*;
use rules::content::{Entry, Id};
use rules::{Content, Game, Kind, Options, Refusal};

use crate::convert::{index, string};

/// What the player chooses for [method Adventure.depart].
#[derive(GodotClass)]
#[class(init)]
pub struct Departure {
    /// An [member ExplorerView.id]; empty for the first explorer.
    #[var]
    explorer: GString,
    /// Up to 24 characters, shown as typed. An explorer without a name goes by their calling.
    #[var]
    name: GString,
    /// Any text of 1 to 200 characters. For a daily adventure, the UTC date as `YYYY-MM-DD`.
    #[var]
    seed: GString,
    /// `fresh` plays on the player's profile; `seeded` and `daily` on the standard one.
    #[var]
    #[init(val = "fresh".into())]
    kind: GString,
    /// From 0 to [member ProfileView.abyss]. A daily adventure ignores it.
    #[var]
    abyss: i32,
    /// No board holds a gamble.
    #[var]
    guess_free: bool,
    /// Hints are never spent.
    #[var]
    unlimited_hints: bool,
    /// The adaptive assist. Only a fresh adventure heeds it.
    #[var]
    assist: bool,
    /// An id from [method Profile.kits]; empty for none. Only a fresh adventure heeds it.
    #[var]
    kit: GString,
    /// An id from [method Profile.challenges]; empty for none. The adventure must be `seeded`.
    #[var]
    challenge: GString,
    /// After the last boss, the stairs lead on into the Deep.
    #[var]
    deep: bool,
}

#[godot_api]
impl Departure {
    /// Whether this kind of adventure heeds the player's profile: its locked explorers, and [member assist].
    #[func]
    fn plays_on_profile(&self) -> bool {
        self.kind().is_ok_and(Kind::plays_on_profile)
    }

    /// Whether this kind of adventure heeds [member abyss].
    #[func]
    fn takes_abyss(&self) -> bool {
        self.kind().is_ok_and(Kind::takes_abyss)
    }
}

impl Departure {
    /// On the terms of the game's latest adventure, as far as its profile's tables still have them.
    pub fn again(game: &Game, seed: GString) -> Option<Self> {
        let (view, content, profile) = (game.view()?, game.profile_content(), game.profile());
        let (explorer, heritage) = (view.explorer.kind, &view.explorer.heritage);
        let kit = heritage.talents.iter().find(|id| content.talents.get(id).is_some_and(|talent| talent.kit));
        let challenge = heritage.challenge.filter(|&id| content.has(id));
        let is_locked = profile.awaits(content, |rank| rank.explorers.contains(&explorer)).is_some();
        Some(Self {
            explorer: string(if content.has(explorer) { explorer.as_str() } else { "" }),
            name: string(view.name),
            seed,
            kind: if challenge.is_some() || is_locked { "seeded" } else { "fresh" }.into(),
            abyss: heritage.abyss.min(profile.open_abyss(content)).into(),
            guess_free: false,
            unlimited_hints: false,
            assist: heritage.assist.is_some(),
            kit: kit.map(|id| string(id.as_str())).unwrap_or_default(),
            challenge: challenge.map(|id| string(id.as_str())).unwrap_or_default(),
            deep: false,
        })
    }

    fn kind(&self) -> Result<Kind, Refusal> {
        serde_json::from_value(self.kind.to_string().into()).map_err(|_| Refusal::NoSuchChoice)
    }

    pub fn read(&self, content: &Content) -> Result<rules::Departure, Refusal> {
        let kind = self.kind()?;
        Ok(rules::Departure {
            seed: self.seed.to_string(),
            name: self.name.to_string(),
            kind,
            options: Options {
                guess_free: self.guess_free,
                unlimited_hints: self.unlimited_hints,
                explorer: named(content, &self.explorer, Refusal::NoSuchExplorer)?,
            },
            abyss: index(self.abyss),
            assist: self.assist,
            kit: named(content, &self.kit, Refusal::NoSuchKit)?,
            challenge: named(content, &self.challenge, Refusal::NoSuchChallenge)?,
            deep: self.deep,
        })
    }
}

fn named<T: Entry>(content: &Content, name: &GString, unknown: Refusal) -> Result<Option<Id<T>>, Refusal> {
    (!name.is_empty()).then(|| content.id(&name.to_string()).ok_or(unknown)).transpose()
}
