//! The codex: its sections, and the page of each entry.

use mines::Rune;
use strum::VariantArray;

use super::conditions::all_of;
use super::{About, Describe, Keyword, Text, bestiary, tag};
use crate::adventure::encounter::Label;
use crate::content::{Content, Fact, Id, Pattern, Rarity, StoryEvent};
use crate::profile::Profile;
use crate::view::{ChoiceView, Diagram};

/// Each section's id and picture, in their order.
const SECTIONS: [(&str, &str); 12] = [
    ("enemy", "site.elite"),
    ("relic", "pool.relic"),
    ("item", "ui.bag"),
    ("knack", "ui.knack"),
    ("reaction", "build.elements"),
    ("weathering", "terrain.fog"),
    ("pattern", "ui.sharp"),
    ("rune", "rune.knight"),
    ("event", "site.event"),
    ("lore", "ui.notebook"),
    ("ending", "ui.stairs_up"),
    ("keyword", "ui.codex"),
];

/// What an entry is about. Runes and keywords are rules, and so are open from the start.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Topic {
    Fact(Fact),
    Rune(Rune),
    /// The key of its name.
    Keyword(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub id: &'static str,
    pub about: About,
    pub topics: Vec<Topic>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    pub about: About,
    /// What sort of thing it is, such as an enemy's rank and level.
    pub kind: Option<Text>,
    /// An item's.
    pub rarity: Option<Rarity>,
    pub figures: Vec<(About, i32)>,
    /// How to read the figures or the diagram.
    pub note: Option<Text>,
    pub moves: Vec<About>,
    /// An event's. All that one needs is given as unmet.
    pub choices: Vec<ChoiceView>,
    pub diagram: Option<Diagram>,
}

/// Those for which the tables have anything.
pub fn sections(content: &Content) -> Vec<Section> {
    let mut facts = Fact::all(content);
    facts.sort_by_cached_key(|&fact| match fact {
        Fact::Enemy(id) => (Some(bestiary::order(content, id)), None, None),
        Fact::Relic(id) => {
            (None, Some((content[id].tags.is_empty(), content[id].tags.first().copied(), content[id].rarity)), None)
        }
        Fact::Item(id) => (None, Some((true, None, content[id].rarity)), None),
        Fact::Knack(id) => (None, None, Some(content[id].kind)),
        _ => (None, None, None),
    });
    let section = |(id, icon): (&'static str, &str)| Section {
        id,
        about: About { icon: icon.into(), name: Text::new(format!("codex.section.{id}")), lines: Vec::new() },
        topics: match id {
            "rune" => Rune::ALL.map(Topic::Rune).into(),
            "keyword" => keywords(content).map(Topic::Keyword).collect(),
            _ => facts.iter().copied().filter(|fact| tag(fact) == id).map(Topic::Fact).collect(),
        },
    };
    SECTIONS.into_iter().map(section).filter(|section| !section.topics.is_empty()).collect()
}

fn keywords(content: &Content) -> impl Iterator<Item = String> {
    let terrains = ["fog", "lava", "ice", "web"].map(|name| format!("terrain.{name}"));
    Keyword::VARIANTS.iter().map(|term| term.key()).chain(terrains).chain(content.statuses.keys().map(|id| id.key()))
}

impl Topic {
    /// No other of its section has the same.
    pub fn id(&self) -> String {
        match self {
            Self::Fact(fact) => fact.key().split_once('.').unwrap_or_default().1.into(),
            Self::Rune(rune) => tag(rune),
            Self::Keyword(key) => key.clone(),
        }
    }

    pub fn is_found(&self, profile: &Profile) -> bool {
        if let Self::Fact(fact) = self { profile.codex.contains(fact) } else { true }
    }

    /// Why no fresh adventure of this profile can meet it yet.
    pub fn obstacle(&self, content: &Content, profile: &Profile) -> Option<Text> {
        match *self {
            Self::Fact(Fact::Relic(id)) => {
                let mut keepers = content.achievements.values().filter(|it| it.relics.contains(&id));
                let awaited = keepers.find(|it| !profile.achievements.contains(&it.id)).map(|it| super::needs(it.id));
                awaited.or_else(|| profile.awaits(content, |rank| rank.relics.contains(&id)).map(super::awaits))
            }
            Self::Fact(Fact::Event(id)) => profile.awaits(content, |rank| rank.events.contains(&id)).map(super::awaits),
            _ => None,
        }
    }

    /// A hidden choice of an event stays so until this profile has taken it.
    pub fn page(&self, content: &Content, profile: &Profile) -> Page {
        let mut page = Page::of(self.about(content));
        match *self {
            Self::Fact(Fact::Enemy(id)) => return bestiary::page(content, id),
            Self::Fact(Fact::Item(id)) => page.rarity = Some(content[id].rarity),
            Self::Fact(Fact::Knack(id)) => {
                let knack = &content[id];
                page.kind = Some(Text::variant("codex.knack", knack.kind));
                if !knack.is_passing() && !knack.when.is_empty() {
                    page.about.lines.push(Text::new("codex.earned").with("conditions", all_of(&knack.when)));
                }
            }
            Self::Fact(Fact::Event(id)) => page.choices = choices(content, profile, id),
            Self::Fact(Fact::Pattern(pattern)) => {
                page.diagram = Diagram::of_pattern(content, pattern);
                let total = page.diagram.as_ref().map_or(0, |diagram| i32::from(diagram.position.mines));
                let key = if pattern == Pattern::Count { "codex.diagram.count" } else { "codex.diagram.pattern" };
                page.note = Some(Text::new(key).with("amount", total));
            }
            Self::Rune(rune) => {
                page.diagram = Diagram::of_rune(content, rune);
                page.note = Some(Text::new("codex.diagram.rune"));
            }
            Self::Fact(_) | Self::Keyword(_) => {}
        }
        page
    }
}

impl Describe for &Topic {
    fn about(self, content: &Content) -> About {
        match self {
            Topic::Fact(fact) => fact.about(content),
            Topic::Rune(rune) => super::rune(*rune),
            Topic::Keyword(key) => super::keyword(content, key).unwrap_or_else(unknown),
        }
    }
}

/// Stands for an entry that has not been found.
pub fn unknown() -> About {
    About { icon: "ui.unknown".into(), name: Text::new("codex.unknown"), lines: Vec::new() }
}

fn choices(content: &Content, profile: &Profile, event: Id<StoryEvent>) -> Vec<ChoiceView> {
    let mut choices = Vec::new();
    for (number, mut terms) in (1..=u8::MAX).zip(content[event].choices.iter().cloned()) {
        terms.hidden &= !profile.codex.contains(&Fact::Outcome(event, number));
        terms.shows = None;
        if terms.hidden {
            (terms.chance, terms.success, terms.failure) = (100, Vec::new(), Vec::new());
        }
        choices.push(ChoiceView { label: Label::Numbered(number), unmet: terms.when.clone(), terms });
    }
    choices
}

impl Page {
    pub(super) fn of(about: About) -> Self {
        let (figures, moves, choices) = Default::default();
        Self { about, kind: None, rarity: None, figures, note: None, moves, choices, diagram: None }
    }
}
