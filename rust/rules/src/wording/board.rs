//! Words what lies on a board: terrain, finds, Focus and the patterns of its numbers.

use mines::Terrain;

use super::effects::{Voice, framed};
use super::{About, Arg, Describe, Text, tag};
use crate::content::{Content, Id, Pattern, Status};
use crate::protocol::Reward;

pub fn terrain(content: &Content, terrain: Terrain) -> About {
    let (key, rule) = (format!("terrain.{}", tag(terrain)), content.numbers.terrains.of(terrain));
    let mut lines = vec![Text::new(format!("{key}.text"))];
    lines.extend(framed(content, "about.dug", &rule.dug, Voice::Explorer));
    lines.extend(framed(content, "about.carries", &rule.carries, Voice::Explorer));
    About { name: Text::new(&key), icon: key, lines }
}

pub fn web() -> About {
    About { icon: "terrain.web".into(), name: Text::new("terrain.web"), lines: vec![Text::new("terrain.web.text")] }
}

pub fn weathering(content: &Content, element: Id<Status>) -> About {
    let (terrain, cells) = content[element].weathers.map_or((Terrain::Plain, 0), |rule| (rule.clears, rule.cells));
    let named = |key: &str| {
        Text::new(key).with("element", Text::name(element)).with("terrain", Text::variant("terrain", terrain))
    };
    let lines = vec![named("weathering.text").with("amount", cells)];
    About { icon: format!("weathering.{element}"), name: named("weathering.name"), lines }
}

/// A find shows exactly what it is.
pub fn find(content: &Content, reward: Reward) -> About {
    let mut about = reward.about(content);
    if let Reward::Shard { id, count } = reward {
        about.lines = vec![Text::new("find.shards").with("name", Text::name(id)).with("amount", count)];
    }
    if let Reward::Boon { count: count @ 2.., .. } = reward {
        about.lines.push(Text::new("find.boons").with("amount", count));
    }
    about.name = Text::new("find.name").with("name", about.name);
    about.lines.push(Text::new("find.text"));
    about
}

pub(super) fn focus(content: &Content, count: i32) -> About {
    let text = Text::new("focus.text").with("percent", Arg::FocusWorth(content.numbers.focus_percent));
    About { icon: "ui.focus".into(), name: Text::new("focus.amount").with("amount", count), lines: vec![text] }
}

impl Describe for Pattern {
    fn about(self, _: &Content) -> About {
        let name = Text::variant("pattern", self);
        About { icon: name.key.clone(), lines: vec![Text::new(format!("{}.text", name.key))], name }
    }
}
