//! The Godot class `Profile`.

use godot::prelude::*;
use rules::content::{Challenge, Recipe, Talent};
use rules::wording::codex::{self, Section, Topic};
use rules::wording::{self, Describe};
use rules::{Content, HistoryEntry, Refusal, Unlock};

use crate::convert::{say, string};
use crate::shared::Shared;
use crate::views::{BestsView, Entry, PageView, RecordView, Reply, ResultView, Thing, obstacle};

/// What outlasts adventures: talents, crafting, the codex, achievements and the history.
///
/// Get one from [method Adventure.home]. What is learnt or crafted counts from the next fresh adventure.
#[derive(GodotClass)]
#[class(init)]
pub struct Profile {
    pub shared: Shared,
}

#[godot_api]
impl Profile {
    /// The tree, row by row. An entry's obstacle is empty if [method learn] would take it, and if it is owned.
    #[func]
    fn talents(&self) -> Array<Gd<Entry>> {
        let game = self.shared.game();
        let (content, profile) = (game.profile_content(), game.profile());
        let mut talents: Vec<_> = content.talents.values().collect();
        talents.sort_by_key(|talent| (talent.row, talent.column));
        let entry = |&Talent { id, price, column, row, ref requires, needs, .. }| {
            let owned = profile.talents.contains(&id);
            let obstacle = match (profile.check_talent(content, id), needs) {
                _ if owned => GString::new(),
                (Err(Refusal::NeedsAchievement), Some(achievement)) => say(&wording::needs(achievement)),
                (checked, _) => obstacle(checked),
            };
            let requires = requires.iter().map(|earlier| string(earlier.as_str())).collect();
            let awaits = needs.filter(|_| !owned && !profile.has_earned(needs)).map(|it| Thing::of(it.about(content)));
            let kind = string(match &content[id] {
                talent if talent.kit => "kit",
                talent if talent.is_a_service() => "service",
                _ => "perk",
            });
            Entry {
                price,
                column,
                row,
                requires,
                obstacle,
                awaits,
                kind,
                ..Entry::of(id.as_str(), id.about(content), owned)
            }
        };
        talents.into_iter().map(entry).map(Gd::from_object).collect()
    }

    /// Buys the talent with this [member Entry.id].
    #[func]
    fn learn(&self, id: GString) -> Gd<Reply> {
        self.shared.change(|saved_game| {
            let talent = saved_game.game().profile_content().id(&id.to_string()).ok_or(Refusal::NoSuchChoice)?;
            saved_game.learn(talent).map(|()| Vec::new())
        })
    }

    /// The talents learnt that are kits, for [member Departure.kit].
    #[func]
    fn kits(&self) -> Array<Gd<Entry>> {
        let game = self.shared.game();
        let content = game.profile_content();
        let kits = content.talents.values().filter(|talent| talent.kit && game.profile().talents.contains(&talent.id));
        kits.map(|kit| Gd::from_object(Entry::of(kit.id.as_str(), kit.id.about(content), true))).collect()
    }

    /// For [member Departure.challenge]. One that has been won is owned, and its thing's count is its best score. Its
    /// price is what the first win pays.
    #[func]
    fn challenges(&self) -> Array<Gd<Entry>> {
        let game = self.shared.game();
        let (content, profile) = (game.profile_content(), game.profile());
        let mut challenges: Vec<_> = content.challenges.values().collect();
        challenges.sort_by_key(|challenge| challenge.order);
        let entry = |&Challenge { id, needs, tokens, .. }| {
            let (best, awaited) = (profile.challenges.get(&id), needs.filter(|_| !profile.has_earned(needs)));
            Entry {
                id: string(id.as_str()),
                thing: Some(Thing::counted(id.about(content), best.copied().unwrap_or(0), 0)),
                owned: best.is_some(),
                price: tokens,
                obstacle: awaited.map(|achievement| say(&wording::needs(achievement))).unwrap_or_default(),
                ..Entry::default()
            }
        };
        challenges.into_iter().map(entry).map(Gd::from_object).collect()
    }

    /// Each explorer's records.
    #[func]
    fn records(&self) -> Array<Gd<BestsView>> {
        let game = self.shared.game();
        BestsView::all(game.profile_content(), game.profile())
    }

    /// The counts of every adventure that has ended, added up.
    #[func]
    fn lifetime(&self) -> Gd<RecordView> {
        RecordView::of(&self.shared.game().profile().lifetime())
    }

