//! Which marks of a scale get a number.

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
pub(crate) fn tick_step(least: f32) -> u32 {
    let powers = (0..9).map(|exponent| 10_u32.pow(exponent));
    let mut steps = powers.flat_map(|power| [power, 2 * power, 5 * power]);
    steps.find(|&step| step as f32 >= least).unwrap_or(1 << 30)
}
