//! What a stage asks for once it has taken an action.

use crate::content::Venue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Next {
    Stay,
    Map,
    /// The site has paid all that it will.
    LeaveSite,
    /// The site has become another, which is entered.
    EnterSite {
        dark: bool,
    },
    /// A camp of this many slots, at a campfire.
    WaysideCamp(i32),
    /// The map, unless an event is due here.
    DueEvent(Venue),
}
