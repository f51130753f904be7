//! The numbers that moves can cost, and sums of them that never wrap around.
//!
//! [`Cost`] is implemented for every type that can be added and compared, so it cannot offer
//! `checked_add`. The functions here find out with `castaway` whether a cost is one of the built-in
//! numbers. The compiler settles that for each type, and no test is left at run time.

use std::ops::Add;

use castaway::cast;

/// A number that can be added and compared, with zero as its default: any integer or float.
///
/// A path whose cost does not fit in the type is never returned. If there may be no other, the
/// search ends in [`Stop::Overflow`](crate::Stop::Overflow).
pub trait Cost: Copy + Default + PartialOrd + Add<Output = Self> {}

impl<C: Copy + Default + PartialOrd + Add<Output = C>> Cost for C {}

/// A built-in integer, which allows a [bucket queue](crate::AStar::buckets). It cannot be
/// implemented elsewhere.
pub trait WholeCost: Cost + Ord + Sealed {}

pub trait Sealed {}

/// Calls the macro `$each` with every built-in integer type.
macro_rules! with_integers {
    ($each:ident) => {
        $each!(
            u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize
        );
    };
}

macro_rules! implement_whole_cost {
    ($($integer:ty),*) => {$(
        impl Sealed for $integer {}
        impl WholeCost for $integer {}
    )*};
}

with_integers!(implement_whole_cost);

/// The sum of two costs that are not negative, unless it overflows.
#[inline(always)]
pub(crate) fn checked_sum<C: Cost>(first: C, second: C) -> Option<C> {
    macro_rules! add_as {
        ($($integer:ty),*) => {$(
            if let Ok(integer) = cast!(first, $integer) {
                integer.checked_add(cast!(second, $integer).ok()?)?;
                return Some(first + second);
            }
        )*};
    }
    with_integers!(add_as);

    // A float overflows to infinity, and a type of the user's own may wrap around.
    let sum = first + second;
    let is_infinite = |cost| as_float(cost).is_some_and(f64::is_infinite);
    let became_infinite = is_infinite(sum) && !is_infinite(first) && !is_infinite(second);
    if became_infinite || sum < first {
        return None;
    }
    Some(sum)
}

/// The value of a [`WholeCost`] that is not negative.
#[inline(always)]
pub(crate) fn as_whole<C: Cost>(cost: C) -> u128 {
    macro_rules! convert_from {
        ($($integer:ty),*) => {$(
            if let Ok(integer) = cast!(cost, $integer) {
                return integer as u128;
            }
        )*};
    }
    with_integers!(convert_from);
    unreachable!("only whole costs go into buckets")
}

/// The cost as a float, if it is a built-in number.
#[inline]
pub(crate) fn as_float<C: Cost>(cost: C) -> Option<f64> {
    macro_rules! convert_from {
        ($($number:ty),*) => {$(
            if let Ok(number) = cast!(cost, $number) {
                return Some(number as f64);
            }
        )*};
    }
    convert_from!(f32, f64);
    with_integers!(convert_from);
    None
}
