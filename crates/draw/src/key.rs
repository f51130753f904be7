//! The key under a picture, which says what its colours and marks mean.

use crate::scene::{Align, Point, Scene, text_width};
use crate::theme::Theme;

/// The height of a sign, and the width of a square one.
pub(crate) const SIGN_SIDE: f32 = 13.0;
const TEXT_SIZE: f32 = 12.0;
const LINE_HEIGHT: f32 = 20.0;
/// From a sign to its text, and from one entry to the next.
const SMALL_GAP: f32 = 3.0;
const GAP: f32 = 9.0;

/// Draws a sign around a point.
type DrawSign = Box<dyn Fn(&mut Scene, Point)>;

/// Some words, and perhaps the sign that they explain.
pub(crate) struct Entry {
    /// Its width, and how to draw it.
    sign: Option<(f32, DrawSign)>,
    text: String,
}

impl Entry {
    pub fn words(text: impl Into<String>) -> Self {
        Self {
            sign: None,
            text: text.into(),
        }
    }

    pub fn sign(
        text: impl Into<String>,
        width: f32,
        draw: impl Fn(&mut Scene, Point) + 'static,
    ) -> Self {
        Self {
            sign: Some((width, Box::new(draw))),
            text: text.into(),
        }
    }

    fn text_indent(&self) -> f32 {
        match self.sign {
            None => 0.0,
            Some((width, _)) => width + SMALL_GAP,
        }
    }

    /// With the gap that follows it.
    fn width(&self) -> f32 {
        self.text_indent() + text_width(&self.text, TEXT_SIZE) + GAP
    }

    fn draw(&self, scene: &mut Scene, [left, middle]: Point, theme: &Theme) {
        if let Some((width, draw_sign)) = &self.sign {
            draw_sign(scene, [left + width / 2.0, middle]);
        }
        let at = [left + self.text_indent(), middle];
        scene.text(at, TEXT_SIZE, Align::Left, theme.ink, &self.text);
    }
}

/// Entries in centred lines.
#[derive(Default)]
pub(crate) struct Key {
    lines: Vec<Vec<Entry>>,
}

impl Key {
    /// Adds entries from a new line on, in lines that are at most `width` wide.
    pub fn add_lines(&mut self, entries: Vec<Entry>, width: f32) {
        for (index, entry) in entries.into_iter().enumerate() {
            match self.lines.last_mut() {
                Some(line) if index > 0 && width_of(line) + entry.width() <= width => {
                    line.push(entry);
                }
                _ => self.lines.push(vec![entry]),
            }
        }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * LINE_HEIGHT
    }

    /// Draws it from `top` downward.
    pub fn draw(&self, scene: &mut Scene, top: f32, theme: &Theme) {
        for (index, line) in self.lines.iter().enumerate() {
            let middle = top + (index as f32 + 0.5) * LINE_HEIGHT;
            let mut left = (scene.size[0] - width_of(line)) / 2.0;
            for entry in line {
                entry.draw(scene, [left, middle], theme);
                left += entry.width();
            }
        }
    }
}

/// Without the gap after the last entry.
fn width_of(line: &[Entry]) -> f32 {
    line.iter().map(Entry::width).sum::<f32>() - GAP
}
