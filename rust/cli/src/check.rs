//! `dsweep check`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rules::Content;
use rules::content::{EnemyRank, Faults};
use serde_json::{Map, Value, json};
use store::LoadedContent;
use store::mods::{BuiltIn, Mod, Stack};

use crate::tables::{Tables, print_warnings};

#[derive(clap::Args)]
pub struct Args {
    /// Mods to check on top of the built-in tables, each a folder or a zip
    dir: Vec<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tables: Tables,
}

pub fn run(args: &Args) -> Result<()> {
    let mods: Vec<_> = args.tables.data.iter().chain(&args.dir).map(|path| Mod::open(path)).collect();
    let LoadedContent { content, mut warnings } = LoadedContent::of(&mods);
    let layers = Stack::of(mods, &built_in()).layers;
    for warning in layers.iter().flat_map(|layer| [layer.warnings.clone(), layer.damaged_pictures()].concat()) {
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    let clashes: Vec<_> = layers.into_iter().flat_map(|layer| layer.clashes).collect();
    let content = content.and_then(|content| {
        let trials = rules::trials::check(&content);
        warnings.extend(trials.warnings);
        if trials.faults.is_empty() { Ok(content) } else { Err(Faults(trials.faults)) }
    });
    print_warnings(&warnings);
    clashes.iter().for_each(|clash| crate::warn(format_args!("clash: {clash}")));
    let counts = content.as_ref().map(counts).unwrap_or_default();
    let faults = content.err().map(|faults| faults.0).unwrap_or_default();
    let report = if args.json {
        let ok = faults.is_empty();
        json!({ "ok": ok, "faults": faults, "warnings": warnings, "clashes": clashes, "counts": counts }).to_string()
    } else if faults.is_empty() {
        let present = counts.iter().filter(|(_, count)| **count != 0).map(|(kind, count)| format!("{kind} {count}"));
        format!("No faults. Entries: {}.", present.collect::<Vec<_>>().join(", "))
    } else {
        Faults(faults.clone()).to_string()
    };
    // A reader that stops early must not turn faults into a success.
    let printed = writeln!(io::stdout(), "{report}");
    ensure!(faults.is_empty(), "{} fault{} in the tables", faults.len(), if faults.len() == 1 { "" } else { "s" });
    Ok(printed?)
}

/// The names of the Godot project's strings, pictures and music, as `build.rs` found them.
fn built_in() -> BuiltIn {
    let listed = include_str!(concat!(env!("OUT_DIR"), "/built_in.json"));
    let (strings, files): (_, Vec<String>) = serde_json::from_str(listed).expect("the build wrote it");
    let mut built_in = BuiltIn { strings, ..BuiltIn::default() };
    files.iter().for_each(|file| built_in.note_file(file));
    built_in
}

fn counts(content: &Content) -> Map<String, Value> {
    let of_rank = |rank| content.enemies.values().filter(|enemy| enemy.rank == rank).count();
    let counted = [
        ("explorers", content.explorers.len()),
        ("enemies", of_rank(EnemyRank::Ordinary)),
        ("elites", of_rank(EnemyRank::Elite)),
        ("bosses", of_rank(EnemyRank::Boss)),
        ("relics", content.relics.len()),
        ("items", content.items.len()),
        ("boons", content.boons.len()),
        ("reactions", content.reactions.len()),
        ("mechanisms", content.mechanisms.len()),
        ("events", content.events.len()),
        ("activities", content.activities.len()),
        ("endings", content.endings.len()),
        ("talents", content.talents.len()),
        ("achievements", content.achievements.len()),
        ("challenges", content.challenges.len()),
        ("trials", content.trials.len()),
    ];
    counted.into_iter().map(|(kind, count)| (kind.into(), count.into())).collect()
}
