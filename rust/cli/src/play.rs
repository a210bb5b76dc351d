//! `dsweep play`: one reply for each line of input.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use bots::{Bot, Style};
use rules::content::{ExplorerKind, Id};
use rules::{Action, Content, Departure, Event, Game, Options, Profile, Refusal, parse_batch};
use serde_json::json;
use store::{Notice, SavedGame, Slot};

use crate::input::next_line;
use crate::tables::{Tables, find_if_given};
use crate::{warn, warn_of_no_effect};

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
    /// torchbearer, sapper, warden, gambler or stargazer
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
    let explorer = find_if_given(&content, &args.explorer)?;
    let mut saved_game = match &args.save {
        Some(path) => open_save(path, &content)?,
        None => SavedGame::unsaved(Game::new(content, Profile::default())),
    };
    if let Some(folder) = &args.record {
        saved_game = saved_game.recording_in(folder);
    }
    report_notices(&mut saved_game)?;
    let opening = if saved_game.game().view().is_some() {
        warn_of_unused_options(args, explorer, &saved_game);
        Vec::new()
    } else {
        let options = Options { guess_free: args.guess_free, explorer, ..Options::default() };
        let departure = Departure { seed: args.seed.clone(), options, ..Departure::default() };
        // Once it is saved, the adventure could never be recorded from its start.
        saved_game.check_recording(&departure)?;
        saved_game.depart(&departure)?
    };
    reply(&mut saved_game, Ok(opening))?;
    match args.bot {
        Some(style) => follow_bot(&mut saved_game, Bot::new(style, &args.seed)),
        None => follow_input(&mut saved_game),
    }
}

/// An adventure goes on without a mod that it names, unless it holds one of that mod's entries.
fn open_save(path: &Path, content: &Arc<Content>) -> Result<SavedGame> {
    let names =
        |game: &Game| game.missing_mods().iter().map(|it| format!("`{}`", it.name)).collect::<Vec<_>>().join(", ");
    let mut opened = SavedGame::open(path, content).map_err(|error| {
        let profile = Slot::peek_without_adventure(path, content).ok().flatten();
        match profile.filter(|game| error.needs_mod() && !game.missing_mods().is_empty()) {
            Some(game) => anyhow!("{error} It was played with {}: give each with --data", names(&game)),
            None => error.into(),
        }
    })?;
    if !opened.game().missing_mods().is_empty() {
        warn(format_args!("warning: the saved adventure goes on without its mods: {}", names(opened.game())));
        opened.forget_missing_mods();
    }
    Ok(opened)
}

/// A resumed adventure goes on as it began. An option that agrees with it is worth no word.
fn warn_of_unused_options(args: &Args, explorer: Option<Id<ExplorerKind>>, saved_game: &SavedGame) {
    let game = saved_game.game();
    if let Some(saved) = game.view().map(|view| view.seed).filter(|&saved| saved != args.seed) {
        warn(format_args!("resuming the saved adventure, whose seed is {saved:?}"));
    }
    let Some(options) = game.options() else {
        let given = [
            ("--explorer", explorer.is_some()),
            ("--guess-free", args.guess_free),
            ("--record", args.record.is_some()),
            ("--bot", args.bot.is_some()),
        ];
        for (option, _) in given.into_iter().filter(|&(_, given)| given) {
            warn_of_no_effect(option, "the saved adventure has ended");
        }
        return;
    };
    let saved_explorer = options.explorer.unwrap_or(game.content().numbers.explorer);
    if explorer.is_some_and(|explorer| explorer != saved_explorer) {
        warn_of_no_effect("--explorer", format_args!("the saved adventure's explorer is {saved_explorer}"));
    }
    if args.guess_free && !options.guess_free {
        warn_of_no_effect("--guess-free", "the saved adventure began without it; the action `aid` turns it on");
    }
    if args.record.is_some() && !saved_game.is_recording() {
        warn_of_no_effect("--record", "the folder has no replay that leads to the saved adventure");
    }
}

/// Fails if the game was not saved or recorded as asked.
fn report_notices(saved_game: &mut SavedGame) -> Result<()> {
    let mut failure = None;
    for notice in saved_game.take_notices() {
        match notice {
            Notice::SetAside { path, aside } => {
                warn(format_args!("warning: the earlier {} is kept at {}", path.display(), aside.display()));
            }
            Notice::BackupFailed(error) => warn(format_args!("warning: {error}")),
            Notice::WriteFailed(error) | Notice::NotRecording(error) => failure = Some(error),
            // These come only from a recovery, which this command never makes.
            Notice::Damaged { .. }
            | Notice::Missing { .. }
            | Notice::BackupDamaged { .. }
            | Notice::NotSaving(_)
            | Notice::ReadOnly { .. } => bail!("the save cannot be used: {notice:?}"),
        }
    }
    failure.map_or(Ok(()), |error| Err(error.into()))
}

fn follow_bot(saved_game: &mut SavedGame, mut bot: Bot) -> Result<()> {
    while saved_game.game().is_under_way() {
        let events = saved_game.act(&bot.choose(saved_game.game()))?;
        reply(saved_game, Ok(events))?;
    }
    Ok(())
}

fn follow_input(saved_game: &mut SavedGame) -> Result<()> {
    let mut input = io::stdin().lock();
    while let Some(line) = next_line(&mut input, LINE_LIMIT)? {
        let outcome = read_batch(&line).and_then(|batch| saved_game.act(&batch));
        reply(saved_game, outcome)?;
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

fn reply(saved_game: &mut SavedGame, outcome: Result<Vec<Event>, Refusal>) -> Result<()> {
    // A reply promises that the action is saved.
    report_notices(saved_game)?;
    let game = saved_game.game();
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
