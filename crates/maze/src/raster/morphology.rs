//! Mathematical morphology: growing and shrinking the shapes in a mask.
//!
//! All of it is done by moving whole masks and combining them, so that one operation works on 64
//! pixels.

use super::mask::Mask;

/// A square of radius `r` dragged `d` along both diagonals reaches `r + 2d` along an axis, and
/// `(r + d)√2` along a diagonal. The two are equal if `d` is 1 − 1/√2 of the whole reach.
const OCTAGON_DIAGONAL_PERCENT: u32 = 29;

/// The shape by which a mask is dilated.
#[derive(Clone, Copy, Debug)]
pub enum Probe {
    Square,
    /// As near to a disc as four directions get.
    Octagon,
}

impl Mask {
    /// The pixels of the set that have a side on one that is not, or on the picture's edge.
    pub fn edge(&self) -> Self {
        self.clone().without(&self.core(1))
    }

    /// The pixels that have another one `depth` away on each of their four sides.
    pub fn core(&self, depth: i64) -> Self {
        let mut core = self.clone();
        for (down, right) in [(0, depth), (0, -depth), (depth, 0), (-depth, 0)] {
            core = core.within(&self.moved(down, right));
        }
        core
    }

    /// Every pixel that `probe` covers when its middle is on the set. An octagon is exact only
    /// `radius` or more from the picture's edge.
    ///
    /// A square is a horizontal line dragged along a vertical one, and an octagon is a square
    /// dragged along both diagonals. So dilating by two or four lines is enough.
    pub fn dilated(self, probe: Probe, radius: u32) -> Self {
        let diagonal = match probe {
            Probe::Square => 0,
            Probe::Octagon => radius * OCTAGON_DIAGONAL_PERCENT / 100,
        };
        let straight = radius - 2 * diagonal;
        self.dilated_by_line(0, 1, straight)
            .dilated_by_line(1, 0, straight)
            .dilated_by_line(1, 1, diagonal)
            .dilated_by_line(1, -1, diagonal)
    }

    /// Every pixel on which `probe` covers only the set. What lies beyond the picture counts as
    /// part of that.
    pub fn eroded(self, probe: Probe, radius: u32) -> Self {
        self.inverted().dilated(probe, radius).inverted()
    }

    /// Dilates by a line that goes `reach` times the step `down` and `right`, both ways.
    ///
    /// Each pass adds two moved copies of what the last one made, and so doubles the reach. A line
    /// of a thousand pixels takes ten passes:
    ///
    /// ```text
    /// .......#.......
    /// ......###......    moved by 1
    /// ....#######....    moved by 2
    /// ###############    moved by 4
    /// ```
    fn dilated_by_line(mut self, down: i64, right: i64, reach: u32) -> Self {
        let reach = i64::from(reach);
        let mut covered = 0;
        while covered < reach {
            let distance = (covered + 1).min(reach - covered);
            let forth = self.moved(down * distance, right * distance);
            let back = self.moved(-down * distance, -right * distance);
            self = self.with(&forth).with(&back);
            covered += distance;
        }
        self
    }
}
