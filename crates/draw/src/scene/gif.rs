//! Scenes as an animated GIF.
//!
//! A frame holds only the rectangle around the pixels that changed, and within it the others are
//! transparent. Each frame has a palette of its own, made from the changed pixels alone.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::RgbaImage;

use super::shapes::Scene;

/// A palette has 256 entries, and one is needed for "transparent".
const MAX_COLOURS: usize = 255;

type Pixel = [u8; 4];

/// A scene, and the hundredths of a second for which it is shown.
pub type Shot = (Scene, u16);

/// Writes scenes of one size as a GIF that loops. An error among them ends the writing.
pub fn write_gif(
    shots: impl IntoIterator<Item = io::Result<Shot>>,
    file: &mut dyn Write,
) -> io::Result<()> {
    let mut shots = shots.into_iter();
    let Some((first, delay)) = shots.next().transpose()? else {
        return Ok(());
    };
    let mut shown = first.pixels();
    let (width, height) = shown.dimensions();
    let encoder = Encoder::new(file, width as u16, height as u16, &[]);
    let mut encoder = encoder.map_err(io::Error::other)?;
    encoder
        .set_repeat(Repeat::Infinite)
        .map_err(io::Error::other)?;

    let mut write_change = |old: &RgbaImage, new: &RgbaImage, delay| {
        let frame = change(old, new, delay);
        encoder.write_frame(&frame).map_err(io::Error::other)
    };
    write_change(&RgbaImage::new(width, height), &shown, delay)?;
    for shot in shots {
        let (scene, delay) = shot?;
        let next = scene.pixels();
        write_change(&shown, &next, delay)?;
        shown = next;
    }
    encoder.into_inner().map_err(io::Error::other)?;
    Ok(())
}

/// The frame that turns `old` into `new`.
fn change(old: &RgbaImage, new: &RgbaImage, delay: u16) -> Frame<'static> {
    let width = new.width() as usize;
    let (old, _): (&[Pixel], _) = old.as_chunks();
    let (new, _): (&[Pixel], _) = new.as_chunks();
    let changed: Vec<usize> = (0..new.len()).filter(|&at| old[at] != new[at]).collect();
    let cols = span(changed.iter().map(|at| at % width));
    let rows = span(changed.iter().map(|at| at / width));

    // Neighbours mostly have one colour, so a colour is hashed once a run and not once a pixel.
    let runs = || changed.chunk_by(|&a, &b| new[a] == new[b]);
    let mut counts = HashMap::new();
    for run in runs() {
        *counts.entry(new[run[0]]).or_default() += run.len();
    }
    let palette = Palette::new(&counts);

    let mut indices = vec![palette.transparent(); cols.len() * rows.len()];
    for run in runs() {
        let index = palette.index_of[&new[run[0]]];
        for at in run {
            let row = at / width - rows.start;
            let col = at % width - cols.start;
            indices[row * cols.len() + col] = index;
        }
    }
    let mut frame = Frame::from_palette_pixels(
        cols.len() as u16,
        rows.len() as u16,
        indices,
        palette.rgb_bytes(),
        Some(palette.transparent()),
    );
    frame.left = cols.start as u16;
    frame.top = rows.start as u16;
    frame.delay = delay;
    frame.dispose = DisposalMethod::Keep;
    frame
}

/// From the least of `values` to the greatest. It is never empty, because a frame cannot be.
fn span(values: impl Iterator<Item = usize> + Clone) -> Range<usize> {
    let least = values.clone().min().unwrap_or(0);
    let greatest = values.max().unwrap_or(0);
    least..greatest + 1
}

/// The commonest colours of a frame.
struct Palette {
    colours: Vec<Pixel>,
    /// For every colour of the frame, the index of the nearest in the palette.
    index_of: HashMap<Pixel, u8>,
}

impl Palette {
    /// `counts` has the number of pixels of each colour.
    fn new(counts: &HashMap<Pixel, usize>) -> Self {
        let mut colours: Vec<Pixel> = counts.keys().copied().collect();
        // Ties go by the colour, so that the file does not depend on the hash map's order.
        colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
        colours.truncate(MAX_COLOURS);

        let mut index_of = HashMap::with_capacity(counts.len());
        for &colour in counts.keys() {
            let distance = |&index: &usize| squared_distance(colours[index], colour);
            let nearest = (0..colours.len()).min_by_key(distance).unwrap_or(0);
            index_of.insert(colour, nearest as u8);
        }
        Self { colours, index_of }
    }

    /// The index after the colours, which means "as before".
    fn transparent(&self) -> u8 {
        self.colours.len() as u8
    }

    /// The palette as the file has it, with an entry for the transparent index.
    fn rgb_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &[red, green, blue, _] in &self.colours {
            bytes.extend([red, green, blue]);
        }
        bytes.extend([0, 0, 0]);
        bytes
    }
}

fn squared_distance(a: Pixel, b: Pixel) -> u32 {
    let channels = a.into_iter().zip(b);
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use image::AnimationDecoder;
    use image::codecs::gif::GifDecoder;

    use super::*;
    use crate::scene::colour::Colour;

    #[test]
    fn the_frames_decode_to_the_scenes() {
        let scenes = [3.0, 3.0, 11.0].map(|x| {
            let mut scene = Scene::new([30.0, 20.0], Colour::hex(0xf0fff0));
            scene.dot([x, 9.0], 8.0, 1.0, Colour::hex(0xd53e00));
            scene
        });
        let mut gif = Vec::new();
        write_gif(scenes.iter().map(|scene| Ok((scene.clone(), 5))), &mut gif).unwrap();
        let frames = GifDecoder::new(io::Cursor::new(gif)).unwrap().into_frames();
        let decoded = frames.map(|frame| frame.unwrap().into_buffer());
        assert!(decoded.eq(scenes.iter().map(Scene::pixels)));
    }
}
