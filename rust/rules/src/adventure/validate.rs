//! Checks a loaded adventure, so that the rules can trust it as they trust their own.

use mines::{Cell, Proof};

use super::door::DIGITS;
use super::{Adventure, Change, Encounter, Label, Stage, Subject, Ware};
use crate::arithmetic::CEILING;
use crate::battle::Battle;
use crate::board::{Mark, Tile};
use crate::content::{Content, Entry, Id, Rank};
use crate::fight::{Borne, Tally};
use crate::save::SaveError;
use crate::{Advice, Known, Phase, Reward};

pub(super) type Checked = Result<(), SaveError>;

pub(super) fn ensure(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(SaveError::Damaged(otherwise.into())) }
}

pub(super) fn amounts(name: &str, values: impl IntoIterator<Item = i32>) -> Checked {
    ensure(values.into_iter().all(|value| (0..=CEILING).contains(&value)), &format!("{name} is out of range"))
}

pub(super) struct Validator<'a>(pub &'a Content);

impl Adventure {
    pub fn validate(&self, content: &Content) -> Checked {
        let validator = Validator(content);
        let Self { explorer, map, .. } = self;
        validator.known([self.level])?;
        validator.known([explorer.kind])?;
        validator.known(explorer.relics.iter().copied())?;
        validator.known(explorer.bag.iter().map(|carried| carried.item))?;
        validator.known(map.sites.iter().filter_map(|(_, place)| Some(place.as_ref()?.site)))?;
        validator.known(map.places().filter_map(|(_, place)| place.waiting))?;
        validator.known(explorer.supplies.keys().copied())?;
        validator.known(explorer.treasures.keys().copied())?;
        let mut keepsakes = explorer.supplies.values().chain(explorer.treasures.values());
        ensure(keepsakes.all(|held| (1..=CEILING).contains(held)), "a keepsake's count is out of range")?;
        let mut clues = map.places().filter_map(|(_, place)| place.clue);
        ensure(clues.all(|clue| usize::from(clue) < DIGITS), "a clue is to no digit of the code")?;
        amounts("the explorer", [explorer.health, explorer.gold, explorer.rap, explorer.hints_used, self.torch])?;
        ensure((1..=CEILING as u32).contains(&self.level_number), "the level is out of range")?;
        ensure(explorer.health > 0 || matches!(self.stage, Stage::Ended(_)), "the explorer is dead")?;
        let is_site = |cell| map.sites.get(cell).is_some_and(Option::is_some);
        ensure(is_site(map.at) && is_site(map.boss) && map.is_visited(map.at), "a place is off the map")?;
        validator.story(self)?;
        match &self.stage {
            Stage::Camp(camp) => {
                ensure(camp.wayside || map.at != map.boss, "a camp stands in for the boss")?;
                validator.camp(camp)
            }
            Stage::Battle(battle) => validator.battle(battle),
            Stage::Offer(offer) => {
                validator.known([offer.site])?;
                amounts("the offer", offer.stock.iter().map(|stock| stock.price).chain([offer.picks]))?;
                offer
                    .stock
                    .iter()
                    .map(|stock| &stock.ware)
                    .chain(&offer.gifts)
                    .try_for_each(|&ware| validator.ware(ware))
            }
            Stage::Encounter(encounter) => {
                ensure(map.at != map.boss, "an encounter stands in for the boss")?;
                validator.encounter(encounter)
            }
            Stage::Map | Stage::Stairs { .. } | Stage::Ended(_) => Ok(()),
        }
    }
}

