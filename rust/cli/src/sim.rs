//! `dsweep sim`

use std::io::{self, Write};

use anyhow::{Result, ensure};
use bots::Style;
use rayon::prelude::*;
use rules::{Content, Departure, Kind, Options, Profile};

use crate::summary::Totals;
use crate::tables::{Tables, find};

#[derive(clap::Args)]
pub struct Args {
    /// How many adventures to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// expert, novice, random, dig-only or flag-first
    #[arg(long, value_name = "NAME", default_value_t = Style::Expert)]
    bot: Style,
    /// Adventure n is played on the seed TEXT/n
    #[arg(long, value_name = "TEXT", default_value = "sim", allow_hyphen_values = true)]
    seed: String,
    /// torchbearer, sapper or warden
    #[arg(long, value_name = "NAME")]
    explorer: Option<String>,
    /// `all`, or ids with commas between. With `all` the profile also has the highest rank
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    talents: Vec<String>,
    /// The Abyss step
    #[arg(long, value_name = "STEP", default_value_t = 0)]
    abyss: u8,
    /// Play seeded adventures, on the standard profile, as `dsweep play` does
    #[arg(long, conflicts_with = "talents")]
    standard: bool,
    /// 0 uses every core. The result is the same for any number
    #[arg(long, value_name = "N", default_value_t = 0)]
    threads: u8,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tables: Tables,
}

pub fn run(args: &Args) -> Result<()> {
    let content = args.tables.load()?;
    let explorer = args.explorer.as_deref().map(|name| find(&content, name)).transpose()?;
    let options = Options { explorer, ..Options::default() };
    let profile = profile(&content, args, options)?;
    let kind = if args.standard { Kind::Seeded } else { Kind::Fresh };
    let departure = |run| Departure {
        seed: format!("{}/{run}", args.seed),
        kind,
        options,
        abyss: args.abyss,
        ..Departure::default()
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?;
    let totals = pool.install(|| {
        let runs = (0..args.runs)
            .into_par_iter()
            .map(|run| bots::play_on(&content, args.bot, profile.clone(), &departure(run)));
        runs.map(|run| run.map(Totals::from)).try_reduce(Totals::default, |a, b| Ok(a.merged(b)))
    })?;
    let summary = totals.summary(args.bot);
    let text = if args.json { serde_json::to_string(&summary)? } else { summary.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// A new profile, raised only as far as the arguments need.
fn profile(content: &Content, args: &Args, options: Options) -> Result<Profile> {
    let legacy = &content.numbers.legacy;
    ensure!(usize::from(args.abyss) <= legacy.abyss.len(), "the Abyss has {} steps", legacy.abyss.len());
    let every = args.talents == ["all"];
    let talents = if every {
        content.talents.keys().copied().collect()
    } else {
        args.talents.iter().map(|name| find(content, name)).collect::<Result<_>>()?
    };
    let needed =
        legacy.ranks.iter().rfind(|rank| every || options.explorer.is_some_and(|kind| rank.explorers.contains(&kind)));
    let experience = needed.map_or(0, |rank| rank.experience.unsigned_abs());
    // Whoever has every talent is long past the generous first adventures.
    let adventures = if every { content.numbers.luck.generous_adventures.unsigned_abs() } else { 0 };
    Ok(Profile { talents, experience, adventures, abyss: args.abyss, ..Profile::default() })
}
