//! Sets out on one adventure after another, on tables where a whole one takes a moment.

use std::sync::{Arc, LazyLock};

use rules::view::Screen;
use rules::{Content, Departure, Game, HistoryEntry, Kind, Options, Profile};

use crate::{Play, id, pinned_with};

const RULES: &str = r#"{
    "scoring": {"per_boss": 500, "conquest": 900, "per_sharp_dig": 10, "per_cut": 5, "per_doubling": 50,
                "abyss_percent": 10, "seeds_kept": 80},
    "deep": {"levels": ["trial_1", "trial_2"], "potency_percent": 200, "strength_per_level": 25}
}"#;
const EXPLORERS: &str = r#"[{"id": "giant", "health": 999, "attack": 999, "speed": 50}]"#;
const CHALLENGES: &str = r#"[
    {"id": "dare", "order": 1, "explorer": "giant", "needs": "first_blood", "tokens": 70, "perk": {"start": [{"gold": 7}]}}
]"#;

/// The pinned tables, of two levels, with a score and a Deep of their own, a `giant` who wins every fight at a blow,
/// and a challenge for him: `dare`, which needs `first_blood`, starts with 7 gold and pays 70 tokens.
pub fn for_careers() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        pinned_with(&[("rules.json", RULES), ("explorers.json", EXPLORERS), ("challenges.json", CHALLENGES)])
    });
    CONTENT.clone()
}

pub fn fresh(seed: impl ToString) -> Departure {
    Departure { seed: seed.to_string(), kind: Kind::Fresh, ..Departure::default() }
}

pub fn as_giant(kind: Kind, seed: &str) -> Departure {
    let options = Options { explorer: Some(id("giant")), ..Options::default() };
    Departure { seed: seed.into(), kind, options, ..Departure::default() }
}

impl Play {
    /// Between adventures, on the tables of [`for_careers`].
    pub fn career(profile: Profile) -> Self {
        Game::new(for_careers(), profile).into()
    }

    #[track_caller]
    pub fn depart(&mut self, departure: &Departure) -> &mut Self {
        self.events = self.game.depart(departure).unwrap();
        self
    }

    /// Sets out, and strolls to the end.
    #[track_caller]
    pub fn play_out(&mut self, departure: &Departure) -> &mut Self {
        self.depart(departure).stroll(Screen::Ended)
    }

    /// Strolls to the stairs after a level's boss.
    #[track_caller]
    pub fn stroll_to_stairs(&mut self, level: u32) -> &mut Self {
        while self.stroll(Screen::Stairs).view().level < level {
            self.act(rules::Action::PressOn);
        }
        self
    }

    #[track_caller]
    pub fn give_up(&mut self) -> &mut Self {
        self.events = self.game.abandon().unwrap();
        self
    }

    /// Saves and loads, which must change nothing.
    #[track_caller]
    pub fn reload(&mut self) -> &mut Self {
        let save = self.game.to_save();
        let loaded = Game::from_save(self.game.profile_content().clone(), save.as_bytes()).unwrap();
        assert_eq!((loaded.profile(), loaded.to_save()), (self.game.profile(), save));
        self.game = loaded;
        self
    }

    pub fn profile(&self) -> &Profile {
        self.game.profile()
    }

    /// The latest adventure that has ended.
    #[track_caller]
    pub fn latest(&self) -> HistoryEntry {
        self.profile().history.last().unwrap().clone()
    }
}
