//! The crate's tests. The oracles share no code with the solver that they check.

mod basics;
mod boards;
mod oracle;
mod proofs;
mod solver;
mod walker;
