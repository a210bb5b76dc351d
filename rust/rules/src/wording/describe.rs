//! Describes content from its table entry, so that no text can disagree with a number.

use super::effects::{Voice, framed, glossary, lasting, list, status_text};
use super::hooks::hooks;
use super::lists::counted;
use super::{Arg, Scale, Text, board, tethers};
use crate::content::*;
use crate::fighters::Explorer;
use crate::protocol::{DoorClue, Reward, Ware};
use crate::view::Glint;

/// A thing as a tooltip or a card shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct About {
    /// `kind.id`, which names its picture.
    pub icon: String,
    pub name: Text,
    pub lines: Vec<Text>,
}

impl About {
    /// With the amounts that its lines come to on a level of this potency.
    pub fn at_potency(self, potency: i32) -> Self {
        Scale::of_potency(potency).about(self)
    }

    /// Its line of colour, if it is of a kind that has one. The strings may still lack it, as for a mod's entry.
    pub fn flavour(&self) -> Option<Text> {
        let (kind, _) = self.icon.split_once('.')?;
        matches!(kind, "relic" | "item" | "enemy" | "knack").then(|| Text::new(format!("{}.flavour", self.icon)))
    }

    pub(super) fn entry<T: Entry>(id: Id<T>, lines: Vec<Text>) -> Self {
        Self { icon: id.key(), name: Text::name(id), lines }
    }

    fn amount(icon: &str, key: &str, amount: i32) -> Self {
        let lines = vec![Text::new(format!("{key}.text")).with("amount", amount)];
        Self { icon: icon.into(), name: Text::new(key), lines }
    }
}

pub trait Describe {
    fn about(self, content: &Content) -> About;
}

impl Describe for Id<Shard> {
    fn about(self, content: &Content) -> About {
        let mut lines = framed(content, "about.at_settlement", &content[self].effects, Voice::Explorer);
        lines.extend(content[self].cap.map(|cap| Text::new("about.cap").with("cap", Arg::ShardCap(cap))));
        About::entry(self, lines)
    }
}

impl Describe for Id<Boon> {
    fn about(self, content: &Content) -> About {
        About::entry(self, framed(content, "about.at_settlement", &content[self].effects, Voice::Explorer))
    }
}

impl Describe for Id<Item> {
    fn about(self, content: &Content) -> About {
        let frame = if content[self].use_timing == UseTiming::Dig { "about.tool" } else { "about.item" };
        let mut lines = framed(content, frame, &content[self].effects, Voice::Explorer);
        lines.extend(content[self].hints_at.map(|reaction| reaction_text(content, reaction)));
        About::entry(self, lines)
    }
}

impl Describe for Id<Move> {
    fn about(self, content: &Content) -> About {
        let lines = framed(content, "about.plainly", &content[self].effects, Voice::Enemy);
        About::entry(self, if lines.is_empty() { vec![Text::new("about.nothing")] } else { lines })
    }
}

impl Describe for Id<Status> {
    fn about(self, content: &Content) -> About {
        let mut lines = vec![status_text(content, "about.status_itself", self)];
        lines.extend(hooks(content, &content[self].hooks, Voice::Bearer));
        About::entry(self, lines)
    }
}

impl Describe for Id<Hazard> {
    fn about(self, content: &Content) -> About {
        let mut lines = vec![Text::new("about.stirred").with("percent", Arg::Ambush(content[self].stirred.percent))];
        // A twist that is certain is part of the rule.
        if let [Weighted { then: Some(twist), .. }] = content[self].stirred.twists[..] {
            lines.extend(framed(content, "about.twist", &content[twist].effects, Voice::Enemy));
        }
        lines.extend(framed(content, "about.controlled", &content[self].controlled, Voice::Explorer));
        About::entry(self, lines)
    }
}

impl Describe for Id<Site> {
    fn about(self, content: &Content) -> About {
        let Site { deeds, fight, .. } = &content[self];
        let key = if fight.is_some() { "site.deeds_won" } else { "choice.certain" };
        let deeds = (!deeds.is_empty()).then(|| super::deeds::sentence(content, key, deeds));
        About::entry(self, [Text::new(format!("{}.text", self.key()))].into_iter().chain(deeds).collect())
    }
}

impl Describe for Id<Build> {
    fn about(self, _: &Content) -> About {
        About::entry(self, vec![Text::new(format!("{}.text", self.key()))])
    }
}

fn reaction_text(content: &Content, id: Id<Reaction>) -> Text {
    let Reaction { of: [first, second], ref effects, .. } = content[id];
    Text::new("about.reaction")
        .with("first", Text::name(first))
        .with("second", Text::name(second))
        .with("effects", list(content, effects, Voice::Bearer))
}

