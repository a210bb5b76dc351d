//! `dsweep replay`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use rules::wording::tag;
use rules::{Event, Game, Subject, replay};

use crate::recorded::{self, decision};
use crate::tables::Tables;

#[derive(clap::Args)]
pub struct Args {
    /// A recorded adventure
    file: PathBuf,
    #[command(flatten)]
    tables: Tables,
}

pub fn run(args: &Args) -> Result<()> {
    let content = args.tables.load()?;
    let (header, text) = recorded::read(&args.file, &content)?;
    let mut timeline = vec![format!("Seed {:?}", header.seed)];
    let played = replay::play(content, &text, |game, batch, events| {
        timeline.extend(batch.last().map(|action| format!("    {}", decision(action))));
        timeline.extend(events.iter().filter_map(|event| milestone(game, event)));
    });
    let mut out = io::stdout().lock();
    // A reader that stops early must not turn a difference into a success.
    let printed = writeln!(out, "{}", timeline.join("\n"));
    let steps = played.with_context(|| args.file.display().to_string())?.view().map_or(0, |view| view.record.turns);
    printed?;
    Ok(writeln!(out, "All {steps} steps agree with their check values.")?)
}

fn milestone(game: &Game, event: &Event) -> Option<String> {
    let health = || game.view().map_or(0, |view| view.hp);
    Some(match event {
        Event::LevelStarted { level } => format!("Level {level}"),
        Event::BattleStarted => {
            let enemies: Vec<_> = game.view()?.battle?.fight.enemies.iter().map(|foe| foe.kind.to_string()).collect();
            format!("  Battle: {}", enemies.join(", "))
        }
        Event::RoundStarted { round } => format!("  Round {round}, health {}", health()),
        Event::Stirred { hazard, .. } => format!("      stirs a {hazard}"),
        Event::Judged { at, right: false } => format!("      the flag at {at} is wrong"),
        Event::Swept { flawless, .. } => {
            format!("      sweeps the board{}", if *flawless { " flawlessly" } else { "" })
        }
        Event::BattleEnded { won: true, .. } => format!("  Won, health {}", health()),
        Event::BattleEnded { fled: true, .. } => format!("  Fled, health {}", health()),
        Event::EncounterStarted { subject: Subject::Event(id) } => format!("  Event: {id}"),
        Event::EncounterStarted { subject: Subject::Mechanism(id) } => format!("  Mechanism: {id}"),
        Event::ClueNoted { mechanism } => format!("  Clue to {mechanism}"),
        Event::PuzzleSolved { .. } => "      solves it".into(),
        Event::PuzzleFailed { .. } => "      answers wrongly".into(),
        Event::CampMade => "  Camp".into(),
        Event::AdventureEnded { ending } => format!("Ending: {}", tag(ending)),
        _ => return None,
    })
}
