//! Times whole adventures, and `dsweep sim` as a program.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bots::Style;
use mines::{Rng, Sampler};
use rules::{Content, Scenario, WhatIf};

use crate::timing::Times;
use crate::{PEER_DEALS, heading, like_the_peers, peer_deals};

const ADVENTURES: usize = 100;
/// Each bot's adventures, and the most time that one may take as a multiple of the peer's.
const BUDGETS: [(Style, usize, f64); 2] = [(Style::Expert, ADVENTURES, 1.0), (Style::Master, 30, 30.0)];
const PEER_BOARDS: usize = 10;
const COPIES: usize = 1000;
const THREAD_RUNS: u32 = 200;
const LEAST_SPEED_UP: f64 = 1.7;
const MOST_MEGABYTES: f64 = 200.0;

pub fn run(memory_counts: &[u32]) {
    adventures();
    what_if();
    threads();
    memory(memory_counts);
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}

/// Only adventures that reach the end count, since a death makes one short.
fn adventures() {
    let content = Arc::new(Content::with_overrides(Vec::new()).expect("the built-in tables load"));
    let spec = like_the_peers(30, 16, 99);
    heading("Bot | a winning adventure | ten 30x16/99 boards of `laymine_solvable` | ratio of medians | target");
    for (style, adventures, most) in BUDGETS {
        let (mut ours, mut peer) = (Times::default(), Times::default());
        for seed in 0..adventures {
            let run = ours.time(|| bots::play(&content, style, &format!("bench/{seed}"))).expect("a legal bot");
            if !run.ending.is_alive() {
                ours.forget_last();
            }
            assert!(peer.time(|| (0..PEER_BOARDS).all(|_| peer_deals(&spec, PEER_DEALS))), "the peer found no board");
        }
        let ratio = ours.percentile(50) / peer.percentile(50);
        println!("| `{style}` | {ours} | {peer} | {ratio:.2}× | at most {most}×, {} |", verdict(ratio <= most));
    }
}

/// A thousand at a time, since one is too quick for the clock.
fn what_if() {
    let content = Arc::new(Content::with_overrides(Vec::new()).expect("the built-in tables load"));
    let game = Scenario::sample("ice").and_then(|sample| sample.start(&content)).expect("a sample starts");
    let view = game.view().expect("a sample has a view");
    let sampler = Sampler::new(&view.battle.as_ref().expect("a battle").position).expect("a played position");
    let mut rng = Rng::stream("bench", "what if");
    let mut imagine = || WhatIf::new(&content, &view, &sampler.sample(&mut rng), &mut rng).expect("a sample fits");
    let what_if = imagine();
    let (mut made, mut cloned, mut whole) = (Times::default(), Times::default(), Times::default());
    for _ in 0..ADVENTURES {
        made.time(|| (0..COPIES).for_each(|_| drop(black_box(imagine()))));
        cloned.time(|| (0..COPIES).for_each(|_| drop(black_box(what_if.clone()))));
        whole.time(|| (0..COPIES).for_each(|_| drop(black_box(game.clone()))));
    }
    heading("1,000 what-ifs sampled and made | cloned | 1,000 clones of the `Game` | ratio of the clones' medians");
    println!("| {made} | {cloned} | {whole} | {:.1}× |", whole.percentile(50) / cloned.percentile(50));
}

/// By the wall clock, so other work on the machine spoils it.
fn threads() {
    let [one, two] = [1, 2].map(|threads| {
        let start = Instant::now();
        assert!(sim(THREAD_RUNS, threads).wait().is_ok_and(|status| status.success()), "`dsweep sim` failed");
        start.elapsed().as_secs_f64()
    });
    let ratio = one / two;
    heading("Adventures | seconds on one thread | on two | ratio | target");
    let verdict = verdict(ratio >= LEAST_SPEED_UP);
    println!("| {THREAD_RUNS} | {one:.2} | {two:.2} | {ratio:.2}× | {LEAST_SPEED_UP}×, {verdict} |");
}

fn memory(counts: &[u32]) {
    heading("Adventures | peak memory of `dsweep sim`, MB | target");
    for &runs in counts {
        match peak_megabytes(sim(runs, 0)) {
            Some(peak) => {
                println!("| {runs} | {peak:.1} | under {MOST_MEGABYTES}, {} |", verdict(peak < MOST_MEGABYTES))
            }
            None => println!("| {runs} | unknown: it is read from Linux's /proc | |"),
        }
    }
}

/// The kernel keeps the peak for as long as the process lives, so the last reading is the one that counts.
fn peak_megabytes(mut child: Child) -> Option<f64> {
    let mut peak = None;
    loop {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        peak = kilobytes.and_then(|kilobytes| kilobytes.parse::<f64>().ok()).or(peak);
        if let Some(status) = child.try_wait().expect("a child can be waited for") {
            assert!(status.success(), "`dsweep sim` failed");
            return peak.map(|kilobytes| kilobytes / 1024.0);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn sim(runs: u32, threads: u8) -> Child {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../target");
    let program = std::env::var_os("CARGO_TARGET_DIR").map_or_else(beside, PathBuf::from).join("release/dsweep");
    let mut command = Command::new(&program);
    command.args(["sim", "--seed", "bench", "--runs", &runs.to_string(), "--threads", &threads.to_string()]);
    let child = command.stdout(Stdio::null()).spawn();
    child.unwrap_or_else(|error| panic!("{}: {error}; `cargo xtask bench` builds it", program.display()))
}
