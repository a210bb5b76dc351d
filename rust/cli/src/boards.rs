//! `dsweep boards`: guess-free boards, one JSON line each.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use mines::{Cell, Reasoning, Rng, Size, Spec};
use serde::Serialize;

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
}

#[derive(Serialize)]
struct Line {
    start: Cell,
    rows: Vec<String>,
    grade: Reasoning,
}

/// Prints the boards. Each has a stream of its own, so a longer run begins with the boards of a shorter one.
pub fn run(args: &Args) -> Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    let spec = Spec { max_opening_percent: args.max_opening, ..Spec::new(args.size, args.mines) };
    for index in 0..args.count {
        let layout = mines::generate(&spec, &mut Rng::stream(&args.seed, &format!("board {index}")))
            .with_context(|| format!("cannot deal {} with {} mines", args.size, args.mines))?;
        let draw = |row: &[bool]| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
        let line = Line { start: layout.start, rows: layout.mines.rows().map(draw).collect(), grade: layout.grade };
        writeln!(output, "{}", serde_json::to_string(&line)?)?;
    }
    Ok(output.flush()?)
}

fn parse_size(text: &str) -> Result<Size> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.context("expected a width and a height, such as 9x9")?;
    Ok(Size::new(width, height)?)
}
