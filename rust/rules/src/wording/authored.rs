//! What must be written and drawn for each entry, since no table holds it.

use std::collections::BTreeMap;

use crate::content::{Content, Entry, Mechanism, StoryEvent, Table, Trial};

/// What an entry's author must bring.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Authored {
    /// The keys of its strings.
    pub strings: Vec<String>,
    /// The key of its picture, which for a level is the scenery; `None` if it shows none of its own.
    pub picture: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    InWords,
    WithPicture,
}

/// For each entry that a player can see, by its table's file and its id.
pub fn authored(content: &Content) -> BTreeMap<(&'static str, &str), Authored> {
    let mut all = All::default();
    let tiers = content.numbers.growth.bond_tiers.len();
    all.pictured(&content.enemies);
    all.pictured(&content.moves);
    all.pictured(&content.statuses);
    all.pictured(&content.shards);
    all.pictured(&content.boons);
    all.pictured(&content.items);
    all.pictured(&content.relics);
    all.pictured(&content.hazards);
    all.pictured(&content.levels);
    all.pictured(&content.reactions);
    all.pictured(&content.supplies);
    all.pictured(&content.treasures);
    all.pictured(&content.routes);
    all.pictured(&content.talents);
    all.pictured(&content.achievements);
    all.pictured(&content.materials);
    all.pictured(&content.knacks);
    all.add(&content.titles, Shown::InWords, |_| Vec::new());
    all.add(&content.remarks, Shown::InWords, |_| Vec::new());
    all.add(&content.memories, Shown::InWords, |_| Vec::new());
    all.add(&content.trials, Shown::InWords, |_| parts(["goal", "idea"]));
    all.add(&content.explorers, Shown::WithPicture, |_| parts(["text"]));
    all.add(&content.sites, Shown::WithPicture, |_| parts(["text"]));
    all.add(&content.lore, Shown::WithPicture, |_| parts(["text"]));
    all.add(&content.builds, Shown::WithPicture, |_| parts(["text"]));
    all.add(&content.challenges, Shown::WithPicture, |_| parts(["text"]));
    all.add(&content.activities, Shown::WithPicture, |_| parts(["done"]));
    all.add(&content.events, Shown::WithPicture, of_event);
    all.add(&content.mechanisms, Shown::WithPicture, of_mechanism);
    all.add(&content.endings, Shown::WithPicture, |ending| {
        (2..=ending.pages.unwrap_or(1)).map(|page| page.to_string()).chain(parts(["text"])).collect()
    });
    all.add(&content.folk, Shown::WithPicture, |folk| {
        let scenes = (1..=folk.scenes).map(|bond| format!("scene.{bond}"));
        (0..=tiers).map(|tier| tier.to_string()).chain(scenes).collect()
    });
    for trial in content.trials.values() {
        let own = all.0.entry((Trial::FILE, trial.id.as_str())).or_default();
        own.strings.push(format!("chapter.{}", trial.chapter));
        own.picture = Some(trial.icon.clone().unwrap_or_else(|| trial.id.key()));
    }
    all.0
}

#[derive(Default)]
struct All<'c>(BTreeMap<(&'static str, &'c str), Authored>);

impl<'c> All<'c> {
    fn pictured<T: Entry>(&mut self, table: &'c Table<T>) {
        self.add(table, Shown::WithPicture, |_| Vec::new());
    }

    /// Every entry has a name. `more` gives what follows its key in those of its other strings.
    fn add<T: Entry>(&mut self, table: &'c Table<T>, shown: Shown, more: impl Fn(&T) -> Vec<String>) {
        for (id, entry) in table.iter() {
            let key = id.key();
            let mut strings = vec![key.clone()];
            strings.extend(more(entry).iter().map(|part| format!("{key}.{part}")));
            let picture = (shown == Shown::WithPicture).then_some(key);
            self.0.insert((T::FILE, id.as_str()), Authored { strings, picture });
        }
    }
}

fn parts<const N: usize>(parts: [&str; N]) -> Vec<String> {
    parts.map(String::from).into()
}

fn of_event(event: &StoryEvent) -> Vec<String> {
    let mut all = parts(["text"]);
    for (number, choice) in (1..).zip(&event.choices) {
        all.push(number.to_string());
        if choice.chance > 0 {
            all.push(format!("{number}.success"));
        }
        if choice.chance < 100 {
            all.push(format!("{number}.failure"));
        }
    }
    all
}

fn of_mechanism(mechanism: &Mechanism) -> Vec<String> {
    let mut all = match mechanism.puzzle {
        Some(_) => parts(["text", "puzzle", "solved", "failed"]),
        None => parts(["text", "success", "failure"]),
    };
    if mechanism.chance.is_some() {
        all.push("attempt".into());
    }
    if mechanism.helps.is_some() {
        all.push("helped".into());
    }
    all
}
