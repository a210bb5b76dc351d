//! Words what outlasts an adventure.

use super::conditions::all_of;
use super::deeds::deed;
use super::effects::{Voice, board_effect, modifier};
use super::hooks::hooks;
use super::lists::counted;
use super::{About, Describe, Text, lists};
use crate::arithmetic::{amount, bounded, times};
use crate::content::*;
use crate::past::Record;
use crate::profile::HistoryEntry;
use crate::protocol::Unlock;

fn perk<'a>(content: &Content, perks: impl Iterator<Item = &'a Perk> + Clone) -> Vec<Text> {
    let mut sums: Vec<Modifier> = Vec::new();
    for next in perks.clone().flat_map(|perk| &perk.modifiers) {
        match sums.iter_mut().find(|sum| sum.quantity == next.quantity) {
            Some(sum) => sum.add += next.add,
            None => sums.push(*next),
        }
    }
    let deeds = |which: fn(&Perk) -> &Vec<Deed>| {
        let deeds: Vec<_> = perks.clone().flat_map(which).map(|&each| deed(content, each)).collect();
        Vec::from_iter((!deeds.is_empty()).then(|| lists::deeds(deeds)))
    };
    // What a cell pays is a sentence of its own.
    let is_pay = |each: &&Modifier| matches!(each.quantity, Quantity::FloodRewards | Quantity::LoneRewards);
    let (pay, figures): (Vec<_>, Vec<_>) = sums.iter().partition(is_pay);
    let parts: [(_, Vec<_>); 4] = [
        ("about.plainly", figures.into_iter().map(|each| modifier(each, 1)).collect()),
        ("perk.start", deeds(|perk| &perk.start)),
        ("perk.opening", perks.clone().flat_map(|perk| &perk.opening).copied().map(board_effect).collect()),
        ("perk.victory", deeds(|perk| &perk.victory)),
    ];
    let pay = pay.into_iter().map(|each| ("about.plainly", vec![modifier(each, 1)]));
    let parts = pay.chain(parts).filter(|(_, effects)| !effects.is_empty());
    let mut lines: Vec<_> = parts.map(|(key, effects)| Text::new(key).with("effects", effects)).collect();
    let sites = perks.clone().flat_map(|perk| &perk.sites).map(|site| ("perk.site", site.about(content)));
    for (key, about) in
        sites.chain(perks.clone().flat_map(|it| &it.activities).map(|it| ("perk.activity", it.about(content))))
    {
        lines.push(Text::new(key).with("name", about.name));
        lines.extend(about.lines);
    }
    lines.extend(perks.clone().flat_map(|perk| hooks(content, &perk.hooks, Voice::Explorer)));
    lines
}

/// All that this step and those before it do.
pub fn abyss(content: &Content, step: u8) -> About {
    let rules = &content.numbers.legacy;
    let steps = rules.abyss.iter().take(step.into());
    let bonus = times(amount(steps.len()), rules.abyss_token_percent);
    let mut lines = perk(content, steps);
    lines.push(if step == 0 { Text::new("abyss.none") } else { Text::new("abyss.tokens").with("amount", bonus) });
    About { icon: "ui.abyss".into(), name: Text::new("abyss.step").with("amount", i32::from(step)), lines }
}

/// What this step, from 1, adds to those before it.
pub fn abyss_step(content: &Content, step: u8) -> About {
    let own = content.numbers.legacy.abyss.get(usize::from(step).wrapping_sub(1));
    About { lines: perk(content, own.into_iter()), ..abyss(content, step) }
}

pub fn assist(content: &Content) -> About {
    let rules = &content.numbers.legacy;
    let mut lines = vec![Text::new("assist.text").with("amount", rules.assist_memory)];
    lines.extend(perk(content, std::iter::once(&rules.assist)));
    About { icon: "ui.assist".into(), name: Text::new("assist.name"), lines }
}

/// A rank, from 1, with what it brings.
pub fn rank(content: &Content, rank: u8) -> About {
    let promotion = usize::from(rank).checked_sub(2).and_then(|at| content.numbers.legacy.ranks.get(at));
    let lines = promotion.map(|Promotion { explorers, relics, events, crafting, .. }| {
        let mut things: Vec<_> = explorers.iter().copied().map(Text::name).collect();
        if *crafting {
            things.push(Text::new("promotion.crafting"));
        }
        for (key, many) in [("promotion.relics", relics.len()), ("promotion.events", events.len())] {
            if many > 0 {
                things.push(Text::new(key).with("amount", amount(many)));
            }
        }
        Text::new("promotion.brings").with("things", things)
    });
    let name = Text::new("promotion.rank").with("amount", i32::from(rank));
    About { icon: "ui.rank".into(), name, lines: lines.into_iter().collect() }
}

/// Why something that a rank brings is closed.
pub fn awaits(rank: u8) -> Text {
    Text::new("promotion.awaits").with("amount", i32::from(rank))
}

pub(super) fn ending(id: Id<Epilogue>, name: Text) -> About {
    About::entry(id, vec![Text::new(format!("{}.text", id.key())).with("name", name)])
}

/// The report on the sweeping.
pub fn report(record: &Record) -> Vec<Text> {
    let number = |count: u32| bounded(count.into());
    vec![
        Text::new("report.digs")
            .with("proven", number(record.proven_digs))
            .with("gambles", number(record.gambles))
            .with("missed", number(record.missed_proofs)),
        Text::new("report.boards")
            .with("sweeps", number(record.sweeps))
            .with("flawless", number(record.flawless_sweeps))
            .with("stirs", number(record.stirs))
            .with("backlashes", number(record.backlashes)),
    ]
}

