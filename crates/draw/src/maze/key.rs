//! The key under a maze with costs, which says what its shades and marks mean.

use super::cost_scale::CostScale;
use super::route::draw_breach;
use crate::scene::{Align, Colour, Point, Scene, text_width};
use crate::theme::Theme;

const TEXT_SIZE: f32 = 12.0;
const LINE_HEIGHT: f32 = 20.0;
const SIGN_SIDE: f32 = 13.0;
/// From a sign to its text, and from one entry to the next.
const SMALL_GAP: f32 = 3.0;
const GAP: f32 = 9.0;

enum Sign {
    None,
    Shade(Colour),
    Breach,
}

struct Entry {
    sign: Sign,
    text: String,
}

impl Entry {
    fn text_indent(&self) -> f32 {
        match self.sign {
            Sign::None => 0.0,
            _ => SIGN_SIDE + SMALL_GAP,
        }
    }

    /// With the gap that follows it.
    fn width(&self) -> f32 {
        self.text_indent() + text_width(&self.text, TEXT_SIZE) + GAP
    }

    fn draw(&self, scene: &mut Scene, [left, middle]: Point, theme: &Theme) {
        let sign_centre = [left + SIGN_SIDE / 2.0, middle];
        match self.sign {
            Sign::None => {}
            Sign::Shade(colour) => {
                scene.dot(sign_centre, SIGN_SIDE, 0.0, theme.faint);
                scene.dot(sign_centre, SIGN_SIDE - 2.0, 0.0, colour);
            }
            Sign::Breach => draw_breach(scene, sign_centre, SIGN_SIDE, theme),
        }
        let at = [left + self.text_indent(), middle];
        scene.text(at, TEXT_SIZE, Align::Left, theme.ink, &self.text);
    }
}

/// What a key explains beside the shades.
#[derive(Clone, Copy)]
pub(super) struct Remarks {
    /// Whether a route is drawn with a breach in it.
    pub has_breaches: bool,
    /// What the numbers in the cells are, if not their costs.
    pub numbers: Option<&'static str>,
}

/// Entries in centred lines. It has none for a maze without costs.
#[derive(Default)]
pub(super) struct Key {
    lines: Vec<Vec<Entry>>,
}

impl Key {
    /// A key that is at most `width` wide.
    pub fn new(costs: &CostScale, remarks: Remarks, width: f32, theme: &Theme) -> Self {
        let mut key = Self::default();
        let mut add = |sign, text| key.add(Entry { sign, text }, width);
        add(Sign::None, "Cost:".into());
        for (colour, cost) in costs.levels(theme) {
            add(Sign::Shade(colour), cost);
        }
        if remarks.has_breaches {
            add(Sign::Breach, "dearest cell entered".into());
        }
        if let Some(numbers) = remarks.numbers {
            add(Sign::None, format!("Numbers: {numbers}"));
        }
        key
    }

    fn add(&mut self, entry: Entry, width: f32) {
        match self.lines.last_mut() {
            Some(line) if width_of(line) + entry.width() <= width => line.push(entry),
            _ => self.lines.push(vec![entry]),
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
