//! Building one pattern's table: a breadth-first search whose layers are bit sets over the orders of each zone.

use breadth::{Budget, Stop};

use super::zones::{Zones, cells_of, places};
use crate::Move;

/// A bit for each of the 720 orders of six tiles.
type Orders = [u64; 12];

/// A tile sliding into the blank's region, from one zone to another.
struct Slide {
    zone: u32,
    from: u8,
    to: u8,
    /// If the order stays, 64 placings move at once.
    keeps_order: bool,
}

/// The distances to the placing with every tile at home. A limit may stop the building, and it goes on later.
pub struct Table {
    pub distances: Vec<u8>,
    tiles: usize,
    /// For each zone, once they have been worked out.
    slides: Vec<Vec<Slide>>,
    seen: Vec<Orders>,
    next: Vec<Orders>,
    /// What is left to expand of the layer at `distance`.
    layer: Vec<(usize, Orders)>,
    distance: u8,
}

impl Table {
    /// For the pattern whose tiles belong in the cells of `homes`, with the blank able to reach `blank`.
    pub fn new(zones: &Zones, homes: u16, blank: usize) -> Self {
        let tiles = homes.count_ones() as usize;
        let family = &zones.families[tiles];
        let none = vec![Orders::default(); family.zones.len()];
        let mut solved = Orders::default();
        solved[0] = 1;
        let zone = zones.zone(homes, blank);
        let mut seen = none.clone();
        seen[zone] = solved;
        let distances = vec![0; family.zones.len() * family.orders];
        Self {
            distances,
            tiles,
            slides: Vec::new(),
            seen,
            next: none,
            layer: vec![(zone, solved)],
            distance: 0,
        }
    }

    /// Builds until the table is whole.
    pub fn build(&mut self, zones: &Zones, budget: &mut Budget) -> Result<(), Stop> {
        let family = &zones.families[self.tiles];
        for &(occupied, region) in &family.zones[self.slides.len()..] {
            budget.check()?;
            budget.spend(1, 0);
            self.slides.push(slides_from(zones, occupied, region));
        }
        let mut listed = Vec::with_capacity(family.orders);
        while !self.layer.is_empty() {
            budget.check()?;
            budget.spend(1, 0);
            if let Some((zone, orders)) = self.layer.pop() {
                self.expand(zones, zone, &orders, &mut listed);
            }
            if self.layer.is_empty() {
                self.begin_next_layer();
            }
        }
        Ok(())
    }

    fn expand(&mut self, zones: &Zones, zone: usize, orders: &Orders, listed: &mut Vec<usize>) {
        let family = &zones.families[self.tiles];
        let (occupied, _) = family.zones[zone];
        list(orders, listed);
        let distances = &mut self.distances[zone * family.orders..][..family.orders];
        listed
            .iter()
            .for_each(|&order| distances[order] = self.distance);
        for slide in &self.slides[zone] {
            let next = &mut self.next[slide.zone as usize];
            if slide.keeps_order {
                next.iter_mut()
                    .zip(orders)
                    .for_each(|(next, orders)| *next |= orders);
                continue;
            }
            let reordering = family.reordering(occupied, slide.from.into(), slide.to.into());
            for &order in listed.iter() {
                let order = usize::from(reordering[order]);
                next[order / 64] |= 1 << (order % 64);
            }
        }
    }

    fn begin_next_layer(&mut self) {
        for (zone, (next, seen)) in self.next.iter_mut().zip(&mut self.seen).enumerate() {
            let reached = std::mem::take(next);
            let new: Orders = std::array::from_fn(|word| reached[word] & !seen[word]);
            seen.iter_mut()
                .zip(new)
                .for_each(|(seen, new)| *seen |= new);
            if new != Orders::default() {
                self.layer.push((zone, new));
            }
        }
        self.distance += 1;
    }
}

fn list(orders: &Orders, listed: &mut Vec<usize>) {
    listed.clear();
    for (word, mut bits) in orders.iter().copied().enumerate() {
        while bits != 0 {
            listed.push(word * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

fn slides_from(zones: &Zones, occupied: u16, region: u16) -> Vec<Slide> {
    let around = |from| {
        Move::ALL
            .into_iter()
            .filter_map(move |step| Some((from, zones.size.neighbour(from, step)?)))
    };
    let slide = |(from, to): (usize, usize)| {
        let (leaves, takes) = places(occupied, from, to);
        let zone = zones.zone(occupied ^ 1 << from ^ 1 << to, from) as u32;
        Slide {
            zone,
            from: from as u8,
            to: to as u8,
            keeps_order: leaves == takes,
        }
    };
    cells_of(occupied)
        .flat_map(around)
        .filter(|&(_, to)| region >> to & 1 == 1)
        .map(slide)
        .collect()
}
