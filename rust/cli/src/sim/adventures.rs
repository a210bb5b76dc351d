//! Plain `dsweep sim`: one bot's adventures, or those of two on the same seeds.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use rules::Content;
use rules::content::Challenge;

use super::compare::{self, Comparison};
use super::player::Player;
use super::summary::Summary;
use super::totals::{self, Measure, Totals};
use super::{Args, pool, progress_bar, report};
use crate::tables::Tables;
use crate::warn_of_no_effect;

/// It also writes the page of `--report`.
pub fn play(args: &Args, first: &Player) -> Result<Summary> {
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

    let [totals, other_totals] = simulate(args, first, second.as_ref())?;
    let mut summary = Summary::of(first, &totals);
    summary.comparison = second.map(|second| Box::new(Comparison::of(Summary::of(&second, &other_totals), &totals)));

    if let Some(path) = &args.report {
        std::fs::write(path, report::page(&summary)?).with_context(|| unwritable(path))?;
    }
    Ok(summary)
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
