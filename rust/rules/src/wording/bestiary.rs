//! Words an enemy's page of the codex, with the numbers that it has where it is first met.

use super::codex::Page;
use super::{About, Describe, Scale, Text, quirks};
use crate::content::{Content, Effect, Enemy, EnemyRank, Id};
use crate::fighters::Foe;

const RANKS: [EnemyRank; 3] = [EnemyRank::Ordinary, EnemyRank::Elite, EnemyRank::Boss];

/// A level, from 1, and the rank of a fight on it.
type Haunt = (u32, EnemyRank);

pub(super) fn page(content: &Content, id: Id<Enemy>) -> Page {
    let (enemy, haunt) = (&content[id], haunt(content, id).or_else(|| haunt_of_summoner(content, id)));
    let at_a_site = || content.sites.values().find(|site| site.enemies.contains(&id)).and_then(|site| site.fight);
    let (number, rank) = haunt.unwrap_or_else(|| (1, at_a_site().unwrap_or(enemy.rank)));
    let level = &content[content.numbers.levels[number as usize - 1]];
    let foe = Foe::new(content, id, number, level.fights(rank).strength);
    let scale = Scale::of_potency(content.potency(number));
    let figure =
        |icon: &str, key: &str, amount| (About { icon: icon.into(), name: Text::new(key), lines: vec![] }, amount);
    let rank = Text::variant("codex.rank", enemy.rank);
    let mut ways = quirks(content, id);
    // Each move has a row of its own.
    ways.retain(|line| line.key != "about.move");
    Page {
        kind: Some(match haunt {
            Some(_) => Text::new("codex.haunt").with("rank", rank).with("level", Text::name(level.id)),
            None => rank,
        }),
        figures: vec![
            figure("ui.health", "figure.health", foe.health),
            figure("figure.attack", "figure.attack", foe.attack),
            figure("figure.speed", "figure.speed", enemy.speed),
        ],
        note: Some(Text::new("codex.strength").with("amount", number as i32)),
        moves: enemy.behaviour.moves().into_iter().map(|it| scale.about(it.about(content))).collect(),
        ..Page::of(scale.about(About::entry(id, ways)))
    }
}

/// Those of the first level come first, and a level's bosses last.
pub(super) fn order(content: &Content, id: Id<Enemy>) -> (u32, EnemyRank) {
    let haunt = haunt(content, id).or_else(|| haunt_of_summoner(content, id));
    (haunt.map_or(u32::MAX, |(level, _)| level), content[id].rank)
}

fn haunt(content: &Content, id: Id<Enemy>) -> Option<Haunt> {
    let levels = &content.numbers.levels;
    let listed = (1..).zip(levels).find_map(|(number, &level)| {
        let has = |&rank: &EnemyRank| content[level].fights(rank).encounters.iter().any(|group| group.contains(&id));
        RANKS.into_iter().find(has).map(|rank| (number, rank))
    });
    let mut last_bosses = content.routes.values().flat_map(|route| &route.last_boss);
    listed.or(last_bosses.any(|boss| boss.enemies.contains(&id)).then_some((levels.len() as u32, EnemyRank::Boss)))
}

fn haunt_of_summoner(content: &Content, id: Id<Enemy>) -> Option<Haunt> {
    let summons = |enemy: &&Enemy| {
        enemy.behaviour.moves().into_iter().any(|it| content[it].effects.contains(&Effect::Summon(id)))
    };
    content.enemies.values().filter(summons).filter_map(|enemy| haunt(content, enemy.id)).min()
}
