//! The rules that the tables switch on. Each test gives the rule's result, and then the first edition's.

use std::sync::Arc;

use integration::*;
use mines::{Cell, Odds};
use rules::view::Screen;
use rules::{Action, Advice, Content, Event, Game, Known, Phase, Refusal, Scenario, Subject, Ware};

fn newest_and_first<T>(content: Arc<Content>, result: impl FnMut(Arc<Content>) -> T) -> [T; 2] {
    [content.clone(), content.of_edition(1).unwrap()].map(result)
}

fn reloaded(content: &Arc<Content>, game: &Game) -> Play {
    Game::from_save(content.clone(), game.to_save().as_bytes()).unwrap().into()
}

#[test]
fn a_wrong_flag_is_explained_by_what_was_known_when_it_was_placed() {
    let [newest, first] = newest_and_first(pinned(), |content| {
        let mut play = Scene::on("? * @ ? ?").tables(content.clone()).relics(&["long_arm"]).start();
        let mut play = reloaded(&content, &play.flag(3, 0).dig(0, 0).game);
        let advice = |event: &Event| if let Event::Advised { advice } = event { Some(advice.clone()) } else { None };
        play.settle().events.iter().find_map(advice).unwrap()
    });
    assert!(matches!(newest, Advice::Gamble { percent: Some(50), .. }), "{newest:?}");
    assert!(matches!(first, Advice::Missed(_)), "{first:?}");
}

/// Digs all that is certain and within reach, and says whether that swept the board.
fn dig_what_is_certain(play: &mut Play) -> bool {
    loop {
        let battle = play.battle();
        if battle.safe_left == 0 {
            return true;
        }
        let odds = mines::solve(&battle.position).unwrap();
        let certain = odds.iter().find(|&(cell, odds)| *odds == Some(Odds::Safe) && battle.approachable[cell]);
        match (battle.phase, certain) {
            (Phase::Items, _) => play.settle(),
            (Phase::Dig, Some((at, _))) => play.act(Action::Dig { at }),
            (Phase::Dig, None) => return false,
        };
    }
}

#[test]
fn a_gamble_board_stalls_only_once_for_an_explorer_with_a_long_reach() {
    let [newest, first] = newest_and_first(pinned(), |content| {
        let (mut guesses, mut stalled_again) = (0, 0);
        for seed in 0..24 {
            let scene = Scene::dealt(seed).tables(content.clone()).level(2).against(&["quack"]);
            let mut play = scene.relics(&["long_arm", "rampart"]).start();
            if dig_what_is_certain(&mut play) {
                continue;
            }
            let battle = play.battle();
            let in_reach = |&cell: &Cell| battle.approachable[cell] && !battle.cells[cell].face.is_open();
            for at in battle.cells.size().cells().filter(in_reach) {
                let mut guess = play.clone();
                while !guess.cell(at.x, at.y).face.is_open() {
                    let is_over = guess.battle().phase == Phase::Items;
                    guess.act(if is_over { Action::Settle } else { Action::Dig { at } });
                }
                if guess.count("stirred") == 0 {
                    guesses += 1;
                    stalled_again += i32::from(!dig_what_is_certain(&mut guess));
                }
            }
        }
        assert!(guesses > 20, "only {guesses} guesses");
        stalled_again
    });
    assert!(newest == 0 && first > 0, "{newest}, {first}");
}

#[test]
fn a_tool_shows_the_cells_that_it_passed_over() {
    let results = newest_and_first(pinned(), |content| {
        let mut play = Scene::on("? ~@ * ? * ?").tables(content).bag(&["probe"]).start();
        (play.use_item(0).cell(0, 0).known, play.dig(0, 0).view().record.gambles)
    });
    assert_eq!(results, [(Some(Known::Safe), 0), (None, 1)]);
}

