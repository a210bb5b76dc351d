//! `dsweep play`: one reply for each line of input.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use bots::{Bot, Style};
use rules::{Action, Event, Game, Options, Profile, Refusal, parse_batch};
use serde_json::json;
use store::{Keeper, Notice};

use crate::input::next_line;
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
    /// Let this bot play to the end, in place of standard input
    #[arg(long, value_name = "NAME")]
    bot: Option<Style>,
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
                crate::warn(format_args!("resuming the saved adventure, whose seed is {saved:?}"));
            }
            Vec::new()
        }
    };
    reply(&mut keeper, Ok(opening))?;
    match args.bot {
        Some(style) => follow_bot(&mut keeper, Bot::new(style, &args.seed)),
        None => follow_input(&mut keeper),
    }
}

fn follow_bot(keeper: &mut Keeper, mut bot: Bot) -> Result<()> {
    while keeper.game().is_under_way() {
        let events = keeper.act(&bot.choose(keeper.game()))?;
        reply(keeper, Ok(events))?;
    }
    Ok(())
}

fn follow_input(keeper: &mut Keeper) -> Result<()> {
    let mut input = io::stdin().lock();
    while let Some(line) = next_line(&mut input, LINE_LIMIT)? {
        let outcome = read_batch(&line).and_then(|batch| keeper.act(&batch));
        reply(keeper, outcome)?;
    }
    Ok(())
}

fn read_batch(line: &[u8]) -> Result<Vec<Action>, Refusal> {
    let unreadable = |cause: String| Refusal::Unreadable { cause };
    if line.len() > LINE_LIMIT {
        return Err(unreadable(format!("it is longer than {LINE_LIMIT} bytes")));
    }
    let line = str::from_utf8(line).map_err(|_| unreadable("it is not UTF-8".into()))?;
    parse_batch(line)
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
