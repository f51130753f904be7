//! Scenes as an animated GIF.

use std::collections::HashMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::RgbaImage;

use crate::Scene;

/// The last index of a frame's palette means "as before".
const MAX_COLOURS: usize = 255;

/// A scene, and the hundredths of a second for which it is shown.
pub type Shot = (Scene, u16);

/// Writes scenes of one size as a GIF that loops. Each frame holds only what changed. An error ends the writing.
pub fn write_gif(
    shots: impl IntoIterator<Item = io::Result<Shot>>,
    file: &mut dyn Write,
) -> io::Result<()> {
    let mut shots = shots.into_iter();
    let Some((first, delay)) = shots.next().transpose()? else {
        return Ok(());
    };
    let mut shown = first.pixels();
    let mut encoder = Encoder::new(file, shown.width() as u16, shown.height() as u16, &[])
        .map_err(io::Error::other)?;
    encoder
        .set_repeat(Repeat::Infinite)
        .map_err(io::Error::other)?;
    encoder
        .write_frame(&change(
            &RgbaImage::new(shown.width(), shown.height()),
            &shown,
            delay,
        ))
        .map_err(io::Error::other)?;
    for shot in shots {
        let (scene, delay) = shot?;
        let next = scene.pixels();
        encoder
            .write_frame(&change(&shown, &next, delay))
            .map_err(io::Error::other)?;
        shown = next;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// The frame that turns `old` into `new`.
fn change(old: &RgbaImage, new: &RgbaImage, delay: u16) -> Frame<'static> {
    let width = new.width() as usize;
    let (old, new) = (old.as_chunks::<4>().0, new.as_chunks::<4>().0);
    let changed: Vec<usize> = (0..new.len()).filter(|&at| old[at] != new[at]).collect();
    let span = |along: &dyn Fn(&usize) -> usize| {
        let first = changed.iter().map(along).min().unwrap_or(0);
        (
            first,
            changed.iter().map(along).max().unwrap_or(0) + 1 - first,
        )
    };
    let ((left, cols), (top, rows)) = (span(&|at| at % width), span(&|at| at / width));

    let runs = || changed.chunk_by(|&a, &b| new[a] == new[b]);
    let (palette, index_of) = palette(runs().map(|run| (new[run[0]], run.len())));
    let transparent = palette.len() as u8;
    let mut indices = vec![transparent; cols * rows];
    for run in runs() {
        let index = index_of[&new[run[0]]];
        run.iter()
            .for_each(|at| indices[(at / width - top) * cols + at % width - left] = index);
    }
    let palette: Vec<u8> = palette
        .iter()
        .chain([&[0; 4]])
        .flat_map(|colour| &colour[..3])
        .copied()
        .collect();
    let frame = Frame::from_palette_pixels(
        cols as u16,
        rows as u16,
        indices,
        palette,
        Some(transparent),
    );
    Frame {
        left: left as u16,
        top: top as u16,
        delay,
        dispose: DisposalMethod::Keep,
        ..frame
    }
}

/// The commonest colours, and for every colour the nearest of them.
fn palette(runs: impl Iterator<Item = ([u8; 4], usize)>) -> (Vec<[u8; 4]>, HashMap<[u8; 4], u8>) {
    let mut counts = HashMap::<[u8; 4], usize>::new();
    runs.for_each(|(colour, count)| *counts.entry(colour).or_default() += count);
    let mut colours: Vec<[u8; 4]> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    let kept = colours[..colours.len().min(MAX_COLOURS)].to_vec();
    let distance = |a: [u8; 4], b: [u8; 4]| {
        a.iter()
            .zip(b)
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum::<u32>()
    };
    let nearest = |colour| {
        (0..kept.len())
            .min_by_key(|&index| distance(kept[index], colour))
            .unwrap_or(0) as u8
    };
    let index_of = colours
        .into_iter()
        .map(|colour| (colour, nearest(colour)))
        .collect();
    (kept, index_of)
}

#[cfg(test)]
mod tests {
    use image::AnimationDecoder;

    use super::*;
    use crate::Colour;

    #[test]
    fn the_frames_decode_to_the_scenes() {
        let scenes = [3.0, 3.0, 11.0].map(|x| {
            let mut scene = Scene::new([30.0, 20.0], Colour::hex(0xf0fff0));
            scene.dot([x, 9.0], 8.0, 1.0, Colour::hex(0xd53e00));
            scene
        });
        let mut gif = Vec::new();
        write_gif(scenes.iter().map(|scene| Ok((scene.clone(), 5))), &mut gif).unwrap();
        let frames = image::codecs::gif::GifDecoder::new(io::Cursor::new(gif))
            .unwrap()
            .into_frames();
        assert!(
            frames
                .map(|frame| frame.unwrap().into_buffer())
                .eq(scenes.iter().map(Scene::pixels))
        );
    }
}
