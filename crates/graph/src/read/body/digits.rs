//! Reading a number eight digits at a time.
//!
//! A loop over the digits ends at a place that the processor cannot foresee, which costs more than
//! the digits do. So eight bytes are taken as one word, the first as its lowest byte, and are worked
//! on together without a branch.

/// The largest `u32` has ten digits.
const MAX_DIGITS: usize = 10;

/// A word with `byte` in every place.
const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// The number at the start of `bytes`, and how many digits it has. A number that begins with a
/// needless zero, as `007` does, is none.
#[inline(always)]
pub fn leading_number(bytes: &[u8]) -> Option<(u32, usize)> {
    let Some(&eight) = bytes.first_chunk() else {
        return digit_by_digit(bytes);
    };
    // A digit becomes its value, and any other byte more than 9.
    let values = u64::from_le_bytes(eight) ^ each(b'0');
    // Adding 0x76 sets the top bit of a byte from 10 on. A carry out of a byte spoils only those
    // after it, and that byte has its own top bit set.
    let others = (values.wrapping_add(each(0x76)) | values) & each(0x80);
    let digits = others.trailing_zeros() as usize / 8;
    let first = values as u8;
    if digits == 8 || !(1..=9).contains(&first) {
        return digit_by_digit(bytes);
    }
    // The bytes after the number are shifted out, and zeros come in before it.
    Some((join_digits(values << (64 - 8 * digits)), digits))
}

/// The number whose eight digits are the bytes of `values`.
///
/// Each step joins neighbours by one multiplication, which adds ten (a hundred, ten thousand) times
/// each part to the part after it: `1 2 3 4 5 6 7 8` → `12 34 56 78` → `1234 5678` → `12345678`.
#[inline(always)]
fn join_digits(values: u64) -> u32 {
    let twos = (values.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as u32
}

/// The same as [`leading_number`], the plain way.
#[inline(always)]
fn digit_by_digit(bytes: &[u8]) -> Option<(u32, usize)> {
    let mut number = 0_u64;
    let mut digits = 0;
    while let Some(digit @ b'0'..=b'9') = bytes.get(digits) {
        if digits == MAX_DIGITS {
            return None;
        }
        number = number * 10 + u64::from(digit - b'0');
        digits += 1;
    }
    if digits == 0 || (digits > 1 && bytes[0] == b'0') {
        return None;
    }
    Some((number.try_into().ok()?, digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_ends_at_any_byte_that_is_no_digit() {
        let numbers = (0..=12).flat_map(|len| [&"987654321098"[..len], &"100000000000"[..len]]);
        for number in numbers.chain(["0", "00", "007", "4294967295", "4294967296"]) {
            let value = number.parse::<u32>().ok();
            let expected = value.filter(|value| value.to_string() == number);
            let expected = expected.map(|value| (value, number.len()));
            assert_eq!(leading_number(number.as_bytes()), expected);
            for end in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                let bytes = [number.as_bytes(), &[end], b"12345678"].concat();
                assert_eq!(leading_number(&bytes), expected, "{bytes:?}");
            }
        }
    }
}
