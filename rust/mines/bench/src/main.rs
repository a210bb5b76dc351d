//! Times the generator, the solver and the simulator beside `ms_toollib`, in one run.

mod play;
mod simulator;
mod timing;

use std::process::ExitCode;

use mines::Reasoning::{MineCount, OneNumber, Several, TwoNumbers};
use mines::Terrain::{Fog, Ice, Lava};
use mines::{Carving, Cell, Fairness, Grid, Odds, Position, Rng, Rune, Seen, Size, Spec};
use timing::Times;

const BOARDS: usize = 1000;
const POSITIONS: usize = 2000;
/// Far more deals than the peer ever needs on the boards that it is timed on.
const PEER_DEALS: usize = 100_000;
/// On the dense board the peer gets fewer tries, or the run would take many minutes.
const PEER_DENSE_BOARDS: usize = 20;
const PEER_DENSE_DEALS: usize = 10_000;

/// Beside boards with runes, the peer deals one board for so many of ours.
const PEER_SHARE: usize = 5;

const USAGE: &str = "the arguments are `solver`, or `simulator` and any numbers of adventures to measure memory at";

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    let counts: Result<Vec<u32>, _> = args.iter().skip(1).map(|count| count.parse()).collect();
    println!("Hardware: {}. Times are microseconds of one thread's CPU time: median / 99th percentile.", hardware());
    match (&args[..], counts) {
        ([] | ["solver"], _) => solver(),
        (["simulator"], _) => simulator::run(&[200, 2000]),
        (["simulator", ..], Ok(counts)) if !counts.contains(&0) => simulator::run(&counts),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn solver() {
    heading("Guess-free board | ours | `laymine_solvable` | ratio | target");
    for (width, height, mines) in [(9, 9, 10), (12, 12, 26), (16, 16, 40), (30, 16, 99)] {
        compare_boards(&like_the_peers(width, height, mines));
    }
    heading("Dense board | ours | boards found | `laymine_solvable`");
    dense_boards(&like_the_peers(12, 12, 50));
    heading("Exact odds | ours | `mark_board`, `cal_probability_enum` | ratio | target");
    for (width, height, mines) in [(16, 16, 40), (30, 16, 99)] {
        compare_odds(&like_the_peers(width, height, mines));
    }
    heading(
        "10x10/18 with 8 runes | ours | boards found | one 30x16/99 of `laymine_solvable` | ratio of medians | target",
    );
    rune_boards();
    heading("Game board | guess-free | gamble | wishes met");
    game_boards();
}

fn hardware() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let model = model.map_or("unknown processor", |(_, name)| name.trim());
    format!("{model}, {cores} cores, {} {}", std::env::consts::ARCH, std::env::consts::OS)
}

