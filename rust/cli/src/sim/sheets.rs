//! A summary as tables of text, which the terminal and the page both show.

use rules::content::Id;

use super::compare::Comparison;
use super::counts::Estimate;
use super::summary::Summary;
use super::worth::Worths;

const KILLERS_SHOWN: usize = 8;

#[derive(Clone, Copy)]
pub enum Topic {
    Levels,
    Battles,
    Killers,
    Worth,
    Rounds,
    Growth,
    Drops,
    Relics,
    Coverage,
    Blows,
    RelicWorths,
    Pairs,
    Habits,
}

impl Topic {
    /// Its title, a note on how to read it, and the heading of its table.
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Levels => [
                "Levels",
                "Minutes leave out the camps between levels.",
                "level|reached|died there|median minutes|rounds past one number",
            ],
            Self::Battles => [
                "Battles",
                "Health lost is net of healing.",
                "level and rank|battles|median rounds|mean|health lost|swept|refreshes|deaths",
            ],
            Self::Killers => {
                ["Deadliest enemies", "A battle counts for its first enemy.", "enemy|battles|deaths|share"]
            }
            Self::Worth => {
                ["Flag against dig", "Each round is settled again without them.", "action|health saved|a round"]
            }
            Self::Rounds => ["Rounds", "A round is won once its forecast is a win.", "measure|figure"],
            Self::Growth => {
                ["Growth", "Means, as each level is left.", "level|health|of|attack|relics|gold|experience"]
            }
            Self::Drops => ["Drops", "In modelled minutes.", "drop|an adventure|mean interval|9 in 10 within"],
            Self::Relics => [
                "Relics",
                "Long lives find more relics, so the last column is the fairer.",
                "relic|offered|picked|held|in wins|wins|wins if held on level 1",
            ],
            Self::Coverage => ["Coverage", "Ranks keep some entries from a new profile.", "kind|reached"],
            Self::Blows => ["Blows", "Percentiles of the wins, each with its median blow.", "level|10th|median|90th"],
            Self::RelicWorths => ["Relics", "In health a battle, among others of its build.", "relic|build|worth"],
            Self::Pairs => ["Pairs", "In damage a round.", "relics|beyond their sum"],
            Self::Habits => ["The other bot", "In health a battle, with the same relics.", "build|change"],
        }
    }
}

pub struct Sheet {
    pub topic: Topic,
    pub title: &'static str,
    pub note: &'static str,
    /// The first is the heading.
    pub rows: Vec<Vec<String>>,
}

/// Each row is given with `|` between its cells.
fn sheet(topic: Topic, rows: impl IntoIterator<Item = String>) -> Sheet {
    let [title, note, heading] = topic.words();
    let rows = [heading.to_owned()].into_iter().chain(rows);
    Sheet { topic, title, note, rows: rows.map(|row| row.split('|').map(String::from).collect()).collect() }
}

fn percent(Estimate { value, low, high }: Estimate) -> String {
    format!("{value:.1}% ({low:.1}–{high:.1})")
}

fn or_dash(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| format!("{value:.1}"))
}

/// The sentences that come first.
pub fn headlines(summary: &Summary) -> Vec<String> {
    let Summary { label, wins, runs, win_percent: Estimate { value, low, high }, .. } = summary;
    let mut lines =
        vec![format!("{label}: {wins} wins in {runs} adventures ({value:.1}%, 95% interval {low:.1}–{high:.1})")];
    lines.extend(
        summary.median_minutes.map(|minutes| format!("Median winning adventure: {minutes:.1} modelled minutes")),
    );
    let winners = summary.relics_held.zip(summary.gold_left);
    lines.extend(winners.map(|(relics, gold)| format!("The median winner holds {relics} relics and {gold} gold")));
    if let Some(Comparison { wins_gained, wins_lost, win_points, health_lost_per_battle, other }) =
        summary.comparison.as_deref()
    {
        let change = |&Estimate { value, low, high }: &Estimate| {
            let doubt = if low <= 0.0 && high >= 0.0 { ", which may be chance" } else { "" };
            format!("{value:+.2} ({low:+.2} to {high:+.2}){doubt}")
        };
        lines.extend(headlines(other));
        lines.push(format!(
            "On the same seeds, the second won {wins_gained} that the first lost, and lost {wins_lost} that it won"
        ));
        lines.push(format!("Change in wins, in points: {}", change(win_points)));
        lines.push(format!("Change in health lost a battle: {}", change(health_lost_per_battle)));
    }
    lines
}

/// In a comparison, a cell that differs shows both figures.
pub fn sheets(summary: &Summary) -> Vec<Sheet> {
    let mut sheets = alone(summary);
    let others = summary.comparison.iter().flat_map(|comparison| alone(&comparison.other));
    for (sheet, other) in sheets.iter_mut().zip(others) {
        let unmatched = |row: &[String]| [&row[..1], &vec!["-".into(); row.len() - 1]].concat();
        let new = other.rows.iter().filter(|more| sheet.rows.iter().all(|row| row[0] != more[0]));
        sheet.rows.extend(new.map(|row| unmatched(row)).collect::<Vec<_>>());
        for row in &mut sheet.rows {
            let second = other.rows.iter().find(|more| more[0] == row[0]).cloned().unwrap_or_else(|| unmatched(row));
            for (cell, second) in row.iter_mut().zip(second).filter(|(cell, second)| *cell != second) {
                *cell = format!("{cell} → {second}");
            }
        }
    }
    sheets
}

