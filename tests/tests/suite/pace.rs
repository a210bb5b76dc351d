//! What a win pays for being swift and for overkill, and when one press ends a round.

use integration::*;
use rules::content::TableFile;
use rules::{Action, prompts};

fn duel(enemy: &str) -> Scene {
    Scene::on("A$ * A$ * A$ *\n@ . . . . .\ng * g * g *").with_goals().against(&[enemy])
}

fn pay(play: &Play) -> Vec<(String, i32)> {
    let lines = play.causes().into_iter().zip(play.lines()).map(|(cause, line)| (cause, line.count));
    lines.filter(|(cause, _)| ["overkill", "swift"].contains(&cause.as_str())).collect()
}

#[test]
fn a_win_pays_for_each_round_spared_and_for_damage_beyond_the_kill() {
    let mut play = duel("midge").start();
    assert_eq!(pay(play.settle()), [("overkill".into(), 2), ("swift".into(), 2)]);
    assert_eq!(play.view().record.score, 2 + 2 * 25);
    let mut harder = duel("midge").start();
    let blow = harder.dig(0, 0).game.forecast().unwrap().blow.damage;
    assert_eq!(harder.settle().view().record.score, blow as u32 - 3 + 2 * 25);
    assert!(harder.gold() >= play.gold() + (blow - 3) / 8);
}

#[test]
fn overkill_scores_no_more_than_its_limit() {
    let huge = r#"[{"id": "maul", "price": 1, "hooks": [{"on": "settlement", "effects": [{"attack": 900}]}]}]"#;
    let tables = with_goals_and([TableFile::new("more/relics.json", huge)]);
    let mut play = duel("midge").tables(tables).relics(&["maul"]).start();
    assert!(pay(play.settle())[0].1 > 900);
    assert_eq!(play.view().record.score, 50 + 2 * 25);
}

#[test]
fn a_win_after_par_is_not_swift() {
    let mut play = duel("post").start();
    play.settle().settle().dig(0, 0).dig(2, 0).dig(4, 0);
    while play.game.battle_view().is_some() {
        play.settle();
    }
    assert!(pay(&play).iter().all(|(cause, _)| cause != "swift") && play.view().record.battles_won == 1);
}

#[test]
fn the_item_window_is_skipped_unless_an_item_would_change_something() {
    let skips = |scene: Scene| prompts::skips_item_window(&scene.start().act(Action::Stop).game);
    assert!(skips(duel("post").bag(&["tonic"])), "there is nothing to heal");
    assert!(!skips(duel("post").bag(&["tonic"]).health(30)));
    assert!(!skips(duel("post").bag(&["dart"])));
    assert!(skips(duel("midge").bag(&["dart", "tonic"]).health(30)), "it is won unhurt");
    assert!(!skips(duel("midge").bag(&["dart"]).enemies_first()), "the dart would spare a blow");
    assert!(prompts::ends_at_once(&duel("midge").start().game) && !prompts::ends_at_once(&duel("post").start().game));
}

#[test]
fn the_stairs_neither_fill_rap_nor_take_it() {
    for rap in [0, 5] {
        let scenario = rules::Scenario { site: Some(id("boss")), won: true, rap, ..Default::default() };
        let mut play = Play::from(scenario.start(&shipped()).unwrap());
        play.act(Action::Leave).act(Action::PressOn);
        assert_eq!((play.view().level, play.view().explorer.rap), (2, rap));
    }
}

#[test]
fn a_line_shows_the_whole_of_a_blow_that_was_more_than_enough() {
    let mut play = duel("boxer").health(1).enemies_first().start();
    assert_eq!(play.game.forecast().unwrap().wounds().loss, 5 + 20);
    assert_eq!(play.settle().lines().last().unwrap().wholes, [5 + 20]);
}
