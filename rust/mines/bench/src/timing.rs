//! Times single calls.

use std::fmt;
use std::hint::black_box;

use cpu_time::ThreadTime;

/// Samples in microseconds.
#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    /// Counts the thread's own time, so that other work on the machine does not land in the 99th percentile.
    pub fn time<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = black_box(call());
        self.0.push(start.elapsed().as_secs_f64() * 1e6);
        result
    }

    pub fn forget_last(&mut self) {
        self.0.pop();
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() - 1) * percent / 100]
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} / {:.1}", self.percentile(50), self.percentile(99))
    }
}
