//! The codex: what it remembers, what its pages tell, and that its diagrams are true.

use std::collections::BTreeSet;

use integration::*;
use mines::{Cell, Rune, Seen};
use rules::content::{Fact, Pattern, StoryEvent};
use rules::view::Diagram;
use rules::wording::codex::{self, Topic};
use rules::{Profile, Scenario};

#[test]
fn every_fact_is_in_one_section_under_an_id_of_its_own() {
    let content = shipped();
    let mut listed = Vec::new();
    for section in codex::sections(&content) {
        let ids: BTreeSet<_> = section.topics.iter().map(Topic::id).collect();
        assert_eq!(ids.len(), section.topics.len(), "{}", section.id);
        listed
            .extend(section.topics.iter().filter_map(|it| if let Topic::Fact(fact) = it { Some(*fact) } else { None }));
    }
    let mut all = Fact::all(&content);
    all.sort();
    listed.sort();
    assert_eq!(listed, all);
}

#[test]
fn items_and_knacks_are_remembered_once_held_and_only_where_the_tables_say_so() {
    let scenario = Scenario { bag: Some(vec![id("spyglass")]), knacks: vec![id("limp")], ..Scenario::default() };
    for remember in [true, false] {
        let mut content = (*shipped()).clone();
        content.numbers.switches.remember = remember;
        let game = scenario.start(&content.into()).unwrap();
        let knows = |fact| game.profile().codex.contains(&fact);
        assert_eq!([knows(Fact::Item(id("spyglass"))), knows(Fact::Knack(id("limp")))], [remember; 2]);
        assert!(!knows(Fact::Knack(id("hunted"))));
    }
}

#[test]
fn an_enemys_page_has_the_numbers_that_it_has_in_battle() {
    let mut content = (*shipped()).clone();
    content.levels.values_mut().for_each(|level| level.strength_per_depth = 0);
    let content = std::sync::Arc::new(content);
    for (level, site, enemy) in [(1, "battle", "rat"), (4, "boss", "bailiff")] {
        let scenario =
            Scenario { level, site: Some(id(site)), enemies: vec![id(enemy)], torch: Some(99), ..Scenario::default() };
        let game = scenario.start(&content).unwrap();
        let foe = game.battle_view().unwrap().fight.enemies[0].clone();
        let page = Topic::Fact(Fact::Enemy(foe.kind)).page(&content, &Profile::default());
        let figures: Vec<_> = page.figures.iter().map(|&(_, amount)| amount).collect();
        assert_eq!(figures, [foe.max_health, foe.attack, content[foe.kind].speed], "{enemy}");
        assert_eq!(page.moves.len(), content[foe.kind].behaviour.moves().len());
    }
}

#[test]
fn a_hidden_choice_tells_nothing_until_it_has_been_taken() {
    let content = shipped();
    let hides = |event: &StoryEvent| event.choices.iter().position(|it| it.hidden && !it.success.is_empty());
    let (event, at) = content.events.values().find_map(|event| Some((event, hides(event)?))).unwrap();
    let terms = |profile: &Profile| Topic::Fact(Fact::Event(event.id)).page(&content, profile).choices.remove(at).terms;
    let unknown = terms(&Profile::default());
    assert!(unknown.hidden && unknown.success.is_empty() && unknown.failure.is_empty());
    let known = terms(&Profile { codex: [Fact::Outcome(event.id, at as u8 + 1)].into(), ..Profile::default() });
    assert!(!known.hidden && known.success == event.choices[at].success);
}

#[test]
fn a_relic_that_is_kept_back_names_its_achievement_until_that_is_earned() {
    let content = shipped();
    let keeper = content.achievements.values().find(|it| !it.relics.is_empty()).unwrap();
    let topic = Topic::Fact(Fact::Relic(keeper.relics[0]));
    let mut profile = Profile { experience: u32::MAX, ..Profile::default() };
    assert_eq!(topic.obstacle(&content, &profile), Some(rules::wording::needs(keeper.id)));
    profile.achievements.insert(keeper.id);
    assert_eq!(topic.obstacle(&content, &profile), None);
}

fn shown(diagram: &Diagram) -> Vec<u8> {
    let number = |&clue: &Cell| match diagram.position.cells[clue] {
        Seen::Number(number) | Seen::Rune(_, number) => number,
        other => panic!("the clue is {other:?}"),
    };
    diagram.clues.iter().map(number).collect()
}

#[test]
fn each_patterns_diagram_shows_its_numbers_and_what_they_prove() {
    let wanted: [(_, &[u8], _, _); 8] = [
        (Pattern::OneOne, &[1, 1], 1, 0),
        (Pattern::OneTwo, &[1, 2], 1, 1),
        (Pattern::OneTwoOne, &[1, 2, 1], 3, 2),
        (Pattern::OneTwoTwoOne, &[1, 2, 2, 1], 4, 2),
        (Pattern::Reduced, &[2, 3], 1, 1),
        (Pattern::Overlap, &[4, 1], 1, 3),
        (Pattern::Chain, &[1, 2, 1], 1, 0),
        (Pattern::Count, &[1, 1], 6, 0),
    ];
    for (pattern, numbers, safe, mines) in wanted {
        let diagram = Diagram::of_pattern(&shipped(), pattern).unwrap();
        assert_eq!(
            (&shown(&diagram)[..], diagram.safe.len(), diagram.mines.len()),
            (numbers, safe, mines),
            "{pattern:?}"
        );
    }
}

#[test]
fn each_runes_diagram_shows_a_number_that_a_plain_cell_would_not() {
    for rune in Rune::ALL {
        let diagram = Diagram::of_rune(&shipped(), rune).unwrap();
        let cells = &diagram.position.cells;
        let around = cells.size().counted_by(diagram.clues[0]).filter(|&cell| cells[cell] == Seen::Mine).count();
        let counted = diagram.counted.iter().filter(|&&cell| cells[cell] == Seen::Mine).count();
        assert_eq!(rune.shows(counted, true), Some(shown(&diagram)[0]), "{rune:?}");
        assert_ne!(usize::from(shown(&diagram)[0]), around, "{rune:?}");
    }
}
