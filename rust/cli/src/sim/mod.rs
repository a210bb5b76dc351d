//! `dsweep sim`

mod career;
mod charts;
mod compare;
mod counts;
mod player;
mod report;
mod sheets;
mod summary;
mod totals;
mod worth;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bots::Style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use rules::Content;
use rules::content::Challenge;

use crate::tables::Tables;
use crate::warn_of_no_effect;
use compare::Comparison;
use player::Player;
use summary::Summary;
use totals::{Measure, Totals};
use worth::Study;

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
    let first = Player::new(args, &args.tables, args.bot)?;
    if args.worth {
        return study_relics(args, &first);
    }
    if let Some(hours) = args.hours {
        let bar = progress_bar(args.runs, "careers")?;
        let careers = pool(args)?.install(|| career::play(&first, args.runs, hours, || bar.inc(1)))?;
        drop(bar);
        let text = if args.json { serde_json::to_string(&careers)? } else { careers.text()? };
        return Ok(writeln!(io::stdout(), "{text}")?);
    }
    let compared_tables = args.compare.clone().map(Tables::to_compare);
    let other_tables = compared_tables.as_ref().unwrap_or(&args.tables);
    let compares = args.compare.is_some() || args.versus.is_some();
    let second = compares.then(|| Player::new(args, other_tables, args.versus.unwrap_or(args.bot))).transpose()?;
    warn_of_unused_options(args, &first.content);
    let unwritable = |path: &PathBuf| format!("cannot write {}", path.display());
    if let Some(path) = &args.report {
        ensure!(report::may_replace(path), "{} is not a report, and is left as it is", path.display());
        // A long run must not end in finding that its page has nowhere to go.
        std::fs::File::options().append(true).create(true).open(path).with_context(|| unwritable(path))?;
    }

    let [totals, other_totals] = simulate(args, &first, second.as_ref())?;
    let mut summary = Summary::of(&first, &totals);
    summary.comparison = second.map(|second| Box::new(Comparison::of(Summary::of(&second, &other_totals), &totals)));

    if let Some(path) = &args.report {
        std::fs::write(path, report::page(&summary)?).with_context(|| unwritable(path))?;
    }
    let text = if args.json { serde_json::to_string(&summary)? } else { sheets::text(&summary) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn study_relics(args: &Args, player: &Player) -> Result<()> {
    let content = &player.content;
    let builds = player.build.map_or_else(|| content.builds.keys().copied().collect(), |build| vec![build]);
    ensure!(!builds.is_empty(), "these tables have no builds");
    let study = Study { content, builds, seed: &args.seed, style: args.bot, versus: args.versus };
    let bar = progress_bar(args.runs, "kits")?;
    let worths = pool(args)?.install(|| study.run(args.runs, || bar.inc(1)));
    drop(bar);
    let text = if args.json { serde_json::to_string(&worths)? } else { sheets::worths(&worths) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(runs: u32, of: &str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {{pos}}/{{len}} {of}, {{eta}} left"))?;
    Ok(ProgressBar::new(runs.into()).with_style(style).with_finish(ProgressFinish::AndClear))
}

fn pool(args: &Args) -> Result<rayon::ThreadPool> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?)
}

fn warn_of_unused_options(args: &Args, content: &Content) {
    if args.versus == Some(args.bot) {
        warn_of_no_effect("--versus", "it names the same bot as --bot");
    }
    if args.standard && args.career > 1 {
        warn_of_no_effect("--career", "with --standard no adventure takes anything from the profile");
    }
    if let Some(challenge) = args.challenge.as_deref().and_then(|name| content.id::<Challenge>(name)) {
        if args.explorer.is_some() && content[challenge].explorer.is_some() {
            warn_of_no_effect("--explorer", "the challenge has its own");
        }
        if args.career > 1 {
            warn_of_no_effect("--career", "a challenge takes nothing from the profile");
        }
    }
    if args.deep && content.numbers.deep.is_none() {
        warn_of_no_effect("--deep", "these tables have no Deep");
    }
    let levels = content.numbers.levels.len();
    if !args.deep && args.walk_out.is_some_and(|level| level as usize >= levels) {
        warn_of_no_effect("--walk-out", format_args!("an adventure ends by itself after level {levels}"));
    }
}

/// Each adventure is added up as it ends and then dropped, so memory does not grow with their number.
fn simulate(args: &Args, first: &Player, second: Option<&Player>) -> Result<[Totals; 2]> {
    let bar = progress_bar(args.runs, "adventures")?;
    let career = |[mut totals, mut other_totals]: [Totals; 2], career: u32| {
        let (mut game, mut other) = (first.new_game(), second.map(|second| (second, second.new_game())));
        let mut met = [BTreeSet::new(), BTreeSet::new()];
        for number in (career * args.career..args.runs).take(args.career as usize) {
            let run = first.play(&mut game, number)?;
            totals.add(&run);
            met[0].extend(totals::events_of(&run));
            if let Some((second, game)) = &mut other {
                let other_run = second.play(game, number)?;
                other_totals.add(&other_run);
                met[1].extend(totals::events_of(&other_run));
                compare::add_pair(&mut totals, &run, &other_run);
            }
            bar.inc(1);
        }
        totals.count(Measure::EventsInCareer, met[0].len() as i64);
        other_totals.count(Measure::EventsInCareer, met[1].len() as i64);
        Ok([totals, other_totals])
    };
    pool(args)?.install(|| {
        let sums = (0..args.runs.div_ceil(args.career)).into_par_iter().try_fold(Default::default, career);
        sums.try_reduce(Default::default, |[a, b], [more_a, more_b]| Ok([a.merged(more_a), b.merged(more_b)]))
    })
}
