//! Words the explorer: their name, their voice and their growth.

use super::effects::modifier;
use super::knacks::step_lines;
use super::{About, Describe, Text, tag};
use crate::content::{Attribute, Content, ExplorerKind, Id, Measure};
use crate::fighters::Explorer;
use crate::view::{Figure, View};

/// Something with a value, and the most that it can be; 0 for no limit.
pub type Gauge = (About, i32, i32);

/// The name is an argument, so it is never read as a key or a template. Without one the explorer goes by their calling.
pub fn name(name: &str, kind: Id<ExplorerKind>) -> Text {
    if name.trim().is_empty() { Text::name(kind) } else { Text::new("verbatim").with("text", name.to_owned()) }
}

/// What the folk call the explorer.
pub fn title(content: &Content, view: &View) -> Text {
    let name = name(view.name, view.explorer.kind);
    view.explorer.growth.title(content).map_or(name.clone(), |title| Text::name(title).with("name", name))
}

/// The key of the explorer's picture now.
pub fn face(content: &Content, view: &View) -> String {
    let mood = view.remark.map(|remark| content[remark].mood).unwrap_or_default();
    format!("face.{}_{}", view.explorer.kind, tag(mood))
}

pub fn remark(view: &View) -> Option<Text> {
    view.remark.map(|remark| Text::name(remark).with("name", name(view.name, view.explorer.kind)))
}

pub fn level(content: &Content, level: i32) -> About {
    let gains: Vec<_> = content.numbers.growth.per_level.iter().map(|each| modifier(each, 1)).collect();
    let lines = Vec::from_iter((!gains.is_empty()).then(|| Text::new("standing.level.text").with("effects", gains)));
    About { icon: "ui.level".into(), name: Text::new("standing.level").with("amount", level), lines }
}

pub(super) fn attribute(content: &Content, attribute: Attribute) -> About {
    let yields = content.numbers.growth.yields.iter().filter(|each| each.attribute == attribute);
    let lines = yields
        .map(|each| Text::new("standing.yield").with("amount", each.every).with("effect", modifier(&each.gives, 1)));
    let name = Text::variant("attribute", attribute);
    About {
        icon: name.key.clone(),
        name,
        lines: lines.chain(step_lines(content, Measure::Attribute(attribute))).collect(),
    }
}

/// The level, the attributes, fatigue and morale; then the Abyss step and the assist, where they apply.
pub fn standing(content: &Content, view: &View) -> Vec<Gauge> {
    let (Explorer { growth, heritage, .. }, numbers) = (view.explorer, &content.numbers);
    let mut about = level(content, growth.level(content));
    let next = numbers.growth.levels.iter().find(|&&needed| needed > growth.experience);
    about
        .lines
        .extend(next.map(|&next| Text::new("standing.next").with("amount", growth.experience).with("next", next)));
    let mut gauges = vec![(about, growth.level(content), 0)];
    gauges.extend(Attribute::ALL.map(|each| (attribute(content, each), growth.attribute(each), view.attribute_cap)));
    for (measure, value, points) in [
        (Measure::Fatigue, growth.fatigue, numbers.camp.per_fatigue),
        (Measure::Morale, growth.morale, numbers.camp.per_morale),
    ] {
        let state = tag(measure);
        let mut lines = match points {
            0 => vec![Text::new(format!("standing.{state}.plain"))],
            _ => vec![
                Text::new(format!("standing.{state}.text")).with("amount", points),
                Text::new("standing.training").with("amount", growth.training_percent(content)),
            ],
        };
        lines.extend(step_lines(content, measure));
        let about = About { icon: format!("ui.{state}"), name: Text::new(format!("standing.{state}")), lines };
        gauges.push((about, value, numbers.growth.state_cap));
    }
    if heritage.abyss > 0 {
        gauges.push((super::abyss(content, heritage.abyss), heritage.abyss.into(), 0));
    }
    gauges.extend(heritage.assist.map(|grade| (super::assist(content), grade.into(), numbers.legacy.assist_memory)));
    gauges
}

impl Describe for Figure {
    fn about(self, _: &Content) -> About {
        let (icon, name) = match self {
            Self::Attribute(attribute) => {
                (format!("attribute.{}", tag(attribute)), Text::variant("attribute", attribute))
            }
            Self::Bond(folk) => ("ui.bond".into(), Text::name(folk)),
            Self::Quantity(quantity) => (format!("figure.{}", tag(quantity)), Text::variant("figure", quantity)),
            _ => (format!("ui.{}", tag(self)), Text::variant("figure", self)),
        };
        About { icon, name, lines: Vec::new() }
    }
}
