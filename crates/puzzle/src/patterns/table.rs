//! Building one pattern's table: a breadth-first search whose layers are bit sets over the orders of each zone.

use super::zones::{Zones, cells_of, places};
use crate::Move;

/// A bit for each of the 720 orders of six tiles.
type Orders = [u64; 12];

/// A tile sliding into the blank's region, from one zone to another.
struct Slide<'a> {
    zone: usize,
    /// `None` if the order stays, so that 64 placings move at once.
    reordering: Option<&'a [u16]>,
}

/// The distances to the placing with every tile in its cell of `homes`, and the blank able to reach `blank`.
pub fn build(zones: &Zones, homes: u16, blank: usize) -> Vec<u8> {
    let family = &zones.families[homes.count_ones() as usize];
    let slides: Vec<Vec<Slide>> =
        family.zones.iter().map(|&(occupied, region)| slides_from(zones, occupied, region)).collect();
    let mut distances = vec![0; family.zones.len() * family.orders];
    let [mut seen, mut next] = [(); 2].map(|()| vec![Orders::default(); family.zones.len()]);
    let mut layer: Vec<(usize, Orders)> = Vec::new();
    let mut listed = Vec::with_capacity(family.orders);
    next[zones.zone(homes, blank)][0] = 1;
    for distance in 0.. {
        layer.clear();
        for (zone, (next, seen)) in next.iter_mut().zip(&mut seen).enumerate() {
            let reached = std::mem::take(next);
            let new: Orders = std::array::from_fn(|word| reached[word] & !seen[word]);
            seen.iter_mut().zip(new).for_each(|(seen, new)| *seen |= new);
            layer.extend((new != Orders::default()).then_some((zone, new)));
        }
        if layer.is_empty() {
            break;
        }
        for (zone, orders) in &layer {
            list(orders, &mut listed);
            let distances = &mut distances[zone * family.orders..][..family.orders];
            listed.iter().for_each(|&order| distances[order] = distance);
            for slide in &slides[*zone] {
                let next = &mut next[slide.zone];
                match slide.reordering {
                    None => next.iter_mut().zip(orders).for_each(|(next, orders)| *next |= orders),
                    Some(reordering) => {
                        listed
                            .iter()
                            .map(|&order| usize::from(reordering[order]))
                            .for_each(|order| next[order / 64] |= 1 << (order % 64));
                    }
                }
            }
        }
    }
    distances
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

fn slides_from(zones: &Zones, occupied: u16, region: u16) -> Vec<Slide<'_>> {
    let family = &zones.families[occupied.count_ones() as usize];
    let around = |from| Move::ALL.into_iter().filter_map(move |step| Some((from, zones.size.neighbour(from, step)?)));
    let slide = |(from, to): (usize, usize)| {
        let (leaves, takes) = places(occupied, from, to);
        let reordering = (leaves != takes).then(|| family.reordering(occupied, from, to));
        Slide { zone: zones.zone(occupied ^ 1 << from ^ 1 << to, from), reordering }
    };
    cells_of(occupied).flat_map(around).filter(|&(_, to)| region >> to & 1 == 1).map(slide).collect()
}
