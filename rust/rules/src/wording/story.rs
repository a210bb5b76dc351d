//! Words the scenes: a bond's, and the ending's.

use super::{About, Text, name, title};
use crate::arithmetic::bounded;
use crate::content::{Content, Folk, Id, Memory, Route};
use crate::view::View;

pub fn bond_scene(content: &Content, view: &View, folk: Id<Folk>, bond: i32) -> About {
    About::entry(folk, vec![Text::new(format!("{}.scene.{bond}", folk.key())).with("title", title(content, view))])
}

pub fn epilogue(view: &View) -> Option<About> {
    view.epilogue.map(|ending| super::profile::ending(ending, name(view.name, view.explorer.kind)))
}

/// Empty until the adventure ends.
pub fn ending_pages(content: &Content, view: &View) -> Vec<Text> {
    let Some(ending) = view.epilogue else { return Vec::new() };
    let later = (2..=content[ending].pages.unwrap_or(1)).map(|page| page.to_string());
    let page = |part| Text::new(format!("{}.{part}", ending.key())).with("name", name(view.name, view.explorer.kind));
    std::iter::once("text".into()).chain(later).map(page).collect()
}

pub fn memory(content: &Content, view: &View, memory: Id<Memory>) -> Text {
    let (explorer, record) = (view.explorer, view.record);
    let first_found = explorer.relics.iter().find(|relic| !content[explorer.kind].relics.contains(relic));
    let text = Text::name(memory)
        .with("name", name(view.name, explorer.kind))
        .with("relic", first_found.map_or(Text::new("pool.unknown"), |&relic| Text::name(relic)))
        .with("gold", explorer.gold);
    let counts = [
        ("gambles", record.gambles),
        ("controls", record.controls),
        ("battles", record.battles_won),
        ("cells", record.cells),
        ("stirs", record.stirs),
        ("flawless", record.flawless_sweeps),
        ("fled", record.battles_fled),
    ];
    counts.into_iter().fold(text, |text, (name, count)| text.with(name, bounded(count.into())))
}

/// With how far it has been followed, and what waits at its end.
pub fn route(content: &Content, route: Id<Route>, steps: i32) -> About {
    let mut lines = vec![Text::new("route.steps").with("amount", steps)];
    lines.extend(content[route].last_boss.iter().map(|boss| {
        let enemies: Vec<_> = boss.enemies.iter().copied().map(Text::name).collect();
        let key = if steps >= boss.steps { "route.boss_waits" } else { "route.boss_at" };
        Text::new(key).with("amount", boss.steps).with("enemies", enemies)
    }));
    About::entry(route, lines)
}
