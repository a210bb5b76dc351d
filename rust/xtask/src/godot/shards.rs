//! Several Godots that share one script's tests or pictures. Each takes the next that no other has taken, by
//! `tests/support/queue.gd`.

use std::num::NonZero;
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::log::Log;
use crate::lanes;

/// Each Godot takes seconds to start, and up to a gigabyte.
const MOST: usize = 8;
/// Building and freeing screens is largely `malloc`. With glibc, these save about a sixth of the time.
const ALLOCATOR: &str = "glibc.malloc.tcache_count=4096:glibc.malloc.hugetlb=1";

/// One for each core. What a filter leaves is too little to share.
pub fn count(filter: Option<&str>) -> usize {
    if filter.is_some() { 1 } else { thread::available_parallelism().map_or(1, NonZero::get).min(MOST) }
}

/// Runs the commands at once, each with its own user folder, and requires that between them everything passed.
pub fn run(commands: Vec<Command>, limit: Duration, filter: Option<&str>) -> Result<()> {
    let queue = TempDir::with_prefix("dungeon-sweeper-queue-")?;
    let shards = commands.into_iter().zip(1..).map(|(mut command, number)| {
        command.env("TEST_QUEUE", queue.path()).env("GLIBC_TUNABLES", ALLOCATOR);
        (format!("godot {number}"), move || super::run_isolated(command, limit))
    });
    let logs = lanes::side_by_side(shards.collect()).into_iter().collect::<Result<Vec<_>>>()?;
    let passed = sum(&logs)?;
    ensure!(passed > 0 || filter.is_some(), "the script found nothing to run");
    if logs.len() > 1 {
        lanes::say(&format!("{passed} passed, 0 failed, in {} processes", logs.len()));
    }
    Ok(())
}

/// Every Godot lists all that there is to run, so the sum of what passed proves that nothing was left out.
fn sum(logs: &[Log]) -> Result<u64> {
    let counts: Vec<_> = logs.iter().map(Log::passed).collect();
    let faults: Vec<_> = counts.iter().filter_map(|count| Some(format!("{:#}", count.as_ref().err()?))).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    let passed = counts.into_iter().flatten().sum();
    for log in logs {
        let listed = log.listed()?;
        ensure!(passed == listed, "{listed} were listed, but {passed} were run");
    }
    Ok(passed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sum_of(texts: [&str; 2]) -> Result<u64, String> {
        sum(&texts.map(Log::of_text)).map_err(|error| error.to_string())
    }

    #[test]
    fn the_shards_must_add_up_to_the_list() {
        let first = "5 listed\n3 passed, 0 failed";
        assert_eq!(sum_of([first, "5 listed\n2 passed, 0 failed"]), Ok(5));
        assert_eq!(sum_of([first, "5 listed\n1 passed, 0 failed"]).unwrap_err(), "5 were listed, but 4 were run");
        assert_eq!(sum_of([first, "6 listed\n2 passed, 0 failed"]).unwrap_err(), "6 were listed, but 5 were run");
        assert!(sum_of([first, "2 passed, 0 failed"]).unwrap_err().contains("`N listed`"));
    }

    #[test]
    fn the_faults_of_every_shard_are_told() {
        let complaint = sum_of(["5 listed\n2 passed, 1 failed", "ERROR: leak\n5 listed\n2 passed, 0 failed"]);
        assert_eq!(complaint.unwrap_err(), "1 of 3 failed\nGodot logged errors:\nERROR: leak");
    }
}
