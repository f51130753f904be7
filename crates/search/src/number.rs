//! What can be done with a [`Cost`] once it is known to be a built-in number.

use castaway::cast;

use crate::Cost;

/// The cost as a float, if it is a built-in number.
#[inline]
pub(crate) fn as_float<C: Cost>(cost: C) -> Option<f64> {
    macro_rules! try_types {
        ($($number:ty),*) => {$(
            if let Ok(number) = cast!(cost, $number) {
                return Some(number as f64);
            }
        )*};
    }
    try_types!(
        u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64
    );
    None
}