    /// What the smith can make, cheapest first. The text lists the materials; the one that is owned waits for the
    /// next fresh adventure.
    #[func]
    fn recipes(&self) -> Array<Gd<Entry>> {
        let game = self.shared.game();
        let (content, profile) = (game.profile_content(), game.profile());
        let mut recipes: Vec<_> = content.recipes.values().collect();
        recipes.sort_by_key(|recipe| recipe.needs.iter().map(|need| need.count).sum::<i32>());
        let awaited = profile.awaits(content, |rank| rank.crafting).map(|rank| say(&wording::awaits(rank)));
        let entry = |&Recipe { id, relic, .. }| Entry {
            obstacle: awaited.clone().unwrap_or_else(|| obstacle(profile.check_recipe(content, id))),
            ..Entry::of(id.as_str(), id.about(content), profile.crafted == Some(relic))
        };
        recipes.into_iter().map(entry).map(Gd::from_object).collect()
    }

    /// Has the recipe with this [member Entry.id] made.
    #[func]
    fn craft(&self, id: GString) -> Gd<Reply> {
        self.shared.change(|saved_game| {
            let recipe = saved_game.game().profile_content().id(&id.to_string()).ok_or(Refusal::NoSuchChoice)?;
            saved_game.craft(recipe).map(|()| Vec::new())
        })
    }

    /// Every material, with the count held.
    #[func]
    fn materials(&self) -> Array<Gd<Thing>> {
        let game = self.shared.game();
        let held = |id| game.profile().held(id).try_into().unwrap_or(i32::MAX);
        game.profile_content()
            .materials
            .keys()
            .map(|&id| Thing::counted(id.about(game.profile_content()), held(id), 0))
            .collect()
    }

    /// Every achievement, those earned first.
    #[func]
    fn achievements(&self) -> Array<Gd<Entry>> {
        let game = self.shared.game();
        let entry = |id| (id, game.profile().achievements.contains(&id));
        let mut all: Vec<_> = game.profile_content().achievements.keys().copied().map(entry).collect();
        all.sort_by_key(|&(_, earned)| !earned);
        all.into_iter()
            .map(|(id, earned)| {
                let opened = wording::opened_by(game.profile_content(), Unlock::Achievement(id));
                let opens = opened.into_iter().map(Thing::of).collect();
                Gd::from_object(Entry { opens, ..Entry::of(id.as_str(), id.about(game.profile_content()), earned) })
            })
            .collect()
    }

    /// `enemy`, `relic`, `item`, `knack`, `reaction`, `weathering`, `pattern`, `rune`, `event`, `lore`, `ending` and
    /// `keyword`. Each thing's count is what has been found, and its cap all that there is.
    #[func]
    fn codex_sections(&self) -> Array<Gd<Entry>> {
        let game = self.shared.game();
        let section = |Section { id, about, topics }| {
            let found = topics.iter().filter(|topic| topic.is_found(game.profile())).count();
            let thing = Some(Thing::counted(about, found as i32, topics.len() as i32));
            Gd::from_object(Entry { id: string(id), thing, owned: found > 0, ..Entry::default() })
        };
        codex::sections(game.profile_content()).into_iter().map(section).collect()
    }

    /// A section's entries: enemies by level, relics by build and rarity. One that has not been found has no id, and
    /// tells only its silhouette and, as its obstacle, the rank or achievement that it waits for.
    #[func]
    fn codex(&self, section: GString) -> Array<Gd<Entry>> {
        let game = self.shared.game();
        let (content, profile) = (game.profile_content(), game.profile());
        topics(content, &section).iter().map(|topic| Entry::of_topic(content, profile, topic)).collect()
    }

    /// The page of the entry with this [member Entry.id]; `null` unless it has been found.
    #[func]
    fn codex_page(&self, section: GString, id: GString) -> Option<Gd<PageView>> {
        let (game, id) = (self.shared.game(), id.to_string());
        let (content, profile) = (game.profile_content(), game.profile());
        let topic = topics(content, &section).into_iter().find(|topic| topic.id() == id && topic.is_found(profile))?;
        Some(PageView::of(content, profile, &topic))
    }

    /// Ended adventures, latest first. The id is the seed, the text the whole report, and an entry is owned if its
    /// explorer came back alive.
    #[func]
    fn history(&self) -> Array<Gd<Entry>> {
        let saved_game = self.shared.saved_game.borrow();
        let entry = |past: &HistoryEntry| {
            let about = past.about(saved_game.game().profile_content());
            let replay = saved_game.replay_of(past.number).filter(|path| path.is_file());
            let replay = string(replay.unwrap_or_default().to_string_lossy());
            let result = Some(ResultView::of(saved_game.game().profile_content(), past));
            Gd::from_object(Entry { replay, result, ..Entry::of(&past.seed, about, past.ending.is_alive()) })
        };
        saved_game.game().profile().history.iter().rev().map(entry).collect()
    }
}

fn topics(content: &Content, section: &GString) -> Vec<Topic> {
    let id = section.to_string();
    codex::sections(content).into_iter().find(|section| section.id == id).map(|it| it.topics).unwrap_or_default()
}