fn given_a_dart_with_a_full_bag(content: Arc<Content>) -> Play {
    let scene = Scene::at("stall").tables(content).bag(&["tonic"; 6]);
    let mut play = scene.with(|scenario| scenario.subject = Some(Subject::Event(id("gift")))).start();
    play.act(Action::Choose { choice: 0 });
    play
}

fn with_a_gift() -> Arc<Content> {
    let gift = r#"[{"id": "gift", "weight": 1, "choices": [{"success": [{"gain": {"item": "dart"}}]}, {}]}]"#;
    pinned_with(&[("events.json", gift), ("sites.json", r#"[{"id": "stall", "holds": "event"}]"#)])
}

#[test]
fn an_item_that_an_event_promises_is_given_even_to_a_full_bag() {
    let results = newest_and_first(with_a_gift(), |content| {
        let play = given_a_dart_with_a_full_bag(content);
        (
            play.bag().contains(&"dart".into()),
            play.gold(),
            rules::prompts::overflow_between_battles(&play.game).is_some(),
        )
    });
    assert_eq!(results, [(true, 0, true), (false, 5, false)]);
}

#[test]
fn whatever_is_left_outside_the_bag_is_sold_on_moving_on() {
    let content = with_a_gift();
    let mut play = reloaded(&content, &given_a_dart_with_a_full_bag(content.clone()).game);
    assert_eq!(play.act(Action::Choose { choice: 0 }).view().screen, Screen::Map);
    let travel = *play.game.legal().iter().find(|action| matches!(action, Action::Travel { .. })).unwrap();
    assert_eq!((play.clone().act(travel).gold(), play.clone().act(travel).bag().len()), (5, 6));
    play.act(Action::Swap { slot: 6, with: 0 }).act(travel);
    assert_eq!((play.gold(), play.bag().len(), play.bag()[0].as_str()), (10, 6, "dart"));
}

#[test]
fn a_site_entered_with_the_last_light_is_lit_for_every_purpose() {
    let loot = r#"[{"id": "trial_darts", "entries": [
        {"weight": 1, "gives": {"item": "dart"}, "when": ["dark"]},
        {"weight": 1, "gives": {"item": "tonic"}, "when": [{"not": "dark"}]}
    ]}]"#;
    let loot_is_dark = newest_and_first(pinned_with(&[("loot.json", loot)]), |content| {
        [1, 0].map(|torch| {
            let play = Scene::at("stall").tables(content.clone()).with(|scenario| scenario.torch = Some(torch)).start();
            play.view().offer.unwrap().stock[0].ware == Ware::Item(id("dart"))
        })
    });
    assert_eq!(loot_is_dark, [[false, true], [true, true]]);

    let remark_is_dark = newest_and_first(shipped(), |content| {
        [1, 0].map(|torch| {
            let mut game =
                Scenario { seed: "a".into(), torch: Some(torch), ..Scenario::default() }.start(&content).unwrap();
            let here = game.view().unwrap().map.unwrap().at;
            let view =
                game.act(&[Action::Travel { at: at(here.x + 1, here.y) }]).map(|_| game.view().unwrap()).unwrap();
            assert_eq!(view.battle.unwrap().fight.dark, torch == 0);
            game.content()[view.remark.unwrap()].when.contains(&rules::content::Condition::Dark)
        })
    });
    assert_eq!(remark_is_dark, [[false, true], [true, true]]);
}

const SEAL_AND_HEART: &str = r#"[{"id": "trial_relics", "entries": [
    {"weight": 1, "gives": {"relic": "merchants_seal"}}, {"weight": 1, "gives": {"relic": "troll_heart"}}
]}]"#;

const RELEASED_RELICS: (&str, &str) = ("released/relics.json", include_str!("../../../data/editions/1/relics.json"));

fn stock_of(play: &Play, relic: &str) -> (u8, i32) {
    let mut stock = (0..).zip(&play.view().offer.unwrap().stock);
    stock.find(|(_, stock)| stock.ware == Ware::Relic(id(relic))).map(|(ware, stock)| (ware, stock.price)).unwrap()
}

