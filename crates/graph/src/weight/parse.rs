//! From text and from the built-in numbers to weights.

use std::convert::Infallible;
use std::str::FromStr;

use super::number::{Number, Weight};

/// With this bound, no sum along a path overflows an `f64`.
const MAX_WEIGHT: f64 = 1e290;
/// A weight with more decimal places is kept as a float.
const MAX_PLACES: u32 = 36;
/// A fraction with 17 digits or more is how a program prints an `f64` in full.
const LEAST_OF_17_DIGITS: u128 = 10_u128.pow(16);
/// Below this, a whole float is its own shortest decimal.
const LEAST_INEXACT_WHOLE: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// Why a number cannot be a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightError {
    /// It is no number at all.
    #[error("a weight must be a number")]
    NotANumber,
    /// It is less than 0.
    #[error("a weight must not be negative")]
    Negative,
    /// It is more than 10²⁹⁰.
    #[error("a weight must not be more than 1e290")]
    TooLarge,
}

impl From<Infallible> for WeightError {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}

/// Reads `3`, `0.25` or `2.5e-1`.
impl FromStr for Weight {
    type Err = WeightError;

    fn from_str(text: &str) -> Result<Self, WeightError> {
        if let Ok(whole) = text.parse::<u64>() {
            return Ok(whole.into());
        }
        if let Some((units, places)) = decimal_in(text)
            && (places == 0 || units < LEAST_OF_17_DIGITS)
        {
            return Ok(Self::decimal(units, places));
        }
        let float: f64 = text.parse().map_err(|_| WeightError::NotANumber)?;
        float.try_into()
    }
}

/// Takes the shortest decimal that gives this float, so `0.1` is a tenth.
impl TryFrom<f64> for Weight {
    type Error = WeightError;

    fn try_from(float: f64) -> Result<Self, WeightError> {
        if float.is_nan() {
            return Err(WeightError::NotANumber);
        }
        if float < 0.0 {
            return Err(WeightError::Negative);
        }
        if float > MAX_WEIGHT {
            return Err(WeightError::TooLarge);
        }
        // This takes the sign off -0.
        let float = float.abs();
        if float < LEAST_INEXACT_WHOLE && float as u64 as f64 == float {
            return Ok(Self::from(float as u64));
        }
        Ok(match decimal_in(&format!("{float:e}")) {
            Some((units, places)) => Self::decimal(units, places),
            None => Self(Number::Float(float)),
        })
    }
}

/// Takes the shortest decimal that gives this float.
impl TryFrom<f32> for Weight {
    type Error = WeightError;

    fn try_from(float: f32) -> Result<Self, WeightError> {
        format!("{float:e}").parse()
    }
}

macro_rules! convert_from {
    ($($integer:ty),*) => {$(
        impl TryFrom<$integer> for Weight {
            type Error = WeightError;

            fn try_from(whole: $integer) -> Result<Self, WeightError> {
                let whole = u64::try_from(whole).map_err(|_| WeightError::Negative)?;
                Ok(whole.into())
            }
        }
    )*};
}

convert_from!(i32, i64, usize);

/// The units and the fewest decimal places of a number without a sign, if the units fit in a `u64`.
fn decimal_in(text: &str) -> Option<(u128, u32)> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let mut units: u64 = 0;
    for character in whole.chars().chain(fraction.chars()) {
        let digit = character.to_digit(10)?;
        units = units.checked_mul(10)?.checked_add(digit.into())?;
    }
    let exponent: i16 = exponent.parse().ok()?;
    let mut places = fraction.len() as i64 - i64::from(exponent);
    while places < 0 {
        units = units.checked_mul(10)?;
        places += 1;
    }
    while places > 0 && units.is_multiple_of(10) {
        units /= 10;
        places -= 1;
    }
    (places <= MAX_PLACES.into()).then_some((units.into(), places as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_is_shown_as_the_number_that_was_written() {
        for (written, shown) in [
            ("7", "7"),
            ("+7", "7"),
            ("7.000", "7"),
            ("700", "700"),
            (".5", "0.5"),
            ("-0", "0"),
            ("0e-9", "0"),
            ("2.50E+01", "25"),
            ("1e-3", "0.001"),
            ("2.999999999999999889e-01", "0.3"),
            ("18446744073709551615", "18446744073709551615"),
            ("1e30", "1e30"),
            ("1e-99", "1e-99"),
        ] {
            assert_eq!(written.parse::<Weight>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn what_is_no_weight_says_why() {
        for (written, error) in [
            ("", WeightError::NotANumber),
            (".", WeightError::NotANumber),
            ("e5", WeightError::NotANumber),
            ("1e", WeightError::NotANumber),
            ("nan", WeightError::NotANumber),
            ("1.2.3", WeightError::NotANumber),
            ("-1", WeightError::Negative),
            ("-1e-9", WeightError::Negative),
            ("inf", WeightError::TooLarge),
            ("1e99999", WeightError::TooLarge),
        ] {
            assert_eq!(written.parse::<Weight>(), Err(error), "{written}");
        }
    }

    #[test]
    fn weights_compare_by_value() {
        let ascending = ["0", "1e-99", "0.09", "0.1", "1", "9007199254740992"];
        let ascending = ascending.into_iter().chain(["9007199254740993", "1e30"]);
        let weights: Vec<Weight> = ascending.map(|text| text.parse().unwrap()).collect();
        assert!(weights.is_sorted_by(|less, greater| less < greater));
        assert_eq!(Weight::try_from(0.1_f32), Weight::try_from(0.1_f64));
    }
}
