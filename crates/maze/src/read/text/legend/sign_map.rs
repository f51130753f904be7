//! A map from characters that is quick for ASCII, which nearly all cells are.

#[derive(Clone)]
pub struct SignMap<T> {
    /// By character code.
    ascii: [Option<T>; 128],
    /// The characters beyond ASCII, with the latest value first.
    others: Vec<(char, T)>,
}

impl<T: Copy> SignMap<T> {
    pub fn new() -> Self {
        Self {
            ascii: [None; 128],
            others: Vec::new(),
        }
    }

    pub fn set(&mut self, sign: char, value: T) {
        match self.ascii.get_mut(sign as usize) {
            Some(entry) => *entry = Some(value),
            None => self.others.insert(0, (sign, value)),
        }
    }

    #[inline]
    pub fn get(&self, sign: char) -> Option<T> {
        match self.ascii.get(sign as usize) {
            Some(&value) => value,
            None => self
                .others
                .iter()
                .find(|&&(listed, _)| listed == sign)
                .map(|&(_, value)| value),
        }
    }
}