impl Validator<'_> {
    pub fn known<T: Entry>(&self, ids: impl IntoIterator<Item = Id<T>>) -> Checked {
        ids.into_iter().find(|&id| !self.0.has(id)).map_or(Ok(()), |id| Err(SaveError::UnknownContent(id.key())))
    }

    fn ware(&self, ware: Ware) -> Checked {
        match ware {
            Ware::Item(id) => self.known([id]),
            Ware::Relic(id) => self.known([id]),
            Ware::Supply(id) => self.known([id]),
            Ware::Treasure(id) => self.known([id]),
            Ware::Material(id) => self.known([id]),
            Ware::Camp(amount) | Ware::Gold(amount) | Ware::Rest(amount) | Ware::Torch(amount) => {
                amounts("a ware", [amount])
            }
        }
    }

    fn encounter(&self, encounter: &Encounter) -> Checked {
        match encounter.subject {
            Subject::Event(id) => self.known([id])?,
            Subject::Mechanism(id) => self.known([id])?,
        }
        let Some(resolution) = &encounter.resolution else { return Ok(()) };
        if let Label::Supply(id) = resolution.label {
            self.known([id])?;
        }
        resolution.changes.iter().try_for_each(|change| self.change(change))
    }

    pub fn change(&self, change: &Change) -> Checked {
        match *change {
            Change::Grew(deed) => self.growth(deed),
            Change::Gained(ware) => self.ware(ware),
            Change::Hurt(amount) | Change::Paid(amount) | Change::Burnt(amount) => amounts("a loss", [amount]),
            Change::Spent(id) => self.known([id]),
            Change::Fight(site) => {
                self.known([site])?;
                ensure(self.0[site].fight.is_some_and(|rank| rank != Rank::Boss), "an encounter leads to no fit fight")
            }
        }
    }

    fn battle(&self, battle: &Battle) -> Checked {
        let Battle { fight, board, .. } = battle;
        self.known([battle.dealer.plan])?;
        amounts("the battle", [battle.ap, battle.free_flags_used, battle.wards, fight.round, fight.strength])?;
        ensure((battle.ap > 0) == (battle.phase == Phase::Dig), "the AP does not fit the phase")?;
        ensure(fight.standing().any(|(number, _)| number == fight.target), "the target is no enemy")?;
        ensure(fight.enemies.len() <= usize::from(u8::MAX), "there are too many enemies")?;
        self.statuses(&fight.statuses)?;
        for foe in &fight.enemies {
            self.known([foe.kind])?;
            self.known(foe.intent)?;
            self.statuses(&foe.statuses)?;
            amounts("an enemy", [foe.health, foe.max_health, foe.attack])?;
        }
        self.tally(&battle.tally)?;
        ensure(board.tiles.get(board.explorer).is_some_and(Tile::is_open), "the explorer is not on an open cell")?;
        board.clear_loot.iter().flatten().try_for_each(|reward| self.reward(reward))?;
        board.tiles.iter().try_for_each(|(_, tile)| self.tile(tile))?;
        let on_board = |cell: &Cell| board.tiles.size().contains(*cell);
        let sound = |proof: &Proof| proof.clues.iter().chain(&proof.nests).chain([&proof.cell]).all(on_board);
        let sound = battle.advice.iter().all(|advice| match advice {
            Advice::Hint(proof) | Advice::Missed(proof) => sound(proof),
            Advice::Gamble { at, instead, .. } => on_board(at) && instead.as_ref().is_none_or(sound),
        });
        ensure(sound, "a hint is off the board")
    }

    fn statuses(&self, statuses: &[Borne]) -> Checked {
        self.known(statuses.iter().map(|borne| borne.id))?;
        amounts("a status", statuses.iter().flat_map(|borne| [borne.stacks, borne.left]))
    }

    fn tally(&self, tally: &Tally) -> Checked {
        self.known(tally.shards.keys().copied())?;
        self.known(tally.boons.keys().copied())?;
        self.known(tally.stirs.iter().map(|stir| stir.hazard))?;
        self.known(tally.stirs.iter().filter_map(|stir| stir.twist))?;
        self.known(tally.hooks.iter().map(|&(relic, _)| relic))?;
        amounts("the haul", tally.shards.values().chain(tally.boons.values()).chain(tally.provoked.values()).copied())
    }

    fn tile(&self, tile: &Tile) -> Checked {
        self.known([tile.hazard])?;
        self.known(tile.twist.into_iter().chain(tile.backlash))?;
        tile.reward.iter().try_for_each(|reward| self.reward(reward))?;
        let truthful = tile.known.is_none_or(|known| known == Known::of(tile.mine));
        ensure(truthful && (tile.mine || tile.mark != Some(Mark::Seal)), "a cell is shown as what it is not")
    }

    fn reward(&self, reward: &Reward) -> Checked {
        match *reward {
            Reward::Shard { id, count } => self.known([id]).and(amounts("a reward", [count])),
            Reward::Boon { id, count } => self.known([id]).and(amounts("a reward", [count])),
            Reward::Item { id } => self.known([id]),
        }
    }
}
