//! From a file to pixels, the right way up.

mod footprint;
mod jpeg;
mod svg;

use std::fmt;
use std::io::Cursor;

use breadth_text::TextError;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

pub use footprint::Footprint;

use crate::Cell;
use crate::read::error::{ReadError, Result};
use crate::read::format::{self, Format, PictureKind};

const MAX_PIXELS: u64 = 128 << 20;
const MAX_DECODED_BYTES: u64 = 512 << 20;
/// Fewer pixels than this are enough to judge a picture by.
const MAX_SAMPLES: usize = 300_000;

/// A picture as its maze is read from it: turned as its EXIF data says, and drawn if it is an SVG.
/// Each pixel is then one [`Cell`], so a route can be drawn on it.
pub struct Pixels {
    /// Grey, RGB or RGBA, at eight bits a channel.
    picture: DynamicImage,
}

impl Pixels {
    /// Decodes a file of any format that a maze is read from.
    pub fn decode(bytes: &[u8]) -> std::result::Result<Self, ReadError> {
        let Format::Picture(kind) = format::of(bytes) else {
            return Err(ReadError(TextError::new("this is no picture")));
        };
        decode(bytes, kind).map_err(ReadError)
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.picture.height()
    }

    /// The width.
    pub fn cols(&self) -> u32 {
        self.picture.width()
    }

    /// Red, green, blue and opacity of the pixel with this index, counted row by row.
    ///
    /// # Panics
    ///
    /// If the picture has no such pixel.
    #[inline]
    pub fn rgba(&self, index: usize) -> [u8; 4] {
        match &self.picture {
            DynamicImage::ImageLuma8(grey) => {
                let shade = grey.as_raw()[index];
                [shade, shade, shade, 255]
            }
            DynamicImage::ImageRgb8(opaque) => {
                let [red, green, blue] = opaque.as_raw().as_chunks().0[index];
                [red, green, blue, 255]
            }
            other => other.as_bytes().as_chunks().0[index],
        }
    }

    pub(crate) fn at(&self, cell: Cell) -> [u8; 4] {
        self.rgba(cell.row as usize * self.cols() as usize + cell.col as usize)
    }

    pub(crate) fn count(&self) -> usize {
        self.rows() as usize * self.cols() as usize
    }

    /// The indices of enough pixels to judge the picture by. Their step is a prime, so as to fit no
    /// pattern.
    pub(crate) fn sample(&self) -> impl Iterator<Item = usize> + Clone {
        let step = [1, 7, 61, 509]
            .into_iter()
            .find(|step| self.count() / step < MAX_SAMPLES);
        (0..self.count()).step_by(step.unwrap_or(1021))
    }

    pub(crate) fn is_grey(&self) -> bool {
        matches!(self.picture, DynamicImage::ImageLuma8(_))
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pixels")
            .field("rows", &self.rows())
            .field("cols", &self.cols())
            .finish_non_exhaustive()
    }
}

pub fn decode(bytes: &[u8], kind: PictureKind) -> Result<Pixels> {
    let Some(format) = codec_of(kind) else {
        return Ok(Pixels {
            picture: svg::render(bytes)?.into(),
        });
    };
    if kind == PictureKind::Jpeg {
        jpeg::check(bytes)?;
    }
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(explained)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 || pixels > MAX_PIXELS || decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(TextError::new(format!(
            "a picture of {width}×{height} pixels is too large or empty: \
             the limit is 134 million pixels and 512 MiB decoded"
        )));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(explained)?;
    picture.apply_orientation(orientation);
    let picture = match (picture.color().has_alpha(), picture.color().has_color()) {
        (true, _) => picture.into_rgba8().into(),
        (false, true) => picture.into_rgb8().into(),
        (false, false) => picture.into_luma8().into(),
    };
    Ok(Pixels { picture })
}

/// `None` if decoding will
/// fail at once.
pub fn measure(bytes: &[u8], kind: PictureKind) -> Option<Footprint> {
    let Some(format) = codec_of(kind) else {
        return svg::measure(bytes);
    };
    let decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .ok()?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    let decoded_bytes = decoder.total_bytes();
    (pixels <= MAX_PIXELS).then_some(Footprint {
        pixels,
        decoded_bytes,
    })
}

fn codec_of(kind: PictureKind) -> Option<ImageFormat> {
    match kind {
        PictureKind::Png => Some(ImageFormat::Png),
        PictureKind::Jpeg => Some(ImageFormat::Jpeg),
        PictureKind::Gif => Some(ImageFormat::Gif),
        PictureKind::Bmp => Some(ImageFormat::Bmp),
        PictureKind::WebP => Some(ImageFormat::WebP),
        PictureKind::Svg => None,
    }
}

fn explained(error: ImageError) -> TextError {
    match error {
        ImageError::Unsupported(cause) => {
            TextError::new(format!("{cause}. Save the picture again as PNG"))
        }
        ImageError::Limits(cause) => TextError::new(format!("the picture is too large: {cause}")),
        _ => TextError::new(format!("the picture is damaged or cut off: {error}")),
    }
}
