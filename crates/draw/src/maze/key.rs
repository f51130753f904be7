//! The key under a maze with costs, which says what its shades and marks mean.

use super::cost_scale::CostScale;
use super::route::draw_breach;
use crate::key::{Entry, Key, SIGN_SIDE};
use crate::theme::Theme;

/// What a key explains beside the shades.
#[derive(Clone, Copy)]
pub(super) struct Remarks {
    /// Whether a route is drawn with a breach in it.
    pub has_breaches: bool,
    /// What the numbers in the cells are, if not their costs.
    pub numbers: Option<&'static str>,
}

/// A key that is at most `width` wide.
pub(super) fn cost_key(costs: &CostScale, remarks: Remarks, width: f32, &theme: &Theme) -> Key {
    let mut entries = vec![Entry::words("Cost:")];
    for (colour, cost) in costs.levels(&theme) {
        entries.push(Entry::sign(cost, SIGN_SIDE, move |scene, centre| {
            scene.dot(centre, SIGN_SIDE, 0.0, theme.faint);
            scene.dot(centre, SIGN_SIDE - 2.0, 0.0, colour);
        }));
    }
    if remarks.has_breaches {
        let text = "dearest cell entered";
        entries.push(Entry::sign(text, SIGN_SIDE, move |scene, centre| {
            draw_breach(scene, centre, SIGN_SIDE, &theme);
        }));
    }
    if let Some(numbers) = remarks.numbers {
        entries.push(Entry::words(format!("Numbers: {numbers}")));
    }
    let mut key = Key::default();
    key.add_lines(entries, width);
    key
}
