//! `dsweep react`

use std::collections::BTreeSet;
use std::io::{self, Write};

use anyhow::{Result, anyhow};
use rules::content::Id;
use rules::fight::{Cause, Outcome, mix};
use rules::wording::tag;
use serde_json::json;

use crate::tables::Tables;

#[derive(clap::Args)]
pub struct Args {
    /// Put on one enemy, a stack each, in this order
    #[arg(value_name = "ELEMENT", required = true)]
    elements: Vec<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tables: Tables,
}

pub fn run(args: &Args) -> Result<()> {
    let content = args.tables.load()?;
    let known: BTreeSet<_> = content.reactions.values().flat_map(|reaction| reaction.of).collect();
    let element = |name: &String| {
        content.id(&name.to_lowercase()).filter(|id| known.contains(id)).ok_or_else(|| {
            anyhow!("`{name}` is no element; they are: {}", known.iter().map(Id::as_str).collect::<Vec<_>>().join(", "))
        })
    };
    let (lines, left) = mix(&content, &args.elements.iter().map(element).collect::<Result<Vec<_>>>()?);
    let mut out = io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", json!({ "reactions": lines, "left": left }))?);
    }
    if lines.is_empty() {
        writeln!(out, "No reaction.")?;
    }
    for line in &lines {
        let Cause::Reaction(id) = line.cause else { continue };
        let [first, second] = content[id].of;
        let results: Vec<_> = line.outcomes.iter().map(result).collect();
        writeln!(out, "{first} + {second} = {id}: {}", results.join(", "))?;
    }
    let left: Vec<_> = left.iter().map(|status| format!("{} {}", status.stacks, status.id)).collect();
    Ok(writeln!(out, "Left on the enemy: {}.", if left.is_empty() { "nothing".into() } else { left.join(", ") })?)
}

fn result(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Hurt { lost, .. } => format!("{lost} damage"),
        Outcome::Status { id, stacks, .. } => format!("{stacks} {id}"),
        _ => tag(outcome),
    }
}
