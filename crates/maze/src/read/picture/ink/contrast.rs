//! The range of a picture's shades.

/// Below this difference between the darkest and the lightest pixel, a picture is of one shade.
pub const MIN_CONTRAST: u8 = 24;

/// The darkest and the lightest shade that more than a few stray pixels have.
pub fn extremes(shades: &[u8]) -> (u8, u8) {
    let mut histogram = [0_usize; 256];
    for &shade in shades {
        histogram[usize::from(shade)] += 1;
    }
    // A small maze on a large page has little ink, so the second try takes fewer pixels for strays.
    for strays in [shades.len() / 200, shades.len() / 5000] {
        let darkest = first_past(strays, &histogram, 0..=255).unwrap_or(0);
        let lightest = first_past(strays, &histogram, (0..=255).rev()).unwrap_or(255);
        if lightest.saturating_sub(darkest) >= MIN_CONTRAST {
            return (darkest, lightest);
        }
    }
    (0, 255)
}

/// The shade, of those in `order`, at which more than `strays` pixels have been seen.
fn first_past(
    strays: usize,
    histogram: &[usize; 256],
    order: impl Iterator<Item = u8>,
) -> Option<u8> {
    let mut seen = 0;
    for shade in order {
        seen += histogram[usize::from(shade)];
        if seen > strays {
            return Some(shade);
        }
    }
    None
}
