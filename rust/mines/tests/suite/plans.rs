//! The boards that the released game asks for.

use mines::Reasoning::{OneNumber, Several, TwoNumbers};
use mines::Terrain::{Fog, Ice, Lava};
use mines::{Size, Spec};

pub fn plans(gamble: bool) -> Vec<Spec> {
    let plan = |width, height, mines, [fog, lava, ice]: [u16; 3], grade| {
        let terrain = vec![(Fog, fog), (Lava, lava), (Ice, ice)];
        Spec { terrain, gamble, grade, ..Spec::new(Size::new(width, height).unwrap(), mines) }
    };
    vec![
        plan(8, 8, 12, [0, 0, 0], OneNumber..=TwoNumbers),
        plan(8, 8, 12, [5, 0, 0], OneNumber..=TwoNumbers),
        plan(9, 8, 14, [6, 0, 0], TwoNumbers..=Several),
        plan(8, 8, 13, [3, 5, 0], TwoNumbers..=Several),
        plan(9, 8, 14, [4, 6, 0], TwoNumbers..=Several),
        plan(8, 8, 13, [3, 2, 4], TwoNumbers..=Several),
        plan(9, 9, 16, [4, 3, 6], TwoNumbers..=Several),
    ]
}