impl Describe for &HistoryEntry {
    fn about(self, content: &Content) -> About {
        let epilogue = self.epilogue.filter(|&ending| content.has(ending));
        let mut terms = vec![Text::variant("history", self.kind), Text::name(self.explorer)];
        if self.abyss > 0 {
            terms.push(abyss(content, self.abyss).name);
        }
        if self.assisted {
            terms.push(Text::new("assist.name"));
        }
        let mut lines = vec![
            Text::new("history.terms")
                .with("terms", terms)
                .with("level", bounded(self.level.into()))
                .with("tokens", bounded(self.record.tokens.into())),
            Text::new("history.seed").with("seed", self.seed.clone()),
        ];
        lines.extend(report(&self.record));
        let name = Text::new("history.title")
            .with("number", bounded(self.number.into()))
            .with("name", super::name(&self.name, self.explorer))
            .with("ending", epilogue.map_or(Text::new("codex.unknown"), Text::name));
        About { icon: epilogue.map_or("ui.history".into(), |ending| ending.key()), name, lines }
    }
}

impl Describe for Id<Talent> {
    fn about(self, content: &Content) -> About {
        let kit = content[self].kit.then(|| Text::new("talent.is_a_kit"));
        About::entry(self, kit.into_iter().chain(perk(content, std::iter::once(&content[self].perk))).collect())
    }
}

impl Describe for Id<Challenge> {
    fn about(self, content: &Content) -> About {
        let challenge = &content[self];
        let mut lines = vec![Text::new(format!("{}.text", self.key()))];
        lines.extend(challenge.explorer.map(|kind| Text::new("challenge.as").with("explorer", Text::name(kind))));
        lines.extend(perk(content, std::iter::once(&challenge.perk)));
        About::entry(self, lines)
    }
}

impl Describe for Id<Activity> {
    fn about(self, content: &Content) -> About {
        let Activity { costs, gains, .. } = &content[self];
        About::entry(self, vec![super::deeds::sentence(content, "choice.certain", &[&costs[..], gains].concat())])
    }
}

/// Why something that an achievement opens is closed.
pub fn needs(achievement: Id<Achievement>) -> Text {
    Text::new("achievement.needed").with("name", Text::name(achievement))
}

/// All that an unlock opens, each by name.
pub fn opened_by(content: &Content, unlock: Unlock) -> Vec<About> {
    match unlock {
        Unlock::Achievement(id) => {
            let relics = content.achievements.get(&id).into_iter().flat_map(|achievement| &achievement.relics);
            let talents = content.talents.values().filter(|talent| talent.needs == Some(id));
            let challenges = content.challenges.values().filter(|challenge| challenge.needs == Some(id));
            (relics.map(|relic| relic.about(content)))
                .chain(talents.map(|talent| talent.id.about(content)))
                .chain(challenges.map(|challenge| challenge.id.about(content)))
                .collect()
        }
        Unlock::Rank(rank) => {
            let promotion = content.numbers.legacy.ranks.get(usize::from(rank).wrapping_sub(2));
            let explorers = promotion.iter().flat_map(|it| &it.explorers).map(|kind| kind.about(content));
            let relics = promotion.iter().flat_map(|it| &it.relics).map(|relic| relic.about(content));
            let events = promotion.iter().flat_map(|it| &it.events).map(|&event| About::entry(event, Vec::new()));
            explorers.chain(relics).chain(events).collect()
        }
        Unlock::Abyss(_) | Unlock::Challenge(_) => Vec::new(),
    }
}

impl Describe for Id<Achievement> {
    fn about(self, content: &Content) -> About {
        let conditions = all_of(&content[self].when);
        About::entry(self, vec![Text::new("about.achievement").with("conditions", conditions)])
    }
}

impl Describe for Id<Material> {
    fn about(self, content: &Content) -> About {
        let levels: Vec<_> = content[self].found_on.iter().copied().map(Text::name).collect();
        About::entry(self, vec![Text::new("about.material").with("levels", levels)])
    }
}

/// The relic, with what it takes.
impl Describe for Id<Recipe> {
    fn about(self, content: &Content) -> About {
        let Recipe { relic, needs, .. } = &content[self];
        let needs: Vec<_> = needs.iter().map(|need| counted(Text::name(need.material), need.count)).collect();
        let mut about = relic.about(content);
        about.lines.push(Text::new("about.recipe").with("materials", needs));
        about
    }
}

impl Describe for Fact {
    fn about(self, content: &Content) -> About {
        match self {
            Self::Enemy(id) => id.about(content),
            Self::Relic(id) => id.about(content),
            Self::Item(id) => id.about(content),
            Self::Knack(id) => id.about(content),
            Self::Reaction(id) => id.about(content),
            Self::Ending(id) => ending(id, Text::new("codex.someone")),
            Self::Pattern(pattern) => pattern.about(content),
            Self::Weathering(element) => super::weathering(content, element),
            Self::Event(id) | Self::Outcome(id, _) => About::entry(id, vec![Text::new(format!("{}.text", id.key()))]),
            Self::Hollow => About { icon: "ui.draught".into(), name: Text::new(self.key()), lines: Vec::new() },
            Self::Lore(id) => About::entry(id, vec![Text::new(format!("{}.text", id.key()))]),
        }
    }
}

impl Describe for Unlock {
    fn about(self, content: &Content) -> About {
        match self {
            Self::Achievement(id) if content.has(id) => id.about(content),
            Self::Achievement(id) => About::entry(id, Vec::new()),
            Self::Rank(reached) => rank(content, reached),
            Self::Abyss(step) => abyss_step(content, step),
            Self::Challenge(id) => {
                let tokens = content.challenges.get(&id).map(|it| Text::new("challenge.won").with("amount", it.tokens));
                About::entry(id, tokens.into_iter().collect())
            }
        }
    }
}
