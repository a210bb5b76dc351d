//! A few things worth crossing the board for.

use integration::*;
use rules::content::TableFile;
use rules::{Action, Reward};

fn corridor(top: &str) -> Scene {
    Scene::on(&format!("{top}\n@ . . . . .\ng * g * g *")).with_goals().against(&["post"])
}

#[test]
fn a_find_shows_exactly_and_counts_outside_the_cap() {
    let mut play = corridor("A$ * A * k$ *").start();
    let shown: Vec<_> = play.battle().finds.iter().map(|find| find.reward).collect();
    assert_eq!(shown, [Reward::Shard { id: id("edge"), count: 20 }, Reward::Item { id: id("dart") }]);
    let cap = with_goals()[id::<rules::content::Shard>("edge")].cap.unwrap();
    assert_eq!((play.dig(2, 0).dig(0, 0).count("found"), play.battle().finds.len()), (1, 1));
    assert_eq!(play.game.forecast().unwrap().blow.attack, 5 + cap + 20);
}

#[test]
fn on_a_hazard_it_is_won_by_a_control_and_lost_by_a_stir() {
    let play = corridor("g *A$ g * g *").start();
    let mut controlled = play.clone();
    assert_eq!(controlled.flag(1, 0).game.forecast().unwrap().blow.damage, 25);
    assert_eq!((controlled.settle().enemy(0).health, controlled.battle().finds.len()), (75, 0));
    assert_eq!(controlled.unflag(1, 0).flag(1, 0).settle().enemy(0).health, 70, "it pays once");
    let mut stirred = play.clone();
    assert_eq!((stirred.dig(1, 0).count("find_lost"), stirred.settle().enemy(0).health), (1, 95));
}

#[test]
fn a_wrong_flag_leaves_it_lying() {
    let mut play = corridor("A$ * g * g *").start();
    assert_eq!((play.flag(0, 0).settle().enemy(0).health, play.battle().finds.len()), (95, 1));
}

#[test]
fn an_item_that_a_flag_wins_for_a_full_bag_can_still_be_swapped_in() {
    let mut play = corridor("g *k$ g * g *").bag(&["tonic"; 6]).start();
    assert_eq!((play.flag(1, 0).settle().count("left_behind"), play.bag().len()), (0, 7));
    assert!(play.act(Action::Swap { slot: 6, with: 0 }).settle().bag().contains(&"dart".into()));
}

#[test]
fn a_board_has_four_out_of_the_openings_reach_and_no_glints_and_they_lie_on_hazards_as_often_as_any_cell() {
    let (mut on_hazards, mut expected) = (0.0, 0.0);
    for seed in 0..300 {
        let play = Scene::dealt(seed).with_goals().start();
        let (battle, state) = (play.battle(), saved_state(&play.game));
        let odds = mines::solve(&battle.position).unwrap();
        assert_eq!(battle.finds.len(), 4);
        assert!(battle.cells.values().iter().all(|cell| cell.glint.is_none()));
        for find in &battle.finds {
            assert!(!battle.approachable[find.at], "seed {seed}");
            let tile = &state["adventure"]["stage"]["battle"]["board"]["tiles"][usize::from(find.at.y)]
                [usize::from(find.at.x)];
            on_hazards += f64::from(tile["mine"] == true);
            expected += f64::from(odds[find.at].unwrap().percent().unwrap()) / 100.0;
        }
    }
    assert!((on_hazards - expected).abs() < 4.0 * f64::sqrt(expected), "{on_hazards} against {expected}");
}

#[test]
fn a_bought_board_draws_its_further_finds_from_a_table_of_their_own() {
    let loot = r#"[{"id": "prize", "entries": [{"weight": 1, "gives": "focus", "least": 9}]}]"#;
    let boards = std::fs::read_to_string(repository().join("tests/goal_tables/boards.json")).unwrap();
    let boards = boards.replace(r#""on_refresh": 2"#, r#""on_refresh": 2, "refresh_loot": "prize""#);
    let tables = with_goals_and([TableFile::new("rich/loot.json", loot), TableFile::new("rich/boards.json", boards)]);
    let mut play = corridor("g * g * g *").tables(tables).rap(8).start();
    let finds = play.act(Action::Refresh).battle().finds;
    let rich = finds.iter().filter(|find| find.reward == Reward::Focus { count: 9 });
    assert_eq!((rich.count(), finds.len()), (2, 6));
}
