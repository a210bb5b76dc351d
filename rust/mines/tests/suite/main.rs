//! The crate's tests. The oracles share no code with the solver that they check.

mod basics;
mod boards;
mod oracle;
mod plans;
mod proofs;
mod released;
mod rune_boards;
mod runes;
mod samples;
mod solver;
mod walker;
