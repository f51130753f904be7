//! What it costs to enter the cell of each character.

use super::sign_map::SignMap;
use crate::read::options::ReadOptions;

pub const DIGITS: &str = "0123456789";
/// The characters that stand for plain floor.
const FLOORS: [char; 3] = ['.', ' ', '0'];
/// The cost of an open cell for which none is named.
const USUAL_COST: u32 = 1;

#[derive(Clone)]
pub struct Prices {
    by_sign: SignMap<u32>,
    /// The cost of a marker for which none is named.
    of_marker: u32,
}

impl Prices {
    /// `named` has the characters of `options` as the maze spells them.
    pub fn new(options: &ReadOptions, named: &[(char, u32)]) -> Self {
        let mut by_sign = SignMap::new();
        if options.has_digit_costs {
            for (digit, cost) in DIGITS.chars().zip(0..) {
                by_sign.set(digit, cost);
            }
        }
        for &(sign, cost) in named {
            by_sign.set(sign, cost);
        }
        // A marker stands on the floor. If it cost 1 where that is free, `.=0,#=1` would count the
        // goal as a wall to break.
        let is_free_floor = |&(sign, cost): &(char, u32)| cost == 0 && FLOORS.contains(&sign);
        let is_floor_free = named.iter().any(is_free_floor);
        let of_marker = if is_floor_free { 0 } else { USUAL_COST };
        Self { by_sign, of_marker }
    }

    /// The cost that `sign` has of its own.
    #[inline]
    pub fn listed(&self, sign: char) -> Option<u32> {
        self.by_sign.get(sign)
    }

    #[inline]
    pub fn of(&self, sign: char, is_marker: bool) -> u32 {
        let unlisted = if is_marker {
            self.of_marker
        } else {
            USUAL_COST
        };
        self.listed(sign).unwrap_or(unlisted)
    }
}
