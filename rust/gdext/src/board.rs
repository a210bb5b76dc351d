//! The Godot class `Board`.

use godot::prelude::*;
use rules::Action;

use crate::battle_handle::BattleHandle;
use crate::convert::{cell, vectors};
use crate::shared::Shared;
use crate::views::{BoardView, CellPreview, Reply};

/// A battle's current board: walking, digging, flags, notes and hints.
///
/// Get it from [method Battle.board] or [method sample]. Cells count from the top left. [method dig], [method flag]
/// and [method unflag] first walk as far as they need to, all or nothing.
#[derive(GodotClass)]
#[class(init)]
pub struct Board {
    handle: BattleHandle,
}

impl Board {
    pub fn holding(handle: BattleHandle) -> Gd<Self> {
        Gd::from_object(Self { handle })
    }
}

#[godot_api]
impl Board {
    /// A board on a game that never saves. `null` unless the name is that of a battle in
    /// [method Adventure.sample_names].
    #[func]
    fn sample(name: GString) -> Option<Gd<Self>> {
        BattleHandle::on(&Shared::sample(&name)?).map(Self::holding)
    }

    /// All that the player can see of the board; `null` once the battle is over.
    #[func]
    fn view(&self) -> Option<Gd<BoardView>> {
        BoardView::of(&*self.handle.game()?)
    }

    /// What a click on a cell would do, and what the cell shows; `null` off the board.
    #[func]
    fn preview(&self, at: Vector2i) -> Option<Gd<CellPreview>> {
        CellPreview::of(&*self.handle.game()?, cell(at))
    }

    /// The cells stepped on to stand on an opened cell, or within reach of a covered one.
    #[func]
    fn way_to(&self, at: Vector2i) -> Array<Vector2i> {
        vectors(&self.handle.game().and_then(|game| game.way_to(cell(at))).unwrap_or_default())
    }

    /// Whether what the player can see proves a cell to be a mine.
    #[func]
    fn is_proven_mine(&self, at: Vector2i) -> bool {
        self.handle.game().is_some_and(|game| game.is_proven_mine(cell(at)))
    }

    /// Walks to an opened cell. It is free.
    #[func]
    fn walk_to(&self, at: Vector2i) -> Gd<Reply> {
        self.handle.act(Action::Move { at: cell(at) })
    }

    /// Opens a covered cell, or cracks ice.
    #[func]
    fn dig(&self, at: Vector2i) -> Gd<Reply> {
        self.handle.act(Action::Dig { at: cell(at) })
    }

    /// Flags a covered cell. The settlement judges the flag.
    #[func]
    fn flag(&self, at: Vector2i) -> Gd<Reply> {
        self.handle.act(Action::Flag { at: cell(at) })
    }

    /// Removes a flag or a seal. Nothing is refunded.
    #[func]
    fn unflag(&self, at: Vector2i) -> Gd<Reply> {
        self.handle.act(Action::Unflag { at: cell(at) })
    }

    /// Turns a covered cell's pencil note: none, mine, safe. It is free, and means nothing to the rules.
    #[func]
    fn note(&self, at: Vector2i) -> Gd<Reply> {
        self.handle.act(Action::Note { at: cell(at) })
    }

    /// Spends one of the level's hints on the simplest proof within reach.
    #[func]
    fn hint(&self) -> Gd<Reply> {
        self.handle.act(Action::Hint)
    }
}
