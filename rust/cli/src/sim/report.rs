//! A summary as one page that needs no other file.

use std::path::Path;

use anyhow::Result;

use super::charts::{Bar, Series, bars, lines};
use super::counts::Estimate;
use super::figures::{Battles, Level};
use super::sheets::{Sheet, Topic, headlines, sheets};
use super::summary::Summary;

/// Far more bytes than any report has.
const PAGE_LIMIT: usize = 16 << 20;

/// Whether writing a page to this path would destroy nothing but an earlier report.
pub fn may_replace(path: &Path) -> bool {
    let is_report = |page: String| page.starts_with("<!doctype html>") && page.contains("<title>Dungeon Sweeper: ");
    !path.is_file() || store::read_text(path, PAGE_LIMIT).is_ok_and(|page| page.is_empty() || is_report(page))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn page(summary: &Summary) -> Result<String> {
    let (label, seed, style) = (escape(&summary.label), escape(&summary.seed), include_str!("report.css"));
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>Dungeon Sweeper: {label}</title>\n<style>\n{style}</style>\n<h1>Dungeon Sweeper: {label}</h1>\n"
    );
    page.extend(headlines(summary).iter().map(|line| format!("<p>{}.</p>\n", escape(line))));
    page += &format!("<p class=\"note\">Seeds {seed}/0 to {seed}/{}. Intervals are at 95%.", summary.runs - 1);
    if summary.comparison.is_some() {
        page += " Tables show first → second; bar charts show the first.";
    }
    page += "</p>\n";
    for Sheet { topic, title, note, rows } in sheets(summary).into_iter().filter(|sheet| sheet.rows.len() > 1) {
        let charts = charts(summary, topic)?.concat();
        page += &format!(
            "<h2>{title}</h2>\n<p class=\"note\">{note}</p>\n<div class=\"charts\">\n{charts}</div>\n<table>\n"
        );
        for (number, row) in rows.iter().enumerate() {
            let tag = if number == 0 { "th" } else { "td" };
            let cells: String = row.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape(cell))).collect();
            page += &format!("<tr>{cells}</tr>\n");
        }
        page += "</table>\n";
    }
    Ok(page + "</html>\n")
}

fn charts(summary: &Summary, topic: Topic) -> Result<Vec<String>> {
    let players = [("first", summary)].into_iter().chain(summary.comparison.iter().map(|it| ("second", &it.other)));
    let players: Vec<_> = players.collect();
    let each = |points: &dyn Fn(&Summary) -> Vec<(i32, f64)>| -> Vec<_> {
        players.iter().map(|&(name, summary)| Series { name: name.into(), points: points(summary) }).collect()
    };
    let by_level = |title: &str, value: fn(&Level) -> Option<f64>| {
        let points =
            |summary: &Summary| summary.levels.iter().filter_map(|it| Some((it.level as i32, value(it)?))).collect();
        lines(title, "level", &each(&points))
    };
    let by_rank = |title: &str, value: fn(&Battles) -> f64| {
        let series = players.iter().flat_map(|&(player, summary)| {
            ["ordinary", "elite", "boss"].map(|rank| Series {
                name: if players.len() > 1 { format!("{rank}, {player}") } else { rank.into() },
                points: summary
                    .battles
                    .iter()
                    .filter(|it| it.rank == rank)
                    .map(|it| (it.level as i32, value(it)))
                    .collect(),
            })
        });
        lines(title, "level", &series.collect::<Vec<_>>())
    };
    let charts = match topic {
        Topic::Levels => vec![
            by_level("Deaths, % of those who arrive", |it| Some(it.death_percent.value)),
            lines("Wins by modelled length", "minutes", &each(&winning_minutes)),
        ],
        Topic::Battles => vec![
            by_rank("Mean rounds", |it| it.mean_rounds),
            by_rank("Health lost in a battle", |it| it.mean_health_lost),
            by_rank("Battles with a sweep, %", |it| it.swept_percent),
        ],
        Topic::Killers | Topic::Rounds | Topic::Blows | Topic::RelicWorths | Topic::Pairs | Topic::Habits => Vec::new(),
        Topic::Worth => {
            let it = &summary.worth;
            let worths = [
                ("flag placed", it.flag),
                ("dig", it.dig),
                ("first flag", it.first_flag),
                ("least shard", it.least_shard),
            ];
            vec![bars("Health saved", &worths.map(|(name, value)| plain(name, value)))]
        }
        Topic::Growth => vec![
            by_level("Health", |it| it.median_minutes.and(Some(it.health))),
            by_level("Greatest health", |it| it.median_minutes.and(Some(it.max_health))),
            by_level("Attack", |it| it.median_minutes.and(Some(it.attack))),
            by_level("Relics", |it| it.median_minutes.and(Some(it.relics))),
        ],
        Topic::Drops => {
            vec![ranked("Drops an adventure", summary.drops.iter().map(|it| plain(&it.kind, it.per_adventure)))]
        }
        Topic::Relics => {
            let offered = summary.relics.iter().filter(|it| it.offered > 0);
            let held = summary.relics.iter().filter(|it| it.held_early > 0);
            vec![
                ranked(
                    "Picked, % of offers",
                    offered.map(|it| estimated(it.id.as_str(), Estimate::share(it.picked, it.offered))),
                ),
                ranked("Wins if held on level 1, %", held.map(|it| estimated(it.id.as_str(), it.early_win_percent))),
            ]
        }
        Topic::Coverage => {
            let kinds = summary.coverage.iter().map(|(kind, met)| {
                let shares = met.iter().map(|(id, &times)| plain(id, Estimate::share(times, summary.runs).value));
                ranked(&format!("Each {kind}, % of adventures"), shares)
            });
            kinds.collect()
        }
    };
    charts.into_iter().collect()
}

/// With the minutes in between that no win took.
fn winning_minutes(summary: &Summary) -> Vec<(i32, f64)> {
    let wins = &summary.winning_minutes;
    let (Some((&first, _)), Some((&last, _))) = (wins.first_key_value(), wins.last_key_value()) else {
        return Vec::new();
    };
    (first..=last).map(|minute| (minute as i32, wins.get(&minute).map_or(0.0, |&wins| wins as f64))).collect()
}

fn plain(name: &str, value: f64) -> Bar {
    Bar { name: name.into(), value, interval: None }
}

fn estimated(name: &str, Estimate { value, low, high }: Estimate) -> Bar {
    Bar { name: name.into(), value, interval: Some((low, high)) }
}

fn ranked(title: &str, unsorted: impl Iterator<Item = Bar>) -> Result<String> {
    let mut sorted: Vec<_> = unsorted.collect();
    sorted.sort_by(|a, b| b.value.total_cmp(&a.value));
    bars(title, &sorted)
}
