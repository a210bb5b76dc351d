//! Work that runs side by side. Each line of its output begins with the name of its lane.

use std::cell::OnceCell;
use std::{panic, thread};

thread_local! {
    #[allow(clippy::missing_const_for_thread_local, reason = "it is const, but clippy misses that on windows-gnu")]
    static NAME: OnceCell<String> = const { OnceCell::new() };
}

/// Runs each job on a thread of its own. One job alone runs here, and gets no name.
pub fn side_by_side<T: Send>(jobs: Vec<(String, impl FnOnce() -> T + Send)>) -> Vec<T> {
    if jobs.len() == 1 {
        return jobs.into_iter().map(|(_, job)| job()).collect();
    }
    thread::scope(|scope| {
        let start = |(name, job): (String, _)| scope.spawn(move || run_as(name, job));
        let threads: Vec<_> = jobs.into_iter().map(start).collect();
        threads.into_iter().map(|thread| thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
    })
}

fn run_as<T>(name: String, job: impl FnOnce() -> T) -> T {
    NAME.with(|own| own.set(name)).expect("the thread is new");
    job()
}

/// What this thread's lines begin with: nothing, if it has the terminal to itself.
pub fn margin() -> String {
    NAME.with(|name| name.get().map(|name| format!("{name:<7} | ")).unwrap_or_default())
}

/// Prints a line of this lane's output.
pub fn say(line: &str) {
    println!("{}{line}", margin());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_jobs_that_share_the_terminal_have_a_margin() {
        assert_eq!(side_by_side(vec![("one".into(), margin), ("two".into(), margin)]), ["one     | ", "two     | "]);
        assert_eq!(side_by_side(vec![("one".into(), margin)]), [""]);
    }
}
