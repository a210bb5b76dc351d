//! The profile in figures.

use godot::prelude::*;
use rules::{Content, Profile, wording};

use crate::convert::{say_lines, string};

record! {
    /// What outlasts adventures.
    ProfileView {
        /// Tokens held.
        tokens: i64,
        /// Adventures begun.
        adventures: i64,
        /// Adventures that the explorer left alive.
        wins: i64,
        /// The deepest level reached, from 1.
        deepest_level: i64,
        /// From 1.
        rank: i64,
        /// Of all the profile's explorers together.
        experience: i64,
        /// The experience that the next rank takes; 0 at the highest.
        next_rank_experience: i64,
        /// The experience that each rank takes, from the first.
        rank_steps: PackedInt64Array,
        /// What the next rank brings; empty at the highest.
        next_rank_text: GString,
        /// The highest Abyss step that is open; 0 before the first conquest.
        abyss: i64,
        /// The last name that an explorer was given.
        name: GString,
    }
}

impl ProfileView {
    pub fn of(content: &Content, profile: &Profile) -> Gd<Self> {
        let [tokens, adventures, wins, deepest_level] =
            [profile.tokens, profile.adventures, profile.wins, profile.deepest_level].map(i64::from);
        let (rank, next) = (profile.rank(content), profile.ahead(content).first());
        Gd::from_object(Self {
            tokens,
            adventures,
            wins,
            deepest_level,
            rank: rank.into(),
            experience: profile.experience.into(),
            next_rank_experience: next.map_or(0, |next| next.experience.into()),
            rank_steps: [0]
                .into_iter()
                .chain(content.numbers.legacy.ranks.iter().map(|it| it.experience.into()))
                .collect(),
            next_rank_text: say_lines(&wording::rank(content, rank + 1).lines),
            abyss: profile.open_abyss(content).into(),
            name: string(&profile.name),
        })
    }
}
