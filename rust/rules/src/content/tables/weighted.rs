//! A choice by weight.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weighted<T> {
    #[schemars(range(min = 1, max = 100_000))]
    pub weight: u32,
    pub then: T,
}

/// Draws one option by weight.
pub(crate) fn draw<'a, T>(options: &'a [Weighted<T>], rng: &mut mines::Rng) -> Option<&'a T> {
    rng.weighted(options, |option| option.weight).map(|option| &option.then)
}
