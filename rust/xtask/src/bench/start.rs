//! The exported game beside an empty project on the same engine. Linux only, since it reads `/proc`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{array, thread};

use anyhow::{Context, Result, ensure};

use crate::display::Display;
use crate::export::target::Target;
use crate::godot::{self, Godot};
use crate::process::Running;
use crate::setup::library::{self, Profile};
use crate::{export, files, paths, process};

const ROUNDS: usize = 15;
const TIME_LIMIT: Duration = Duration::from_secs(120);
const MOST_RATIO: f64 = 1.6;
const MOST_EXTRA_MB: f64 = 80.0;

const FIRST_SIGHT: &str = "tests/export/first_sight.gd";
const EMPTY_SCENE: &str = "[gd_scene format=3]\n\n[node name=\"Empty\" type=\"Control\"]\n";
const EMPTY_SETTINGS: &str = "config_version=5\n\n[application]\n\nrun/main_scene=\"res://empty.tscn\"\n\
    boot_splash/show_image=false\n\n[rendering]\n\nrenderer/rendering_method=\"gl_compatibility\"\n";

/// Seconds until the second frame is drawn, seconds of CPU until the exit, and the peak of resident megabytes.
/// The exit is no mark for the clock: it waits up to 93 ms for the sound thread to wake.
type Cost = [f64; 3];

/// Starts the two in turn, and prints their medians.
pub fn compare(godot: &Godot, profile: Profile) -> Result<()> {
    if Target::host() != Target::Linux {
        eprintln!("skipped: the start is measured on Linux only");
        return Ok(());
    }
    let scratch = files::scratch()?;
    let (game, empty) = (scratch.path().join("game"), scratch.path().join("empty"));
    export::assemble(godot, library::build(profile)?, &files::create_dir(game.clone())?)?;
    godot::add_autoload(&game.join(Target::Linux.program()), "FirstSight", &paths::project().join(FIRST_SIGHT))?;
    for file in files::walk(&game) {
        files::copy(&file, &empty.join(file.strip_prefix(&game)?))?;
    }
    let project = scratch.path().join("empty_project");
    files::write(&project.join("project.godot"), EMPTY_SETTINGS)?;
    files::write(&project.join("empty.tscn"), EMPTY_SCENE)?;
    files::copy(&paths::project().join("export_presets.cfg"), &project.join("export_presets.cfg"))?;
    export::pack(godot, &project, &empty)?;

    process::announce("Timing the start");
    let display = Display::get()?;
    let (mut empties, mut games) = (Vec::new(), Vec::new());
    for _ in 0..=ROUNDS {
        empties.push(start(&empty, &display)?);
        games.push(start(&game, &display)?);
    }
    // The first round fills the caches of files and shaders.
    let (empty, game) = (medians(&empties[1..]), medians(&games[1..]));
    let verdict = |met| if met { "met" } else { "MISSED" };
    for (index, title) in ["start to title, clock", "start to exit, CPU"].into_iter().enumerate() {
        let (ours, theirs) = (game[index], empty[index]);
        let (ratio, verdict) = (ours / theirs, verdict(ours <= theirs * MOST_RATIO));
        println!("{title}: {ours:.2} s, empty {theirs:.2} s: {ratio:.2}x (target {MOST_RATIO}x: {verdict})");
    }
    let (ours, theirs) = (game[2], empty[2]);
    let (extra, verdict) = (ours - theirs, verdict(ours - theirs <= MOST_EXTRA_MB));
    println!("resident memory: {ours:.0} MB, empty {theirs:.0} MB: +{extra:.0} MB (target {MOST_EXTRA_MB}: {verdict})");
    Ok(())
}

/// One life of the program: it starts, draws two frames and ends.
fn start(folder: &Path, display: &Display) -> Result<Cost> {
    let mut command = Command::new(folder.join(Target::Linux.program()));
    display.show(&mut command);
    let sight = folder.join("first_sight.txt");
    command.args(["--quit-after", "2"]).env("XDG_DATA_HOME", folder.join("home")).env("FIRST_SIGHT", &sight);
    let launched = SystemTime::UNIX_EPOCH.elapsed()?.as_secs_f64();
    let (began, cpu_before, mut peak) = (Instant::now(), children_cpu()?, 0.0);
    let mut child = Running::start(command.stdout(Stdio::null()).stderr(Stdio::null()))?;
    loop {
        if let Some(status) = child.0.try_wait()? {
            ensure!(status.success(), "{} failed ({status})", folder.display());
            let shown = files::read(&sight)?.parse::<f64>()? - launched;
            ensure!(shown > 0.0, "{} drew nothing", folder.display());
            return Ok([shown, children_cpu()? - cpu_before, peak]);
        }
        ensure!(began.elapsed() < TIME_LIMIT, "{} did not end", folder.display());
        peak = peak_megabytes(child.0.id()).unwrap_or(peak);
        thread::sleep(Duration::from_millis(5));
    }
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = files::read(Path::new(&format!("/proc/{process}/status"))).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

/// The user and system seconds of every child that has ended: `cutime` and `cstime` in proc(5).
fn children_cpu() -> Result<f64> {
    let stat = files::read(Path::new("/proc/self/stat"))?;
    let fields = stat.rsplit_once(')').context("/proc/self/stat has an unknown form")?.1.split_whitespace();
    Ok(fields.skip(13).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()? / 100.0)
}

fn medians(costs: &[Cost]) -> Cost {
    array::from_fn(|index| {
        let mut values: Vec<_> = costs.iter().map(|cost| cost[index]).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    })
}
