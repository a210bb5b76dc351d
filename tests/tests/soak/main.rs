//! Tests that have a short form for every run, and a long one for `cargo xtask soak`.

mod extremes;
mod growth;
mod invariants;
mod seeds;
mod spoilt;
