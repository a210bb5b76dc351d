//! Every entry of the shipped tables does something in play.

use std::collections::{BTreeMap, BTreeSet};

use integration::*;
use rules::content::{EnemyRank, Entry, Fact, Id, Rarity, StoryEvent};
use rules::fight::{Cause, Outcome, mix};
use rules::{Action, Event, Game, Label, Scenario, Subject};
use serde_json::json;

/// Walks through one battle, and shows each step to `watch`.
fn battle(scenario: &Scenario, whim_percent: u32, watch: &mut impl FnMut(&Game, &[Event])) {
    let mut game = scenario.start(&shipped()).unwrap();
    let (mut bot, mut rng) =
        (bots::Bot::new(bots::Style::Expert, "catalogue"), mines::Rng::stream(&scenario.seed, "whims"));
    watch(&game, &[]);
    while game.outlook().is_some() {
        let batch =
            if rng.chance(whim_percent) { Vec::from_iter(any_legal(&game, &mut rng)) } else { bot.choose(&game) };
        let events = game.act(&batch).unwrap();
        watch(&game, &events);
    }
}

pub fn lines(events: &[Event]) -> impl Iterator<Item = &rules::fight::Line> {
    events.iter().filter_map(|event| if let Event::Settled { line } = event { Some(line) } else { None })
}

fn ids<T: Entry>(table: &BTreeMap<Id<T>, T>) -> impl Iterator<Item = String> {
    table.keys().map(Id::key)
}

/// Takes every choice of every event and mechanism, until it has gone each way that it can.
pub fn every_choice(mut watch: impl FnMut(&Game, &Game)) {
    let content = shipped();
    let events = content.events.keys().map(|&id| Subject::Event(id));
    let of_build = |build| content.relics.values().filter(move |relic| relic.tags.contains(build)).take(2);
    let relics: BTreeSet<_> =
        content.builds.keys().flat_map(of_build).map(|it| it.id).chain([id("rag_doll")]).collect();
    let numbered = |event: &StoryEvent| (1..=event.choices.len() as u8).zip(std::iter::repeat(event.id));
    let choices: Vec<_> = content.events.values().flat_map(numbered).map(|(number, event)| (event, number)).collect();
    let outcomes = choices.iter().map(|&(event, number)| Fact::Outcome(event, number));
    let known: Vec<_> = Fact::all(&content).into_iter().chain(outcomes).collect();
    for subject in events.chain(content.mechanisms.keys().map(|&id| Subject::Mechanism(id))) {
        let (mut wanted, mut taken) = (BTreeSet::new(), BTreeSet::new());
        for (seed, &explorer) in (0..200).zip(content.explorers.keys().cycle()) {
            let scenario = Scenario {
                seed: seed.to_string(),
                explorer: Some(explorer),
                site: Some(id("event")),
                subject: Some(subject),
                health: Some(20),
                gold: if seed == 0 { 0 } else { 99 },
                supplies: (seed > 0).then(|| content.supplies.keys().copied().collect()),
                torch: Some(if seed == 0 { 0 } else { 9 }),
                relics: relics.iter().copied().filter(|_| seed > 0).collect(),
                ..Scenario::default()
            };
            let mut state = saved_state(&scenario.start(&content).unwrap());
            if seed > 0 {
                let adventure = &mut state["adventure"];
                adventure["explorer"]["growth"] = json!({
                    "attributes": {"might": 20, "grit": 20, "insight": 20, "agility": 20},
                    "bonds": {"cook": 2, "scribe": 1, "smith": 1},
                    "morale": 5,
                });
                adventure["outset"]["known"] = json!(known);
                adventure["explorer"]["knacks"] = json!([{"id": "limp"}]);
                adventure["tale"]["chosen"] = json!(choices);
                adventure["record"]["controls"] = 99.into();
            }
            let game = Game::from_save(content.clone(), &resealed(&state)).unwrap();
            for (choice, offered) in (0..).zip(game.view().unwrap().encounter.unwrap().choices) {
                let ways = [(offered.terms.chance > 0, true), (offered.terms.chance < 100, false)];
                wanted.extend(ways.into_iter().filter(|&(possible, _)| possible).map(|(_, way)| (choice, way)));
                let mut after = game.clone();
                let Ok(events) = after.act(&[Action::Choose { choice }]) else { continue };
                let Event::Chose { succeeded, .. } = events[0] else { panic!("{events:?}") };
                taken.insert((choice, succeeded));
                watch(&game, &after);
                if offered.label != Label::Leave {
                    let mut resumed = Game::from_save(content.clone(), after.to_save().as_bytes()).unwrap();
                    assert_eq!(resumed.legal(), [Action::Choose { choice: 0 }]);
                    resumed.act(&resumed.legal()).unwrap();
                }
            }
            // Only an explorer who knows a hidden choice is shown all the ways that it can go.
            if seed > 0 && wanted.is_subset(&taken) {
                break;
            }
        }
        assert!(wanted.is_subset(&taken), "{subject:?} never went {:?}", wanted.difference(&taken));
    }
}

