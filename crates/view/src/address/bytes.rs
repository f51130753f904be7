//! Numbers, bits and texts in a row of bytes.
//!
//! A number takes a byte for each seven bits, the lowest first, and every byte but its last has
//! the top bit set (LEB128). Bits go eight to a byte, the lowest first.

/// The error for bytes that are not what a [`Writer`] wrote.
pub const DAMAGED: &str = "it is cut off or damaged";
const MORE: u8 = 0x80;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= u64::from(MORE) {
            self.0.push(rest as u8 | MORE);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    /// The reader has to know how many there are.
    pub fn bits(&mut self, bits: impl Iterator<Item = bool>) {
        let first_byte = self.0.len();
        for (index, bit) in bits.enumerate() {
            if index % 8 == 0 {
                self.0.push(0);
            }
            self.0[first_byte + index / 8] |= u8::from(bit) << (index % 8);
        }
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend(text.as_bytes());
    }
}

/// The bytes that are left to read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn number<N: TryFrom<u64>>(&mut self) -> Result<N, String> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.bytes(1)?[0];
            number |= u64::from(byte & !MORE) << shift;
            if byte & MORE == 0 {
                return N::try_from(number).map_err(|_| DAMAGED.into());
            }
        }
        Err(DAMAGED.into())
    }

    /// Takes `count` bits, and gives a function from an index to its bit.
    pub fn bits(&mut self, count: usize) -> Result<impl Fn(usize) -> bool + use<'a>, String> {
        let bytes = self.bytes(count.div_ceil(8))?;
        Ok(move |index: usize| (bytes[index / 8] >> (index % 8)) & 1 == 1)
    }

    pub fn text(&mut self) -> Result<&'a str, String> {
        let length = self.number()?;
        str::from_utf8(self.bytes(length)?).map_err(|_| DAMAGED.into())
    }

    fn bytes(&mut self, count: usize) -> Result<&'a [u8], String> {
        self.0.split_off(..count).ok_or_else(|| DAMAGED.into())
    }
}
