//! The Godot class `SampleSetup`.

use godot::prelude::*;
use rules::Content;
use rules::content::{BoardPlan, Enemy, Entry, Relic};

use super::changes::Changes;
use super::{names, set_up};
use crate::adventure::Adventure;
use crate::convert::string;
use crate::shared::Shared;
use crate::tables::own_content;

/// A sample with other enemies, relics, board or level. What is left empty stays as the sample has it.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct SampleSetup {
    /// One of [method Adventure.sample_names].
    #[var]
    situation: GString,
    /// Ids of [code]data/enemies.json[/code]. The situation must be a battle.
    #[var]
    enemies: PackedStringArray,
    /// Ids of [code]data/relics.json[/code], which the explorer holds.
    #[var]
    relics: PackedStringArray,
    /// An id of [code]data/boards.json[/code]. The situation must be a battle.
    #[var]
    board: GString,
    /// An id of [code]data/levels.json[/code].
    #[var]
    level: GString,
    /// What the latest [method start] found wrong, in English.
    #[var]
    problems: PackedStringArray,
}

#[godot_api]
impl SampleSetup {
    /// A game that never saves. If a change cannot be made it has none of them, and if the situation itself cannot be
    /// set up it is `null`. Nothing is logged: read [member problems].
    #[func]
    fn start(&mut self) -> Option<Gd<Adventure>> {
        let typed = |name: &GString| name.to_string().trim().to_owned();
        let listed = |names: &PackedStringArray| {
            names.as_slice().iter().map(typed).filter(|name| !name.is_empty()).collect::<Vec<_>>()
        };
        let changes = Changes {
            enemies: listed(&self.enemies),
            relics: listed(&self.relics),
            board: typed(&self.board),
            level: typed(&self.level),
        };
        let (game, problems) = set_up(&typed(&self.situation), &changes);
        self.problems = problems.iter().map(string).collect();
        game.map(Shared::unsaved).map(Adventure::on)
    }

    /// What each of [member situation], [member enemies], [member relics], [member board] and [member level] takes, by
    /// that name.
    #[func]
    fn choices() -> VarDictionary {
        let content = own_content();
        let levels = content.numbers.levels.iter().map(|id| string(id.as_str())).collect();
        let mut choices = VarDictionary::new();
        for (member, values) in [
            ("situation", names()),
            ("enemies", ids::<Enemy>(&content)),
            ("relics", ids::<Relic>(&content)),
            ("board", ids::<BoardPlan>(&content)),
            ("level", levels),
        ] {
            choices.set(&member.to_variant(), &values.to_variant());
        }
        choices
    }
}

fn ids<T: Entry>(content: &Content) -> PackedStringArray {
    T::table(content).keys().map(|id| string(id.as_str())).collect()
}
