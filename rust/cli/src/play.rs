//! `dsweep play`: one reply for each line of input.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use rules::{Event, Game, Options, Profile, Refusal, parse_batch};
use serde_json::json;
use store::{Keeper, Notice};

use crate::tables::{Tables, find};

/// The longest line of input, in bytes.
const LINE_LIMIT: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// Any text; the same seed gives the same adventure
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: String,
    /// Resume this file if it exists, and write it before each reply
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Record a replay in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// torchbearer, sapper or warden
    #[arg(long, value_name = "NAME")]
    explorer: Option<String>,
    /// Deal no board with a gamble
    #[arg(long)]
    guess_free: bool,
    #[command(flatten)]
    tables: Tables,
}

pub fn run(args: &Args) -> Result<()> {
    let content = args.tables.load()?;
    let explorer = args.explorer.as_deref().map(|name| find(&content, name)).transpose()?;
    let mut keeper = match &args.save {
        Some(path) => Keeper::open(path, &content)?,
        None => Keeper::unsaved(Game::new(content, Profile::default())),
    };
    if let Some(folder) = &args.record {
        keeper = keeper.recording_in(folder);
    }
    let opening = match keeper.game().view().map(|view| view.seed.to_owned()) {
        None => keeper.start(&args.seed, Options { guess_free: args.guess_free, explorer, ..Options::default() })?,
        Some(saved) => {
            if saved != args.seed {
                eprintln!("dsweep: resuming the saved adventure, whose seed is {saved:?}");
            }
            Vec::new()
        }
    };
    reply(&mut keeper, Ok(opening))?;
    let mut input = io::stdin().lock();
    while let Some(line) = next_line(&mut input)? {
        let outcome = line.and_then(|line| parse_batch(&line)).and_then(|batch| keeper.act(&batch));
        reply(&mut keeper, outcome)?;
    }
    Ok(())
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Refusal>>> {
    let unreadable = |cause: String| Err(Refusal::Unreadable { cause });
    let mut bytes = Vec::new();
    if input.take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LINE_LIMIT && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(unreadable(format!("it is longer than {LINE_LIMIT} bytes"))));
    }
    Ok(Some(match String::from_utf8(bytes) {
        Ok(line) => Ok(line.trim_start_matches('\u{feff}').into()),
        Err(_) => unreadable("it is not UTF-8".into()),
    }))
}

fn reply(keeper: &mut Keeper, outcome: Result<Vec<Event>, Refusal>) -> Result<()> {
    // A reply promises that the action is saved.
    if let Some(Notice::WriteFailed(error) | Notice::NotSaving(error)) = keeper.take_notices().pop() {
        bail!(error);
    }
    let game = keeper.game();
    let mut reply = json!({ "ok": outcome.is_ok(), "events": [], "legal": game.legal(), "view": game.view() });
    if let Some(forecast) = game.forecast() {
        reply["view"]["battle"]["forecast"] = json!(forecast);
        reply["view"]["battle"]["stuck"] = json!(game.is_stuck());
    }
    match outcome {
        Ok(events) => reply["events"] = json!(events),
        Err(refusal) => reply["error"] = json!({ "code": refusal.code(), "message": refusal.to_string() }),
    }
    let mut out = io::stdout().lock();
    out.write_all(format!("{reply}\n").as_bytes())?;
    Ok(out.flush()?)
}
