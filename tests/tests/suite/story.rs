//! The camp and the endings.

use std::collections::BTreeSet;

use integration::*;
use rules::content::Deed;
use rules::view::Screen;
use rules::{Action, Change, Game, Refusal, Scenario};

fn sample(name: &str) -> Game {
    Scenario::sample(name).unwrap().start(&shipped()).unwrap()
}

fn plan(activity: &str) -> Action {
    Action::Plan { activity: id(activity) }
}

#[test]
fn a_camp_comes_to_its_preview_on_any_seed_and_repeats_pay_less() {
    let outcome = |seed: &str| {
        let scenario = Scenario { seed: seed.into(), ..Scenario::sample("camp").unwrap() };
        let mut play = Play::from(scenario.start(&shipped()).unwrap());
        let preview = play.act(plan("spar")).act(plan("spar")).view().camp.unwrap().outcome;
        assert_eq!(play.refusal(&[plan("sleep")]), Refusal::PlanFull);
        assert_eq!(play.act(Action::Rest).view().camp.unwrap().outcome, preview);
        assert_eq!(play.refusal(&[Action::Rest]), Refusal::AlreadyRested);
        preview
    };
    assert_eq!(outcome("one"), outcome("two"));
    let points =
        |change: &Change| if let Change::Grew(Deed::Train { points, .. }) = *change { Some(points) } else { None };
    let gains: Vec<_> = outcome("one").iter().flatten().filter_map(points).collect();
    assert!(gains.len() == 3 && gains.is_sorted_by(|one, next| one > next), "{gains:?}");
}

#[test]
fn unplanning_drops_what_can_no_longer_be_paid_for() {
    let mut state = saved_state(&sample("camp"));
    state["adventure"]["explorer"]["gold"] = 0.into();
    let mut play = Play::from(Game::from_save(shipped(), &resealed(&state)).unwrap());
    assert_eq!(play.refusal(&[plan("feast")]), Refusal::ChoiceClosed);
    play.act(plan("scavenge")).act(plan("feast")).act(Action::Unplan { slot: 1 });
    assert_eq!(play.view().camp.unwrap().plan, [id("spar")]);
}

#[test]
fn a_campfire_offers_one_slot() {
    let mut play = Play::from(sample("campfire"));
    assert_eq!(play.act(Action::Take { ware: 2 }).view().camp.unwrap().slots, 1);
    assert_eq!(play.act(plan("study")).act(Action::Rest).act(Action::Leave).view().screen, Screen::Map);
}

#[test]
fn no_view_tells_of_traits() {
    let seen = seen(&Play::from(sample("camp")).act(Action::Leave).game).to_string();
    assert!(seen.contains("the_hum") && !seen.contains("shows") && !seen.contains("careful"));
}

/// The expert plays, but follows the route of the given door, and with none turns back at its next step.
fn ending(seed: u32, door: Option<u8>) -> String {
    let mut game = begun(&shipped(), &format!("ending/{seed}"));
    let mut bot = bots::Bot::new(bots::Style::Expert, "ending");
    while game.is_under_way() {
        let choices = game.view().unwrap().encounter.map(|encounter| encounter.choices).unwrap_or_default();
        let follows = |deeds: &[Deed]| deeds.iter().any(|deed| matches!(deed, Deed::Follow(_)));
        let steps: Vec<_> = choices.iter().map(|choice| follows(&choice.terms.success)).collect();
        let choice = match steps[..] {
            [true, true, true] => Some(door.unwrap_or(0)),
            [true, true, false] if door.is_none() => Some(2),
            [true, true, false] => (0..3).find(|&choice| game.check(Action::Choose { choice }).is_ok()),
            _ => None,
        };
        let batch = choice.map_or_else(|| bot.choose(&game), |choice| vec![Action::Choose { choice }]);
        game.act(&batch).unwrap();
    }
    game.view().unwrap().epilogue.unwrap().to_string()
}

#[test]
fn every_ending_can_be_reached() {
    let mut reached: BTreeSet<_> =
        ["death", "ending"].map(|name| sample(name).view().unwrap().epilogue.unwrap().to_string()).into();
    for (door, wanted) in [(Some(0), "keeper"), (Some(1), "shepherd"), (Some(2), "landlord"), (None, "reclaimed")] {
        reached.extend((0..12).map(|seed| ending(seed, door)).find(|ending| ending == wanted));
    }
    assert_eq!(reached, shipped().endings.keys().map(ToString::to_string).collect());
}
