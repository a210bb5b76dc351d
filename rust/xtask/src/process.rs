//! Running other programs, and reporting progress.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, ensure};

use crate::{lanes, paths};

/// Says which step begins.
pub fn announce(step: &str) {
    eprintln!("{}==> {step}", lanes::margin());
}

/// The Cargo that started this program, at the top of the checkout.
pub fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(paths::root());
    command
}

/// The compiler that Cargo uses.
pub fn rustc() -> Command {
    let mut command = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    command.current_dir(paths::root());
    command
}

fn name(command: &Command) -> String {
    format!("`{}`", command.get_program().display())
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}; is it installed?", name(command))
}

/// Runs a command on this terminal and requires success.
pub fn run(command: &mut Command) -> Result<()> {
    let status = if lanes::margin().is_empty() {
        command.status().with_context(|| cannot_start(command))?
    } else {
        let (mut child, lines) = start_piped(command)?;
        lines.for_each(|line| lanes::say(&line));
        child.0.wait()?
    };
    ensure!(status.success(), "{} failed ({status})", name(command));
    Ok(())
}

/// Runs a command quietly, requires success and returns its standard output.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output().with_context(|| cannot_start(command))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{} failed ({}): {}", name(command), output.status, complaint.trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// A child process that ends when this is dropped.
pub struct Running(pub Child);

impl Running {
    /// Starts a command.
    pub fn start(command: &mut Command) -> Result<Self> {
        command.spawn().map(Self).with_context(|| cannot_start(command))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Killing fails only if the process has already ended.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Starts a command, and gives the lines of both its outputs.
fn start_piped(command: &mut Command) -> Result<(Running, impl Iterator<Item = String> + use<>)> {
    let (reader, writer) = io::pipe()?;
    let child = Running::start(command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer))?;
    // The command would hold the pipe open.
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
    Ok((child, lines.map(|line| String::from_utf8_lossy(&line).trim_end().to_owned())))
}

/// Runs a command for at most `limit`, passing on each line of both its outputs as it comes.
/// The status is `None` if the time ran out.
pub fn watch(mut command: Command, limit: Duration, mut on_line: impl FnMut(&str)) -> Result<Option<ExitStatus>> {
    let deadline = Instant::now() + limit;
    let (mut child, mut output) = start_piped(&mut command)?;
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || output.try_for_each(|line| sender.send(line)));
    while let Some(left) = deadline.checked_duration_since(Instant::now()) {
        if let Ok(line) = lines.recv_timeout(left) {
            on_line(&line);
        } else if let Some(status) = child.0.try_wait()? {
            return Ok(Some(status));
        } else {
            thread::sleep(Duration::from_millis(10));
        }
    }
    Ok(None)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        command
    }

    #[test]
    fn watching_sees_both_outputs_and_the_status() -> Result<()> {
        let mut lines = Vec::new();
        let script = shell("echo one; echo two >&2; exit 3");
        let status = watch(script, Duration::from_secs(60), |line| lines.push(line.to_owned()))?;
        assert_eq!(lines, ["one", "two"]);
        assert_eq!(status.and_then(|status| status.code()), Some(3));
        Ok(())
    }

    #[test]
    fn a_program_in_a_lane_is_judged_by_its_status() {
        let job = |script: &'static str| (String::from("lane"), move || run(&mut shell(script)).is_ok());
        assert_eq!(lanes::side_by_side(vec![job("echo one"), job("echo two >&2; exit 3")]), [true, false]);
    }

    #[test]
    fn a_hung_program_is_stopped() -> Result<()> {
        assert_eq!(watch(shell("exec sleep 600"), Duration::from_millis(50), |_| ())?, None);
        Ok(())
    }

    #[test]
    fn a_missing_program_is_named() {
        let error = run(&mut Command::new("no-such-program")).unwrap_err();
        assert_eq!(error.to_string(), "cannot start `no-such-program`; is it installed?");
    }
}
