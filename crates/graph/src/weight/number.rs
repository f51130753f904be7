//! A weight as users see it.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;

/// Floats beyond this range are shown with an exponent.
const PLAINLY_SHOWN: Range<f64> = 1e-7..1e21;

/// The weight of an edge, or the cost of a path: a number that is not negative.
///
/// It is an exact decimal if all the weights of its graph, written to the same decimal place, have
/// at most 19 digits. If not, it is an `f64`. It is shown without needless zeros, as `3` or `0.83`.
#[derive(Clone, Copy)]
pub struct Weight(pub(super) Number);

#[derive(Clone, Copy)]
pub(super) enum Number {
    /// `units` divided by ten to the power of `places`.
    Decimal {
        units: u128,
        places: u32,
    },
    Float(f64),
}

impl Weight {
    /// What an edge counts in a graph without weights.
    pub const ONE: Self = Self::decimal(1, 0);

    pub(super) const fn decimal(units: u128, places: u32) -> Self {
        Self(Number::Decimal { units, places })
    }

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        // Up to these bounds an `f64` holds both numbers exactly, and dividing rounds only once.
        const EXACT_UNITS: u128 = 1 << f64::MANTISSA_DIGITS;
        const EXACT_PLACES: u32 = 19;
        match self.0 {
            Number::Float(float) => float,
            Number::Decimal { units, places } if units <= EXACT_UNITS && places <= EXACT_PLACES => {
                units as u64 as f64 / 10_u64.pow(places) as f64
            }
            Number::Decimal { units, places } => {
                let text = format!("{units}e-{places}");
                text.parse().expect("digits and an exponent are a float")
            }
        }
    }

    /// Its units when it is written to at least so many decimal places, if it is a decimal. Too
    /// many to hold become `u128::MAX`, which is more than any sum of weights.
    pub(super) fn units_at(self, wanted_places: u32) -> Option<u128> {
        let Number::Decimal { units, places } = self.0 else {
            return None;
        };
        let factor = 10_u128.saturating_pow(wanted_places.saturating_sub(places));
        Some(units.saturating_mul(factor))
    }

    /// The decimal places that it is written to.
    pub(super) fn places(self) -> u32 {
        match self.0 {
            Number::Decimal { places, .. } => places,
            Number::Float(_) => 0,
        }
    }
}

impl From<u32> for Weight {
    fn from(whole: u32) -> Self {
        Self::decimal(whole.into(), 0)
    }
}

impl From<u64> for Weight {
    fn from(whole: u64) -> Self {
        Self::decimal(whole.into(), 0)
    }
}

impl PartialOrd for Weight {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let places = self.places().max(other.places());
        match (self.units_at(places), other.units_at(places)) {
            (Some(units), Some(other_units)) => units.partial_cmp(&other_units),
            _ => self.to_f64().partial_cmp(&other.to_f64()),
        }
    }
}

impl PartialEq for Weight {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Number::Decimal { units, places: 0 } => units.fmt(f),
            Number::Decimal { .. } if f.precision().is_some() => self.to_f64().fmt(f),
            Number::Decimal { units, places } => {
                let places = places as usize;
                let mut digits = format!("{units:0>width$}", width = places + 1);
                digits.insert(digits.len() - places, '.');
                let trimmed = digits.trim_end_matches('0').trim_end_matches('.');
                f.pad_integral(true, "", trimmed)
            }
            Number::Float(float) if float == 0.0 || PLAINLY_SHOWN.contains(&float) => float.fmt(f),
            Number::Float(float) => fmt::LowerExp::fmt(&float, f),
        }
    }
}

impl fmt::Debug for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
