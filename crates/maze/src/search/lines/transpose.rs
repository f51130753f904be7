//! Turning the rows of a square of 64×64 bits into its columns.

/// Bit `col` of word `row` becomes bit `row` of word `col`.
///
/// A square of four quarters is transposed by exchanging B and C, and then transposing each
/// quarter in the same way:
///
/// ```text
/// A B      A C
/// C D      B D
/// ```
///
/// All the quarters of one size are exchanged in one pass over the words, so six passes do it.
pub fn transpose(mut words: [u64; 64]) -> [u64; 64] {
    let mut side = 32;
    // The columns of the quarters A and C.
    let mut left_columns = u64::from(u32::MAX);
    while side > 0 {
        for square in words.chunks_exact_mut(2 * side) {
            let (upper_rows, lower_rows) = square.split_at_mut(side);
            for (upper, lower) in upper_rows.iter_mut().zip(lower_rows) {
                // Flipping both B and C where they differ exchanges them.
                let differences = ((*upper >> side) ^ *lower) & left_columns;
                *upper ^= differences << side;
                *lower ^= differences;
            }
        }
        side /= 2;
        left_columns ^= left_columns << side;
    }
    words
}
