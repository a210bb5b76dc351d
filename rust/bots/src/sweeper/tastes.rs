//! What the explorer's relics make of each kind of dig, found by supposing it and settling the round.

use mines::{Cell, Reasoning, Terrain};
use rules::content::{Condition, Measure, Quantity, Trigger};
use rules::fight::{DigReport, Supposed};
use rules::{Content, Explorer};

/// Numbers from this one up are priced alike.
pub(super) const HIGHEST: usize = 4;
/// The cells of a usual collapse, and the risk of a usual gamble in percent.
const COLLAPSE: i32 = 4;
const RISK: u8 = 18;
/// Far from any real dig, so that it is in line with none.
pub(super) const NOWHERE: Cell = Cell::new(99, 99);

/// What the relics ask about. Nothing else is priced, since each price costs a forecast.
#[derive(Clone, Copy, Default)]
pub(super) struct Interests {
    pub numbers: bool,
    pub collapses: bool,
    pub sharp: bool,
    pub gambles: bool,
    pub edge: bool,
    pub terrain: bool,
    pub runes: bool,
    pub lines: bool,
    pub stops: bool,
    pub refreshes: bool,
    pub stands: bool,
    /// Copies that the cells of a collapse pay, less those of a lone cell.
    pub floods: i32,
}

impl Interests {
    pub fn of(content: &Content, explorer: &Explorer) -> Self {
        use Measure::*;
        let mut is = Self::default();
        for hook in explorer.relic_hooks(content) {
            is.collapses |= hook.on == Trigger::Collapse;
            is.sharp |= hook.on == Trigger::Sharp;
            is.gambles |= matches!(hook.on, Trigger::Gamble | Trigger::Stir);
            is.terrain |= hook.on == Trigger::Terrain;
            is.runes |= hook.on == Trigger::Rune;
            is.stops |= hook.on == Trigger::Stop;
            is.refreshes |= matches!(hook.on, Trigger::Refresh | Trigger::BoardStart);
            is.edge |= hook.when.contains(&Condition::DugAtEdge);
            is.numbers |= hook.reads(&|of| matches!(of, Number | RisingDigs | DifferentNumbers));
            is.sharp |= hook.reads(&|of| matches!(of, Proof | SharpDigs));
            is.gambles |= hook.reads(&|of| of == RoundGambles);
            is.lines |= hook.reads(&|of| of == DigsInLine);
            is.stands |= hook.reads(&|of| matches!(of, Underfoot | Around));
        }
        for modifier in explorer.relics.iter().flat_map(|&relic| &content[relic].modifiers) {
            is.floods += modifier.add * i32::from(modifier.quantity == Quantity::FloodRewards);
            is.floods -= modifier.add * i32::from(modifier.quantity == Quantity::LoneRewards);
        }
        is
    }

    fn in_digs(self) -> bool {
        self.numbers
            || self.collapses
            || self.sharp
            || self.gambles
            || self.edge
            || self.terrain
            || self.runes
            || self.lines
    }
}

/// In health. All but `plain` are over and above it.
#[derive(Clone, Default)]
pub(super) struct Tastes {
    /// Of a dig that shows a 1.
    pub plain: f64,
    /// By the number shown. A 0 collapses.
    pub numbers: [f64; HIGHEST + 1],
    pub sharp: f64,
    pub gamble: f64,
    pub edge: f64,
    pub terrain: f64,
    pub rune: f64,
    /// Of the third dig in a line.
    pub line: f64,
}

impl Tastes {
    /// `gain` is the worth of the round with these supposed, less that without.
    pub fn of(interests: Interests, gain: impl Fn(&[Supposed]) -> f64) -> Self {
        if !interests.in_digs() {
            return Self::default();
        }
        let dig = DigReport::plain(NOWHERE);
        let plain = gain(&[Supposed::Dig(dig)]);
        let extra = |wanted: bool, dig: DigReport| if wanted { gain(&[Supposed::Dig(dig)]) - plain } else { 0.0 };
        let showing = |number: usize| match number {
            0 => {
                extra(interests.numbers || interests.collapses, DigReport { number: 0, cells_opened: COLLAPSE, ..dig })
            }
            _ => extra(interests.numbers && number > 1, DigReport { number: number as u8, ..dig }),
        };
        let three =
            |steps: [u8; 3]| gain(&steps.map(|step| Supposed::Dig(DigReport::plain(Cell::new(step, NOWHERE.y)))));
        // Some relics pay only for a second gamble.
        let gamble = Supposed::Dig(DigReport { is_gamble: true, proof: None, risk: RISK, ..dig });
        let gambles = || (gain(&[gamble]) - plain).max(gain(&[gamble, gamble]) / 2.0 - plain);
        Self {
            plain,
            numbers: std::array::from_fn(showing),
            sharp: extra(interests.sharp, DigReport { is_sharp: true, proof: Some(Reasoning::TwoNumbers), ..dig }),
            gamble: if interests.gambles { gambles() } else { 0.0 },
            edge: extra(interests.edge, DigReport { at_edge: true, ..dig }),
            terrain: extra(interests.terrain, DigReport { terrain: Terrain::Fog, ..dig }),
            rune: extra(interests.runes, DigReport { on_rune: true, ..dig }),
            line: if interests.lines { three([0, 1, 2]) - three([0, 2, 4]) } else { 0.0 },
        }
    }
}
