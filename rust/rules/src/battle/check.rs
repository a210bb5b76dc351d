//! Whether a battle accepts an action.

use mines::{Cell, Terrain};

use super::board::{Bearings, Known, Tile};
use super::{Battle, Phase};
use crate::content::{BoardStep, Content, Effect, EnemyRank, UseTiming};
use crate::fighters::{Carried, Explorer};
use crate::protocol::{Action, Refusal, check_drop, check_swap, require, swaps};

impl Battle {
    pub fn check(&self, content: &Content, explorer: &Explorer, action: Action) -> Result<(), Refusal> {
        let numbers = &content.numbers;
        let slot = |slot: u8| explorer.bag.get(usize::from(slot)).ok_or(Refusal::EmptySlot);
        let afford = |at: Cell, cost: i32| {
            require(at.distance(self.board.explorer) <= self.stats.reach(), Refusal::OutOfReach)?;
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
                afford(at, self.flag_cost(content))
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
                require(self.stats.hints(explorer) > 0, Refusal::NoHints)?;
                require(self.board.hint(self.stats.reach()).is_some(), Refusal::NothingToProve)
            }
            Action::Stop => self.digging(),
            Action::Refresh => {
                self.digging()?;
                require(explorer.rap >= numbers.rap, Refusal::NotEnoughRap)?;
                let is_certain =
                    |tile: &Tile| numbers.switches.refresh_past_known_flags && tile.known == Some(Known::Mine);
                require(self.board.count(|tile| tile.is_flagged() && !is_certain(tile)) == 0, Refusal::UnjudgedFlags)
            }
            Action::Use { slot: at } => self.check_use(content, slot(at)?),
            Action::Keep { slot: at } => require(slot(at)?.chosen, Refusal::NotChosen),
            Action::Swap { slot, with } => check_swap(content, explorer, slot, with),
            Action::Drop { slot } => check_drop(content, explorer, slot),
            Action::Aid { .. } => Ok(()),
            Action::Target { enemy } => {
                require(self.fight.standing().any(|(number, _)| number == enemy), Refusal::NoSuchEnemy)?;
                require(self.fight.target != enemy, Refusal::AlreadyTarget)
            }
            Action::Settle => require(self.phase == Phase::Items, Refusal::StillDigging),
            _ => Err(Refusal::WrongScreen),
        }
    }

    /// The single actions that would be accepted now.
    pub fn legal(&self, content: &Content, explorer: &Explorer) -> Vec<Action> {
        let cells = || self.board.tiles.size().cells();
        let slots = || (0..=u8::MAX).take(explorer.bag.len());
        let mut actions: Vec<_> = cells().map(|at| Action::Dig { at }).collect();
        actions.extend(cells().flat_map(|at| [Action::Flag { at }, Action::Unflag { at }]));
        actions.extend([Action::Stop, Action::Settle, Action::Refresh, Action::Hint]);
        actions.extend(slots().flat_map(|slot| [Action::Use { slot }, Action::Keep { slot }]));
        actions.extend(swaps(explorer));
        actions.extend(self.fight.standing().map(|(enemy, _)| Action::Target { enemy }));
        actions.extend(self.board.cells_where(Tile::is_open).into_iter().map(|at| Action::Move { at }));
        actions.extend(cells().map(|at| Action::Note { at }));
        // Staying put is accepted, so that a batch can always begin with a move, but it is not worth listing.
        actions.retain(|&action| action != Action::Move { at: self.board.explorer });
        actions.retain(|&action| self.check(content, explorer, action).is_ok());
        actions
    }

    fn digging(&self) -> Result<(), Refusal> {
        require(self.phase == Phase::Dig, Refusal::DiggingOver)
    }

    fn tile(&self, at: Cell) -> Result<&Tile, Refusal> {
        self.digging()?;
        let tile = self.board.tiles.get(at).ok_or(Refusal::OffBoard)?;
        require(tile.terrain != Terrain::Rock, Refusal::Rock).map(|()| tile)
    }

    fn covered(&self, at: Cell) -> Result<&Tile, Refusal> {
        Some(self.tile(at)?).filter(|tile| !tile.is_open()).ok_or(Refusal::AlreadyOpen)
    }

    fn check_use(&self, content: &Content, carried: &Carried) -> Result<(), Refusal> {
        let item = &content[carried.item];
        if item.use_timing == UseTiming::Settlement {
            require(self.fight.rank != EnemyRank::Boss || !item.effects.contains(&Effect::Flee), Refusal::NoEscape)?;
            return require(!carried.chosen, Refusal::AlreadyChosen);
        }
        self.digging()?;
        let acts = |effect: &Effect| {
            let Effect::Board(effect) = effect else { return false };
            match effect.step() {
                BoardStep::Ap(_) | BoardStep::Rap(_) | BoardStep::Ward(_) => true,
                BoardStep::Sap(_) => false,
                BoardStep::Focus(focus) => focus > 0,
                BoardStep::Finds(_) => content[self.dealer.plan].finds.is_some(),
                BoardStep::Cells(selection, change) => {
                    let bearings = Bearings { anchor: self.board.explorer, tethered: &self.tethered_cells(content) };
                    self.board.can_change(selection, change, bearings)
                }
            }
        };
        require(item.effects.iter().any(acts), Refusal::NoEffect)
    }
}
