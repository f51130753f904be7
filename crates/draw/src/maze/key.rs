//! The key under a maze, which says what its shades and marks mean.

use breadth::Side;

use super::cost_scale::CostScale;
use super::route::draw_breach;
use crate::key::{Entry, Key, SIGN_SIDE};
use crate::scene::Colour;
use crate::theme::Theme;

/// What a key explains beside the shades.
#[derive(Clone, Copy)]
pub(super) struct Remarks {
    /// Whether a route is drawn with a breach in it.
    pub has_breaches: bool,
    /// What the numbers in the cells are, if not their costs.
    pub numbers: Option<&'static str>,
    /// Whether a search spreads from both ends.
    pub has_two_frontiers: bool,
}

/// A key that is at most `width` wide. It is empty if there is nothing to explain.
pub(super) fn maze_key(
    costs: Option<&CostScale>,
    remarks: Remarks,
    width: f32,
    theme: &Theme,
) -> Key {
    let mut key = Key::default();
    if let Some(costs) = costs {
        key.add_lines(cost_entries(costs, remarks, theme), width);
    }
    if remarks.has_two_frontiers {
        let entry = |text, side| swatch(text, theme.frontier_of(side), theme);
        let forward = entry("frontier from S", Side::Forward);
        let backward = entry("frontier from G", Side::Backward);
        key.add_lines(vec![forward, backward], width);
    }
    key
}

fn cost_entries(costs: &CostScale, remarks: Remarks, &theme: &Theme) -> Vec<Entry> {
    let mut entries = vec![Entry::words("Cost:")];
    for (colour, cost) in costs.levels(&theme) {
        entries.push(swatch(cost, colour, &theme));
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
    entries
}

fn swatch(text: impl Into<String>, colour: Colour, &theme: &Theme) -> Entry {
    Entry::sign(text, SIGN_SIDE, move |scene, centre| {
        scene.dot(centre, SIGN_SIDE, 0.0, theme.faint);
        scene.dot(centre, SIGN_SIDE - 2.0, 0.0, colour);
    })
}
