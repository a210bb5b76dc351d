//! Events, mechanisms and the door: each is a list of choices, and one engine runs them all.

use mines::Rng;
use serde::{Deserialize, Serialize};

use super::door::DIGITS;
use super::{Adventure, Stage, Ware};
use crate::arithmetic::{percent, plus};
use crate::content::{Choice, Content, Deed, Holds, Id, Mechanism, Site, Story, Supply, Venue};
use crate::loot::Drawer;
use crate::refusal::require;
use crate::{Event, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Event(Id<Story>),
    Mechanism(Id<Mechanism>),
}

/// What a choice is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Label {
    /// An event's choice, from 1.
    Numbered(u8),
    Supply(Id<Supply>),
    /// A mechanism without its supply.
    Attempt,
    Code([u8; DIGITS]),
    /// Leaves a mechanism for later.
    Leave,
    /// The one choice after a result.
    GoOn,
}

/// What a deed came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Gained(Ware),
    Hurt(i32),
    Paid(i32),
    Burnt(i32),
    Spent(Id<Supply>),
    Fight(Id<Site>),
    /// A deed of growth or of the story, with the amount that the caps allowed.
    Grew(Deed),
}

impl Change {
    /// Adds another's amount to its own if the two are of a kind, and says whether they were.
    pub(crate) fn absorb(&mut self, mut other: Self) -> bool {
        let (mut mine, Some(more)) = (*self, other.amount().map(std::mem::take)) else { return false };
        mine.amount().map(std::mem::take);
        self.amount().filter(|_| mine == other).map(|sum| *sum = plus(*sum, more)).is_some()
    }

