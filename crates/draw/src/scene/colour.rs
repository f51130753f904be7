//! Colours, and mixing them.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub(crate) const BLACK: Self = Self::hex(0x000000);
    pub(crate) const WHITE: Self = Self::hex(0xffffff);
    /// The opacity of a colour that hides what is behind it.
    pub(crate) const OPAQUE: u8 = 255;

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, Self::OPAQUE])
    }

    /// The same colour with another opacity.
    #[must_use]
    pub const fn faded(self, opacity: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, opacity])
    }

    /// The colour that `other` has when seen through glass of this one.
    pub(crate) fn multiplied(self, other: Self) -> Self {
        Self(std::array::from_fn(|channel| {
            let product = u16::from(self.0[channel]) * u16::from(other.0[channel]);
            (product / u16::from(u8::MAX)) as u8
        }))
    }

    /// This colour, changed by as much as `to` differs from `from`.
    pub(crate) fn shifted(self, from: Self, to: Self) -> Self {
        Self(std::array::from_fn(|channel| {
            let shift = i16::from(to.0[channel]) - i16::from(from.0[channel]);
            (i16::from(self.0[channel]) + shift).clamp(0, u8::MAX.into()) as u8
        }))
    }

    /// The colour that lies `part` of the way to `other`.
    #[must_use]
    pub fn toward(self, other: Self, part: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            (from * (1.0 - part) + to * part).round() as u8
        }))
    }
}
