//! `dsweep sim`

use std::io::{self, Write};

use anyhow::Result;
use bots::Style;
use rayon::prelude::*;
use rules::Options;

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
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?;
    let totals = pool.install(|| {
        let runs = (0..args.runs)
            .into_par_iter()
            .map(|run| bots::play_with(&content, args.bot, &format!("{}/{run}", args.seed), options));
        runs.map(|run| run.map(Totals::from)).try_reduce(Totals::default, |a, b| Ok(a.merged(b)))
    })?;
    let summary = totals.summary(args.bot);
    let text = if args.json { serde_json::to_string(&summary)? } else { summary.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}
