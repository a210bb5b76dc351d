//! A blow grows from a cell, and working that cell out cuts it.

use integration::*;
use mines::{Cell, Odds};
use rules::view::Face;
use rules::{Action, Event, Game};

/// Every even column is safe, and no dig floods.
fn corridor(enemy: &str, top: &str) -> Scene {
    Scene::on(&format!("{top}\n@ . . . . . . .\ng * g * g * g *")).with_goals().against(&[enemy])
}

fn cuts(play: &Play) -> Vec<bool> {
    play.battle().tethers.iter().map(|tether| tether.cut).collect()
}

fn loss(play: &mut Play) -> i32 {
    let before = play.health();
    before - play.settle().health()
}

#[test]
fn opening_a_safe_cell_cuts_its_blow() {
    let mut play = corridor("dummy", "g * g1 * g * g *").start();
    assert_eq!(loss(&mut play.clone()), 10);
    assert!(play.dig(2, 0).events.contains(&Event::Cut { tether: 0 }));
    assert_eq!(loss(&mut play), 0);
    assert!(play.causes().contains(&"cut thump".into()) && !play.causes().contains(&"move thump".into()));
}

#[test]
fn a_flood_cuts_it_too() {
    let mut play = Scene::on("@ g g g1 * g\n. g g g * g").with_goals().start();
    assert_eq!(cuts(play.dig(1, 0)), [true]);
}

#[test]
fn on_a_hazard_a_control_cuts_it_and_a_stir_does_not() {
    let play = corridor("dummy", "g *1 g * g * g *").start();
    assert_eq!(loss(play.clone().flag(1, 0)), 0);
    assert_eq!(cuts(play.clone().flag(1, 0).unflag(1, 0)), [false]);
    let mut stirred = play.clone();
    assert_eq!(cuts(stirred.dig(1, 0)), [false]);
    assert!(stirred.settle().causes().contains(&"move thump".into()));
}

#[test]
fn a_wrong_flag_looks_like_a_cut_and_cuts_nothing() {
    let mut play = corridor("dummy", "g * g1 * g * g *").start();
    assert_eq!((cuts(play.flag(2, 0)), play.game.forecast().unwrap().health), (vec![true], 50));
    assert_eq!(play.game.forecast_with_a_wrong_flag().unwrap().wounds().loss, 15 + 10);
    assert_eq!(loss(&mut play), 15 + 10);
}

#[test]
fn a_sweep_cuts_all() {
    let mut play = Scene::on("@ *1 .\n. . g").with_goals().start();
    assert_eq!(cuts(play.dig(2, 1)), [true]);
    assert_eq!(loss(&mut play), 0);
}

#[test]
fn what_rides_on_a_cut_blow_is_lost_with_it_and_the_other_blow_lands() {
    let play = corridor("boxer", "g1 * g2 * g * g *").start();
    let burns = |play: &Play| !play.battle().fight.statuses.is_empty();
    let (mut large_cut, mut small_cut) = (play.clone(), play.clone());
    assert_eq!(
        large_cut.dig(0, 0).game.forecast().unwrap().threats.iter().map(|it| it.cut).collect::<Vec<_>>(),
        [false, true]
    );
    assert!(burns(large_cut.settle()));
    assert_eq!(loss(small_cut.dig(2, 0)), 20);
    assert!(!burns(&small_cut));
}

#[test]
fn only_the_three_largest_blows_are_tethered() {
    let play = Scene::dealt("hail").with_goals().against(&["storm"]).start();
    assert_eq!(play.battle().tethers.iter().map(|seen| seen.tether.part).collect::<Vec<_>>(), [2, 3, 1]);
}

#[test]
fn a_move_with_no_blow_is_tethered_only_where_its_enemy_says_so() {
    assert!(corridor("caller", "g1 * g * g * g *").start().battle().tethers.is_empty());
    let play = corridor("hatcher", "g1 * g * g * g *").start();
    assert_eq!(play.clone().settle().battle().fight.enemies.len(), 2);
    assert_eq!(play.clone().dig(0, 0).settle().battle().fight.enemies.len(), 1);
}

#[test]
fn of_a_pair_either_will_do_or_both_are_needed() {
    let top = "g1 *1 g * g * g *";
    assert_eq!(cuts(corridor("forked", top).start().flag(1, 0)), [true]);
    let mut play = corridor("rooted", top).start();
    assert_eq!((cuts(play.dig(0, 0)), play.battle().tethers[0].at), (vec![false], at(1, 0)));
    assert_eq!(loss(play.flag(1, 0)), 0);
}

#[test]
fn a_fuse_counts_the_ap_spent() {
    let play = corridor("hasty", "g * g * g1 * g *").start();
    assert_eq!(loss(play.clone().dig(0, 0).dig(4, 0).dig(2, 0)), 0);
    assert_eq!(loss(play.clone().dig(0, 0).dig(2, 0).dig(4, 0)), 10);
    assert_eq!(loss(play.clone().flag(4, 0).dig(0, 0).unflag(4, 0).dig(4, 0)), 10, "a flag cannot hold the fuse");
}

