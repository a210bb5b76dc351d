//! Runes change what a number counts, and rock shapes the board.

use integration::*;
use mines::{Rng, Rune, Sampler, Terrain};
use rules::content::TableFile;
use rules::view::Face;
use rules::{Action, Advice, Refusal, WhatIf, wording};
use serde_json::json;

const ROOM: &str = "* ? * ? ?\n* ? ? * ?\n* @ SIGN ? *\n? ? ? ? *\n? * ? ? ?";

fn last_advice(play: &Play) -> String {
    let battle = play.battle();
    in_english(&wording::advice(battle.advice.last().unwrap(), &battle.position))
}

fn shipped_battle(seed: u32, level: u32, site: &str) -> Scene {
    Scene::at(site).tables(shipped()).level(level).with(|it| it.seed = seed.to_string())
}

#[test]
fn each_kind_shows_its_own_count_and_older_readers_see_no_number() {
    for (sign, kind, shows) in [
        ("+", "cross", 3),
        ("N", "knight", 3),
        ("-", "row", 2),
        ("|", "column", 1),
        ("%", "parity", 1),
        (">", "liar", 2),
        ("<", "liar", 0),
    ] {
        let mut play = Scene::on(&ROOM.replace("SIGN", sign)).start();
        assert_eq!(json!(play.battle().runes), json!([{"at": [2, 2], "kind": kind}]));
        assert_eq!(play.dig(2, 2).count("opened"), 1);
        assert_eq!(json!(play.battle().runes), json!([{"at": [2, 2], "kind": kind, "shows": shows}]));
        assert_eq!((play.cell(2, 2).face, play.rows()[2].chars().nth(2)), (Face::Rune(shows), Some('~')));
    }
}

#[test]
fn a_flood_opens_a_rune_and_stops_there() {
    let mut play = Scene::on("@ ? N ? ? *").start();
    assert_eq!(play.dig(1, 0).rows(), ["00~???"]);
}

#[test]
fn a_hint_and_a_post_mortem_read_a_rune_and_say_its_rule() {
    let play = Scene::on("@- ? ? ?\n.~ * * ?").start();
    let rule = "A row rune counts the hazards in its whole row.";
    let mut hinted = play.clone();
    assert_eq!(
        last_advice(hinted.act(Action::Hint)),
        format!("The lit rune can show 0 only if the marked cell is safe. {rule}")
    );
    let mut wrong = play.clone();
    assert!(matches!(wrong.flag(1, 0).settle().battle().advice, [Advice::Missed(_)]));
    assert!(last_advice(&wrong).ends_with(rule));
}

#[test]
fn a_rune_read_with_a_number_is_sharp_and_one_read_alone_is_not() {
    // The 1 has its hazard in the row, which holds no more.
    let mut play = Scene::on(".- * ? ? .~\n.~ @ .~ .~ .~\n.~ .~ .~ * ?").with_goals().against(&["post"]).start();
    assert_eq!(play.dig(3, 0).battle().focus, 1);
    assert!(last_advice(&play).starts_with("Sharp!") && last_advice(&play).ends_with("in its whole row."));
    let mut alone = Scene::on("@- ? ? ?\n.~ * * ?").with_goals().against(&["post"]).start();
    assert_eq!(alone.dig(1, 0).battle().focus, 0);
}

#[test]
fn rock_is_not_dug_walked_or_flooded_and_no_sweep_waits_for_it() {
    let mut play = Scene::on("@ ? X ?\nX ? X *").start();
    for action in [dig(0, 1), flag(0, 1), Action::Move { at: at(0, 1) }] {
        assert_eq!(play.refusal(&[action]), Refusal::Rock);
    }
    assert_eq!((play.dig(1, 0).battle().safe_left, play.game.way_to(at(3, 0))), (1, None));
    assert_eq!(Scene::on("@ ? X *").start().dig(1, 0).count("swept"), 1);
}