impl Describe for Id<Reaction> {
    fn about(self, content: &Content) -> About {
        About::entry(
            self,
            [reaction_text(content, self)].into_iter().chain(glossary(content, &content[self].effects)).collect(),
        )
    }
}

/// Its moves by name, and in full whatever bears on the board.
impl Describe for Id<Enemy> {
    fn about(self, content: &Content) -> About {
        let moves: Vec<_> = content[self].behaviour.moves().into_iter().map(Text::name).collect();
        let mut lines = vec![Text::new("about.moves").with("moves", moves)];
        lines.extend(tethers::quirks(content, self));
        About::entry(self, lines)
    }
}

impl Describe for Id<ExplorerKind> {
    fn about(self, content: &Content) -> About {
        let (kind, explorer) = (&content[self], Explorer::new(content, self));
        let figures = Text::new("about.explorer")
            .with("health", explorer.health)
            .with("attack", explorer.quantity(content, Quantity::Attack))
            .with("speed", explorer.quantity(content, Quantity::Speed))
            .with("ap", explorer.ap(content));
        let mut lines = vec![Text::new(format!("{}.text", self.key())), figures];
        let in_figures = [Quantity::MaxHealth, Quantity::Attack, Quantity::Speed, Quantity::Ap];
        let others = kind.modifiers.iter().filter(|each| !in_figures.contains(&each.quantity));
        lines.extend(lasting(others));
        lines.extend(kind.relics.iter().flat_map(|relic| relic.about(content).lines));
        let relics = kind.relics.iter().copied().map(Text::name);
        let kit: Vec<_> = relics
            .chain(kind.bag.iter().copied().map(Text::name))
            .chain(kind.supplies.iter().copied().map(Text::name))
            .collect();
        if !kit.is_empty() {
            lines.push(Text::new("about.kit").with("things", kit));
        }
        About::entry(self, lines)
    }
}

impl Describe for Id<Supply> {
    fn about(self, content: &Content) -> About {
        let helped = content.mechanisms.values().filter(|mechanism| mechanism.helps == Some(self));
        let helped: Vec<_> = helped.map(|mechanism| Text::name(mechanism.id)).collect();
        let helps = (!helped.is_empty()).then(|| Text::new("about.helps").with("mechanisms", helped));
        About::entry(self, helps.into_iter().chain([Text::new("about.supply")]).collect())
    }
}

impl Describe for Id<Treasure> {
    fn about(self, content: &Content) -> About {
        let tokens = |level: Option<&Id<Level>>| {
            level.map_or(0, |&level| crate::arithmetic::percent(content[self].worth, content[level].treasure_percent))
        };
        let levels = &content.numbers.levels;
        let text =
            Text::new("about.treasure").with("least", tokens(levels.first())).with("most", tokens(levels.last()));
        About::entry(self, vec![text])
    }
}

impl Describe for DoorClue {
    fn about(self, _: &Content) -> About {
        let text =
            Text::new(if self.place == 0 { "clue.first" } else { "clue.second" }).with("digit", i32::from(self.digit));
        About { icon: "ui.clue".into(), name: Text::new("clue"), lines: vec![text] }
    }
}

impl Describe for Reward {
    fn about(self, content: &Content) -> About {
        match self {
            Self::Item { id } => id.about(content),
            _ => Glint::from(self).about(content),
        }
    }
}

impl Describe for Glint {
    fn about(self, content: &Content) -> About {
        match self {
            Self::Shard { id, count } => About { name: counted(Text::name(id), count), ..id.about(content) },
            Self::Boon { id } => id.about(content),
            Self::Focus { count } => board::focus(content, count),
            Self::Chest => {
                About { icon: "ui.chest".into(), name: Text::new("chest"), lines: vec![Text::new("chest.text")] }
            }
        }
    }
}

impl Describe for Ware {
    fn about(self, content: &Content) -> About {
        match self {
            Self::Item(id) => id.about(content),
            Self::Relic(id) => id.about(content),
            Self::Supply(id) => id.about(content),
            Self::Treasure(id) => id.about(content),
            Self::Material(id) => id.about(content),
            Self::Camp(slots) => About::amount("ui.camp", "ware.camp", slots),
            Self::Gold(amount) => About::amount("ui.gold", "ware.gold", amount),
            Self::Rest(amount) => About::amount("ui.health", "ware.rest", amount),
            Self::Torch(amount) => About::amount("ui.torch", "ware.torch", amount),
        }
    }
}
