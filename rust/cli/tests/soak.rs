//! Ends `dsweep play --save` by force. A twin game in this process says what the file may hold afterwards.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use bots::{Bot, Style};
use integration::{any_legal, begun, shipped, tries};
use mines::Rng;
use rules::{Action, Game};
use serde_json::json;

/// Resumes the save, which must hold `twin`, takes all batches but the last, and is killed with that one in flight.
/// The moment is a random one within about twice the time that a reply takes. Says whether the reply was out by then.
fn killed_during(save: &Path, twin: &Game, batches: &[Vec<Action>], rng: &mut Rng) -> bool {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dsweep"));
    command.args(["play", "--seed", twin.view().unwrap().seed, "--save"]).arg(save);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut replies) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut hear = || assert!(replies.next().unwrap().unwrap().contains(r#""ok":true"#));
    hear();
    let (last, earlier) = batches.split_last().unwrap();
    let mut pace = Duration::from_millis(5);
    for batch in earlier {
        let start = Instant::now();
        input.write_all(format!("{}\n", json!(batch)).as_bytes()).unwrap();
        hear();
        pace = start.elapsed();
    }
    input.write_all(format!("{}\n", json!(last)).as_bytes()).unwrap();
    thread::sleep(pace * rng.below(200) / 100);
    child.kill().unwrap();
    child.wait().unwrap();
    replies.next().is_some()
}

/// The game before the last batch or after it, whichever the file holds to the byte. Also says if it is the later.
fn outcome(save: &Path, mut twin: Game, batches: &[Vec<Action>], replied: bool) -> (Game, bool) {
    let (last, earlier) = batches.split_last().unwrap();
    earlier.iter().for_each(|batch| drop(twin.act(batch).unwrap()));
    let (before, held) = (twin.clone(), fs::read_to_string(save).unwrap());
    twin.act(last).unwrap();
    let kept = held == twin.to_save();
    assert!(kept || !replied && held == before.to_save(), "more than the action in flight was lost");
    (if kept { twin } else { before }, kept)
}

/// What a game would take next, up to its end.
fn plan(mut game: Game, most: u32, rng: &mut Rng) -> Vec<Vec<Action>> {
    let mut bot = Bot::new(Style::Expert, "kills");
    let next = |_| {
        let whim = any_legal(&game, rng)?;
        let batch = if rng.chance(10) { vec![whim] } else { bot.choose(&game) };
        game.act(&batch).map(|_| batch).ok()
    };
    (0..most).map_while(next).collect()
}

#[test]
fn a_forced_end_loses_nothing_but_the_action_in_flight() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::stream("kills", ""));
    let save = folder.path().join("冒险 1.json");
    let (mut twin, kills, mut lost, mut unannounced) = (begun(&shipped(), "kills"), tries(15, 500), 0, 0);
    for kill in 0..kills {
        if !twin.is_under_way() {
            fs::remove_file(&save).unwrap();
            fs::remove_file(save.with_added_extension("bak")).unwrap();
            twin = begun(&shipped(), &format!("kills/{kill}"));
        }
        let batches = plan(twin.clone(), 2 + rng.below(6), &mut rng);
        let replied = killed_during(&save, &twin, &batches, &mut rng);
        let kept;
        (twin, kept) = outcome(&save, twin, &batches, replied);
        lost += u32::from(!kept);
        unannounced += u32::from(kept && !replied);
        let backup = fs::read(folder.path().join("冒险 1.json.bak"));
        assert!(backup.ok().is_none_or(|bytes| Game::from_save(shipped(), &bytes).is_ok()));
        // The save, its backup and its lock, and what this one process left half done.
        assert!(fs::read_dir(&folder).unwrap().count() <= 5);
    }
    println!("kills: {kills}; {lost} lost the action in flight, {unannounced} fell between its write and its reply");
}

#[test]
fn a_forced_end_at_the_moment_of_death_pays_once() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::stream("deaths", ""));
    let save = folder.path().join("save.json");
    let mut state = integration::saved_state(&rules::Scenario::sample("lethal").unwrap().start(&shipped()).unwrap());
    state["adventure"]["record"]["battles_won"] = 3.into();
    let doomed = Game::from_save(shipped(), &integration::resealed(&state)).unwrap();
    let (owed, deaths, mut kills) = (3 * shipped().numbers.tokens_per_battle as u32, tries(4, 100), 0);
    for _ in 0..deaths {
        fs::write(&save, doomed.to_save()).unwrap();
        let (mut twin, mut batches) = (doomed.clone(), vec![vec![Action::Stop], vec![Action::Settle]]);
        while twin.is_under_way() {
            let replied = killed_during(&save, &twin, &batches, &mut rng);
            twin = outcome(&save, twin, &batches, replied).0;
            (batches, kills) = (vec![vec![Action::Settle]], kills + 1);
        }
        // Coming back to the end, and settling again, pays nothing more.
        killed_during(&save, &twin, &batches, &mut rng);
        let profile = store::Slot::peek(&save, &shipped()).unwrap().unwrap();
        assert_eq!((profile.tokens, profile.history.len()), (owed, 1));
    }
    println!("kills: {deaths} deaths paid once each, through {kills} forced ends");
}
