//! `dsweep boards`: guess-free boards, one JSON line each.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use mines::{Carved, Carving, Cell, Reasoning, Rng, Rune, Size, Spec};
use rules::view::RuneView;
use serde::de::IntoDeserializer;
use serde::de::value::Error;
use serde::{Deserialize, Serialize};

/// Deals boards that a walker can finish without a guess.
#[derive(clap::Args)]
pub struct Args {
    /// Width and height, each at most 64
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Size,
    /// Mines on each board
    #[arg(long, value_name = "N")]
    mines: u16,
    /// Boards to print
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// Any text; the same seed gives the same boards
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: String,
    /// The most that the opening may show, as a share of the safe cells
    #[arg(long, value_name = "PERCENT", default_value_t = 45, value_parser = clap::value_parser!(u8).range(1..=100))]
    max_opening: u8,
    /// Runes on each board, of which at least one is needed: cross, knight, row, column, parity or liar
    #[arg(long, value_name = "KIND=COUNT,…", value_delimiter = ',', value_parser = parse_runes)]
    runes: Vec<(Rune, u16)>,
}

#[derive(Serialize)]
struct Line {
    start: Cell,
    rows: Vec<String>,
    grade: Reasoning,
    #[serde(skip_serializing_if = "Option::is_none")]
    runes: Option<Vec<RuneView>>,
}

/// Prints the boards. Each has a stream of its own, so a longer run begins with the boards of a shorter one.
pub fn run(args: &Args) -> Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    let spec = Spec { max_opening_percent: args.max_opening, ..Spec::new(args.size, args.mines) };
    let carving = Carving { runes: args.runes.clone(), ..Carving::default() };
    for index in 0..args.count {
        let rng = &mut Rng::stream(&args.seed, &format!("board {index}"));
        let Carved { layout, runes } = mines::generate_carved(&spec, &carving, 1, rng)
            .with_context(|| format!("cannot deal {} with {} mines", args.size, args.mines))?;
        let draw = |row: &[bool]| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
        let runes = runes.into_iter().map(|(at, kind, shows)| RuneView { at, kind, shows: Some(shows) });
        let runes = (!args.runes.is_empty()).then(|| runes.collect());
        let line =
            Line { start: layout.start, rows: layout.mines.rows().map(draw).collect(), grade: layout.grade, runes };
        writeln!(output, "{}", serde_json::to_string(&line)?)?;
    }
    Ok(output.flush()?)
}

fn parse_runes(text: &str) -> Result<(Rune, u16)> {
    let (kind, count) = text.split_once('=').context("expected a kind and a count, such as knight=2")?;
    let kind = Rune::deserialize(IntoDeserializer::<Error>::into_deserializer(kind.trim()))?;
    Ok((kind, count.trim().parse().context("expected a whole number of runes after the =")?))
}

fn parse_size(text: &str) -> Result<Size> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.context("expected a width and a height, such as 9x9")?;
    Ok(Size::new(width, height)?)
}
