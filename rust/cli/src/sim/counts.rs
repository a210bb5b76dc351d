//! Whole numbers, counted so that their order cannot matter, and the statistics read from them.

use std::collections::BTreeMap;

use serde::Serialize;

/// Standard errors on each side of a 95% interval.
const Z: f64 = 1.96;

/// A figure with its 95% confidence interval.
#[derive(Clone, Copy, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// In percent, by Wilson's score, which holds near 0 and 100 too. With no trials, any share is possible.
    pub fn share(hits: u64, trials: u64) -> Self {
        if trials == 0 {
            return Self { value: 0.0, low: 0.0, high: 100.0 };
        }
        let (p, n) = (hits as f64 / trials as f64, trials as f64);
        let (centre, reach) = (p + Z * Z / (2.0 * n), Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt());
        let bound = |edge: f64| (100.0 * edge / (1.0 + Z * Z / n)).clamp(0.0, 100.0);
        Self { value: 100.0 * p, low: bound(centre - reach), high: bound(centre + reach) }
    }

    /// For two that were measured apart.
    pub fn less(self, other: Self) -> Self {
        let (value, reach) = (self.value - other.value, (self.high - self.value).hypot(other.high - other.value));
        Self { value, low: value - reach, high: value + reach }
    }

    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, low: self.low * factor, high: self.high * factor }
    }
}

/// How often each value occurred.
#[derive(Default)]
pub struct Counts(BTreeMap<i64, u64>);

impl Counts {
    pub const NONE: Self = Self(BTreeMap::new());

    pub fn add(&mut self, value: i64) {
        *self.0.entry(value).or_default() += 1;
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(value, times)| *self.0.entry(value).or_default() += times);
    }

    pub fn total(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn of(&self, value: i64) -> u64 {
        self.0.get(&value).copied().unwrap_or(0)
    }

    /// By bins of `width` values, counted from 0.
    pub fn binned(&self, width: i64) -> BTreeMap<i64, u64> {
        let mut bins = BTreeMap::new();
        self.0.iter().for_each(|(value, times)| *bins.entry(value.div_euclid(width)).or_default() += times);
        bins
    }

    pub fn sum(&self) -> f64 {
        self.0.iter().fold(0.0, |sum, (&value, &times)| sum + value as f64 * times as f64)
    }

    pub fn mean(&self) -> f64 {
        self.sum() / self.total().max(1) as f64
    }

    pub fn mean_estimate(&self) -> Estimate {
        let (mean, n) = (self.mean(), self.total() as f64);
        let squares: f64 = self.0.iter().map(|(&value, &times)| (value as f64 - mean).powi(2) * times as f64).sum();
        let reach = Z * (squares / (n * (n - 1.0)).max(1.0)).sqrt();
        Estimate { value: mean, low: mean - reach, high: mean + reach }
    }

    /// The share of the values that are 1.
    pub fn share(&self) -> Estimate {
        Estimate::share(self.of(1), self.total())
    }

    pub fn percentile(&self, percent: u64) -> Option<i64> {
        let (wanted, mut seen) = ((self.total() * percent).div_ceil(100), 0);
        let found = self.0.iter().find(|&(_, times)| {
            seen += times;
            seen >= wanted
        });
        found.map(|(&value, _)| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bounds(estimate: Estimate) -> String {
        format!("{:.1} {:.1}", estimate.low, estimate.high)
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(bounds(Estimate::share(50, 100)), "40.4 59.6");
        assert_eq!(bounds(Estimate::share(0, 100)), "0.0 3.7");
    }

    #[test]
    fn a_mean_has_its_standard_error_and_a_median_is_a_value() {
        let mut counts = Counts::default();
        [1, 2, 3, 4, 10].into_iter().for_each(|value| counts.add(value));
        assert_eq!((bounds(counts.mean_estimate()), counts.percentile(50)), ("0.9 7.1".into(), Some(3)));
    }
}
