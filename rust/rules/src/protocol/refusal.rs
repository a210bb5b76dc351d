//! Why an action was not taken.

use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};

/// The most characters in a seed.
pub const SEED_LIMIT: usize = 200;
/// The most characters in an explorer's name.
pub const NAME_LIMIT: usize = 24;

/// Its `Display` is for logs and the command line; the game shows the text of `refusal.<code>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantNames, thiserror::Error)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Refusal {
    #[error("the line is not an action: {cause}")]
    Unreadable { cause: String },
    #[error("a batch is any number of moves and then one action")]
    BadBatch,
    #[error("a seed has 1 to {SEED_LIMIT} characters")]
    BadSeed,
    #[error("no adventure is under way")]
    NoAdventure,
    #[error("that action belongs to another screen")]
    WrongScreen,
    #[error("the digging is over for this round")]
    DiggingOver,
    #[error("the round is still being dug; stop first")]
    StillDigging,
    #[error("that cell is off the board")]
    OffBoard,
    #[error("that is solid rock")]
    Rock,
    #[error("that cell is out of the explorer's reach")]
    OutOfReach,
    #[error("no open way leads there")]
    NoWay,
    #[error("no rock that could be hollow lies there, beside a visited site")]
    CannotBreach,
    #[error("there is not enough torch left")]
    NotEnoughTorch,
    #[error("no banishing is left, or that is no relic that could be drawn again")]
    CannotBanish,
    #[error("that waits for an achievement")]
    NeedsAchievement,
    #[error("that is no kit that the profile has learnt")]
    NoSuchKit,
    #[error("a challenge is a seeded adventure, and one of those in the tables")]
    NoSuchChallenge,
    #[error("the explorer is already there")]
    AlreadyThere,
    #[error("that cell is already open")]
    AlreadyOpen,
    #[error("that cell is flagged")]
    Flagged,
    #[error("that cell has no flag")]
    NotFlagged,
    #[error("that cell is known to be safe")]
    KnownSafe,
    #[error("not enough AP is left")]
    NotEnoughAp,
    #[error("a refresh needs a full pool of RAP")]
    NotEnoughRap,
    #[error("a refresh must wait until the flags are judged or removed")]
    UnjudgedFlags,
    #[error("no hints are left on this level")]
    NoHints,
    #[error("nothing more can be proven within reach")]
    NothingToProve,
    #[error("that slot of the bag is empty")]
    EmptySlot,
    #[error("that item is already chosen")]
    AlreadyChosen,
    #[error("that item is not chosen")]
    NotChosen,
    #[error("that tool would do nothing here")]
    NoEffect,
    #[error("a swap takes one overflowing item and one in the bag")]
    BadSwap,
    #[error("no such enemy stands")]
    NoSuchEnemy,
    #[error("that enemy is already the target")]
    AlreadyTarget,
    #[error("no such ware is on offer")]
    NoSuchWare,
    #[error("not enough gold is left")]
    NotEnoughGold,
    #[error("the bag is full")]
    BagFull,
    #[error("no such explorer is in the tables")]
    NoSuchExplorer,
    #[error("there is no fleeing from a boss")]
    NoEscape,
    #[error("there is no such choice")]
    NoSuchChoice,
    #[error("the explorer lacks what that choice needs")]
    ChoiceClosed,
    #[error("a name has at most {NAME_LIMIT} characters, on one line")]
    BadName,
    #[error("a daily adventure's seed is a date, as YYYY-MM-DD")]
    BadDate,
    #[error("that needs a higher rank")]
    RankTooLow,
    #[error("that Abyss step is not open")]
    AbyssClosed,
    #[error("every slot of the camp is planned")]
    PlanFull,
    #[error("nothing is planned there")]
    NothingPlanned,
    #[error("the plan has been carried out")]
    AlreadyRested,
    #[error("that talent is already learnt")]
    AlreadyLearnt,
    #[error("an earlier talent must be learnt first")]
    TalentClosed,
    #[error("not enough tokens are left")]
    NotEnoughTokens,
    #[error("a crafted relic is already waiting")]
    AlreadyCrafted,
    #[error("not enough materials are left")]
    NotEnoughMaterials,
    #[error("the explorer holds no such relic")]
    NoSuchRelic,
    #[error("a cursed relic cannot be sold")]
    Cursed,
    #[error("the merchant will not buy that")]
    Unsaleable,
    #[error("that relic cannot be tempered any further")]
    CannotTemper,
    #[error("that relic bears no curse")]
    NotCursed,
    #[error("the mechanism cannot be set like that")]
    BadSetting,
}

impl Refusal {
    /// The stable name of the reason, such as `out_of_reach`.
    pub fn code(&self) -> String {
        <&str>::from(self).into()
    }
}

/// Refuses unless a condition holds.
pub(crate) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
