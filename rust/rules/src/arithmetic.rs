//! Integer arithmetic that no table can overflow.

/// The largest size that any amount reaches.
pub(crate) const CEILING: i32 = 1_000_000;

pub(crate) fn bounded(value: i64) -> i32 {
    value.clamp(-i64::from(CEILING), i64::from(CEILING)) as i32
}

pub(crate) fn plus(a: i32, b: i32) -> i32 {
    bounded(i64::from(a) + i64::from(b))
}

pub(crate) fn times(a: i32, b: i32) -> i32 {
    bounded(i64::from(a) * i64::from(b))
}

/// A share of a value, rounded to the nearest whole number.
pub(crate) fn percent(value: i32, share: i32) -> i32 {
    bounded((i64::from(value) * i64::from(share) + 50).div_euclid(100))
}

/// A count of things as an amount.
pub(crate) fn amount(count: usize) -> i32 {
    count.min(CEILING as usize) as i32
}

/// An amount as a count of things.
pub(crate) fn count(amount: i32) -> usize {
    amount.max(0) as usize
}

/// Moves a value within `0..=cap`, and returns how far it went. One above its cap is left there.
pub(crate) fn shift(value: &mut i32, by: i32, cap: i32) -> Option<i32> {
    let before = *value;
    *value = plus(before, by).clamp(0, cap.max(before));
    (*value != before).then(|| (*value - before).abs())
}