#[test]
fn prices_follow_a_relic_that_is_bought_in_the_same_shop() {
    let prices = newest_and_first(pinned_with(&[("loot.json", SEAL_AND_HEART), RELEASED_RELICS]), |content| {
        let mut play = Scene::at("stall").tables(content.clone()).gold(200).start();
        play.act(Action::Take { ware: stock_of(&play, "merchants_seal").0 });
        let (ware, price) = stock_of(&play, "troll_heart");
        assert_eq!(stock_of(&reloaded(&content, &play.game), "troll_heart").1, price);
        assert_eq!(play.act(Action::Take { ware }).gold(), 200 - 50 - price);
        price
    });
    assert_eq!(prices, [39, 55]);
}

#[test]
fn what_is_derived_follows_the_tables_after_loading() {
    let heart = r#"[{"id": "troll_heart", "price": 80, "modifiers": [{"quantity": "max_health", "add": 1}]}]"#;
    let [before, after] = [&[][..], &[("relics.json", heart), ("rules.json", r#"{"rap": 3}"#)]]
        .map(|more| pinned_with(&[&[("loot.json", SEAL_AND_HEART), RELEASED_RELICS], more].concat()));
    let shop = Scene::at("stall").tables(before.clone()).start();
    assert_eq!(stock_of(&reloaded(&after, &shop.game), "troll_heart").1, 80);
    let battle = Scene::on(CORRIDOR).tables(before).relics(&["troll_heart"]).rap(8).start();
    let loaded = reloaded(&after, &battle.game);
    assert_eq!((battle.health(), loaded.health(), loaded.battle().rap), (62, 51, 3));
}

#[test]
fn the_order_of_the_bag_does_not_decide_a_round() {
    let won = newest_and_first(pinned(), |content| {
        [["black_powder", "smoke_bomb"], ["smoke_bomb", "black_powder"]].map(|bag| {
            let mut play = Scene::on(CORRIDOR).tables(content.clone()).against(&["midge"]).bag(&bag).start();
            play.use_item(0).use_item(1).settle().view().record.battles_won
        })
    });
    assert_eq!(won, [[1, 1], [1, 0]]);
}

#[test]
fn no_two_items_settle_differently_for_their_places_in_the_bag() {
    let content = pinned();
    let items = || content.items.values().filter(|item| item.use_timing == rules::content::UseTiming::Settlement);
    for (one, other) in items().flat_map(|one| items().map(move |other| (one.id, other.id))).filter(|(a, b)| a < b) {
        let [first, second] = [[one, other], [other, one]].map(|bag| {
            let scene = Scene::on(CORRIDOR).against(&["midge", "dummy"]).with(|it| it.bag = Some(bag.into()));
            scene.start().use_item(0).use_item(1).settle().lines()
        });
        assert_eq!(first, second, "{one} and {other}");
    }
}

#[test]
fn a_refresh_waits_only_for_flags_that_might_be_wrong() {
    let scene = |content| Scene::dealt("bell").tables(content).relics(&["silver_bell"]).rap(8);
    let allowed = newest_and_first(pinned(), |content| scene(content).start().game.check(Action::Refresh));
    assert_eq!(allowed, [Ok(()), Err(Refusal::UnjudgedFlags)]);

    let mut play = scene(pinned()).start();
    assert_eq!(play.clone().act(Action::Refresh).settle().view().record.controls, 4, "two on each board");
    let battle = play.battle();
    let unknown = battle
        .cells
        .iter()
        .find(|&(cell, view)| battle.approachable[cell] && !view.face.is_open() && view.known.is_none());
    let at = unknown.unwrap().0;
    assert_eq!(play.act(Action::Flag { at }).refusal(&[Action::Refresh]), Refusal::UnjudgedFlags);
}
