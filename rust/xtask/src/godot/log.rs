//! Judging a run of Godot by its log. Godot exits with 0 after a script error, a failed assert or a
//! missing library, and hangs after an error that comes before `quit()`.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::{lanes, process};

/// How much of a log to show while it is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Echo {
    Everything,
    Nothing,
}

/// What one run printed, and how it ended.
#[derive(Default)]
pub struct Log {
    lines: Vec<String>,
    bad_ending: Option<String>,
}

impl Log {
    /// Runs `command` for at most `limit`.
    pub fn record(command: Command, limit: Duration, echo: Echo) -> Result<Self> {
        let mut lines = Vec::new();
        let status = process::watch(command, limit, |line| {
            if echo == Echo::Everything {
                lanes::say(line);
            }
            lines.push(without_colour(line));
        })?;
        let bad_ending = match status {
            None => Some(format!("was stopped after {} s", limit.as_secs())),
            Some(status) => (!status.success()).then(|| format!("failed ({status})")),
        };
        Ok(Self { lines, bad_ending })
    }

    /// Requires a timely, successful exit and no error in the log.
    pub fn require_clean(&self) -> Result<()> {
        let errors = self.errors();
        match (&self.bad_ending, errors.is_empty()) {
            (None, true) => Ok(()),
            (Some(ending), true) => bail!("Godot {ending}"),
            (None, false) => bail!("Godot logged errors:\n{errors}"),
            (Some(ending), false) => bail!("Godot {ending} and logged errors:\n{errors}"),
        }
    }

    /// Requires a clean run that printed exactly this line.
    pub fn require_line(&self, expected: &str) -> Result<()> {
        self.require_clean()?;
        ensure!(self.lines.iter().any(|line| line == expected), "the log lacks the line `{expected}`");
        Ok(())
    }

    /// Requires a clean run that closed with `N passed, 0 failed`. Only a filter excuses an N of 0.
    pub fn require_passed(&self, filter: Option<&str>) -> Result<()> {
        ensure!(self.passed()? > 0 || filter.is_some(), "the script found nothing to run");
        Ok(())
    }

    /// The N of a clean run that closed with `N passed, 0 failed`.
    pub fn passed(&self) -> Result<u64> {
        let tally = self.lines.iter().rev().find_map(|line| tally(line));
        if let Some((passed, failed @ 1..)) = tally {
            bail!("{failed} of {} failed", passed + failed);
        }
        self.require_clean()?;
        Ok(tally.context("the script ended without its line `N passed, M failed`")?.0)
    }

    /// How much the script found to run, its own share included.
    pub fn listed(&self) -> Result<u64> {
        let listed = self.lines.iter().rev().find_map(|line| line.strip_suffix(" listed")?.parse().ok());
        listed.context("the script ended without its line `N listed`")
    }

    #[cfg(test)]
    pub fn of_text(text: &str) -> Self {
        Self { lines: text.lines().map(without_colour).collect(), ..Self::default() }
    }

    /// The first errors, each with the line that says where it arose.
    fn errors(&self) -> String {
        const MOST: usize = 20;
        let mut shown = Vec::new();
        for (index, line) in self.lines.iter().enumerate().filter(|(_, line)| line.contains("ERROR:")).take(MOST) {
            shown.push(line.as_str());
            shown.extend(self.lines.get(index + 1).map(String::as_str).filter(|it| it.trim_start().starts_with("at:")));
        }
        shown.join("\n")
    }
}

fn tally(line: &str) -> Option<(u64, u64)> {
    let (passed, failed) = line.trim().strip_suffix(" failed")?.split_once(" passed, ")?;
    Some((passed.parse().ok()?, failed.parse().ok()?))
}

fn without_colour(line: &str) -> String {
    let mut parts = line.split("\x1b[");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| text + part.split_once('m').map_or(part, |(_, rest)| rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn log(text: &str) -> Log {
        Log::of_text(text)
    }

    fn complaint(log: &Log) -> String {
        log.require_passed(None).unwrap_err().to_string()
    }

    #[test]
    fn warnings_and_colours_do_not_fail_a_run() {
        assert!(log("WARNING: no ICU data\n\x1b[32m3 passed, 0 failed\x1b[0m").require_passed(None).is_ok());
    }

    #[test]
    fn any_error_fails_a_run_even_after_the_closing_line() {
        for error in ["ERROR: leak", "SCRIPT ERROR: null", "\x1b[1;31mSHADER ERROR:\x1b[0m typo"] {
            let text = complaint(&log(&format!("3 passed, 0 failed\n{error}\n   at: board.gd:7\nbye")));
            assert!(text.starts_with("Godot logged errors") && text.ends_with("at: board.gd:7"), "{text}");
        }
    }

    #[test]
    fn the_closing_line_is_required_and_believed() {
        assert!(complaint(&log("started")).contains("without its line"));
        assert_eq!(complaint(&log("1 passed, 0 failed\n3 passed, 10 failed")), "10 of 13 failed");
    }

    #[test]
    fn only_a_filter_excuses_an_empty_run() {
        assert!(complaint(&log("0 passed, 0 failed")).contains("nothing to run"));
        assert!(log("0 passed, 0 failed").require_passed(Some("solver")).is_ok());
    }

    #[test]
    fn a_hang_after_the_closing_line_fails() {
        let hung = Log { bad_ending: Some("was stopped after 5 s".into()), ..log("3 passed, 0 failed") };
        assert_eq!(complaint(&hung), "Godot was stopped after 5 s");
    }

    #[test]
    fn a_required_line_must_match_whole() {
        assert!(log("Seed: smoke").require_line("Seed: smoke").is_ok());
        assert!(log("Seed: smokeless").require_line("Seed: smoke").is_err());
    }
}
