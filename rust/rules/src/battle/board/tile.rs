//! One cell of a board, hidden parts included.

use mines::{Cell, Grid, Rune, Seen, Terrain};
use serde::{Deserialize, Serialize};

use crate::content::{Hazard, Id, Move};
use crate::protocol::Reward;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cover {
    Covered,
    /// Ice after its first dig.
    Cracked,
    Open,
    /// Open from the start, so it paid nothing. So is rock.
    Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Not yet judged.
    Flag,
    Seal,
}

/// What the game has told the player about a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Known {
    Safe,
    Mine,
}

impl Known {
    pub(crate) fn of(mine: bool) -> Self {
        if mine { Self::Mine } else { Self::Safe }
    }
}

/// A pencil note. It means nothing to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Mine,
    Safe,
}

/// Everything but `mine` and `number` is dealt to every cell alike, so nothing else says where the mines are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tile {
    pub terrain: Terrain,
    pub hazard: Id<Hazard>,
    pub mine: bool,
    /// Follows from the mines; see [`super::Board::new`].
    pub number: u8,
    pub reward: Option<Reward>,
    pub richness: u8,
    pub glint: bool,
    /// What a stir here adds to its ambush.
    pub twist: Option<Id<Move>>,
    /// What a wrong flag here adds to its ambush.
    pub backlash: Option<Id<Move>>,
    pub cover: Cover,
    pub mark: Option<Mark>,
    pub known: Option<Known>,
    /// Its control has been paid.
    pub controlled: bool,
    pub note: Option<Note>,
    /// Its fog was spread after the deal, so the board's label does not allow for it.
    pub conjured: bool,
    /// Its reward is a find, not yet taken.
    pub find: bool,
    /// Its fog is a web.
    pub webbed: bool,
    pub rune: Option<Rune>,
    /// The side to which a liar here errs.
    pub overstates: bool,
}

impl Tile {
    /// A covered, safe, plain cell that holds nothing.
    pub fn bare(hazard: Id<Hazard>) -> Self {
        Self {
            terrain: Terrain::Plain,
            hazard,
            mine: false,
            number: 0,
            reward: None,
            richness: 0,
            glint: false,
            twist: None,
            backlash: None,
            cover: Cover::Covered,
            mark: None,
            known: None,
            controlled: false,
            note: None,
            conjured: false,
            find: false,
            webbed: false,
            rune: None,
            overstates: false,
        }
    }

    /// Gives it a rune that shows that number, if any can among those mines.
    pub fn carve(&mut self, rune: Rune, shows: u8, mines: &Grid<bool>, at: Cell) {
        let counted = rune.counts(mines.size(), at).filter(|&cell| mines[cell]).count();
        (self.rune, self.overstates) = (Some(rune), usize::from(shows) > counted);
    }

    pub fn is_open(&self) -> bool {
        matches!(self.cover, Cover::Open | Cover::Opening)
    }

    /// Whether it can be stood on.
    pub fn is_ground(&self) -> bool {
        self.is_open() & (self.terrain != Terrain::Rock)
    }

    /// Whether a flood goes on from it, once it is open.
    pub fn floods(&self) -> bool {
        self.number == 0 && self.terrain != Terrain::Fog && self.rune.is_none()
    }

    pub fn is_flagged(&self) -> bool {
        self.mark == Some(Mark::Flag)
    }

    /// A flag that the game has shown to be wrong.
    pub fn is_flagged_but_safe(&self) -> bool {
        self.is_flagged() && self.known == Some(Known::Safe)
    }

    /// Opened safely, or controlled. An unjudged flag is taken to be right, unless the game has shown that it is not.
    pub fn is_worked(&self) -> bool {
        if self.is_open() { !self.mine } else { self.controlled || self.is_flagged() && !self.is_flagged_but_safe() }
    }

    /// Whether a dig or a flag could still work it out.
    pub fn is_workable(&self) -> bool {
        !self.is_open() && !self.is_worked()
    }

    pub fn find_reward(&self) -> Option<Reward> {
        self.reward.filter(|_| self.find)
    }

    /// The number that the player can read here; otherwise 0.
    pub fn shown_number(&self) -> u8 {
        if let Seen::Number(number) | Seen::Rune(_, number) = self.seen() { number } else { 0 }
    }

    /// As evidence. Notes and unjudged flags are none.
    pub fn seen(&self) -> Seen {
        match (self.is_open(), self.known) {
            (true, _) if self.mine => Seen::Mine,
            (true, _) if matches!(self.terrain, Terrain::Fog | Terrain::Rock) => Seen::Fog,
            (true, _) => self.rune.map_or(Seen::Number(self.number), |rune| Seen::Rune(rune, self.number)),
            (false, Some(Known::Mine)) => Seen::Mine,
            (false, Some(Known::Safe)) => Seen::Safe,
            (false, None) => Seen::Covered,
        }
    }

    pub fn is_whole_ice(&self) -> bool {
        self.terrain == Terrain::Ice && self.cover == Cover::Covered
    }
}
