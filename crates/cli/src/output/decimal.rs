//! Numbers as text, for tables of millions. It is the same text as `write!` gives, many times
//! sooner.

use std::io::Write;

/// Greater numbers are left to `write!`.
const QUICK_BOUND: u32 = 100_000_000;
const MILLION: u32 = 1_000_000;

/// The digits of each number below 10,000, with zeros in front.
static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    let mut number = 0;
    while number < table.len() {
        table[number] = [
            b'0' + (number / 1000) as u8,
            b'0' + (number / 100 % 10) as u8,
            b'0' + (number / 10 % 10) as u8,
            b'0' + (number % 10) as u8,
        ];
        number += 1;
    }
    table
};

/// Appends `number` as `{}` would.
#[inline(always)]
pub fn push_whole(text: &mut Vec<u8>, number: u64) {
    if number >= QUICK_BOUND.into() {
        return push_slowly(text, format_args!("{number}"));
    }
    let digits = eight_digits(number as u32);
    // The zeros in front are the low bytes that equal those of 0. The last digit always stays.
    let zeros = ((digits ^ eight_digits(0)).trailing_zeros() / 8).min(7);
    push_without_first(text, digits, zeros);
}

/// Appends `number`, which is not negative, as `{:.6}` would.
#[inline(always)]
pub fn push_six_places(text: &mut Vec<u8>, number: f64) {
    let whole = number as u32;
    let millionths = (number - f64::from(whole)) * f64::from(MILLION);
    let rounded = (millionths + 0.5) as u32;
    // Multiplying has rounded a little too, which could tip a number that is nearly halfway.
    let is_nearly_halfway = (millionths - f64::from(rounded)).abs() > 0.499_999;
    if is_nearly_halfway || rounded >= MILLION {
        return push_slowly(text, format_args!("{number:.6}"));
    }
    push_whole(text, whole.into());
    text.push(b'.');
    push_without_first(text, eight_digits(rounded), 2);
}

/// The eight digits of `number`, a byte each, with the first as the lowest.
#[inline]
fn eight_digits(number: u32) -> u64 {
    let four_digits = |part: u32| u64::from(u32::from_le_bytes(FOUR_DIGITS[part as usize]));
    four_digits(number / 10_000) | (four_digits(number % 10_000) << 32)
}

/// Appends all but the first `count` of `digits`. Copying eight bytes and taking some back is much
/// quicker than copying a number of bytes that varies.
#[inline]
fn push_without_first(text: &mut Vec<u8>, digits: u64, count: u32) {
    let len = text.len() + 8 - count as usize;
    text.extend_from_slice(&(digits >> (8 * count)).to_le_bytes());
    text.truncate(len);
}

#[cold]
fn push_slowly(text: &mut Vec<u8>, number: std::fmt::Arguments<'_>) {
    text.write_fmt(number).expect("a vector takes any bytes");
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pushed<T>(push: fn(&mut Vec<u8>, T), number: T) -> String {
        let mut text = b"x".to_vec();
        push(&mut text, number);
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn whole_numbers_are_written_as_usual() {
        let around_powers = (1..20).flat_map(|power| 10_u64.pow(power) - 2..10_u64.pow(power) + 2);
        for number in (0..20_000).chain(around_powers) {
            assert_eq!(pushed(push_whole, number), format!("x{number}"));
        }
    }

    #[test]
    fn six_places_are_rounded_as_usual() {
        let fractions = [
            0.0,
            1e-9,
            5e-7,
            1.5e-6,
            1.0 / 128.0,
            0.999_999_5,
            0.999_999_9,
        ];
        for count in 0..30_000 {
            let whole = f64::from(count).powf(2.2).floor();
            let with_root = whole + f64::from(count) * std::f64::consts::SQRT_2;
            for number in fractions
                .map(|part| whole + part)
                .into_iter()
                .chain([with_root])
            {
                assert_eq!(pushed(push_six_places, number), format!("x{number:.6}"));
            }
        }
    }
}
