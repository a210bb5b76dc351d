//! The Godot class `Review`.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread::JoinHandle;

use godot::prelude::*;
use rules::Content;
use rules::recording::Recording;
use rules::replay::{Header, REPLAY_LIMIT};
use rules::review::{self, Reviewed};
use rules::wording::Text;

use crate::adventure::Adventure;
use crate::convert::{disk_path, say_if_any};
use crate::playback::Playback;
use crate::views::ReviewView;

/// The review of a recorded adventure. It is worked out on a thread, which stops when this is freed.
#[derive(GodotClass)]
#[class(init)]
pub struct Review {
    worker: Option<JoinHandle<Findings>>,
    progress: Arc<Progress>,
    review: review::Review,
    recording: Rc<Recording>,
    problem: Option<Text>,
}

#[derive(Default)]
struct Progress {
    percent: AtomicUsize,
    unwanted: AtomicBool,
}

#[derive(Default)]
struct Findings {
    review: review::Review,
    recording: Recording,
    problem: Option<Text>,
}

#[godot_api]
impl Review {
    /// Begins on the replay at `path`, with the tables of `like`, and returns at once. The path may be empty.
    #[func]
    fn begin(path: GString, like: Gd<Adventure>) -> Gd<Self> {
        let (path, progress) = (disk_path(&path), Arc::<Progress>::default());
        let content = like.bind().shared.tables_for(&store::read_text(&path, REPLAY_LIMIT).unwrap_or_default());
        let shared = progress.clone();
        let worker = std::thread::Builder::new().spawn(move || work(&path, content, &shared));
        let problem = worker.as_ref().err().map(|error| unreadable(error.to_string()));
        let (review, recording) = Default::default();
        Gd::from_object(Self { worker: worker.ok(), progress, review, recording, problem })
    }

    /// How much is done, from 0 to 100.
    #[func]
    fn percent(&self) -> i64 {
        self.progress.percent.load(Relaxed) as i64
    }

    /// `null` until it is worked out. It never waits.
    #[func]
    fn view(&mut self) -> Option<Gd<ReviewView>> {
        if let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) {
            let failed = || Findings { problem: Some(Text::new("review.problem.failed")), ..Findings::default() };
            let Findings { review, recording, problem } = worker.join().unwrap_or_else(|_| failed());
            (self.review, self.recording, self.problem) = (review, Rc::new(recording), problem);
        }
        let problem = || say_if_any(self.problem.as_ref());
        self.worker.is_none().then(|| ReviewView::of(&self.review, problem()))
    }

    /// The replay, at a [member MomentView.step]. Its adventure is `null` until there is a [method view], and if the
    /// file is no replay.
    #[func]
    fn playback(&self, step: i64) -> Gd<Playback> {
        Playback::of(self.recording.clone(), step, GString::new())
    }
}

/// The thread must not outlive the library. It looks up every few milliseconds.
impl Drop for Review {
    fn drop(&mut self) {
        self.progress.unwanted.store(true, Relaxed);
        self.worker.take().map(JoinHandle::join);
    }
}

fn work(path: &Path, content: Arc<Content>, progress: &Progress) -> Findings {
    let refused = |problem| Findings { problem: Some(problem), ..Findings::default() };
    if !path.is_file() {
        return refused(Text::new("review.problem.no_replay"));
    }
    let text = match store::read_text(path, REPLAY_LIMIT) {
        Ok(text) => text,
        Err(error) => return refused(unreadable(error.to_string())),
    };
    let other_tables = Header::read(&text).is_ok_and(|header| header.has_other_tables(&content));
    let goes_on = |percent| {
        progress.percent.store(percent, Relaxed);
        !progress.unwanted.load(Relaxed)
    };
    let Some(Reviewed { review, recording, error }) = review::of_replay(content, &text, goes_on) else {
        return Findings::default();
    };
    let problem = error.map(|error| {
        let key = match (other_tables, review.counts.rounds) {
            (true, 0) => "review.problem.tables",
            (true, _) => "review.problem.tables_later",
            (false, 0) => "review.problem.unreadable",
            (false, _) => "review.problem.unreadable_later",
        };
        Text::new(key).with("cause", error.to_string()).with("amount", review.counts.rounds as i32)
    });
    let is_partial = review.counts.rounds > 0 && !recording.is_whole();
    let problem = problem.or_else(|| is_partial.then(|| Text::new("review.problem.unfinished")));
    Findings { review, recording, problem }
}

fn unreadable(cause: String) -> Text {
    Text::new("review.problem.unreadable").with("cause", cause)
}
