//! `dsweep play`, as a script would use it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::{Value, json};

struct Player {
    child: Child,
    replies: BufReader<ChildStdout>,
    /// The latest.
    reply: Value,
}

fn command(seed: &str, save: Option<&Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dsweep"));
    command.args(["play", "--seed", seed]).args(save.iter().flat_map(|path| ["--save".as_ref(), path.as_os_str()]));
    command
}

impl Player {
    fn start(seed: &str, save: Option<&Path>) -> Self {
        let mut child = command(seed, save).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut player = Self { child, replies, reply: Value::Null };
        player.listen();
        player
    }

    fn listen(&mut self) -> &Value {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        self.reply = serde_json::from_str(&line).unwrap();
        &self.reply
    }

    fn send(&mut self, line: impl AsRef<[u8]>) -> &Value {
        self.child.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        self.listen()
    }

    /// Digs blindly where it can, walks on where it cannot, and stops at the first reply that `wanted` holds for.
    fn blunder_until(&mut self, wanted: impl Fn(&Value) -> bool) {
        for step in 0..5000 {
            if wanted(&self.reply) {
                return;
            }
            let legal = self.reply["legal"].as_array().unwrap();
            let eager = legal.iter().find(|action| action["do"] == "dig" || action["do"] == "settle");
            let action = eager.unwrap_or_else(|| &legal[(step * step + step / 2) % legal.len()]).to_string();
            assert_eq!(self.send(&action)["ok"], true, "{action}");
        }
        panic!("it never happened");
    }
}

/// With no chance to tidy up.
impl Drop for Player {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn has_event(kind: &str) -> impl Fn(&Value) -> bool {
    move |reply| reply["events"].as_array().unwrap().iter().any(|event| event["event"] == kind)
}

fn complaint(output: &Output) -> String {
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8_lossy(&output.stderr).into()
}

#[test]
fn a_battle_has_the_fields_that_scripts_rely_on() {
    let mut player = Player::start("fields", None);
    player.blunder_until(|reply| reply["view"]["screen"] == "battle");
    let view = player.reply["view"].clone();
    assert!(view["hp"].is_u64() && view["level"] == 1);
    let battle = &view["battle"];
    let fields = ["phase", "round", "ap", "rap", "board_index"].map(|field| battle[field].clone());
    assert_eq!(json!(fields), json!(["dig", 1, 8, 0, 0]));
    assert!(battle["mines"].is_u64() && battle["guess_free"].is_boolean());
    let [x, y] = [0, 1].map(|axis| battle["explorer"][axis].as_u64().unwrap() as usize);
    assert_eq!(battle["rows"][y].as_str().unwrap().as_bytes()[x], b'0');

    let items = &player.send(r#"{"do": "stop"}"#)["view"]["battle"];
    assert_eq!(json!([items["phase"], items["ap"], items["rap"]]), json!(["items", 0, 8]));
    assert_eq!(items["rows"], battle["rows"]);
}

#[test]
fn a_bad_line_is_refused_with_the_view_unchanged_and_play_goes_on() {
    let mut player = Player::start("bad lines", None);
    let before = player.reply.clone();
    let lines: [(&[u8], &str); 6] = [
        (b"", "unreadable"),
        (b"dig 3 1", "unreadable"),
        (b"\xff\xfe", "unreadable"),
        (&[b' '; 200_000], "unreadable"),
        (b"[]", "bad_batch"),
        (b"\xef\xbb\xbf{\"do\": \"settle\"}\r", "wrong_screen"),
    ];
    for (line, code) in lines {
        let reply = player.send(line);
        assert_eq!((&reply["ok"], &reply["error"]["code"]), (&json!(false), &json!(code)));
        assert!(reply["error"]["message"].is_string());
        assert_eq!((&reply["view"], &reply["legal"]), (&before["view"], &before["legal"]));
    }
    assert_eq!(player.send(before["legal"][0].to_string())["ok"], true);
}

#[test]
fn killing_the_process_rewinds_neither_a_stir_nor_a_death() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("冒险.json");
    let mut player = Player::start("18446744073709551615", Some(&save));
    for kind in ["stirred", "adventure_ended"] {
        player.blunder_until(has_event(kind));
        let view = player.reply["view"].clone();
        drop(player);
        player = Player::start("18446744073709551615", Some(&save));
        assert_eq!(player.reply["view"], view);
    }
    assert_eq!(player.reply["view"]["seed"], "18446744073709551615");
    assert_eq!((&player.reply["view"]["screen"], &player.reply["legal"]), (&json!("ended"), &json!([])));
}

#[test]
fn a_damaged_save_is_kept_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save.json");
    fs::write(&save, "{\"version\": 1").unwrap();
    assert!(complaint(&command("seed", Some(&save)).output().unwrap()).contains("damaged"));
    assert_eq!(fs::read_to_string(&save).unwrap(), "{\"version\": 1");
}

#[test]
fn a_save_in_use_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save.json");
    let _first = Player::start("seed", Some(&save));
    assert!(complaint(&command("seed", Some(&save)).output().unwrap()).contains("in use"));
}

#[test]
#[cfg(unix)]
fn a_write_that_is_cut_short_gets_no_reply_and_spoils_no_save() {
    let folder = tempfile::tempdir().unwrap();
    let (save, input) = (folder.path().join("save.json"), folder.path().join("input"));
    let first = Player::start("full", Some(&save)).reply.clone();
    fs::write(&input, format!("{}\n", first["legal"][0])).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" play --seed full --save "$1" < "$2""#]);
    let output = shell.arg(env!("CARGO_BIN_EXE_dsweep")).args([&save, &input]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.lines().count()), (Some(1), 1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    assert_eq!(Player::start("full", Some(&save)).reply["view"], first["view"]);
}

#[test]
fn an_empty_seed_is_refused() {
    assert!(complaint(&command("", None).output().unwrap()).contains("a seed has"));
}
