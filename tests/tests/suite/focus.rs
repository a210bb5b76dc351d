//! Thinking harder hits harder.

use bots::{Bot, Style};
use integration::*;
use rules::content::{Fact, Pattern};
use rules::{Action, Advice, Departure, Game, Profile, Sharp};

fn wall(row: &str) -> Scene {
    let ground = row.split(' ').enumerate().map(|(x, _)| if x == 0 { "@ " } else { ". " }).collect::<String>();
    let rock = row.split(' ').enumerate().map(|(x, _)| if x % 2 == 0 { "* " } else { "g " }).collect::<String>();
    Scene::on(&format!("{rock}\n{row}\n{ground}")).with_goals().against(&["post"])
}

fn sharp(play: &Play) -> Option<Sharp> {
    play.battle()
        .advice
        .iter()
        .find_map(|advice| if let Advice::Sharp(sharp) = advice { Some(sharp.clone()) } else { None })
}

#[test]
fn each_pattern_is_named_and_collected() {
    for (row, x, pattern) in [
        ("* g g * g", 2, Pattern::OneOne),
        ("g * g * g", 2, Pattern::OneOne),
        ("* g g * * g *", 1, Pattern::OneTwo),
        ("* g * g * g *", 3, Pattern::OneTwoOne),
        ("* g g * * g g *", 1, Pattern::OneTwoTwoOne),
    ] {
        let mut play = wall(row).start();
        assert_eq!(sharp(play.dig(x, 1)).map(|sharp| sharp.pattern), Some(pattern), "{row}");
        assert_eq!(play.battle().focus, 1);
        assert!(play.game.profile().codex.contains(&Fact::Pattern(pattern)));
    }
}

#[test]
fn a_known_hazard_makes_a_reduced_form() {
    let sharp =
        sharp(wall("g * g * g").with(|scenario| scenario.board.push("S . . . .".into())).start().dig(2, 1)).unwrap();
    assert_eq!((sharp.pattern, sharp.reduced), (Pattern::OneOne, true));
}

#[test]
fn every_pattern_turns_up_in_play() {
    let mut game = Game::new(shipped(), Profile::default());
    for seed in 0..12 {
        let departure = Departure { seed: format!("patterns/{seed}"), ..Departure::default() };
        Bot::new(Style::Expert, "patterns").play(&mut game, &departure).unwrap();
    }
    let unseen = |fact: &Fact| matches!(fact, Fact::Pattern(_)) && !game.profile().codex.contains(fact);
    assert_eq!(Fact::all(&shipped()).into_iter().filter(unseen).collect::<Vec<_>>(), []);
}

#[test]
fn a_cell_that_a_chain_of_single_numbers_proves_is_not_sharp() {
    // The 2 at the wall proves both hazards, and they satisfy the next number.
    let mut play = wall("* * g * g").start();
    assert_eq!((play.dig(2, 1).battle().focus, sharp(&play)), (0, None));
}

#[test]
fn neither_a_gamble_nor_a_flag_nor_a_hinted_cell_is_sharp() {
    assert_eq!(wall("g *").start().dig(0, 1).battle().focus, 0);
    assert_eq!(wall("g * g * g").start().flag(1, 1).battle().focus, 0);
    let mut play = wall("* g g * g").start();
    let Some(Advice::Hint(proof)) = play.act(Action::Hint).battle().advice.first().cloned() else { panic!("no hint") };
    assert_eq!((proof.mine, play.act(Action::Dig { at: proof.cell }).battle().focus), (false, 0));
}

#[test]
fn the_blow_is_attack_times_one_and_a_quarter_for_each_focus_and_focus_lasts_the_round() {
    let mut play = Scene::on("A$ * F$ * g *\n@ . . . . .\ng * g * g *").with_goals().against(&["post"]).start();
    play.dig(0, 0).dig(2, 0);
    let (focus, blow) = (play.battle().focus, play.game.forecast().unwrap().blow);
    assert_eq!((blow.attack, blow.focus, blow.damage), (25, focus, (25 * (100 + 25 * focus) + 50) / 100));
    assert!(focus >= 2);
    assert_eq!((play.settle().enemy(0).health, play.battle().focus), (100 - blow.damage, 0));
}

#[test]
fn a_stir_loses_it_all() {
    assert_eq!(wall("g * g * g").start().dig(2, 1).dig(1, 1).battle().focus, 0);
}
