//! Puts things into words with the numbers that they come to for an explorer on a level.

use godot::prelude::*;
use rules::content::{Id, Relic};
use rules::view::View;
use rules::wording::{self, About, Describe, Scale, Text};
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
    explorer: Option<&'a Explorer>,
    scale: Scale,
}

impl<'a> Describer<'a> {
    pub fn on_level(content: &'a Content, view: &View<'a>) -> Self {
        let potency = content.potency(view.level);
        Self { content, potency, explorer: Some(view.explorer), scale: Scale::of(content, view.explorer, potency) }
    }

    /// For what is shown outside an adventure.
    pub fn as_written(content: &'a Content) -> Self {
        Self { content, potency: AS_WRITTEN, explorer: None, scale: Scale::of_potency(AS_WRITTEN) }
    }

    pub fn of(game: &'a Game) -> Self {
        game.view().map_or(Self::as_written(game.content()), |view| Self::on_level(game.content(), &view))
    }

    pub fn lines(self, lines: impl IntoIterator<Item = Text>) -> GString {
        say_lines(&lines.into_iter().map(|line| self.scale.text(line)).collect::<Vec<_>>())
    }

    pub fn counted(self, about: About, count: i32, cap: i32) -> Gd<Thing> {
        Thing::counted(self.scale.about(about), count, cap)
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
        let holder = self.holding(relic, tempered);
        holder.relic_thing(about, relic, RelicView::form(holder, relic, tempered, cursed))
    }

    /// A relic on offer has the numbers that its own modifiers will give it.
    fn holding(self, relic: Id<Relic>, tempered: bool) -> Self {
        let Some(mut explorer) = self.explorer.cloned() else { return self };
        if !explorer.relics.contains(&relic) {
            explorer.relics.push(relic);
        }
        explorer.tempered.extend(tempered.then_some(relic));
        Self { scale: Scale::of(self.content, &explorer, self.potency), ..self }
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
        let effects = self.scale.about(wording::relic_form(self.content, relic, view.tempered, false));
        let mut thing = self.about(about);
        thing.bind_mut().gist = gist_and_glossary(&effects.lines).0;
        thing.bind_mut().relic = Some(Gd::from_object(view));
        thing
    }
}
