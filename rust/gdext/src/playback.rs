//! The Godot class `Playback`.

use godot::prelude::*;
use rules::replay::{self, Header};
use rules::wording::Text;
use rules::{Action, Game};
use store::SavedGame;

use crate::adventure::Adventure;
use crate::convert::say;
use crate::shared::{Shared, disk_path};
use crate::views::Reply;

/// Plays a recorded adventure back, step by step, on a game that never saves.
#[derive(GodotClass)]
#[class(init)]
pub struct Playback {
    /// The game being played back; `null` if the file is no replay.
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
    batches: Vec<Vec<Action>>,
}

#[godot_api]
impl Playback {
    /// Reads and verifies the replay at `path`, with the tables of `like`.
    #[func]
    fn open(path: GString, like: Gd<Adventure>) -> Gd<Self> {
        let content = like.bind().shared.game().profile_content().clone();
        let (mut start, mut batches): (Option<Game>, _) = (None, Vec::new());
        let text = store::read_text(&disk_path(&path), replay::REPLAY_LIMIT).map_err(|error| error.to_string());
        let header = text.as_ref().ok().and_then(|text| Header::read(text).ok());
        let other_tables = header.is_some_and(|header| header.has_other_tables(&content));
        let played = text.and_then(|text| {
            let watch = |game: &Game, batch: &[Action], _: &[_]| match start {
                None => start = Some(game.clone()),
                Some(_) => batches.push(batch.to_vec()),
            };
            replay::play(content, &text, watch).map_err(|error| error.to_string())
        });
        let key = if start.is_some() { "notice.replay_stops" } else { "notice.replay_unreadable" };
        let failure = played.err().map(|cause| Text::new(key).with("cause", cause));
        let problems = other_tables.then(|| Text::new("notice.replay_tables")).into_iter().chain(failure);
        Gd::from_object(Self {
            adventure: start.map(|game| Adventure::on(Shared::new(SavedGame::unsaved(game)))),
            problem: GString::from(&problems.map(|text| say(&text).to_string()).collect::<Vec<_>>().join("\n\n")),
            position: 0,
            length: batches.len() as i64,
            batches,
        })
    }

    /// Takes the next recorded action; `null` after the last.
    #[func]
    fn step(&mut self) -> Option<Gd<Reply>> {
        let batch = self.batches.get(self.position as usize)?;
        self.position += 1;
        Some(self.adventure.as_ref()?.bind().shared.change(|saved_game| saved_game.act(batch)))
    }
}
