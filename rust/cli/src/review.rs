//! `dsweep review`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use mines::Cell;
use rules::Action;
use rules::review::{self, Finding, Moment, Outcome, Review, Reviewed};
use rules::wording::tag;

use crate::recorded::{self, decision};
use crate::tables::Tables;

#[derive(clap::Args)]
pub struct Args {
    /// A recorded adventure
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tables: Tables,
}

pub fn run(args: &Args) -> Result<()> {
    let content = args.tables.load()?;
    let (_, text) = recorded::read(&args.file, &content)?;
    let Reviewed { review, error, .. } = review::of_replay(content, &text, |_| true).context("the review stopped")?;
    error.map_or(Ok(()), Err).with_context(|| args.file.display().to_string())?;
    let report = if args.json { serde_json::to_string(&review)? } else { report(&review).join("\n") };
    Ok(writeln!(io::stdout().lock(), "{report}")?)
}

fn report(review: &Review) -> Vec<String> {
    let counts = review.counts;
    let mut lines = vec![format!(
        "Rounds: {}. Sharp digs: {}. Missed proofs: {}. Gambles lost: {} needless, {} fair, {} forced.",
        counts.rounds,
        counts.sharp_digs,
        counts.missed_proofs,
        counts.needless_gambles,
        counts.fair_gambles,
        counts.forced_gambles
    )];
    lines.extend(review.deductions.iter().chain(&review.lessons).flat_map(moment));
    lines.extend(review.no_way_out.then(|| "\nNo sure way out of the fatal round was found.".into()));
    lines
}

fn moment(moment: &Moment) -> Vec<String> {
    let Moment { step, level, round, health, ap, .. } = moment;
    let title = match moment.finding {
        Finding::Deduction { pattern, .. } => format!("Sharp dig ({})", tag(pattern)),
        Finding::MissedProof => "Missed proof".into(),
        Finding::NeedlessGamble { percent } => format!("Needless gamble ({percent}% a hazard)"),
        Finding::BetterLine { .. } => "Better line".into(),
        Finding::WayOut { .. } => "Way out".into(),
    };
    let mut lines = vec![format!("\n{title}: level {level}, round {round}, step {step}; health {health}, {ap} AP")];
    lines.extend(moment.rows.iter().map(|row| format!("    {row}")));
    lines.push(format!("  Played: {}", moment.played.iter().map(decision).collect::<Vec<_>>().join(", ")));
    for (proven, number) in moment.proven.iter().zip(1..) {
        let clues = proven.why.iter().flat_map(|why| &why.proof.clues).map(Cell::to_string).collect::<Vec<_>>();
        let proof = if clues.is_empty() { String::new() } else { format!(", proven by {}", clues.join(" ")) };
        lines.push(format!("  {number}. {}{proof}", decision(&proven.action)));
    }
    lines.extend(moment.is_line().then(|| format!("  Then {}", decision(&Action::Stop))));
    let outcomes = moment.comparison.map(|it| format!("  {} in place of {}", outcome(it.better), outcome(it.played)));
    lines.extend(outcomes);
    lines.extend(moment.gain.map(|[before, after]| format!("  {} from {}", outcome(after), outcome(before))));
    lines
}

fn outcome(Outcome { health, damage, verdict }: Outcome) -> String {
    let verdict = verdict.map(|verdict| format!(", {}", tag(verdict))).unwrap_or_default();
    format!("[health {health}, damage {damage}{verdict}]")
}
