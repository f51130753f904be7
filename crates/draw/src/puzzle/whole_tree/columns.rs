//! Where the nodes lie along their layers.
//!
//! A column for each leaf would make the tree of DFS as wide as it is deep. So the deepest layer is
//! packed tight, and each layer above it stands over the middle of its children, as nearly as its
//! nodes can without overlapping. The wide layers push their nodes aside in that, so the layers
//! below the widest are then moved back under their parents.

use super::layers::{Layer, Slot};

/// A tree of more layers is a long thread, which would be lost from sight on zooming if it
/// wandered.
const MAX_FREE_LAYERS: usize = 100;
/// So each of its nodes wishes for only this share of the column that it would otherwise.
const THREAD_SHARE: f64 = 0.75;

/// Gives the nodes of one side their columns, around 0, and returns the width that they take.
pub(super) fn assign_columns(layers: &mut [Layer]) -> f64 {
    let Some(widest) = (0..layers.len()).max_by_key(|&depth| layers[depth].slots.len()) else {
        return 0.0;
    };
    // Without a bound, a long chain of first children would drift ever further to one side.
    let bound = layers[widest].slots.len() as f64;
    let is_thread = layers.len() > MAX_FREE_LAYERS;
    let share = if is_thread { THREAD_SHARE } else { 1.0 };

    for depth in (0..layers.len()).rev() {
        let mut wishes = vec![None; layers[depth].slots.len()];
        let children = layers.get(depth + 1).map_or(&[][..], |below| &below.slots);
        for siblings in children.chunk_by(|a, b| a.parent == b.parent) {
            let sum: f64 = siblings.iter().map(|child| child.column).sum();
            wishes[siblings[0].parent] = Some(share * sum / siblings.len() as f64);
        }
        place(&mut layers[depth].slots, &wishes, bound);
    }
    for depth in widest + 1..layers.len() {
        let parents = &layers[depth - 1].slots;
        let under_parent = |child: &Slot| Some(share * parents[child.parent].column);
        let wishes: Vec<_> = layers[depth].slots.iter().map(under_parent).collect();
        place(&mut layers[depth].slots, &wishes, bound);
    }
    let [left, right] = outermost_columns(layers);
    let middle = if is_thread { 0.0 } else { left.midpoint(right) };
    for slot in layers.iter_mut().flat_map(|layer| &mut layer.slots) {
        slot.column -= middle;
    }
    let half_width = (right - middle).max(middle - left);
    2.0 * half_width + 1.0
}

/// Neighbours that stand side by side with no room between them.
struct Pool {
    /// The index of the first.
    first: usize,
    /// The sum and the number of the shifts that they wish for.
    sum: f64,
    count: f64,
}

impl Pool {
    fn shift(&self) -> f64 {
        self.sum / self.count
    }
}

/// Puts the slots as near to their `wishes` as they can be, in order, at least 1 apart, and within
/// `bound` of 0. A slot with no wish stands next to its neighbour.
///
/// Call a slot's column less its index its *shift*. Slots are at least 1 apart exactly if the
/// shifts never fall, so this is isotonic regression, and pooling adjacent violators solves it:
/// wherever the shifts would fall, the slots form a pool with their mean shift.
fn place(slots: &mut [Slot], wishes: &[Option<f64>], bound: f64) {
    let mut pools: Vec<Pool> = Vec::new();
    for (index, wish) in wishes.iter().enumerate() {
        let Some(wish) = wish else {
            continue;
        };
        let mut pool = Pool {
            first: if pools.is_empty() { 0 } else { index },
            sum: wish - index as f64,
            count: 1.0,
        };
        while let Some(left) = pools.pop_if(|left| left.shift() > pool.shift()) {
            pool.first = left.first;
            pool.sum += left.sum;
            pool.count += left.count;
        }
        pools.push(pool);
    }

    let last = (slots.len() - 1) as f64;
    let mut shift = -last / 2.0;
    let mut pools = pools.iter().peekable();
    for (index, slot) in slots.iter_mut().enumerate() {
        if let Some(pool) = pools.next_if(|pool| pool.first == index) {
            shift = pool.shift().clamp(-bound, bound - last);
        }
        slot.column = shift + index as f64;
    }
}

fn outermost_columns(layers: &[Layer]) -> [f64; 2] {
    let slots = layers.iter().flat_map(|layer| &layer.slots);
    let columns = slots.map(|slot| slot.column);
    let left = columns.clone().fold(f64::INFINITY, f64::min);
    let right = columns.fold(f64::NEG_INFINITY, f64::max);
    [left, right]
}
