//! Whether a battle accepts an action.

use mines::Cell;

use super::{Battle, Phase};
use crate::arithmetic::count;
use crate::board::Tile;
use crate::content::{BoardEffect, Content, Effect, Rank, UseTiming};
use crate::refusal::require;
use crate::{Action, Carried, Explorer, Known, Refusal};

impl Battle {
    pub fn check(&self, content: &Content, explorer: &Explorer, action: Action) -> Result<(), Refusal> {
        let numbers = &content.numbers;
        let slot = |slot: u8| explorer.bag.get(usize::from(slot)).ok_or(Refusal::EmptySlot);
        let afford = |at: Cell, cost: i32| {
            require(at.distance(self.board.explorer) <= explorer.reach(content), Refusal::OutOfReach)?;
            require(cost <= self.ap, Refusal::NotEnoughAp)
        };
        match action {
            Action::Dig { at } => {
                require(self.covered(at)?.mark.is_none(), Refusal::Flagged)?;
                afford(at, numbers.dig_cost)
            }
            Action::Flag { at } => {
                let tile = self.covered(at)?;
                require(tile.mark.is_none(), Refusal::Flagged)?;
                require(tile.known != Some(Known::Safe), Refusal::KnownSafe)?;
                afford(at, self.flag_cost(content, explorer))
            }
            Action::Unflag { at } => {
                require(self.covered(at)?.mark.is_some(), Refusal::NotFlagged)?;
                afford(at, numbers.unflag_cost)
            }
            Action::Move { at } => {
                self.tile(at)?;
                require(self.board.can_walk_to(at), Refusal::NoWay)
            }
            Action::Note { at } => require(self.covered(at)?.mark.is_none(), Refusal::Flagged),
            Action::Hint => {
                self.digging()?;
                require(explorer.hints(content) > 0, Refusal::NoHints)?;
                require(self.board.hint(explorer.reach(content)).is_some(), Refusal::NothingToProve)
            }
            Action::Stop => self.digging(),
            Action::Refresh => {
                self.digging()?;
                require(explorer.rap >= numbers.rap, Refusal::NotEnoughRap)?;
                require(self.unjudged_flags() == 0, Refusal::UnjudgedFlags)
            }
            Action::Use { slot: at } => self.check_use(content, slot(at)?),
            Action::Keep { slot: at } => require(slot(at)?.chosen, Refusal::NotChosen),
            Action::Swap { slot: first, with: second } => {
                slot(first).and(slot(second))?;
                let overflows = |at: u8| usize::from(at) >= count(numbers.bag_slots);
                require(overflows(first) != overflows(second), Refusal::BadSwap)
            }
            Action::Target { enemy } => {
                require(self.fight.standing().any(|(number, _)| number == enemy), Refusal::NoSuchEnemy)?;
                require(self.fight.target != enemy, Refusal::AlreadyTarget)
            }
            Action::Settle => require(self.phase == Phase::Items, Refusal::StillDigging),
            _ => Err(Refusal::WrongScreen),
        }
    }

    /// Every action that might be accepted.
    pub fn candidates(&self, explorer: &Explorer) -> Vec<Action> {
        let cells = || self.board.tiles.size().cells();
        let slots = || (0..=u8::MAX).take(explorer.bag.len());
        let mut actions: Vec<_> = cells().map(|at| Action::Dig { at }).collect();
        actions.extend(cells().flat_map(|at| [Action::Flag { at }, Action::Unflag { at }]));
        actions.extend([Action::Stop, Action::Settle, Action::Refresh, Action::Hint]);
        actions.extend(slots().flat_map(|slot| [Action::Use { slot }, Action::Keep { slot }]));
        actions.extend(slots().flat_map(|slot| slots().map(move |with| Action::Swap { slot, with })));
        actions.extend(self.fight.standing().map(|(enemy, _)| Action::Target { enemy }));
        actions.extend(self.board.cells_where(Tile::is_open).into_iter().map(|at| Action::Move { at }));
        actions.extend(cells().map(|at| Action::Note { at }));
        // Staying put is accepted, so that a batch can always begin with a move, but it is not worth listing.
        actions.retain(|&action| action != Action::Move { at: self.board.explorer });
        actions
    }

    fn digging(&self) -> Result<(), Refusal> {
        require(self.phase == Phase::Dig, Refusal::DiggingOver)
    }

    fn tile(&self, at: Cell) -> Result<&Tile, Refusal> {
        self.digging()?;
        self.board.tiles.get(at).ok_or(Refusal::OffBoard)
    }

    fn covered(&self, at: Cell) -> Result<&Tile, Refusal> {
        Some(self.tile(at)?).filter(|tile| !tile.is_open()).ok_or(Refusal::AlreadyOpen)
    }

    fn check_use(&self, content: &Content, carried: &Carried) -> Result<(), Refusal> {
        let item = &content[carried.item];
        if item.use_timing == UseTiming::Settlement {
            require(self.fight.rank != Rank::Boss || !item.effects.contains(&Effect::Flee), Refusal::NoEscape)?;
            return require(!carried.chosen, Refusal::AlreadyChosen);
        }
        self.digging()?;
        // Whether a detector has anything left to find follows from the mine count, so this tells nothing.
        let acts = |effect: &Effect| match *effect {
            Effect::Board(BoardEffect::Ap(_) | BoardEffect::Rap(_) | BoardEffect::Ward(_)) => true,
            Effect::Board(effect) => !self.board.cells_for(effect).is_empty(),
            _ => false,
        };
        require(item.effects.iter().any(acts), Refusal::NoEffect)
    }
}
