//! `dsweep sim`

mod adventures;
mod career;
mod charts;
mod compare;
mod counts;
mod figures;
mod player;
mod report;
mod sheets;
mod summary;
mod totals;
mod worth;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bots::Style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::tables::Tables;
use career::Careers;
use player::Player;
use worth::{Study, Worths};

#[derive(clap::Args)]
pub struct Args {
    /// How many adventures to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    #[arg(long, value_name = "NAME", default_value_t = Style::Expert, help = Style::names())]
    bot: Style,
    /// Adventure n is played on the seed TEXT/n
    #[arg(long, value_name = "TEXT", default_value = "sim", allow_hyphen_values = true)]
    seed: String,
    /// torchbearer, sapper, warden, gambler or stargazer
    #[arg(long, value_name = "NAME")]
    explorer: Option<String>,
    /// `all`, or ids with commas between. With `all` the profile also has the highest rank and every achievement
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    talents: Vec<String>,
    /// Draft towards the relics with this tag
    #[arg(long, value_name = "TAG")]
    build: Option<String>,
    /// Set out on this route: lamp, egg or coin
    #[arg(long, value_name = "ID")]
    route: Option<String>,
    /// Spend one slot of every camp on this activity
    #[arg(long, value_name = "ID")]
    activity: Option<String>,
    /// Play this challenge, on the standard profile
    #[arg(long, value_name = "ID", conflicts_with_all = ["talents", "kit"])]
    challenge: Option<String>,
    /// Set out with this kit
    #[arg(long, value_name = "TALENT", conflicts_with = "standard")]
    kit: Option<String>,
    /// Go on into the Deep after the last boss
    #[arg(long)]
    deep: bool,
    /// In place of single adventures, play --runs careers of so many modelled hours that buy talents, and give what
    /// each hour unlocks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    #[arg(conflicts_with_all = ["worth", "standard", "challenge", "kit", "abyss", "deep", "career", "compare", "versus", "report"])]
    hours: Option<u32>,
    /// In place of adventures, fight with N random kits of relics, and give the worth of each relic and pair
    #[arg(long, conflicts_with_all = ["explorer", "talents", "abyss", "standard", "career", "walk_out", "route", "activity", "challenge", "kit", "deep", "compare", "report"])]
    worth: bool,
    /// The Abyss step
    #[arg(long, value_name = "STEP", default_value_t = 0)]
    abyss: u8,
    /// Play seeded adventures, on the standard profile, as `dsweep play` does
    #[arg(long, conflicts_with = "talents")]
    standard: bool,
    /// Play this many adventures in a row on each profile, so that ranks, pity, the codex and the shade carry on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    career: u32,
    /// Walk out after this level's boss
    #[arg(long, value_name = "LEVEL", value_parser = clap::value_parser!(u32).range(1..))]
    walk_out: Option<u32>,
    /// Play each seed again with this folder of tables in place of --data, and compare
    #[arg(long, value_name = "DIR")]
    compare: Option<PathBuf>,
    /// Play each seed again with this bot, and compare
    #[arg(long, value_name = "NAME")]
    versus: Option<Style>,
    /// 0 uses every core. The result is the same for any number
    #[arg(long, value_name = "N", default_value_t = 0)]
    threads: u8,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Also write a page with charts
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    tables: Tables,
}

pub fn run(args: &Args) -> Result<()> {
    let player = Player::new(args, &args.tables, args.bot)?;
    let text = if args.worth {
        let worths = study_relics(args, &player)?;
        if args.json { serde_json::to_string(&worths)? } else { sheets::worths(&worths) }
    } else if let Some(hours) = args.hours {
        let careers = play_careers(args, &player, hours)?;
        if args.json { serde_json::to_string(&careers)? } else { careers.text()? }
    } else {
        let summary = adventures::play(args, &player)?;
        if args.json { serde_json::to_string(&summary)? } else { sheets::text(&summary) }
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn study_relics(args: &Args, player: &Player) -> Result<Worths> {
    let content = &player.content;
    let builds = player.build.map_or_else(|| content.builds.keys().copied().collect(), |build| vec![build]);
    ensure!(!builds.is_empty(), "these tables have no builds");
    let study = Study { content, builds, seed: &args.seed, style: args.bot, versus: args.versus };
    let bar = progress_bar(args.runs, "kits")?;
    Ok(pool(args)?.install(|| study.run(args.runs, || bar.inc(1))))
}

fn play_careers(args: &Args, player: &Player, hours: u32) -> Result<Careers> {
    let bar = progress_bar(args.runs, "careers")?;
    pool(args)?.install(|| career::play(player, args.runs, hours, || bar.inc(1)))
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(runs: u32, of: &str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {{pos}}/{{len}} {of}, {{eta}} left"))?;
    Ok(ProgressBar::new(runs.into()).with_style(style).with_finish(ProgressFinish::AndClear))
}

fn pool(args: &Args) -> Result<rayon::ThreadPool> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?)
}
