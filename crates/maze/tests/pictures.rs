//! Pictures as they come: in any format, with margins, marks, noise and damage.

use std::io::Cursor;

use breadth::Limits;
use breadth_maze::{Algorithm, Answer, Maze, Moves, solve};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};

const MARGIN: &[u8] = include_bytes!("data/drawn-margin.png");

fn steps(bytes: &[u8]) -> Option<u32> {
    let maze = Maze::read(bytes).unwrap();
    let ends = maze.ends(&[], &[]).unwrap();
    match solve(
        maze.grid(),
        &ends.starts,
        &ends.goals,
        Moves::Four,
        Algorithm::Auto,
        Limits::new(),
    )
    .answer
    {
        Answer::Found(route) => Some(route.length().steps()),
        _ => None,
    }
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn drawn() -> RgbImage {
    image::load_from_memory(MARGIN).unwrap().into_rgb8()
}

fn paint(
    picture: &mut RgbImage,
    (left, top): (u32, u32),
    (width, height): (u32, u32),
    colour: [u8; 3],
) {
    (0..width * height)
        .for_each(|at| picture.put_pixel(left + at % width, top + at / width, Rgb(colour)));
}

#[test]
fn margins_transparency_and_marks() {
    assert_eq!(steps(MARGIN), Some(602));
    assert_eq!(
        steps(include_bytes!("data/drawn-transparent.png")),
        Some(602)
    );
    assert_eq!(steps(include_bytes!("data/drawn-markers.jpg")), Some(562));
}

#[test]
fn every_format_gives_the_same_length() {
    for format in [
        ImageFormat::Png,
        ImageFormat::Jpeg,
        ImageFormat::Gif,
        ImageFormat::Bmp,
    ] {
        assert_eq!(steps(&encoded(drawn(), format)), Some(602), "{format:?}");
    }
    let deep = DynamicImage::from(drawn());
    assert_eq!(
        steps(&encoded(deep.to_rgba16(), ImageFormat::Png)),
        Some(602)
    );
    assert_eq!(
        steps(&encoded(deep.to_luma16(), ImageFormat::Png)),
        Some(602)
    );
}

#[test]
fn colours_and_a_caption_change_nothing() {
    for (wall, floor) in [
        ([20, 120, 30], [255, 250, 220]),
        ([150, 150, 150], [255; 3]),
        ([0, 0, 40], [110, 110, 110]),
        ([200, 0, 0], [255; 3]),
    ] {
        let mut picture = drawn();
        paint(&mut picture, (100, 3), (60, 8), [0; 3]);
        picture
            .pixels_mut()
            .for_each(|pixel| pixel.0 = if pixel[0] < 128 { wall } else { floor });
        assert_eq!(
            steps(&encoded(picture, ImageFormat::Png)),
            Some(602),
            "{wall:?}"
        );
    }
}

#[test]
fn marks_in_the_margin_lead_through_the_maze() {
    let mut picture = drawn();
    paint(&mut picture, (54, 8), (5, 5), [0, 200, 0]);
    paint(&mut picture, (236, 198), (5, 5), [220, 0, 0]);
    assert_eq!(steps(&encoded(picture, ImageFormat::Png)), Some(602 + 20));
}

#[test]
fn no_route_goes_round_a_round_maze_or_through_a_smoothed_wall() {
    // A ring with two gaps in the same quarter, parted inside by a wall that smoothing has made
    // grey.
    let mut picture = RgbImage::from_fn(121, 121, |x, y| {
        let (dx, dy) = (x as i32 - 60, y as i32 - 60);
        let is_gap = (dx - 20).abs() < 3 && dy < 0 || (dy + 20).abs() < 3 && dx > 0;
        let on_ring = (47 * 47..50 * 50).contains(&(dx * dx + dy * dy));
        let on_divider = (30..32).contains(&dx) && dx * dx + dy * dy < 48 * 48;
        Rgb([if on_ring && !is_gap {
            0
        } else if on_divider {
            140
        } else {
            255
        }; 3])
    });
    paint(&mut picture, (78, 24), (3, 3), [0, 200, 0]);
    paint(&mut picture, (96, 42), (3, 3), [220, 0, 0]);
    assert_eq!(steps(&encoded(picture, ImageFormat::Png)), None);
}

#[test]
fn obstacles_on_open_ground_can_be_gone_round() {
    let mut picture = RgbImage::from_pixel(40, 21, Rgb([255; 3]));
    paint(&mut picture, (15, 5), (10, 11), [0; 3]);
    paint(&mut picture, (4, 10), (1, 1), [0, 255, 0]);
    paint(&mut picture, (34, 10), (1, 1), [255, 0, 0]);
    assert_eq!(steps(&encoded(picture, ImageFormat::Png)), Some(30 + 12));
}

#[test]
fn cut_off_and_enormous_pictures_are_refused() {
    for format in [
        ImageFormat::Png,
        ImageFormat::Jpeg,
        ImageFormat::Gif,
        ImageFormat::Bmp,
    ] {
        let whole = encoded(drawn(), format);
        let error = Maze::read(&whole[..whole.len() * 2 / 3]).unwrap_err();
        assert!(error.message().contains("cut off"), "{format:?}: {error}");
    }
    let mut enormous = encoded(drawn(), ImageFormat::Bmp);
    enormous[18..26].copy_from_slice([50_000_u32.to_le_bytes(); 2].as_flattened());
    assert!(
        Maze::read(&enormous)
            .unwrap_err()
            .message()
            .contains("too large")
    );
}

#[test]
fn rounded_corners_dents_a_border_and_ruling_change_nothing() {
    let ink: Vec<(u32, u32)> = drawn()
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel[0] < 128)
        .map(|(x, y, _)| (x, y))
        .collect();
    let ((left, top), (right, bottom)) = (ink[0], ink[ink.len() - 1]);
    let [mut rounded, mut bordered, mut ruled] = [drawn(), drawn(), drawn()];
    for corner in [
        (left, top),
        (right - 1, top),
        (left, bottom - 1),
        (right - 1, bottom - 1),
        (right - 30, top),
        (left + 30, bottom - 1),
    ] {
        paint(
            &mut rounded,
            corner,
            (2, if corner.0 == right - 30 { 1 } else { 2 }),
            [255; 3],
        );
    }
    let (width, height) = bordered.dimensions();
    let is_edge = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
    bordered
        .enumerate_pixels_mut()
        .filter(|&(x, y, _)| is_edge(x, y))
        .for_each(|(.., pixel)| pixel.0 = [0; 3]);
    for (x, y, pixel) in ruled
        .enumerate_pixels_mut()
        .filter(|(.., pixel)| pixel[0] > 200)
    {
        pixel.0 = if x % 10 == 0 || y % 10 == 0 {
            [200; 3]
        } else {
            pixel.0
        };
    }
    for (name, picture) in [
        ("rounded", rounded),
        ("bordered", bordered),
        ("ruled", ruled),
    ] {
        assert_eq!(
            steps(&encoded(picture, ImageFormat::Png)),
            Some(602),
            "{name}"
        );
    }
}

#[test]
fn a_slanted_scan_is_solved_from_opening_to_opening() {
    let straight = drawn();
    for slant in [0.005, 0.02, 0.05] {
        let slanted = RgbImage::from_fn(straight.width(), straight.height(), |x, y| {
            let (dx, dy) = (f64::from(x) - 150.0, f64::from(y) - 100.0);
            let from =
                [f64::from(x) + dy * slant, f64::from(y) - dx * slant].map(|at| at.round() as u32);
            straight
                .get_pixel_checked(from[0], from[1])
                .copied()
                .unwrap_or(Rgb([255; 3]))
        });
        let length = steps(&encoded(slanted, ImageFormat::Png));
        assert!(
            length.is_some_and(|length| length.abs_diff(602) < 25),
            "{slant}: {length:?}"
        );
    }
}
