//! Puts things into words with the numbers that they come to on a level.

use godot::prelude::*;
use rules::content::{Id, Relic};
use rules::view::View;
use rules::wording::{self, About, Describe, Text};
use rules::{Content, Explorer, Game, Reward, Ware};

use super::relic::RelicView;
use super::thing::{Thing, gist_and_glossary};
use crate::convert::{say_lines, string};

/// The potency at which every amount is as the tables have it.
const AS_WRITTEN: i32 = 100;

#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub content: &'a Content,
    pub potency: i32,
}

impl<'a> Describer<'a> {
    pub fn on_level(content: &'a Content, view: &View) -> Self {
        Self { content, potency: content.potency(view.level) }
    }

    /// For what is shown outside an adventure.
    pub fn as_written(content: &'a Content) -> Self {
        Self { content, potency: AS_WRITTEN }
    }

    pub fn of(game: &'a Game) -> Self {
        game.view().map_or(Self::as_written(game.content()), |view| Self::on_level(game.content(), &view))
    }

    pub fn lines(self, lines: impl IntoIterator<Item = Text>) -> GString {
        say_lines(&lines.into_iter().map(|line| line.at_potency(self.potency)).collect::<Vec<_>>())
    }

    pub fn counted(self, about: About, count: i32, cap: i32) -> Gd<Thing> {
        Thing::counted(about.at_potency(self.potency), count, cap)
    }

    pub fn about(self, about: About) -> Gd<Thing> {
        self.counted(about, 0, 0)
    }

    pub fn thing(self, thing: impl Describe) -> Gd<Thing> {
        self.about(thing.about(self.content))
    }

    pub fn ware(self, ware: Ware) -> Gd<Thing> {
        if let Ware::Relic(relic) = ware { self.relic(relic) } else { self.thing(ware) }
    }

    pub fn find(self, reward: Reward) -> Gd<Thing> {
        let count = match reward {
            Reward::Shard { count, .. } | Reward::Boon { count, .. } | Reward::Focus { count } => count,
            Reward::Item { .. } => 0,
        };
        self.counted(wording::find(self.content, reward), count, 0)
    }

    /// As it is found.
    pub fn relic(self, relic: Id<Relic>) -> Gd<Thing> {
        self.relic_form(relic, false, true)
    }

    /// `cursed` is whether it still has whatever curse it came with.
    pub fn relic_form(self, relic: Id<Relic>, tempered: bool, cursed: bool) -> Gd<Thing> {
        let about = wording::relic_form(self.content, relic, tempered, cursed);
        self.relic_thing(about, relic, RelicView::form(self, relic, tempered, cursed))
    }

    /// The picture has room for the first count only; the text gives them all.
    pub fn held_relic(self, explorer: &Explorer, relic: Id<Relic>) -> Gd<Thing> {
        let about = wording::held_relic(self.content, explorer, relic);
        let view = RelicView::held(self, explorer, relic, &about.lines);
        let mut thing = self.relic_thing(about, relic, view);
        if let Some(first) = wording::relic_counts(self.content, explorer, relic).first() {
            thing.bind_mut().progress = string(format!("{}/{}", first.count, first.every));
        }
        thing
    }

    fn relic_thing(self, about: About, relic: Id<Relic>, view: RelicView) -> Gd<Thing> {
        let effects = wording::relic_form(self.content, relic, view.tempered, false).at_potency(self.potency);
        let mut thing = self.about(about);
        thing.bind_mut().gist = gist_and_glossary(&effects.lines).0;
        thing.bind_mut().relic = Some(Gd::from_object(view));
        thing
    }
}
