//! `dsweep sim`, as a script would use it.

use std::process::{Command, Output};

use serde_json::Value;

fn sim(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dsweep")).arg("sim").args(args.split(' ')).output().unwrap()
}

#[test]
fn the_summary_depends_on_the_seed_and_not_on_the_threads() {
    let summary = |more: &str| -> Value {
        serde_json::from_slice(&sim(&format!("--runs 6 --bot expert --json {more}")).stdout).unwrap()
    };
    let alone = summary("--seed a --threads 1");
    assert_eq!(alone, summary("--seed a --threads 4"));
    assert_ne!(alone, summary("--seed b"));
    assert_eq!(alone["runs"], 6);
    assert_eq!(alone["median_minutes"].is_f64(), alone["wins"].as_u64().unwrap() > 0);
}

#[test]
fn a_bad_argument_is_named() {
    let long_seed = format!("--runs 1 --seed {}", "s".repeat(300));
    for (args, cause) in [
        ("--bot wizard", "expert"),
        ("--runs 0", "--runs"),
        (&long_seed, "a seed has"),
        ("--hours 0", "--hours"),
        ("--hours 1 --standard", "--standard"),
        ("--runs 1 --challenge picnic", "picnic"),
        ("--runs 1 --kit thick_skin", "no kit"),
    ] {
        let output = sim(args);
        assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty());
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{args}");
    }
}

fn json(args: &str) -> Value {
    let output = sim(&format!("--json {args}"));
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "", "no progress bar goes to a pipe");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_comparison_plays_both_folders_on_the_same_seeds() {
    let folder = tempfile::tempdir().unwrap();
    let compared = || json(&format!("--runs 3 --walk-out 1 --compare {}", folder.path().display()));
    let same = compared();
    assert_eq!(same["comparison"]["other"]["battles"], same["battles"]);
    assert_eq!(same["comparison"]["health_lost_per_battle"]["high"], 0.0);

    let frail = r#"[{"id": "torchbearer", "health": 1, "attack": 0, "speed": 0, "modifiers": [{"quantity": "ap", "add": -6}]}]"#;
    std::fs::write(folder.path().join("explorers.json"), frail).unwrap();
    let changed = compared();
    assert_eq!(changed["battles"], same["battles"]);
    assert!(changed["comparison"]["win_points"]["value"].as_f64().unwrap() < 0.0);
}

#[test]
fn a_career_keeps_its_profile_whatever_the_threads() {
    let args = "--runs 5 --bot novice --walk-out 1";
    let career = json(&format!("{args} --career 3 --threads 1"));
    assert_eq!(career, json(&format!("{args} --career 3 --threads 3")));
    assert_eq!(career["runs"], 5);
    assert_ne!(career["relics"], json(args)["relics"]);
}

#[test]
fn the_report_is_one_page_with_charts_even_if_nobody_wins() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.html");
    for bots in ["--bot random", "--bot random --versus expert --walk-out 1"] {
        assert!(sim(&format!("--runs 1 --seed <b> {bots} --report {}", path.display())).status.success());
        let page = std::fs::read_to_string(&path).unwrap();
        assert!(page.contains("<svg") && page.contains("<table>"));
        assert!(["<b>", "<script", "src=", "href=", "NaN"].iter().all(|unwanted| !page.contains(unwanted)));
    }
    let nowhere = sim(&format!("--runs 1 --report {}", folder.path().join("missing/report.html").display()));
    assert!(String::from_utf8(nowhere.stderr).unwrap().contains("cannot write"));
}

#[test]
fn a_career_by_the_hour_keeps_what_it_has_unlocked_whatever_the_threads() {
    let folder = tempfile::tempdir().unwrap();
    let giant = r#"[{"id": "torchbearer", "health": 999, "attack": 999, "speed": 50}]"#;
    std::fs::write(folder.path().join("explorers.json"), giant).unwrap();
    let data = folder.path().display();
    let careers =
        |threads: u8| json(&format!("--runs 2 --hours 2 --walk-out 1 --bot novice --data {data} --threads {threads}"));
    let alone = careers(1);
    assert_eq!(alone, careers(2));
    let [first, second] = &alone["hours"].as_array().unwrap()[..] else { panic!("{alone}") };
    assert!(first["unlocking"].as_u64() > Some(0) && first["achievements"].as_u64() > Some(0), "{alone}");
    assert!(["talents", "achievements"].iter().all(|kind| second[kind].as_u64() >= first[kind].as_u64()), "{alone}");
}

#[test]
fn a_death_in_the_deep_is_a_win_and_a_death_on_its_level() {
    let folder = tempfile::tempdir().unwrap();
    let rules = r#"{"levels": ["upper_vaults"],
                    "deep": {"levels": ["frozen_deep"], "potency_percent": 999, "strength_per_level": 999}}"#;
    let giant = r#"[{"id": "torchbearer", "health": 400, "attack": 60, "speed": 0}]"#;
    std::fs::write(folder.path().join("rules.json"), rules).unwrap();
    std::fs::write(folder.path().join("explorers.json"), giant).unwrap();
    let summary = json(&format!("--runs 1 --bot expert --deep --data {}", folder.path().display()));
    let levels = summary["levels"].as_array().unwrap();
    assert!(summary["wins"] == 1 && levels.len() > 1, "{summary}");
    assert_eq!(levels.last().unwrap()["death_percent"]["value"], 100.0);
}