    fn amount(&mut self) -> Option<&mut i32> {
        match self {
            Self::Gained(Ware::Gold(amount) | Ware::Rest(amount) | Ware::Torch(amount))
            | Self::Hurt(amount)
            | Self::Paid(amount)
            | Self::Burnt(amount)
            | Self::Grew(Deed::Train { points: amount, .. })
            | Self::Grew(Deed::Tire(amount) | Deed::Ease(amount) | Deed::Cheer(amount) | Deed::Dismay(amount)) => {
                Some(amount)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resolution {
    pub label: Label,
    pub succeeded: bool,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Encounter {
    pub subject: Subject,
    pub dark: bool,
    /// `None` until the explorer has chosen.
    pub resolution: Option<Resolution>,
}

impl Adventure {
    /// `None` if the tables have nothing that fits.
    pub(super) fn draw_subject(&self, content: &Content, holds: Holds, dark: bool) -> Option<Subject> {
        let (asker, rng) = (self.asker(content, dark), &mut self.stream("subject"));
        if holds == Holds::Event {
            let mut stories = self.stories(content, Venue::Site, dark);
            if stories.iter().any(|story| !self.met.contains(&story.id)) {
                stories.retain(|story| !self.met.contains(&story.id));
            }
            return rng.weighted(&stories, |story| story.weight).map(|story| Subject::Event(story.id));
        }
        let fits =
            |mechanism: &&Mechanism| mechanism.chance.is_none() == (holds == Holds::Door) && asker.all(&mechanism.when);
        rng.pick(&content.mechanisms.values().filter(fits).collect::<Vec<_>>())
            .map(|mechanism| Subject::Mechanism(mechanism.id))
    }

    pub fn meet(&mut self, subject: Subject, dark: bool, events: &mut Vec<Event>) {
        if let Subject::Event(story) = subject {
            self.met.insert(story);
        }
        self.map.here_mut().waiting = None;
        self.stage = Stage::Encounter(Encounter { subject, dark, resolution: None });
        events.push(Event::EncounterStarted { subject });
    }

    /// All of this may be shown: a code's chance is what the clues found make of it.
    pub fn choices(&self, content: &Content, encounter: &Encounter) -> Vec<(Label, Choice)> {
        match encounter.subject {
            _ if encounter.resolution.is_some() => vec![(Label::GoOn, Choice::default())],
            Subject::Event(story) => (1..=u8::MAX).map(Label::Numbered).zip(content[story].choices.clone()).collect(),
            Subject::Mechanism(mechanism) => self.ways_past(content, &content[mechanism], encounter.dark),
        }
    }

    fn ways_past(&self, content: &Content, mechanism: &Mechanism, dark: bool) -> Vec<(Label, Choice)> {
        let darkness = &content.numbers.darkness;
        let cost = |&deed: &Deed| match deed {
            Deed::Hurt(health) if dark => Deed::Hurt(percent(health, darkness.hurt_percent)),
            _ => deed,
        };
        let attempt = |chance| Choice {
            chance,
            success: mechanism.success.iter().map(cost).chain(mechanism.reward.iter().copied()).collect(),
            failure: mechanism.failure.iter().map(cost).collect(),
            ..Choice::default()
        };
        let helped = |supply| Choice {
            costs: vec![Deed::Spend(supply)],
            success: mechanism.reward.clone(),
            ..Choice::default()
        };
        let mut choices = Vec::from_iter(mechanism.helps.map(|supply| (Label::Supply(supply), helped(supply))));
        match mechanism.chance {
            Some(chance) => choices
                .push((Label::Attempt, attempt(chance.saturating_sub(if dark { darkness.chance_lost } else { 0 })))),
            None => {
                choices.extend(self.codes().into_iter().map(|code| (Label::Code(code), attempt(self.odds_of(code)))))
            }
        }
        choices.push((Label::Leave, Choice::default()));
        choices
    }

    pub(super) fn check_choice(&self, content: &Content, encounter: &Encounter, index: u8) -> Result<(), Refusal> {
        let (_, choice) =
            self.choices(content, encounter).into_iter().nth(index.into()).ok_or(Refusal::NoSuchChoice)?;
        let asker = self.asker(content, encounter.dark);
        require(choice.needs().all(|need| asker.holds(&need)), Refusal::ChoiceClosed)
    }

    pub(super) fn choose(&mut self, content: &Content, index: u8, events: &mut Vec<Event>) {
        let Stage::Encounter(mut encounter) = std::mem::replace(&mut self.stage, Stage::Map) else { return };
        let (label, choice) = self.choices(content, &encounter).swap_remove(index.into());
        if let Some(resolution) = encounter.resolution {
            let fight = resolution
                .changes
                .iter()
                .find_map(|change| if let Change::Fight(site) = *change { Some(site) } else { None });
            if let Some(site) = fight {
                self.map.here_mut().site = site;
                self.enter(content, encounter.dark, events);
            }
            return;
        }
        // The site's own stream decides, so coming back or reloading changes no luck.
        let rng = &mut self.stream("choice");
        let succeeded = if let Label::Code(code) = label { code == self.code() } else { rng.chance(choice.chance) };
        events.push(Event::Chose { choice: index, succeeded });
        if let (Label::Leave, Subject::Mechanism(mechanism)) = (label, encounter.subject) {
            self.map.here_mut().waiting = Some(mechanism);
            return;
        }
        choice.shows.into_iter().for_each(|shown| self.show_trait(content, shown));
        let deeds = choice.costs.iter().chain(if succeeded { &choice.success } else { &choice.failure });
        let changes: Vec<_> = deeds.filter_map(|&deed| self.undergo(content, deed, encounter.dark, rng)).collect();
        events.extend(
            changes.iter().filter_map(|change| {
                if let Change::Gained(ware) = *change { Some(Event::Took { ware }) } else { None }
            }),
        );
        encounter.resolution = Some(Resolution { label, succeeded, changes });
        self.stage = Stage::Encounter(encounter);
    }

    pub(super) fn undergo(&mut self, content: &Content, deed: Deed, dark: bool, rng: &mut Rng) -> Option<Change> {
        let take = |held: &mut i32, wanted: i32, kept: i32| {
            let taken = wanted.min(*held - kept).max(0);
            *held -= taken;
            (taken > 0).then_some(taken)
        };
        let ware = match deed {
            Deed::Hurt(health) => return take(&mut self.explorer.health, health, 1).map(Change::Hurt),
            Deed::Pay(gold) => return take(&mut self.explorer.gold, gold, 0).map(Change::Paid),
            Deed::Burn(steps) => return take(&mut self.torch, steps, 0).map(Change::Burnt),
            Deed::Spend(supply) => return self.explorer.spend(supply).then_some(Change::Spent(supply)),
            Deed::Fight(site) => return Some(Change::Fight(site)),
            Deed::Heal(health) => Ware::Rest(health),
            Deed::Gold(gold) => Ware::Gold(gold),
            Deed::Torch(steps) => Ware::Torch(steps),
            Deed::Gain(prize) => {
                let mut drawer = Drawer::for_explorer(self.asker(content, dark), self.fortune);
                let drawn = drawer.settle_on(prize, 1, rng);
                self.fortune = drawer.fortune;
                Ware::of(content, &self.explorer, drawn?)?
            }
            _ => return self.grow(content, deed).map(Change::Grew),
        };
        Some(Change::Gained(self.receive(content, ware)))
    }
}