#[test]
fn one_that_needs_focus_holds_without_it() {
    let mut play = corridor("aloof", "g1 * F$ * g * g *").start();
    assert_eq!(cuts(play.dig(0, 0)), [false]);
    assert_eq!(play.dig(2, 0).count("cut"), 1);
    assert_eq!(cuts(play.dig(3, 0)), [false], "a stir loses the Focus");
}

#[test]
fn a_cut_can_hurt_its_enemy() {
    let mut play = corridor("frail", "g1 * g * g * g *").start();
    let blow = play.dig(0, 0).game.forecast().unwrap().blow.damage;
    assert_eq!(play.settle().enemy(0).health, 100 - 7 - blow);
}

#[test]
fn a_lasting_one_keeps_its_cell_and_a_crawling_one_eats_a_find() {
    assert_eq!(corridor("stubborn", "g * g * g * g1 *").start().settle().battle().tethers[0].at, at(6, 0));
    let mut play = corridor("crawler", "A$ * g * g1 * g *").start();
    assert_eq!((play.settle().battle().tethers[0].at.x, play.battle().finds.len()), (2, 1));
    assert_eq!((play.settle().count("find_lost"), play.battle().finds.len()), (1, 0));
}

#[test]
fn a_lane_hits_only_who_ends_in_it_and_a_click_walks_round_it() {
    let mut play = Scene::on("@ . . .\n. . . g\n* * * *\ng g g g").with_goals().against(&["charger"]).start();
    assert_eq!((play.battle().tethers.len(), play.battle().lanes[0].cells.len()), (0, 4));
    assert_eq!(loss(&mut play.clone()), 10);
    assert_eq!(play.game.forecast_after(Action::Move { at: at(0, 1) }).unwrap().health, 50);
    assert_eq!(play.dig(3, 1).battle().explorer.y, 1);
    assert_eq!(loss(&mut play), 0);
}

#[test]
fn a_refused_walk_into_a_lane_whose_fuse_has_run_out_changes_nothing() {
    let enemies = std::fs::read_to_string(repository().join("tests/goal_tables/enemies.json")).unwrap();
    let enemies = enemies.replace(r#"{"lane": {"rows": 0}}"#, r#"{"lane": {"rows": 0}}, "fuse": 1"#);
    let tables = with_goals_and([rules::content::TableFile::new("fused/enemies.json", enemies)]);
    let mut play = Scene::on("@ . . .\n. . . g\n* * * *\ng g g g").tables(tables).against(&["charger"]).start();
    play.dig(3, 1).refusal(&[Action::Move { at: at(0, 0) }, dig(3, 3)]);
    assert_eq!(loss(&mut play), 0);
}

#[test]
fn a_web_hides_a_number_until_a_neighbour_is_dug() {
    let mut play = Scene::on(". @ . . .\n. . g1 g .\n. . * g *").with_goals().against(&["weaver"]).start();
    assert_eq!(play.dig(2, 1).cell(2, 1).face, Face::Fog);
    assert_eq!(play.dig(3, 1).cell(2, 1).face, Face::Number(1));
}

#[test]
fn a_refresh_places_the_uncut_anew_and_the_cut_stay_cut() {
    let mut play = corridor("boxer", "g1 * g2 * g * g *").rap(8).start();
    play.dig(0, 0).act(Action::Refresh);
    assert_eq!(cuts(&play), [true, false]);
    assert_eq!(play.battle().cells[play.battle().tethers[1].at].face, Face::Covered);
    assert_eq!(play.battle().finds.iter().filter(|find| play.battle().approachable[find.at]).count(), 2);
    let mut resumed = Play::from(Game::from_save(with_goals(), play.game.to_save().as_bytes()).unwrap());
    assert_eq!(resumed.settle().lines(), play.settle().lines());
    assert_eq!(play.causes().iter().filter(|cause| *cause == "cut one_two").count(), 1);
}

#[test]
fn cells_are_unprovable_two_or_three_steps_out_and_three_apart_while_such_are_left() {
    for seed in 0..100 {
        let play = Scene::dealt(seed).with_goals().against(&["storm"]).start();
        let battle = play.battle();
        let odds = mines::solve(&battle.position).unwrap();
        let open = || battle.cells.iter().filter(|(_, cell)| cell.face.is_open());
        let depth = |cell: Cell| open().map(|(other, _)| other.distance(cell)).min().unwrap();
        for (number, tether) in battle.tethers.iter().enumerate() {
            let fits = |cell: Cell| {
                let is_apart = battle.tethers[..number].iter().all(|earlier| earlier.at.distance(cell) >= 3);
                matches!(odds[cell], Some(Odds::Chance(_))) && (2..=3).contains(&depth(cell)) && is_apart
            };
            assert!(fits(tether.at) || !battle.cells.size().cells().any(fits), "seed {seed}");
        }
    }
}

#[test]
fn a_preview_shows_the_cut_and_is_the_same_over_a_hazard() {
    let [safe, hazard] = ["g1 * g\ng * g\n. @ .", "*1 g g\ng * g\n. @ ."].map(|rows| {
        let mut play = Scene::on(rows).with_goals().start();
        play.dig(2, 1).dig(0, 1);
        [dig(0, 0), flag(0, 0)].map(|action| play.game.forecast_after(action).unwrap())
    });
    assert_eq!(safe, hazard);
    assert!(safe.iter().all(|forecast| forecast.threats[0].cut && forecast.health == 50));
}
