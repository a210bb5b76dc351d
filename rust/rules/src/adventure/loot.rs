//! Draws from loot tables.

use mines::Rng;

use crate::content::{Content, Id, Loot, Prize};

/// Draws a prize and its count from among the entries that are `allowed`.
pub(crate) fn roll(
    content: &Content,
    table: Id<Loot>,
    rng: &mut Rng,
    allowed: &dyn Fn(Prize) -> bool,
) -> Option<(Prize, i32)> {
    let entry = rng.weighted(&content[table].entries, |entry| if allowed(entry.gives) { entry.weight } else { 0 })?;
    if let Prize::Table(inner) = entry.gives {
        return roll(content, inner, rng, allowed);
    }
    let spread = entry.most.map_or(0, |most| rng.below((most - entry.least + 1) as u32));
    Some((entry.gives, entry.least + spread as i32))
}
