//! The Godot class `Playback`.

use std::rc::Rc;

use godot::prelude::*;
use rules::recording::Recording;
use rules::replay::{self, Header};
use rules::wording::Text;

use crate::adventure::Adventure;
use crate::convert::{disk_path, say};
use crate::shared::Shared;
use crate::views::{ReplayMark, Reply};

/// Plays a recorded adventure back, step by step or from any step, on a game that never saves.
#[derive(GodotClass)]
#[class(init)]
pub struct Playback {
    /// The game being played back; `null` if the file is no replay. [method seek] replaces it.
    #[var(no_set)]
    adventure: Option<Gd<Adventure>>,
    /// What the player must be told: why the file cannot be played, or played to its end, or that it was made with
    /// other tables. Otherwise empty.
    #[var(no_set)]
    problem: GString,
    /// Steps taken.
    #[var(no_set)]
    position: i64,
    /// Steps that agree with their check values.
    #[var(no_set)]
    length: i64,
    recording: Rc<Recording>,
}

impl Playback {
    pub fn of(recording: Rc<Recording>, step: i64, problem: GString) -> Gd<Self> {
        let mut playback = Self { adventure: None, problem, position: 0, length: recording.steps() as i64, recording };
        playback.seek(step);
        Gd::from_object(playback)
    }
}

#[godot_api]
impl Playback {
    /// Reads and verifies the replay at `path`, with the tables of `like`.
    #[func]
    fn open(path: GString, like: Gd<Adventure>) -> Gd<Self> {
        let mut recording = Recording::default();
        let text = store::read_text(&disk_path(&path), replay::REPLAY_LIMIT).map_err(|error| error.to_string());
        let content = like.bind().shared.tables_for(text.as_deref().unwrap_or_default());
        let header = text.as_ref().ok().and_then(|text| Header::read(text).ok());
        let other_tables = header.is_some_and(|header| header.has_other_tables(&content));
        let played = text.and_then(|text| {
            replay::play(content, &text, |game, batch, events| recording.note(game, batch, events))
                .map_err(|error| error.to_string())
        });
        let key = if recording.game_at(0).is_some() { "notice.replay_stops" } else { "notice.replay_unreadable" };
        let failure = played.err().map(|cause| Text::new(key).with("cause", cause));
        let problems = other_tables.then(|| Text::new("notice.replay_tables")).into_iter().chain(failure);
        let problem = problems.map(|text| say(&text).to_string()).collect::<Vec<_>>().join("\n\n");
        Self::of(Rc::new(recording), 0, GString::from(&problem))
    }

    /// Takes the next recorded action; `null` after the last.
    #[func]
    fn step(&mut self) -> Option<Gd<Reply>> {
        let batch = self.recording.batch(self.position as usize)?;
        self.position += 1;
        Some(self.adventure.as_ref()?.bind().shared.change(|saved_game| saved_game.act(batch)))
    }

    /// Goes to where so many steps have been taken, or to the nearer end. [member adventure] is then a new one, and
    /// whatever holds the old one is undisturbed.
    #[func]
    fn seek(&mut self, step: i64) {
        self.position = step.clamp(0, self.length);
        let game = self.recording.game_at(self.position as usize);
        self.adventure = game.map(Shared::unsaved).map(Adventure::on);
    }

    /// Its levels, its battles and its end, in order.
    #[func]
    fn marks(&self) -> Array<Gd<ReplayMark>> {
        self.recording.marks().iter().map(ReplayMark::of).collect()
    }
}
