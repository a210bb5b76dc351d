//! `dsweep solve`, as a script would use it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn solve(input: Vec<u8>) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dsweep"));
    let mut child = command.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let writer = std::thread::spawn(move || stdin.write_all(&input).unwrap());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn line(width: i64, height: i64, mines: i64, rows: &[&str]) -> Vec<u8> {
    format!("{}\n", json!({ "width": width, "height": height, "mines": mines, "rows": rows })).into_bytes()
}

#[test]
fn open_cells_are_null_and_certain_cells_are_exact() {
    let replies = solve([line(3, 2, 3, &["*S~", "F3?"]), line(4, 1, 1, &["1???"])].concat());
    assert_eq!(replies, [json!({ "p": [[null, 1, null], [0.5, null, 0.5]] }), json!({ "p": [[null, 1, 0, 0]] })]);
}

#[test]
fn a_bad_line_names_its_cause_and_the_next_is_answered() {
    let cases = [
        (line(2, 1, 1, &["2?"]), "contradictory"),
        (line(2, 2, 1, &["??", "?"]), "ragged"),
        (line(2, 2, 1, &["??"]), "height"),
        (line(2, 1, 0, &["1?"]), "mine count"),
        (line(2, 1, -1, &["??"]), "mine count"),
        (line(2, 1, 65_537, &["??"]), "mine count"),
        (line(65, 1, 1, &[&"?".repeat(65)]), "1 to 64"),
        (line(0, 0, 0, &[]), "1 to 64"),
        (line(2, 1, 1, &["?雷"]), "unknown cell"),
        (line(2, 1, 1, &[&"?".repeat(3_000_000)]), "bytes"),
        (b"{\"width\": 2}\n".to_vec(), "missing field"),
        (b"\xff\xfe\n".to_vec(), "cannot read"),
        (b"\n".to_vec(), "cannot read"),
    ];
    let good = line(1, 1, 1, &["?"]);
    let replies = solve(cases.iter().flat_map(|(bad, _)| [&bad[..], &good].concat()).collect());
    assert_eq!(replies.len(), 2 * cases.len());
    for (pair, (_, cause)) in replies.chunks(2).zip(cases) {
        assert!(pair[0]["error"].as_str().unwrap().contains(cause), "{} should name {cause}", pair[0]);
        assert_eq!(pair[1], json!({ "p": [[1]] }));
    }
}

#[test]
fn a_byte_order_mark_crlf_and_further_fields_do_no_harm() {
    let text = r#"{"width": 1, "height": 1, "mines": 0, "rows": ["?"], "note": 1}"#;
    assert_eq!(solve(format!("\u{feff}{text}\r\n{text}").into_bytes()), vec![json!({ "p": [[0]] }); 2]);
}

#[test]
fn a_position_past_the_bound_is_unknown() {
    let (covered, dotted) = ("?".repeat(64), "?3".repeat(31) + "??");
    let rows: Vec<&str> = (0..64).map(|y| if y % 2 == 1 && y < 63 { &*dotted } else { &*covered }).collect();
    let reply = &solve(line(64, 64, 1200, &rows))[0];
    assert!(reply["error"].as_str().unwrap().starts_with("unknown"));
    assert_eq!((&reply["p"], &reply["partial"][0][0]), (&Value::Null, &json!("unknown")));
}

fn with_runes(rows: &[&str], runes: Value) -> Vec<u8> {
    format!("{}\n", json!({ "width": 4, "height": 2, "mines": 3, "rows": rows, "runes": runes })).into_bytes()
}

#[test]
fn an_open_rune_is_evidence_and_a_covered_one_is_not() {
    let runes = json!([{ "at": [0, 0], "kind": "row", "shows": 0 }, { "at": [1, 1], "kind": "knight" }]);
    let replies = solve(with_runes(&["~???", "????"], runes));
    assert_eq!(replies, [json!({ "p": [[null, 0, 0, 0], [0.75, 0.75, 0.75, 0.75]] })]);
}

#[test]
fn a_bad_rune_names_its_cause_and_the_next_line_is_answered() {
    let rune = |at: [i64; 2], kind: &str, shows: i64| json!({ "at": at, "kind": kind, "shows": shows });
    let cases = [
        (json!([rune([0, 0], "bishop", 1)]), "bishop"),
        (json!([rune([4, 0], "row", 1)]), "off the 4x2 board"),
        (json!([rune([-1, 300], "row", 1)]), "off the 4x2 board"),
        (json!([rune([1, 0], "row", 1)]), "must be `~`"),
        (json!([rune([0, 0], "parity", 2)]), "parity rune at [0, 0] cannot show 2"),
        (json!([rune([0, 0], "knight", 2)]), "cannot show 2"),
        (json!([rune([0, 0], "liar", -1)]), "cannot show -1"),
        (json!([rune([0, 0], "row", 257)]), "cannot show 257"),
        (json!([rune([0, 0], "row", 1), rune([0, 0], "liar", 1)]), "two runes"),
        (json!([{ "at": [0, 0], "kind": "row" }]), "needs `shows`"),
    ];
    for (runes, cause) in cases {
        let replies = solve([with_runes(&["~???", "????"], runes), line(1, 1, 1, &["?"])].concat());
        assert!(replies[0]["error"].as_str().unwrap().contains(cause), "{} should name {cause}", replies[0]);
        assert_eq!(replies[1], json!({ "p": [[1]] }));
    }
}
