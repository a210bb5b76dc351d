//! The vault and the shortcut that a level's rock hides, and breaking in.

use mines::{Cell, Rng};

use super::draughts::{Draught, prove_hollow, touches};
use super::{Map, Place};
use crate::arithmetic::count;
use crate::content::{Hollows, Id, Site};
use crate::paths::sides;
use crate::protocol::{Refusal, require};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hollow {
    pub at: Cell,
    pub site: Id<Site>,
    pub leads_to: Option<Cell>,
}

impl Map {
    /// The draughts of the shortest `way` prove the vault, and those before the shortcut's last site prove that.
    /// Of the places that fit, one that no single draught gives away is preferred.
    pub(super) fn hide_hollows(&mut self, plan: &Hollows, way: &[Cell], rng: &mut Rng) {
        let walked: Vec<_> = [self.at].into_iter().chain(way.iter().copied()).take(way.len()).collect();
        // A shortcut passes by more sites than breaking in and crawling through burn torch.
        let passed_by = count(plan.torch) + 2;
        let early = &walked[..walked.len().saturating_sub(passed_by + 1)];
        let mut rock = self.rock();
        rng.shuffle(&mut rock);
        let beside = |sites: &[Cell]| -> Vec<Cell> {
            let borders = |cell: &Cell| sides(self.sites.size(), *cell).any(|next| sites.contains(&next));
            rock.iter().copied().filter(borders).collect()
        };
        let shortcuts = if plan.shortcut.is_some() { beside(early) } else { Vec::new() };
        let proves = |sites: &[Cell], hollows: &[Cell], cell| prove_hollow(&felt_at(sites, hollows), &rock, cell);
        let mut fitting = Vec::new();
        for vault in beside(&walked) {
            for shortcut in shortcuts.iter().copied().filter(|&cell| cell != vault).map(Some).chain([None]) {
                let hollows: Vec<_> = shortcut.into_iter().chain([vault]).collect();
                if proves(&walked, &hollows, vault) && shortcut.is_none_or(|cell| proves(early, &hollows, cell)) {
                    let is_plain = walked.iter().any(|&site| proves(&[site], &hollows, vault));
                    fitting.push(((shortcut.is_none(), is_plain), vault, shortcut));
                }
            }
        }
        let Some((_, vault, shortcut)) = fitting.into_iter().min_by_key(|&(rank, ..)| rank) else { return };
        self.hollows.push(Hollow { at: vault, site: plan.vault, leads_to: None });
        let leads_to = walked.last().copied();
        self.hollows.extend(shortcut.zip(plan.shortcut).map(|(at, site)| Hollow { at, site, leads_to }));
    }

    /// All that could be hollow.
    pub fn rock(&self) -> Vec<Cell> {
        self.sites.size().cells().filter(|&cell| self.sites[cell].is_none() && !self.solid.contains(&cell)).collect()
    }

    pub fn draught(&self, site: Cell) -> u8 {
        self.hollows.iter().filter(|hollow| touches(site, hollow.at)).count() as u8
    }

    pub fn check_breach(&self, plan: Option<&Hollows>, torch: i32, at: Cell) -> Result<(), Refusal> {
        let plan = plan.ok_or(Refusal::CannotBreach)?;
        let is_rock = self.sites.get(at).is_some_and(Option::is_none) && !self.solid.contains(&at);
        require(is_rock && self.borders_visited(at), Refusal::CannotBreach)?;
        require(torch >= plan.torch, Refusal::NotEnoughTorch)
    }

    /// Says whether the rock was hollow.
    pub fn breach(&mut self, at: Cell) -> bool {
        let Some(index) = self.hollows.iter().position(|hollow| hollow.at == at) else {
            self.solid.push(at);
            return false;
        };
        let Hollow { site, leads_to, .. } = self.hollows.remove(index);
        let nearest = sides(self.sites.size(), at).filter_map(|next| self.sites[next]).map(|place| place.depth).min();
        self.sites[at] = Some(Place { leads_to, ..Place::new(site, nearest.unwrap_or(0).saturating_add(1)) });
        true
    }
}

fn felt_at(sites: &[Cell], hollows: &[Cell]) -> Vec<Draught> {
    sites.iter().map(|&site| (site, hollows.iter().filter(|&&cell| touches(site, cell)).count() as u8)).collect()
}
