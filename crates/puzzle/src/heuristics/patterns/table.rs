//! Building one pattern's table, by breadth-first search from the solved placement.
//!
//! The search does not take placements one at a time. All placements of a zone have the same moves,
//! whatever the order of their tiles, so a layer holds for each zone a set of orders, as bits. A
//! move that keeps the order, as every sideways move does, carries that whole set into the next
//! zone with twelve ORs.

use breadth::{Budget, Stop};

use super::cell_set::{CellSet, cells_of, contains, moved};
use super::orders::{MAX_ORDERS, positions};
use super::zones::{Zone, Zones};
use crate::model::Move;

const WORD_BITS: usize = u64::BITS as usize;

/// A set of orders, with one bit for each.
///
/// ```text
///     word 0        word 1              word 11
/// [ 63 ..... 0 ][ 127 ... 64 ] ... [ unused | 719 ... 704 ]
/// ```
#[derive(Clone, Copy, Default, PartialEq)]
struct OrderSet([u64; MAX_ORDERS.div_ceil(WORD_BITS)]);

impl OrderSet {
    #[inline]
    fn insert(&mut self, order: usize) {
        self.0[order / WORD_BITS] |= 1 << (order % WORD_BITS);
    }

    #[inline]
    fn insert_all(&mut self, other: &Self) {
        for (word, other_word) in self.0.iter_mut().zip(&other.0) {
            *word |= other_word;
        }
    }

    #[inline]
    fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Replaces the contents of `list` by the orders in this set.
    fn list_into(&self, list: &mut Vec<usize>) {
        list.clear();
        for (word, mut bits) in self.0.iter().copied().enumerate() {
            while bits != 0 {
                list.push(word * WORD_BITS + bits.trailing_zeros() as usize);
                // This clears the lowest bit that is set: `0110 & 0101` is `0100`.
                bits &= bits - 1;
            }
        }
    }
}

/// A tile sliding into the blank's region, which leads to another zone.
struct ZoneMove {
    next_zone: u32,
    from: u8,
    to: u8,
    keeps_order: bool,
}

/// The search that fills a table. A limit may stop it, and it can go on later.
pub struct TableBuilder {
    /// For each placement, the moves of the pattern's tiles that bring them home.
    pub distances: Vec<u8>,
    tile_count: usize,
    /// The moves of each zone, as far as they have been worked out.
    moves: Vec<Vec<ZoneMove>>,
    /// For each zone, the orders in this layer and the earlier ones.
    seen: Vec<OrderSet>,
    /// For each zone, the successors of this layer so far, whether seen or not.
    successors: Vec<OrderSet>,
    /// What is left to expand of the layer at `distance`: zones with their orders.
    frontier: Vec<(usize, OrderSet)>,
    distance: u8,
}

impl TableBuilder {
    /// For the pattern whose tiles belong in the cells of `homes`, with the blank able to reach
    /// `blank`.
    pub fn new(zones: &Zones, homes: CellSet, blank: usize) -> Self {
        let tile_count = homes.count_ones() as usize;
        let numbering = &zones.numberings[tile_count];
        let zone_count = numbering.zones.len();

        // At home the tiles are sorted, which is order 0.
        let solved_zone = zones.zone(homes, blank);
        let mut solved = OrderSet::default();
        solved.insert(0);
        let mut seen = vec![OrderSet::default(); zone_count];
        seen[solved_zone] = solved;
        Self {
            distances: vec![0; zone_count * numbering.orders.count],
            tile_count,
            moves: Vec::new(),
            seen,
            successors: vec![OrderSet::default(); zone_count],
            frontier: vec![(solved_zone, solved)],
            distance: 0,
        }
    }

    /// Searches until the table is whole.
    pub fn build(&mut self, zones: &Zones, budget: &mut Budget) -> Result<(), Stop> {
        let numbering = &zones.numberings[self.tile_count];
        for &zone in &numbering.zones[self.moves.len()..] {
            budget.check()?;
            budget.spend(1, 0);
            self.moves.push(moves_from(zones, zone));
        }
        let mut order_list = Vec::with_capacity(numbering.orders.count);
        while !self.frontier.is_empty() {
            budget.check()?;
            budget.spend(1, 0);
            if let Some((zone, orders)) = self.frontier.pop() {
                self.expand(zones, zone, &orders, &mut order_list);
            }
            if self.frontier.is_empty() {
                self.begin_next_layer();
            }
        }
        Ok(())
    }

    /// Records the distance of the placements with these `orders` in `zone`, and adds their
    /// successors. `order_list` is only a buffer.
    fn expand(
        &mut self,
        zones: &Zones,
        zone: usize,
        orders: &OrderSet,
        order_list: &mut Vec<usize>,
    ) {
        let numbering = &zones.numberings[self.tile_count];
        let order_count = numbering.orders.count;
        orders.list_into(order_list);
        let distances = &mut self.distances[zone * order_count..][..order_count];
        for &order in order_list.iter() {
            distances[order] = self.distance;
        }

        let occupied = numbering.zones[zone].occupied;
        for zone_move in &self.moves[zone] {
            let successors = &mut self.successors[zone_move.next_zone as usize];
            if zone_move.keeps_order {
                successors.insert_all(orders);
                continue;
            }
            let from = usize::from(zone_move.from);
            let to = usize::from(zone_move.to);
            let reordering = numbering.orders.reordering(occupied, from, to);
            for &order in order_list.iter() {
                successors.insert(reordering[order].into());
            }
        }
    }

    /// Makes the successors that have not been seen before the frontier.
    fn begin_next_layer(&mut self) {
        let sets = self.successors.iter_mut().zip(&mut self.seen);
        for (zone, (successors, seen)) in sets.enumerate() {
            let new = std::mem::take(successors).without(seen);
            seen.insert_all(&new);
            if !new.is_empty() {
                self.frontier.push((zone, new));
            }
        }
        self.distance += 1;
    }
}

/// Every move of a tile of the pattern into the blank's region.
fn moves_from(zones: &Zones, zone: Zone) -> Vec<ZoneMove> {
    let mut moves = Vec::new();
    for from in cells_of(zone.occupied) {
        for step in Move::ALL {
            if let Some(to) = zones.size.neighbour(from, step)
                && contains(zone.region, to)
            {
                let (leaves, takes) = positions(zone.occupied, from, to);
                let occupied = moved(zone.occupied, from, to);
                moves.push(ZoneMove {
                    next_zone: zones.zone(occupied, from) as u32,
                    from: from as u8,
                    to: to as u8,
                    keeps_order: leaves == takes,
                });
            }
        }
    }
    moves
}
