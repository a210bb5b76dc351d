//! What the expert believes on a board with tethers, finds or Focus. docs/balance.md says how these were fitted.

pub(crate) struct Weights {
    /// The enemies' health that a round takes, at a strength of 100. Only its ratio to the next counts for much.
    pub damage_per_round: f64,
    /// The share of an enemy's attack that gets through in a round.
    pub attack_suffered: f64,
    /// What a dig gains beyond this round's fight, in health.
    pub dig: f64,
    /// The share of a goal's worth that a dig beside it earns, and how much of that is left for each step further.
    pub pull: f64,
    pub pull_decay: f64,
    /// A find can wait for another round, and so pulls less than a tether.
    pub find_pull: f64,
    /// Each cell that a flood may open, against a dig.
    pub flood: f64,
    /// Each doubtful cell that the new number will count, in health.
    pub insight: f64,
    /// An item for each gold of its price, and a gold, in health.
    pub item: f64,
    pub gold: f64,
    /// The share of the uncut tethers' worth that is counted on when the kill is weighed.
    pub caution: f64,
    /// Against the gain of a gamble.
    pub risk: f64,
    /// In a round already won, the least that an action must gain.
    pub encore: f64,
    /// A board is left for a refresh only with at least this many safe cells still covered for each AP.
    pub far_from_a_sweep: f64,
    /// And only with this much AP.
    pub refresh_ap: i32,
    /// What relics must make of a refresh for it to be taken for their sake, in health.
    pub refresh_gain: f64,
    /// A charge that lasts for good, for each level that is not yet over, and one that lasts the battle, in health.
    pub lasting_charge: f64,
    pub charge: f64,
    /// The greatest risk that is weighed for a relic's sake.
    pub most_risk: f64,
}

pub(crate) const WEIGHTS: Weights = Weights {
    damage_per_round: 34.0,
    attack_suffered: 0.21,
    dig: 0.35,
    pull: 0.55,
    pull_decay: 0.58,
    find_pull: 0.75,
    flood: 1.1,
    insight: 0.04,
    item: 0.3,
    gold: 0.1,
    caution: 0.7,
    risk: 1.0,
    encore: 1.5,
    far_from_a_sweep: 2.0,
    refresh_ap: 5,
    refresh_gain: 1.5,
    lasting_charge: 0.3,
    charge: 1.5,
    most_risk: 0.34,
};
