//! Banishing a relic from an offer.

use std::sync::{Arc, LazyLock};

use integration::*;
use rules::content::{Id, Rarity, Relic};
use rules::{Action, Content, Event, Profile, Refusal, Ware};

const TALENTS: &str = r#"[
    {"id": "twice", "price": 1, "column": 31, "row": 0, "perk": {"modifiers": [{"quantity": "banishes", "add": 2}]}}
]"#;
const RELICS: &str = r#"[{"id": "gem", "price": 50, "rarity": "epic"}, {"id": "own", "price": 5, "rarity": "innate"}]"#;
const LOOT: &str = r#"[
    {"id": "gems", "entries": [{"weight": 1, "gives": {"relic": "gem"}}]},
    {"id": "owns", "entries": [{"weight": 1, "gives": {"relic": "own"}}]}
]"#;
const SITES: &str = r#"[{"id": "stall", "offer": {
    "picks": 9, "priced": true, "wares": ["gems", "trial_darts", "owns", "trial_relics"],
    "trade": {"sell_percent": 50, "reroll": {"price": 1, "rise": 0}, "temper": {"price": 1, "rise": 0}, "lift": {"price": 1, "rise": 0}}
}}]"#;

fn tables() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        pinned_with(&[("talents.json", TALENTS), ("relics.json", RELICS), ("loot.json", LOOT), ("sites.json", SITES)])
    });
    CONTENT.clone()
}

/// The wares are the gem, a dart, an innate relic and a common one.
fn stall(seed: u32, talents: &[&str]) -> Play {
    let profile = Profile { talents: talents.iter().map(|name| id(name)).collect(), ..Profile::default() };
    let scene = Scene::at("stall").tables(tables()).gold(500);
    scene.with(|scenario| (scenario.seed, scenario.profile) = (seed.to_string(), Some(profile))).start()
}

fn banish(ware: u8) -> Action {
    Action::Banish { ware }
}

fn relics_on_offer(play: &Play) -> Vec<Id<Relic>> {
    let stock = play.view().offer.unwrap().stock.iter();
    stock.filter_map(|stock| if let Ware::Relic(relic) = stock.ware { Some(relic) } else { None }).collect()
}

#[test]
fn another_relic_at_least_as_rare_takes_its_place_at_its_own_price() {
    for seed in 0..12 {
        let mut play = stall(seed, &["twice"]);
        let before = play.view().offer.unwrap().clone();
        assert_eq!(play.act(banish(0)).events, [Event::Banished { relic: id("gem") }]);
        let (after, new) = (play.view().offer.unwrap(), &tables()[relics_on_offer(&play)[0]]);
        assert!(new.id != id("gem") && new.rarity >= Rarity::Epic && new.rarity != Rarity::Innate, "{}", new.id);
        assert_eq!(
            (after.stock[0].price, &after.stock[1..], after.picks),
            (new.price, &before.stock[1..], before.picks)
        );
        assert_eq!(play.gold(), 500);
    }
}

#[test]
fn a_banished_relic_is_never_drawn_again_and_a_reload_changes_nothing() {
    let mut play = stall(0, &["twice"]);
    assert!(relics_on_offer(play.clone().act(Action::Reroll)).contains(&id("gem")));
    let unsaved = play.clone().act(banish(0)).game.check_value();
    assert_eq!(play.reload().act(banish(0)).game.check_value(), unsaved);
    assert!(!relics_on_offer(play.reload().act(Action::Reroll)).contains(&id("gem")));
}

#[test]
fn only_so_many_relics_can_be_banished_and_nothing_else() {
    let banishable =
        |play: &Play| Vec::from_iter(play.game.legal().into_iter().filter(|it| matches!(it, Action::Banish { .. })));
    let mut untalented = stall(0, &[]);
    assert_eq!((banishable(&untalented), untalented.refusal(&[banish(0)])), (Vec::new(), Refusal::CannotBanish));
    let mut play = stall(0, &["twice"]);
    assert_eq!(banishable(&play), [banish(0), banish(3)]);
    for (ware, refusal) in [(1, Refusal::CannotBanish), (2, Refusal::CannotBanish), (255, Refusal::NoSuchWare)] {
        assert_eq!(play.refusal(&[banish(ware)]), refusal);
    }
    assert_eq!(play.act(Action::Take { ware: 3 }).refusal(&[banish(3)]), Refusal::NoSuchWare);
    assert_eq!(play.act(banish(0)).act(banish(0)).reload().refusal(&[banish(0)]), Refusal::CannotBanish);
    assert_eq!(play.act(Action::Leave).refusal(&[banish(0)]), Refusal::WrongScreen);
}

#[test]
fn with_no_relic_left_to_draw_the_place_stays_empty() {
    let others = Vec::from_iter(tables().relics.keys().copied().filter(|&relic| relic != id("gem")));
    let game = edited(&stall(0, &["twice"]).game, |adventure| {
        adventure["explorer"]["heritage"]["locked"] = serde_json::json!(others);
        adventure["outset"]["heritage"]["locked"] = serde_json::json!(others);
    });
    assert_eq!(Play::from(game).act(banish(0)).reload().view().offer.unwrap().stock.len(), 3);
}
