//! `dsweep sim`, as a script would use it.

use std::process::{Command, Output};

use serde_json::Value;

fn sim(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dsweep")).arg("sim").args(args.split(' ')).output().unwrap()
}

#[test]
fn the_summary_depends_on_the_seed_and_not_on_the_threads() {
    let summary = |more: &str| -> Value {
        serde_json::from_slice(&sim(&format!("--runs 6 --bot expert --json {more}")).stdout).unwrap()
    };
    let alone = summary("--seed a --threads 1");
    assert_eq!(alone, summary("--seed a --threads 4"));
    assert_ne!(alone, summary("--seed b"));
    assert_eq!(alone["runs"], 6);
    assert_eq!(alone["median_minutes"].is_f64(), alone["wins"].as_u64().unwrap() > 0);
}

#[test]
fn a_bad_argument_is_named() {
    let long_seed = format!("--runs 1 --seed {}", "s".repeat(300));
    for (args, cause) in [("--bot wizard", "expert"), ("--runs 0", "--runs"), (&long_seed, "a seed has")] {
        let output = sim(args);
        assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty());
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{args}");
    }
}
