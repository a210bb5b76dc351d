//! The bot that searches. It imagines only battles that fit what it can see.

mod draft;
mod search;

pub(crate) use draft::relic_worths;
pub(crate) use search::improve;
