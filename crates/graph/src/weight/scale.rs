//! Weights as a graph stores them and a search adds them.

use super::number::{Number, Weight};

/// A sum of stored weights. It takes at most 96 bits, since a path has fewer than 2³² edges.
pub type Sum = u128;

/// What the stored weights of a graph, and their sums, stand for.
///
/// The bits of floats that are not negative are in the same order as the floats. So a search
/// compares sums as whole numbers on either scale, and needs the scale only to add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Units of this decimal place.
    Decimal(u32),
    /// The bits of an `f64`.
    Float,
}

impl Scale {
    /// That of a graph without weights, where an edge counts 1.
    pub const WHOLE: Self = Self::Decimal(0);

    #[inline]
    pub fn add(self, one: Sum, other: Sum) -> Sum {
        match self {
            Self::Decimal(_) => one + other,
            Self::Float => (as_float(one) + as_float(other)).to_bits().into(),
        }
    }

    /// The weight that `sum` stands for.
    pub fn weight(self, sum: Sum) -> Weight {
        match self {
            Self::Decimal(places) => Weight::decimal(sum, places),
            Self::Float => Weight(Number::Float(as_float(sum))),
        }
    }

    /// How `weight` is stored, if it fits.
    fn stored(self, weight: Weight) -> Option<u64> {
        match self {
            Self::Decimal(places) if places < weight.places() => None,
            Self::Decimal(places) => weight.units_at(places)?.try_into().ok(),
            Self::Float => Some(weight.to_f64().to_bits()),
        }
    }
}

#[inline]
fn as_float(sum: Sum) -> f64 {
    f64::from_bits(sum as u64)
}

/// A list of weights, on the coarsest scale that holds them all. That does not depend on the order
/// in which they come.
#[derive(Debug)]
pub struct Weights {
    pub scale: Scale,
    pub stored: Vec<u64>,
    greatest: u64,
}

impl Weights {
    pub fn new() -> Self {
        Self {
            scale: Scale::WHOLE,
            stored: Vec::new(),
            greatest: 0,
        }
    }

    pub fn push(&mut self, weight: Weight) {
        let stored = match self.scale.stored(weight) {
            Some(stored) => stored,
            None => self.rescale_for(weight),
        };
        self.greatest = self.greatest.max(stored);
        self.stored.push(stored);
    }

    /// Adds ones until there are `len` weights, for the edges that came without any.
    pub fn fill_to(&mut self, len: usize) {
        while self.stored.len() < len {
            self.push(Weight::ONE);
        }
    }

    pub fn append(&mut self, later: Self) {
        if later.scale == self.scale {
            self.greatest = self.greatest.max(later.greatest);
            self.stored.extend(later.stored);
            return;
        }
        for stored in later.stored {
            self.push(later.scale.weight(stored.into()));
        }
    }

    /// Changes to a scale that also holds `weight`, and gives how that is stored. The scale only
    /// ever gets finer, so this happens a few dozen times at most.
    #[cold]
    fn rescale_for(&mut self, weight: Weight) -> u64 {
        let old = self.scale;
        let finer = Scale::Decimal(weight.places());
        let greatest = old.weight(self.greatest.into());
        let fits = finer.stored(weight).is_some() && finer.stored(greatest).is_some();
        let new = if fits { finer } else { Scale::Float };

        let store = |weight| new.stored(weight).expect("the scale was chosen to fit");
        for stored in &mut self.stored {
            *stored = store(old.weight((*stored).into()));
        }
        self.greatest = store(greatest);
        self.scale = new;
        store(weight)
    }
}