fn heading(columns: &str) {
    println!("\n| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

fn name(spec: &Spec) -> String {
    format!("{}/{}", spec.size, spec.mines)
}

fn spec(width: usize, height: usize, mines: u16) -> Spec {
    Spec::new(Size::new(width, height).expect("a valid size"), mines)
}

/// The peer is told where to start and has no limit on the opening, so ours is asked for the same.
fn like_the_peers(width: usize, height: usize, mines: u16) -> Spec {
    let start = Some(Cell::new(width as u8 / 2, height as u8 / 2));
    Spec { start, max_opening_percent: 100, ..spec(width, height, mines) }
}

fn peer_deals(spec: &Spec, deals: usize) -> bool {
    let (rows, columns) = (spec.size.height().into(), spec.size.width().into());
    ms_toollib::laymine_solvable(rows, columns, spec.mines.into(), rows / 2, columns / 2, deals).1
}

fn report(spec: &Spec, ours: &Times, peer: &Times, target: [f64; 2]) {
    let ratio = [peer.percentile(50) / ours.percentile(50), peer.percentile(99) / ours.percentile(99)];
    let verdict = if ratio[0] >= target[0] && ratio[1] >= target[1] { "met" } else { "MISSED" };
    let ([median, tail], [median_target, tail_target]) = (ratio, target);
    println!(
        "| {} | {ours} | {peer} | {median:.1}× / {tail:.1}× | {median_target}× / {tail_target}×, {verdict} |",
        name(spec)
    );
}

fn compare_boards(spec: &Spec) {
    let mut rng = Rng::stream("bench", &name(spec));
    let (mut ours, mut peer) = (Times::default(), Times::default());
    // Turn and turn about, so that a busy spell slows both alike.
    for _ in 0..BOARDS {
        ours.time(|| mines::generate(spec, &mut rng)).expect("a board");
        assert!(peer.time(|| peer_deals(spec, PEER_DEALS)), "the peer found no board");
    }
    report(spec, &ours, &peer, [3.0, 3.0]);
}

fn dense_boards(spec: &Spec) {
    let mut rng = Rng::stream("bench", &name(spec));
    let mut ours = Times::default();
    let found = (0..BOARDS).filter(|_| ours.time(|| mines::generate(spec, &mut rng)).is_ok()).count();
    let peer = (0..PEER_DENSE_BOARDS).filter(|_| peer_deals(spec, PEER_DENSE_DEALS)).count();
    let peer = format!("{peer} of {PEER_DENSE_BOARDS}, with {PEER_DENSE_DEALS} deals each");
    println!("| {} | {ours} | {found} of {BOARDS} | {peer} |", name(spec));
}

fn rune_boards() {
    use Rune::{Column, Cross, Knight, Liar, Parity, Row};
    let (spec, peers) = (spec(10, 10, 18), like_the_peers(30, 16, 99));
    let mixed = vec![(Cross, 2), (Knight, 2), (Row, 1), (Column, 1), (Parity, 1), (Liar, 1)];
    let alike = Rune::ALL.map(|rune| (format!("{rune:?}"), vec![(rune, 8)]));
    for (name, runes) in [("All kinds".to_owned(), mixed)].into_iter().chain(alike) {
        let (carving, mut rng) = (Carving { runes, ..Carving::default() }, Rng::stream("bench", &name));
        let (mut ours, mut peer, mut found) = (Times::default(), Times::default(), 0);
        for board in 0..BOARDS {
            found += usize::from(ours.time(|| mines::generate_carved(&spec, &carving, 1, &mut rng)).is_ok());
            if board % PEER_SHARE == 0 {
                assert!(peer.time(|| peer_deals(&peers, PEER_DEALS)), "the peer found no board");
            }
        }
        let ratio = ours.percentile(50) / peer.percentile(50);
        let verdict = if ratio <= 1.0 && found == BOARDS { "met" } else { "MISSED" };
        println!("| {name} | {ours} | {found} of {BOARDS} | {peer} | {ratio:.2}× | at most 1×, {verdict} |");
    }
}

fn compare_odds(spec: &Spec) {
    let (mut ours, mut peer) = (Times::default(), Times::default());
    let mut disagreements = 0;
    for position in play::positions(spec, &mut Rng::stream("bench", &name(spec))).take(POSITIONS) {
        let mut board = peer_board(&position);
        let odds = ours.time(|| mines::solve(&position)).expect("a played position is possible");
        assert!(odds.iter().all(|(_, odds)| *odds != Some(Odds::Unknown)), "the solver reached its bound");
        let answer = peer.time(|| {
            ms_toollib::mark_board(&mut board, false)?;
            ms_toollib::cal_probability_enum(&board, spec.mines.into())
        });
        disagreements += usize::from(!answer.is_ok_and(|(frontier, ..)| agree(&odds, &frontier)));
    }
    report(spec, &ours, &peer, [3.0, 1.0]);
    if disagreements > 0 {
        eprintln!("the peer's odds differ from ours by over 1e-9 in {disagreements} of {POSITIONS} positions");
    }
}

fn peer_board(position: &Position) -> Vec<Vec<i32>> {
    const COVERED: i32 = 10;
    let code = |seen: &Seen| if let Seen::Number(number) = *seen { number.into() } else { COVERED };
    position.cells.rows().map(|row| row.iter().map(code).collect()).collect()
}

fn agree(odds: &Grid<Option<Odds>>, peer: &[((usize, usize), f64)]) -> bool {
    peer.iter().all(|&((y, x), chance)| match odds[Cell::new(x as u8, y as u8)] {
        Some(Odds::Chance(ours)) => (ours - chance).abs() < 1e-9,
        certain => (f64::from(certain == Some(Odds::Mine)) - chance).abs() < 1e-9,
    })
}

fn game_boards() {
    let specs = [
        Spec { grade: OneNumber..=TwoNumbers, ..spec(8, 8, 12) },
        Spec { terrain: vec![(Fog, 6)], ..spec(9, 8, 14) },
        Spec { terrain: vec![(Fog, 6), (Lava, 6)], ..spec(9, 9, 16) },
        Spec { terrain: vec![(Fog, 8), (Lava, 6), (Ice, 6)], grade: Several..=MineCount, ..spec(10, 9, 18) },
    ];
    for spec in specs {
        let mut rng = Rng::stream("bench", &name(&spec));
        let mut met = 0;
        let [free, gamble] = [Fairness::GuessFree, Fairness::Gamble].map(|fairness| {
            let spec = Spec { gamble: fairness == Fairness::Gamble, ..spec.clone() };
            let mut times = Times::default();
            for _ in 0..BOARDS {
                let layout = times.time(|| mines::generate(&spec, &mut rng)).expect("a board");
                met += usize::from(layout.fairness == fairness && spec.grade.contains(&layout.grade));
            }
            times
        });
        let terrain: String = spec.terrain.iter().map(|(kind, cells)| format!(", {cells} {kind:?}")).collect();
        println!("| {}{terrain}, `{:?}` | {free} | {gamble} | {met} of {} |", name(&spec), spec.grade, 2 * BOARDS);
    }
}
