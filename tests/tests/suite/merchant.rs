//! Selling, rerolling, tempering, lifting curses, and dropping items.

use integration::*;
use rules::{Action, Game, Refusal, Ware};

const STALL: &str = r#"[{"id": "stall", "offer": {"picks": 999, "priced": true, "wares": ["items", "items", "items"],
    "trade": {"sell_percent": 50, "reroll": {"price": 4, "rise": 3}, "temper": {"price": 20, "rise": 10},
              "lift": {"price": 30, "rise": 0}}}}]"#;
const RELICS: &str = r#"[
    {"id": "heart", "price": 40, "modifiers": [{"quantity": "max_health", "add": 10}],
     "tempered": {"modifiers": [{"quantity": "max_health", "add": 25}]}},
    {"id": "hex", "price": 60, "curse": {"modifiers": [{"quantity": "max_health", "add": -20}]}, "tempered": {}},
    {"id": "voucher", "price": 40, "modifiers": [{"quantity": "price_percent", "add": -100}]},
    {"id": "birthright", "price": 0}
]"#;

fn stall(relics: &[&str]) -> Scene {
    Scene::at("stall").tables(pinned_with(&[("sites.json", STALL), ("relics.json", RELICS)])).relics(relics).gold(100)
}

fn wares(play: &Play) -> Vec<Ware> {
    play.view().offer.unwrap().stock.iter().map(|stock| stock.ware).collect()
}

#[test]
fn a_sale_fetches_its_share_and_takes_the_relics_health_with_it() {
    let mut play = stall(&["heart"]).bag(&["dart", "tonic"]).start();
    assert_eq!((play.act(Action::SellItem { slot: 1 }).gold(), play.bag()), (110, vec!["dart".into()]));
    assert_eq!((play.act(Action::SellRelic { relic: id("heart") }).gold(), play.health()), (130, 50));
    assert_eq!(play.refusal(&[Action::SellRelic { relic: id("heart") }]), Refusal::NoSuchRelic);
    assert_eq!(play.refusal(&[Action::SellItem { slot: 1 }]), Refusal::EmptySlot);
}

#[test]
fn a_reroll_brings_new_wares_at_a_rising_price_until_the_gold_is_gone() {
    let mut play = stall(&[]).gold(22).start();
    let first = wares(&play);
    assert_eq!([(); 3].map(|()| play.act(Action::Reroll).gold()), [18, 11, 1]);
    assert_ne!(wares(&play), first);
    assert_eq!(play.refusal(&[Action::Reroll]), Refusal::NotEnoughGold);
}

#[test]
fn no_discount_makes_rerolls_free_or_reselling_pay() {
    let mut play = stall(&["voucher"]).start();
    assert_eq!(play.act(Action::Reroll).act(Action::Take { ware: 0 }).act(Action::SellItem { slot: 0 }).gold(), 99);
}

#[test]
fn a_relic_is_tempered_once_and_each_costs_more() {
    let mut play = stall(&["heart", "hex", "birthright"]).start();
    assert_eq!((play.act(Action::Temper { relic: id("heart") }).gold(), play.view().max_hp), (80, 55));
    assert_eq!(play.act(Action::Temper { relic: id("hex") }).gold(), 50);
    for relic in ["heart", "birthright"] {
        assert_eq!(play.refusal(&[Action::Temper { relic: id(relic) }]), Refusal::CannotTemper);
    }
}

#[test]
fn a_cursed_relic_cannot_be_sold_until_its_curse_is_lifted() {
    let (mut play, relic) = (stall(&["hex", "birthright"]).start(), id("hex"));
    assert_eq!((play.view().max_hp, play.refusal(&[Action::SellRelic { relic }])), (30, Refusal::Cursed));
    assert_eq!((play.act(Action::Lift { relic }).gold(), play.health()), (70, 50));
    assert_eq!(play.refusal(&[Action::Lift { relic }]), Refusal::NotCursed);
    assert_eq!(play.act(Action::SellRelic { relic }).gold(), 100);
    assert_eq!(play.refusal(&[Action::SellRelic { relic: id("birthright") }]), Refusal::Unsaleable);
}

#[test]
fn trades_outlast_a_save() {
    let mut play = stall(&["heart", "hex"]).start();
    play.act(Action::Reroll).act(Action::Temper { relic: id("heart") }).act(Action::Lift { relic: id("hex") });
    let mut loaded = Play::from(Game::from_save(play.game.content().clone(), play.game.to_save().as_bytes()).unwrap());
    assert_eq!((loaded.act(Action::Reroll).gold(), loaded.view().max_hp), (100 - 4 - 20 - 30 - 7, 75));
    assert_eq!(wares(&loaded), wares(play.act(Action::Reroll)));
}

#[test]
fn only_a_merchant_who_trades_does() {
    assert_eq!(Scene::at("stall").gold(100).start().refusal(&[Action::Reroll]), Refusal::WrongScreen);
    assert_eq!(Scene::on(CORRIDOR).gold(100).start().refusal(&[Action::Reroll]), Refusal::WrongScreen);
}

#[test]
fn dropping_an_item_makes_room_for_a_ware_or_for_what_overflows() {
    let mut play = stall(&[]).bag(&["dart"; 6]).start();
    assert_eq!(play.refusal(&[Action::Take { ware: 0 }]), Refusal::BagFull);
    assert_eq!(play.act(Action::Drop { slot: 2 }).act(Action::Take { ware: 0 }).bag().len(), 6);
    assert_eq!(play.refusal(&[Action::Drop { slot: 6 }]), Refusal::EmptySlot);

    let mut play = Scene::on(CORRIDOR).bag(&["tonic"; 6]).start();
    assert_eq!(play.dig(8, 2).act(Action::Drop { slot: 0 }).settle().bag()[5], "dart");
}

#[test]
fn a_merchant_is_seen_from_the_start_and_stands_beside_every_boss() {
    for (seed, level) in (0..12).zip((1..=4).cycle()) {
        let game = rules::Scenario { seed: seed.to_string(), level, ..Default::default() }.start(&shipped()).unwrap();
        let map = game.view().unwrap().map.unwrap();
        let mut stalls =
            map.sites.iter().filter(|(_, site)| site.is_some_and(|site| site.kind == Some(id("merchant"))));
        assert!(stalls.any(|(at, _)| at.x.abs_diff(map.boss.x) + at.y.abs_diff(map.boss.y) == 1), "seed {seed}");
    }
}
