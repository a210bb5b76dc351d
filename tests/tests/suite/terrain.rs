//! Fog, lava and ice.

use integration::*;
use mines::Terrain;

#[test]
fn fog_shows_no_number_and_carries_no_flood_until_it_is_cleared() {
    let mut play = Scene::on("@ a ~a a a * a").bag(&["glim"]).start();
    assert_eq!(play.dig(1, 0).rows(), ["00~????"]);
    assert_eq!(play.use_item(0).rows(), ["000????"]);
}

#[test]
fn a_flood_does_not_enter_lava() {
    assert_eq!(Scene::on("@ a ^a a a * a").start().dig(1, 0).rows(), ["00?????"]);
}

#[test]
fn lava_burns_at_the_settlement_and_its_reward_carries_fire() {
    let mut play = Scene::on("@ ^g * a").against(&["post"]).relics(&["rampart"]).start();
    assert_eq!(play.dig(1, 0).health(), 50);
    assert_eq!((play.settle().health(), play.enemy(0).health), (50 - 2, 100 - 5 - 1));
}

#[test]
fn a_mine_under_lava_burns_and_ambushes_but_carries_nothing() {
    let mut play = Scene::on("@ ^*g a").against(&["post"]).start();
    assert_eq!((play.dig(1, 0).settle().health(), play.enemy(0).health), (50 - 2 - 10, 100 - 5));
}

#[test]
fn ice_takes_two_digs_and_its_reward_carries_frost() {
    let mut play = Scene::on("@ #g * a").start();
    assert_eq!(play.dig(1, 0).rows(), ["0???"]);
    assert!(play.cell(1, 0).cracked);
    assert_eq!((play.dig(1, 0).rows(), play.ap()), (vec!["01??".into()], 6));
    assert_eq!(play.settle().health(), 50 - 9);
}

#[test]
fn the_first_dig_on_ice_reveals_nothing() {
    let cracked = |board| {
        let mut play = Scene::on(board).start();
        (play.dig(0, 0).events.clone(), seen(&play.game))
    };
    assert_eq!(cracked("#*a @ #a"), cracked("#a @ #*a"));
}

#[test]
fn a_flood_only_cracks_ice_however_often_it_comes() {
    let mut play = Scene::on("@ a  a a *\na #a a a a").start();
    assert_eq!(play.dig(1, 0).rows(), ["0001?", "0?01?"]);
    assert!(play.cell(1, 1).cracked);
}

#[test]
fn terrain_is_never_in_the_opening() {
    for seed in 0..60 {
        let cells = Scene::dealt(seed).level(2).start().battle().cells;
        let rough: Vec<_> = cells.iter().filter(|(_, view)| view.terrain != Terrain::Plain).collect();
        assert_eq!(rough.len(), 4 + 3 + 3);
        assert!(rough.iter().all(|(_, view)| !view.face.is_open()), "seed {seed}");
    }
}

#[test]
fn an_enemy_changes_the_board_as_the_next_round_begins_and_no_number_with_it() {
    let mut play = Scene::on("a! * a\n@ . .").against(&["chiller"]).start();
    let rows = play.rows();
    assert_eq!(play.settle().rows(), rows);
    assert_eq!([0, 1, 2].map(|x| play.cell(x, 0).terrain), [Terrain::Ice; 3]);
    assert_eq!(play.cell(0, 0).glint, None);
}
