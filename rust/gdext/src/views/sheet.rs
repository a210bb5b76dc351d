//! The explorer's figures, and what each relic has done for them.

use godot::prelude::*;
use rules::content::{Build, Id, Quantity, Relic};
use rules::fight::Who;
use rules::wording::{Describe, Text};
use rules::{Game, Gift};

use super::describer::Describer;
use super::thing::Thing;
use super::track::TrackView;
use crate::convert::{name_of, say};

record! {
    /// The explorer's sheet.
    SheetView {
        /// In a battle, with the statuses that the explorer bears.
        attack: i32,
        /// The same.
        speed: i32,
        /// Action points that a round gives.
        ap: i32,
        /// What each Focus adds to the blow.
        focus_percent: i32,
        /// The builds that the held relics suit, the commonest first. Each count is how many do.
        builds: Array<Gd<Thing>>,
        /// In the order in which they were gained.
        relics: Array<Gd<SheetRelic>>,
        /// As [member CampView.tracks], with nothing planned.
        tracks: Array<Gd<TrackView>>,
    }
}

record! {
    /// A held relic, and what it has contributed to the adventure.
    SheetRelic {
        /// The relic.
        thing: Option<Gd<Thing>>,
        /// One for each kind of thing that it has given; none on tables that keep no ledger.
        gifts: Array<Gd<GiftView>>,
        /// Its damage over that of the relic that has done most, from 0 to 1.
        damage_share: f64,
    }
}

record! {
    /// One kind of thing that a relic has given.
    GiftView {
        /// `damage`, `block`, `healing`, `gold`, `focus`, `ap`, `rap`, `statuses` or `changes`.
        kind: GString,
        /// In all.
        amount: i32,
        /// Both, in words.
        text: GString,
    }
}

impl SheetView {
    pub fn of(game: &Game) -> Option<Gd<Self>> {
        let view = game.view()?;
        let (content, explorer) = (&**game.content(), view.explorer);
        let describer = Describer::on_level(content, &view);
        let quantity = |quantity| match &view.battle {
            Some(battle) => battle.fight.quantity(content, explorer, Who::Explorer, quantity),
            None => explorer.quantity(content, quantity),
        };
        let gifts = |relic| view.ledger.by_relic.get(&relic).into_iter().flatten();
        let damage = |relic| gifts(relic).find(|(gift, _)| **gift == Gift::Damage).map_or(0, |(_, &amount)| amount);
        let most = explorer.relics.iter().copied().map(damage).max().unwrap_or(0).max(1);
        let row = |&relic: &Id<Relic>| SheetRelic {
            thing: Some(describer.held_relic(explorer, relic)),
            gifts: gifts(relic).map(|(&gift, &amount)| GiftView::of(gift, amount)).collect(),
            damage_share: f64::from(damage(relic)) / f64::from(most),
        };
        let builds = builds(explorer.relics.iter().flat_map(|&relic| &content[relic].tags).copied());
        Some(Gd::from_object(Self {
            attack: quantity(Quantity::Attack),
            speed: quantity(Quantity::Speed),
            ap: explorer.ap(content),
            focus_percent: explorer.quantity(content, Quantity::FocusPercent).max(0),
            builds: builds.into_iter().map(|(build, held)| Thing::counted(build.about(content), held, 0)).collect(),
            relics: explorer.relics.iter().map(row).map(Gd::from_object).collect(),
            tracks: TrackView::all(describer, &view, &[]),
        }))
    }
}

/// Each with how often it is named. Among equals, the one that was begun first leads.
fn builds(tags: impl Iterator<Item = Id<Build>>) -> Vec<(Id<Build>, i32)> {
    let mut builds: Vec<(Id<Build>, i32)> = Vec::new();
    for tag in tags {
        match builds.iter_mut().find(|(build, _)| *build == tag) {
            Some((_, held)) => *held += 1,
            None => builds.push((tag, 1)),
        }
    }
    builds.sort_by_key(|&(_, held)| -held);
    builds
}

impl GiftView {
    fn of(gift: Gift, amount: i32) -> Gd<Self> {
        let text = say(&Text::variant("gift", gift).with("amount", amount));
        Gd::from_object(Self { kind: name_of(gift), amount, text })
    }
}
