//! The tools against their definitions, pixel by pixel.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Cell;

/// Wide enough for a row to take three words.
fn masks() -> impl Strategy<Value = Mask> {
    (1..12_u32, 1..140_u32, 0.02..0.9).prop_flat_map(|(rows, cols, density)| {
        let pixels = prop::collection::vec(prop::bool::weighted(density), (rows * cols) as usize);
        pixels.prop_map(move |pixels| Mask::from_fn(rows, cols, |index| pixels[index]))
    })
}

fn pixels(mask: &Mask) -> BTreeSet<Cell> {
    mask.frame()
        .cells()
        .filter(|&cell| mask.has(cell))
        .collect()
}

fn apart(a: Cell, b: Cell) -> (u32, u32) {
    (a.row.abs_diff(b.row), a.col.abs_diff(b.col))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn dilating_covers_what_the_probe_reaches(mask in masks(), radius in 0..9_u32) {
        let frame = mask.frame();
        let padded = mask.placed(9, 9, frame.height() + 18, frame.width() + 18);
        let set = pixels(&padded);
        assert_eq!(set.len() as u64, mask.count());
        let octagon_steps = 2 * radius - 2 * (radius * 29 / 100);
        for (probe, most_steps) in [(Probe::Square, 2 * radius), (Probe::Octagon, octagon_steps)] {
            let reaches = |(down, across): (u32, u32)| {
                down.max(across) <= radius && down + across <= most_steps
            };
            let near = |&cell: &Cell| {
                let square = Bounds::of(cell).grown(radius, padded.frame());
                square.cells().filter(move |&to| reaches(apart(cell, to)))
            };
            let dilated = padded.clone().dilated(probe, radius);
            assert_eq!(pixels(&dilated), set.iter().flat_map(near).collect());
        }
    }

    #[test]
    fn regions_are_those_of_a_flood_fill(mask in masks(), by_corners: bool) {
        let touching = if by_corners { Touching::SidesAndCorners } else { Touching::Sides };
        let regions = Regions::of(&mask, touching);
        let around = |cell: Cell| Bounds::of(cell).grown(1, mask.frame()).cells();
        let has_side_on = |a: Cell, b: Cell| apart(a, b).0 + apart(a, b).1 == 1;
        let mut left = pixels(&mask);
        for &region in &regions.all {
            let mut part = BTreeSet::new();
            let mut waiting = vec![left.pop_first().unwrap()];
            while let Some(cell) = waiting.pop() {
                part.insert(cell);
                for next in around(cell) {
                    if (by_corners || has_side_on(cell, next)) && left.remove(&next) {
                        waiting.push(next);
                    }
                }
            }
            let inner_sides = |&cell: &Cell| {
                around(cell).filter(|&next| has_side_on(cell, next) && mask.has(next)).count()
            };
            let hidden_sides: usize = part.iter().map(inner_sides).sum();
            assert!(regions.cells(region).eq(part.iter().copied()));
            assert_eq!(region.perimeter as usize, 4 * part.len() - hidden_sides);
            let alone = regions.mask_of(|other| other.id == region.id);
            assert_eq!(Some(region.bounds), alone.bounds());
            assert!(part.iter().all(|&cell| regions.at(cell).unwrap().id == region.id));
        }
        assert!(left.is_empty());
    }

    #[test]
    fn clearance_is_the_way_to_the_nearest_wall(walls in masks()) {
        let clearance = Clearance::of(&walls.clone().inverted().to_grid());
        let set = pixels(&walls);
        for cell in walls.frame().cells() {
            let offsets = set.iter().map(|&wall| apart(cell, wall));
            let fifths = offsets.map(|(down, across)| 5 * down.max(across) + 2 * down.min(across));
            assert_eq!(clearance.at(cell), fifths.min().unwrap_or(u16::MAX.into()) as f32 / 5.0);
        }
    }
}
