//! What can be asked of a game. No answer tells anything that the player could not know.

use mines::Cell;

use super::Game;
use crate::adventure::journey::Options;
use crate::battle::Battle;
use crate::battle::settlement::{Forecast, Outlook};
use crate::fighters::Explorer;
use crate::protocol::{Action, Refusal, Verdict};
use crate::view::{BattleView, Face, MapView, View};

impl Game {
    /// Whether an adventure has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        self.journey().is_some_and(|journey| journey.end.is_none())
    }

    /// The options of the adventure that is under way.
    pub fn options(&self) -> Option<Options> {
        self.journey().filter(|_| self.is_under_way()).map(|journey| journey.options)
    }

    /// Whether a single action would be accepted now.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.adventure.as_ref().ok_or(Refusal::NoAdventure)?.check(&self.content, action)
    }

    /// Whether a batch would be accepted now.
    pub fn would_accept(&self, batch: &[Action]) -> bool {
        self.adventure.clone().is_some_and(|mut adventure| adventure.act(&self.content, batch, &mut Vec::new()).is_ok())
    }

    /// The single actions that would be accepted now.
    pub fn legal(&self) -> Vec<Action> {
        self.adventure.as_ref().map(|adventure| adventure.legal(&self.content)).unwrap_or_default()
    }

    /// All that the player may know; `None` before the first adventure.
    pub fn view(&self) -> Option<View<'_>> {
        self.adventure.as_ref().map(|adventure| View::of(&self.content, adventure))
    }

    /// The level's map, on any screen.
    pub fn chart(&self) -> Option<MapView> {
        self.journey().map(|journey| MapView::of(&self.content, journey))
    }

    /// The battle's part of the view, alone.
    pub fn battle_view(&self) -> Option<BattleView<'_>> {
        self.battle().map(|(explorer, battle)| BattleView::of(&self.content, explorer, battle))
    }

    /// What the settlement reads if the round is ended now, with all that ending it sets off.
    pub fn outlook(&self) -> Option<Outlook> {
        self.battle().map(|(explorer, battle)| battle.outlook(&self.content, explorer))
    }

    /// As [`Self::outlook`], but as if the AP ran out: the start for imagining more digs and flags.
    pub fn outlook_so_far(&self) -> Option<Outlook> {
        self.battle().map(|(explorer, battle)| battle.outlook_so_far(&self.content, explorer.clone()))
    }

    pub fn forecast(&self) -> Option<Forecast> {
        self.outlook().map(|outlook| outlook.forecast(&self.content))
    }

    /// How the battle would end if the AP ran out now. It is much quicker than a forecast.
    pub fn verdict_so_far(&self) -> Option<Verdict> {
        self.outlook_so_far()?.verdict(&self.content)
    }

    /// The forecast after a move, or after a dig or a flag with the walk that it needs, if the dig is safe and the
    /// flag right. It knows only what the cell shows. `None` if the action would be refused.
    pub fn forecast_after(&self, action: Action) -> Option<Forecast> {
        let (explorer, battle) = self.battle()?;
        Some(battle.outlook_after(&self.content, explorer, action)?.forecast(&self.content))
    }

    /// The forecast if the costliest unjudged flag is wrong; with none, if one more were placed and wrong.
    pub fn forecast_with_a_wrong_flag(&self) -> Option<Forecast> {
        let (explorer, battle) = self.battle()?;
        let outlooks = battle.outlooks_with_a_wrong_flag(&self.content, explorer).into_iter();
        outlooks.map(|outlook| outlook.forecast(&self.content)).max_by_key(|forecast| forecast.wounds().loss)
    }

    /// The RAP that ending the round now would add, with that of hooks which act on a stop.
    pub fn rap_from_stop(&self) -> i32 {
        self.battle().map_or(0, |(explorer, battle)| battle.rap_from_stop(&self.content, explorer))
    }

    /// Whether no certain dig remains. It runs the solver, so it is not part of the view.
    pub fn is_stuck(&self) -> bool {
        self.battle().is_some_and(|(_, battle)| battle.board.is_stuck(battle.stats.reach()))
    }

    /// Whether a chain of single numbers shows a dig.
    pub fn has_easy_dig(&self) -> bool {
        self.battle().is_some_and(|(_, battle)| battle.board.has_easy_dig(battle.stats.reach()))
    }

    /// Whether what the player can see proves a covered cell to be a mine.
    pub fn is_proven_mine(&self, at: Cell) -> bool {
        let odds = self.battle().and_then(|(_, battle)| mines::solve(&battle.board.position()).ok());
        odds.is_some_and(|odds| odds.get(at) == Some(&Some(mines::Odds::Mine)))
    }

    /// The percent chance of a mine under a covered or flagged cell, told only when no certain dig remains.
    pub fn odds_when_stuck(&self, at: Cell) -> Option<u8> {
        let battle = self.battle_view()?;
        if !matches!(battle.cells.get(at)?.face, Face::Covered | Face::Flag) || !self.is_stuck() {
            return None;
        }
        mines::solve(&battle.position).ok()?[at]?.percent()
    }

    /// The shortest walk onto an opened cell, or to within reach of a covered one; on the map, the way to a site.
    pub fn way_to(&self, at: Cell) -> Option<Vec<Cell>> {
        match self.battle() {
            Some((_, battle)) => battle.way_to(&self.content, at),
            None => self.journey()?.map.way_to(at),
        }
    }

    /// The batch for one click: the walk that an action on a cell needs, and then the action.
    pub fn walk_and(&self, action: Action) -> Vec<Action> {
        self.battle().map_or_else(|| vec![action], |(_, battle)| battle.walk_and(&self.content, action))
    }

    pub(crate) fn battle(&self) -> Option<(&Explorer, &Battle)> {
        let adventure = self.adventure.as_ref()?;
        Some((&adventure.journey.explorer, adventure.battle()?))
    }
}
