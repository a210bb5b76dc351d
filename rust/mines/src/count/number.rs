//! The kinds of number that layouts are counted in.

/// A count of layouts. Counting only adds and multiplies, so one routine serves every kind.
pub trait Count: Copy {
    const ZERO: Self;
    const ONE: Self;

    fn plus(self, other: Self) -> Self;

    fn times(self, other: Self) -> Self;

    /// Multiplies by `above / below`, where `below` is not 0.
    fn scaled(self, above: u32, below: u32) -> Self;
}

/// Whether there is any layout at all. This is what decides certainty, with nothing to round.
impl Count for bool {
    const ZERO: Self = false;
    const ONE: Self = true;

    fn plus(self, other: Self) -> Self {
        self | other
    }

    fn times(self, other: Self) -> Self {
        self & other
    }

    fn scaled(self, above: u32, _: u32) -> Self {
        self & (above != 0)
    }
}

impl Count for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn scaled(self, above: u32, below: u32) -> Self {
        self * (f64::from(above) / f64::from(below))
    }
}

/// `digits * BASE^power`, for boards whose counts overflow an `f64`. `digits` is 0 or in `1..BASE`.
#[derive(Debug, Clone, Copy)]
pub struct Wide {
    digits: f64,
    power: i32,
}

/// 2^256: scaling by it is exact, and the product of two `digits` cannot overflow.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    fn new(digits: f64, power: i32) -> Self {
        if digits == 0.0 {
            Self::ZERO
        } else if digits >= BASE {
            Self { digits: digits / BASE, power: power + 1 }
        } else if digits < 1.0 {
            Self { digits: digits * BASE, power: power - 1 }
        } else {
            Self { digits, power }
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// This count as a share of `whole`.
    pub fn over(self, whole: Self) -> f64 {
        self.digits / whole.digits * BASE.powi(self.power - whole.power)
    }
}

impl Count for Wide {
    const ZERO: Self = Self { digits: 0.0, power: -1000 };
    const ONE: Self = Self { digits: 1.0, power: 0 };

    fn plus(self, other: Self) -> Self {
        let (large, small) = if self.power >= other.power { (self, other) } else { (other, self) };
        match large.power - small.power {
            0 => Self::new(large.digits + small.digits, large.power),
            1 => Self::new(large.digits + small.digits / BASE, large.power),
            _ => large,
        }
    }

    fn times(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.power + other.power)
    }

    fn scaled(self, above: u32, below: u32) -> Self {
        Self::new(self.digits.scaled(above, below), self.power)
    }
}
