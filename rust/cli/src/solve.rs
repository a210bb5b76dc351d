//! `dsweep solve`: each covered cell's chance of a mine, over JSON Lines.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use mines::{Cell, Odds, Position, Rune, Seen, Size};
use rules::wording::tag;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::input::next_line;

/// Far more than the largest board needs, even with other fields beside it. It bounds what a line can cost in memory.
const MAX_LINE: usize = 1 << 20;

/// The numbers are wider than a board's, so that one out of range gets an error in the board's own terms.
#[derive(Deserialize)]
#[serde(expecting = "an object with width, height, mines and rows")]
struct Request {
    width: usize,
    height: usize,
    mines: i64,
    rows: Vec<String>,
    #[serde(default)]
    runes: Vec<RequestedRune>,
}

/// One that is still covered has no number, and is no evidence.
#[derive(Deserialize)]
#[serde(expecting = "a rune with at, kind and shows")]
struct RequestedRune {
    at: [i64; 2],
    kind: Rune,
    shows: Option<i64>,
}

/// Answers each line of standard input with one line. A bad line gets an error, and the next is still read.
pub fn run() -> Result<()> {
    let (input, mut output) = (&mut io::stdin().lock(), io::stdout().lock());
    while let Some(line) = next_line(input, MAX_LINE)? {
        let reply = answer(&line).unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
        writeln!(output, "{reply}")?;
        output.flush()?;
    }
    Ok(())
}

fn answer(line: &[u8]) -> Result<Value> {
    let (position, symbols) = read_position(line)?;
    let odds = mines::solve(&position)?;
    let entry = |(odds, symbol): (&Option<Odds>, char)| match odds {
        // The solver takes an opened mine and a sealed one alike, but only the sealed one is covered.
        _ if symbol == '*' => Value::Null,
        None => Value::Null,
        Some(Odds::Safe) => json!(0),
        Some(Odds::Mine) => json!(1),
        Some(Odds::Chance(chance)) => json!(chance),
        Some(Odds::Unknown) => json!("unknown"),
    };
    let row = |(odds, symbols): (&[Option<Odds>], &String)| odds.iter().zip(symbols.chars()).map(entry).collect();
    let rows: Vec<Vec<Value>> = odds.rows().zip(&symbols).map(row).collect();
    // `p` only ever holds numbers and nulls, so an unfinished answer goes under another name.
    if odds.iter().any(|(_, odds)| *odds == Some(Odds::Unknown)) {
        return Ok(json!({ "error": "unknown: the position is past the solver's bound on work", "partial": rows }));
    }
    Ok(json!({ "p": rows }))
}

fn read_position(line: &[u8]) -> Result<(Position, Vec<String>)> {
    ensure!(line.len() <= MAX_LINE, "the line is over {MAX_LINE} bytes; a side may be at most {}", Size::MAX_SIDE);
    let Request { width, height, mines, rows, runes } = rules::json::read(line).context("cannot read the position")?;
    let size = Size::new(width, height)?;
    ensure!(rows.len() == height, "height is {height}, but there are {} rows", rows.len());
    for (y, row) in rows.iter().enumerate() {
        let cells = row.chars().count();
        ensure!(cells == width, "ragged rows: row {y} has {cells} cells, but width is {width}");
    }
    let total = u16::try_from(mines).ok().filter(|&total| usize::from(total) <= size.area());
    let total = total.with_context(|| format!("impossible mine count: {mines} on a board of {} cells", size.area()))?;
    let mut position = Position::from_rows(&rows, total)?;
    runes.iter().try_for_each(|rune| carve(&mut position, rune))?;
    Ok((position, rows))
}

fn carve(position: &mut Position, &RequestedRune { at: [x, y], kind, shows }: &RequestedRune) -> Result<()> {
    let size = position.cells.size();
    let at = u8::try_from(x).ok().zip(u8::try_from(y).ok()).map(|(x, y)| Cell::new(x, y));
    let at = at
        .filter(|&at| size.contains(at))
        .with_context(|| format!("the rune at [{x}, {y}] is off the {size} board"))?;
    let seen = &mut position.cells[at];
    ensure!(!matches!(seen, Seen::Rune(..)), "there are two runes at {at}");
    let Some(shows) = shows else {
        let is_open = matches!(seen, Seen::Number(_) | Seen::Fog);
        ensure!(!is_open, "the rune at {at} is on an opened cell, so it needs `shows`, and `~` in `rows`");
        return Ok(());
    };
    ensure!(*seen == Seen::Fog, "the rune at {at} shows a number, so its cell must be `~` in `rows`");
    let number = u8::try_from(shows).ok().filter(|&number| kind.can_show(size, at, number));
    let number = number.with_context(|| format!("the {} rune at {at} cannot show {shows}", tag(kind)))?;
    *seen = Seen::Rune(kind, number);
    Ok(())
}