#[test]
fn a_dealt_board_and_its_liars_come_back_from_a_save_and_in_a_what_if() {
    for seed in 0..12 {
        let mut play = shipped_battle(seed, 4, "battle").with(|it| it.health = Some(40)).start();
        for _ in 0..6 {
            let battle = play.battle();
            let odds = mines::solve(&battle.position).unwrap();
            let safe = odds.iter().find(|&(at, odds)| *odds == Some(mines::Odds::Safe) && battle.approachable[at]);
            let Some((at, _)) = safe else { break };
            play.act(Action::Dig { at });
        }
        let loaded = rules::Game::from_save(shipped(), play.game.to_save().as_bytes()).unwrap();
        assert_eq!(saved_state(&loaded), saved_state(&play.game));
        assert_eq!(seen(&loaded), seen(&play.game));
        let (view, rng, content) = (play.view(), &mut Rng::stream("runes", "what if"), shipped());
        let mines = Sampler::new(&play.battle().position).unwrap().sample(rng);
        assert_eq!(WhatIf::new(&content, &view, &mines, rng).unwrap().view().runes, play.battle().runes);
    }
}

#[test]
fn each_level_after_the_first_brings_new_kinds_on_larger_shaped_boards() {
    let (mut met, mut area) = (Vec::<Rune>::new(), 0);
    for level in 1..=4 {
        let plays: Vec<_> = (0..6).map(|seed| shipped_battle(seed, level, "battle").start()).collect();
        let known = met.len();
        for battle in plays.iter().map(Play::battle) {
            let rock = |at| battle.cells[at].terrain == Terrain::Rock;
            assert_eq!(battle.runes.is_empty(), level == 1);
            assert_eq!(battle.cells.size().cells().any(rock), level > 1);
            assert!(!battle.tethers.iter().map(|it| it.at).chain(battle.finds.iter().map(|it| it.at)).any(rock));
            met.extend(battle.runes.iter().map(|rune| rune.kind));
        }
        met.sort();
        met.dedup();
        assert!(level == 1 || (1..=2).contains(&(met.len() - known)), "level {level}: {met:?}");
        assert!(std::mem::replace(&mut area, plays[0].battle().cells.size().area()) < area);
    }
}

#[test]
fn enemies_and_relics_carve_more_and_a_board_without_any_stays_so() {
    let runes = |level, enemy, relics: &[&str]| {
        shipped_battle(1, level, "battle").against(&[enemy]).relics(relics).start().battle().runes.len()
    };
    let carved = usize::from(shipped()[id::<rules::content::Enemy>("anvil_knight")].runes.as_ref().unwrap().count);
    assert_eq!(runes(3, "anvil_knight", &[]), runes(3, "imp", &[]) + carved);
    assert_eq!(runes(3, "imp", &["rune_chisel"]), runes(3, "imp", &[]) + 2);
    assert_eq!(runes(1, "rat", &["rune_chisel"]), 0);
}

#[test]
fn each_kind_has_a_small_trial_that_is_due_before_a_battle_that_may_have_it() {
    let content = shipped();
    for rune in Rune::ALL {
        let trials: Vec<_> = content.trials.values().filter(|trial| trial.introduces == Some(rune)).collect();
        assert!(trials.len() == 1 && trials[0].board.len() <= 5, "{rune:?}");
    }
    let due = |level, site| shipped_battle(1, level, site).start().game.introductions();
    assert_eq!(due(1, "battle"), []);
    assert_eq!(due(1, "boss"), [id("cross_1")]);
    assert_eq!(due(2, "battle"), [id("row_1"), id("column_1")]);
    let game = shipped_battle(1, 2, "battle").start().game;
    assert!(game.begin_trial(id("row_1")).is_ok() && game.begin_trial(id("liar_1")).is_err());
}

#[test]
fn odds_are_shown_only_once_no_dig_is_certain() {
    let mut play = Scene::on("* ? ? * ?\n@ .~ .~ . .~\nX X X X X").start();
    assert_eq!(play.game.odds_when_stuck(at(0, 0)), Some(50));
    assert_eq!(play.dig(1, 0).game.odds_when_stuck(at(3, 0)), None);
}

#[test]
fn a_shape_that_does_not_fit_or_leaves_no_start_is_a_fault() {
    let mut plan = json!(shipped()[id::<rules::content::BoardPlan>("cistern")]);
    for (shape, cause) in [(vec!["..", ".."], "`height` rows"), (vec!["..X..X..X"; 9], "no room")] {
        plan["shapes"] = json!([shape]);
        let file = TableFile::new("mod/boards.json", json!([plan]).to_string());
        let faults = rules::Content::with_overrides(vec![file]).unwrap_err().to_string();
        assert!(faults.contains("cistern") && faults.contains(cause), "{faults}");
    }
}