fn alone(summary: &Summary) -> Vec<Sheet> {
    let levels = summary.levels.iter().map(|it| {
        format!(
            "{}|{}|{}|{}|{:.0}%",
            it.level,
            it.reached,
            percent(it.death_percent),
            or_dash(it.median_minutes),
            it.hard_rounds_percent
        )
    });
    let growth = summary.levels.iter().filter(|it| it.median_minutes.is_some()).map(|it| {
        let means = [it.health, it.max_health, it.attack, it.relics, it.gold, it.experience];
        format!("{}|{}", it.level, means.map(|mean| format!("{mean:.1}")).join("|"))
    });
    let battles = summary.battles.iter().map(|it| {
        let rounds = format!("{}|{:.1}", it.median_rounds, it.mean_rounds);
        let rest =
            format!("{:.1}|{:.0}%|{:.2}|{}", it.mean_health_lost, it.swept_percent, it.mean_refreshes, it.deaths);
        format!("{} {}|{}|{rounds}|{rest}", it.level, it.rank, it.count)
    });
    let killers = summary.killers.iter().filter(|it| it.deaths > 0).take(KILLERS_SHOWN).map(|it| {
        format!("{}|{}|{}|{:.1}%", it.enemy, it.battles, it.deaths, Estimate::share(it.deaths, it.battles).value)
    });
    let worth = [
        format!("a flag placed|{:.2}|{:.1}", summary.worth.flag, summary.worth.flags_per_round),
        format!("a dig|{:.2}|{:.1}", summary.worth.dig, summary.worth.digs_per_round),
        format!("a first flag, in any round|{:.2}|-", summary.worth.first_flag),
        format!("the least useful shard|{:.2}|-", summary.worth.least_shard),
    ];
    let rounds = &summary.rounds;
    let rounds = [
        format!("tethers a round|{:.1}", rounds.tethers_per_round),
        format!("tethers cut|{:.0}%", rounds.cut_percent),
        format!("finds a round|{:.1}", rounds.finds_per_round),
        format!("sharp digs a round|{:.1}", rounds.sharp_digs_per_round),
        format!("rounds won before their first action|{:.1}%", rounds.won_at_once_percent),
        format!("digs after the round is won|{:.1}%", rounds.digs_after_win_percent),
    ];
    let drops = summary.drops.iter().map(|it| {
        format!("{}|{:.2}|{:.1}|{}", it.kind, it.per_adventure, it.mean_interval_minutes, or_dash(it.long_wait_minutes))
    });
    let relics = summary.relics.iter().filter(|it| it.offered + it.held > 0).map(|it| {
        let share = |whole: u64, text: String| if whole > 0 { text } else { "-".into() };
        let picked = share(it.offered, format!("{:.0}%", Estimate::share(it.picked, it.offered).value));
        let wins = share(it.held, format!("{:.0}%", it.win_percent.value));
        format!(
            "{}|{}|{picked}|{}|{:.0}%|{wins}|{}",
            it.id,
            it.offered,
            it.held,
            it.in_wins_percent,
            share(it.held_early, percent(it.early_win_percent))
        )
    });
    let coverage = summary
        .coverage
        .iter()
        .map(|(kind, met)| format!("{kind}|{} of {}", met.values().filter(|&&times| times > 0).count(), met.len()));
    let coverage = coverage.chain([
        format!("events in a winning adventure|{:.1}", summary.events_met),
        format!("events in a career|{:.1}", summary.events_in_career),
    ]);
    let missed = summary.coverage.iter().flat_map(|(kind, met)| {
        met.iter().filter(|&(_, &times)| times == 0).map(move |(id, _)| format!("{kind}.{id}|never"))
    });
    vec![
        sheet(Topic::Levels, levels),
        sheet(Topic::Battles, battles),
        sheet(Topic::Killers, killers),
        sheet(Topic::Worth, worth),
        sheet(Topic::Rounds, rounds),
        sheet(Topic::Growth, growth),
        sheet(
            Topic::Blows,
            summary.blows.iter().map(|it| format!("{}|{}|{}|{}", it.level, it.tenth, it.median, it.ninetieth)),
        ),
        sheet(Topic::Drops, drops),
        sheet(Topic::Relics, relics),
        sheet(Topic::Coverage, coverage.chain(missed)),
    ]
}

pub fn text(summary: &Summary) -> String {
    tabulated(headlines(summary), sheets(summary))
}

pub fn worths(worths: &Worths) -> String {
    let amount = |Estimate { value, low, high }| format!("{value:+.1} ({low:+.1} to {high:+.1})");
    let relics = worths
        .relics
        .iter()
        .map(|it| format!("{}|{}|{}", it.id, it.build.as_ref().map_or("-", Id::as_str), amount(it.worth)));
    let pairs =
        worths.pairs.iter().map(|it| format!("{} + {}|{}", it.relics[0], it.relics[1], amount(it.beyond_their_sum)));
    let habits = worths.versus.iter().map(|(build, &change)| format!("{build}|{}", amount(change)));
    let sheets = vec![sheet(Topic::RelicWorths, relics), sheet(Topic::Pairs, pairs), sheet(Topic::Habits, habits)];
    tabulated(vec![format!("{} random kits, with 95% intervals", worths.trials)], sheets)
}

fn tabulated(mut lines: Vec<String>, sheets: Vec<Sheet>) -> String {
    for Sheet { title, note, rows, .. } in sheets.into_iter().filter(|sheet| sheet.rows.len() > 1) {
        lines.push(format!("\n{title}. {note}"));
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        lines.extend(rows.iter().map(|row| {
            let cells = row.iter().enumerate().map(|(column, cell)| match (column, width(column)) {
                (0, width) => format!("{cell:<width$}"),
                (_, width) => format!("{cell:>width$}"),
            });
            cells.collect::<Vec<_>>().join("  ")
        }));
    }
    lines.join("\n")
}
