//! The Godot class `Battle`.

use godot::prelude::*;
use rules::Action;

use crate::battle_handle::BattleHandle;
use crate::board::Board;
use crate::convert::index;
use crate::shared::Shared;
use crate::views::{BattleView, ForecastView, Reply};

/// One battle: its fighters, the bag, the forecast and the course of each round.
///
/// Get it from [method Adventure.battle] or [method sample]. Once the battle is over, its actions are refused and
/// its views are `null`.
#[derive(GodotClass)]
#[class(init)]
pub struct Battle {
    handle: BattleHandle,
}

impl Battle {
    pub fn holding(handle: BattleHandle) -> Gd<Self> {
        Gd::from_object(Self { handle })
    }
}

#[godot_api]
impl Battle {
    /// A battle on a game that never saves. `null` unless the name is that of a battle in
    /// [method Adventure.sample_names].
    #[func]
    fn sample(name: GString) -> Option<Gd<Self>> {
        BattleHandle::on(&Shared::sample(&name)?).map(Self::holding)
    }

    /// Whether the battle has been won, lost or fled.
    #[func]
    fn is_over(&self) -> bool {
        self.handle.game().is_none()
    }

    /// The handle for digging. It follows the battle from board to board.
    #[func]
    fn board(&self) -> Gd<Board> {
        Board::holding(self.handle.clone())
    }

    /// The round, the fighters, the haul and the bag.
    #[func]
    fn view(&self) -> Option<Gd<BattleView>> {
        BattleView::of(&*self.handle.game()?)
    }

    /// What happens if the round ends now and every unjudged flag is right. Looking changes nothing.
    #[func]
    fn forecast(&self) -> Option<Gd<ForecastView>> {
        ForecastView::of(&*self.handle.game()?)
    }

    /// Ends the digging, and opens the item window. The AP left goes into RAP.
    #[func]
    fn stop(&self) -> Gd<Reply> {
        self.handle.act(Action::Stop)
    }

    /// Spends a full pool of RAP on a new board.
    #[func]
    fn refresh(&self) -> Gd<Reply> {
        self.handle.act(Action::Refresh)
    }

    /// Closes the item window and runs the settlement, whose lines are in the reply's events.
    #[func]
    fn settle(&self) -> Gd<Reply> {
        self.handle.act(Action::Settle)
    }

    /// Uses a tool at once, or chooses an item for this round's settlement.
    #[func]
    fn use_item(&self, slot: i32) -> Gd<Reply> {
        self.handle.act(Action::Use { slot: index(slot) })
    }

    /// Takes back the choice of an item.
    #[func]
    fn keep_item(&self, slot: i32) -> Gd<Reply> {
        self.handle.act(Action::Keep { slot: index(slot) })
    }

    /// Exchanges an item that overflows the bag with one inside it.
    #[func]
    fn swap_items(&self, slot: i32, with: i32) -> Gd<Reply> {
        self.handle.act(Action::Swap { slot: index(slot), with: index(with) })
    }

    /// Aims the explorer's blows at the enemy with this [member FighterView.number]. It is free.
    #[func]
    fn target(&self, enemy: i32) -> Gd<Reply> {
        self.handle.act(Action::Target { enemy: index(enemy).into() })
    }
}
