//! `cargo xtask soak`: the tests of both `soak` targets at full length, optimised and with overflow checks.

use anyhow::Result;

use crate::process;

pub fn run(filter: Option<&str>) -> Result<()> {
    process::announce("Soaking the rules and the saves");
    let mut cargo = process::cargo();
    cargo.args(["test", "--profile", "soak", "--no-fail-fast", "-p", "integration", "-p", "dsweep", "--test", "soak"]);
    process::run(cargo.env("SOAK", "1").args(["--", "--nocapture"]).args(filter))
}