#[test]
fn every_choice_can_go_each_of_its_ways() {
    every_choice(|_, after| assert!(after.is_under_way()));
}

#[test]
fn there_is_as_much_as_the_design_asks_for() {
    let content = shipped();
    let ranked = |rank| content.enemies.values().filter(|enemy| enemy.rank == rank).count();
    let found = content.relics.values().filter(|relic| relic.rarity != Rarity::Innate).count();
    let counts = [
        (content.explorers.len(), 3),
        (ranked(EnemyRank::Ordinary), 24),
        (ranked(EnemyRank::Elite), 8),
        (ranked(EnemyRank::Boss), 11),
        (found, 48),
        (content.items.len(), 30),
        (content.boons.len(), 12),
        (content.reactions.len(), 14),
        (content.mechanisms.len(), 8),
        (content.events.len(), 72),
        (content.activities.len(), 16),
        (content.endings.len(), 9),
        (content.talents.len(), 20),
        (content.achievements.len(), 24),
    ];
    assert!(counts.iter().all(|(count, least)| count >= least), "{counts:?}");
    let hinted: BTreeSet<_> = content.items.values().filter_map(|item| item.hints_at).collect();
    assert!((25..=42).contains(&(100 * hinted.len() / content.reactions.len())));
}

#[test]
fn every_item_can_be_used_and_does_something() {
    let content = shipped();
    for &item in content.items.keys() {
        let scenario = Scenario { level: 4, site: Some(id("battle")), bag: Some(vec![item]), ..Scenario::default() };
        let mut play = Play::from(scenario.start(&content).unwrap());
        let on_board = play.use_item(0).count("board_changed") + play.count("focus_changed") > 0;
        let in_clash = |line: &rules::fight::Line| line.cause == Cause::Item(item) && !line.outcomes.is_empty();
        assert!(on_board || play.settle().lines().iter().any(in_clash), "{item}");
    }
}

#[test]
fn every_reaction_happens_in_either_order() {
    for reaction in shipped().reactions.values() {
        let [first, second] = reaction.of;
        for elements in [[first, second], [second, first]] {
            let (lines, _) = mix(&shipped(), &elements);
            assert!(lines[0].cause == Cause::Reaction(reaction.id) && !lines[0].outcomes.is_empty());
        }
    }
}

#[test]
fn every_enemy_move_status_boon_and_hazard_turns_up_in_the_levels_own_fights() {
    let content = shipped();
    let mut unseen: BTreeSet<_> =
        ids(&content.enemies).chain(ids(&content.moves)).chain(ids(&content.statuses)).collect();
    unseen.extend(ids(&content.boons).chain(ids(&content.shards)).chain(ids(&content.hazards)));
    // A site's own enemies are no level's.
    for enemy in content.sites.values().flat_map(|site| &site.enemies) {
        unseen.remove(&enemy.key());
    }
    let items: Vec<_> = content.items.keys().copied().collect();
    let mut of_routes = content.routes.values().flat_map(|route| &route.last_boss).map(|boss| &boss.enemies).peekable();
    for seed in 0..3000_u32 {
        let scenario = Scenario {
            seed: seed.to_string(),
            level: 1 + seed % 4,
            site: Some(id(["battle", "elite", "boss"][seed as usize % 3])),
            // A route's boss takes the place of the last level's.
            enemies: of_routes.next_if(|_| seed % 12 == 11).cloned().unwrap_or_default(),
            bag: Some(items.iter().cycle().skip(seed as usize % items.len()).take(4).copied().collect()),
            ..Scenario::default()
        };
        if scenario.start(&content).is_err() {
            continue;
        }
        battle(&scenario, 12, &mut |game, events| {
            let foes = game.outlook().map(|outlook| outlook.fight.enemies).unwrap_or_default();
            let mut seen: Vec<_> = foes.iter().map(|foe| foe.kind.key()).collect();
            for line in lines(events) {
                seen.push(match line.cause {
                    Cause::Move(id) => id.key(),
                    Cause::Boon(id) => id.key(),
                    Cause::Shard(id) => id.key(),
                    Cause::Control(id) => id.key(),
                    _ => String::new(),
                });
                let status =
                    |outcome: &Outcome| if let Outcome::Status { id, .. } = outcome { Some(id.key()) } else { None };
                seen.extend(line.outcomes.iter().filter_map(status));
            }
            unseen.retain(|key| !seen.contains(key));
        });
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never seen: {unseen:?}");
}

#[test]
fn every_explorer_reaches_an_ending_with_a_true_forecast() {
    for &explorer in shipped().explorers.keys() {
        for (seed, whim_percent) in [("a", 0), ("b", 20), ("c", 100)] {
            let scenario = Scenario { seed: seed.into(), explorer: Some(explorer), ..Scenario::default() };
            wander(scenario.start(&shipped()).unwrap(), whim_percent, |step| {
                let misjudged = step.events.iter().any(|event| matches!(event, Event::Judged { right: false, .. }));
                if step.batch == [Action::Settle] && !misjudged {
                    assert_eq!(step.before.forecast().unwrap().lines, lines(step.events).cloned().collect::<Vec<_>>());
                }
            });
        }
    }
}
