//! The hue, the brightness and the chroma of a pixel, as in the HSV model.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Hue {
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    pub const ALL: [Self; 5] = [
        Self::Red,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Purple,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow or orange",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Purple => "purple",
        }
    }

    /// `None` for a pixel that is transparent or too grey.
    pub fn of(colour @ [red, green, blue, opacity]: [u8; 4], least_chroma: u8) -> Option<Self> {
        let brightest = brightness(colour);
        let chroma = chroma(colour);
        if chroma < least_chroma || opacity == 0 {
            return None;
        }
        // On the colour wheel red is at 0°, green at 120° and blue at 240°. The hue is that of the
        // strongest channel, turned up to 60° toward the stronger of the other two.
        let turn =
            |toward: u8, from: u8| 60 * (i32::from(toward) - i32::from(from)) / i32::from(chroma);
        let degrees = match brightest {
            _ if brightest == red => turn(green, blue).rem_euclid(360),
            _ if brightest == green => 120 + turn(blue, red),
            _ => 240 + turn(red, green),
        };
        Some(match degrees {
            22..70 => Self::Yellow,
            70..170 => Self::Green,
            170..262 => Self::Blue,
            262..330 => Self::Purple,
            _ => Self::Red,
        })
    }
}

/// The strongest channel.
pub fn brightness([red, green, blue, _]: [u8; 4]) -> u8 {
    red.max(green).max(blue)
}

/// How far a colour is from grey.
pub fn chroma(colour @ [red, green, blue, _]: [u8; 4]) -> u8 {
    brightness(colour) - red.min(green).min(blue)
}
