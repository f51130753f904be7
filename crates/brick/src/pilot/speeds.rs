//! The speeds that a search keeps to. A tap is the only way to steer and the only way to speed up,
//! and gravity is the only brake. So a wrong speed can take long to mend.

use super::flight::{Flight, FlightState};
use crate::model::{GRAVITY, Physics, Player};

/// The limit on climbing of a cautious pilot that may tap in every frame.
const CAUTIOUS_CLIMB: i64 = 1000;
/// With a tap gap it takes longer to dodge. The limit on climbing starts from this, and falls by
/// [`CLIMB_PER_GAP_FRAME`] for each of the gap's first [`MAX_GAP_FRAMES`].
const CLIMB_WITH_GAP: i64 = 1100;
const CLIMB_PER_GAP_FRAME: i64 = 100;
const MAX_GAP_FRAMES: u32 = 5;
/// On boosted physics every turn also lifts by much more, so there must be room for several.
const BOOSTED_CLIMB: i64 = 700;
/// The limit on drifting wherever turning is slow.
const CAUTIOUS_DRIFT: i64 = 700;
/// Speed that is gained to get out of trouble is slow to lose, so only this much more is allowed at
/// first.
const DARING_EXTRA_CLIMB: i64 = 300;

/// Limits on the speeds that a pilot may choose.
#[derive(Clone, Copy)]
pub struct Speeds {
    /// No tap may lead to climbing faster than this.
    max_climb: i64,
    /// Nor to drifting faster than this.
    max_drift: i64,
    /// A pilot that may tap must not idle until it climbs more slowly than this.
    min_climb: i64,
}

impl Speeds {
    /// No limits.
    pub const ANY: Self = Self {
        max_climb: i64::MAX,
        max_drift: i64::MAX,
        min_climb: i64::MIN,
    };

    /// Speeds that leave room to dodge what is not in view yet.
    pub fn cautious(physics: Physics, tap_gap: u32) -> Self {
        if tap_gap == 0 && physics == Physics::Classic {
            return Self {
                max_climb: CAUTIOUS_CLIMB,
                ..Self::ANY
            };
        }
        let gap_frames = i64::from(tap_gap.min(MAX_GAP_FRAMES));
        let max_climb = match physics {
            Physics::Classic => CLIMB_WITH_GAP - CLIMB_PER_GAP_FRAME * gap_frames,
            Physics::Boosted => BOOSTED_CLIMB,
        };
        Self {
            max_climb,
            max_drift: CAUTIOUS_DRIFT,
            ..Self::ANY
        }
    }

    /// A little faster than [`cautious`](Self::cautious), with any drift.
    pub fn daring(physics: Physics, tap_gap: u32) -> Self {
        let cautious = Self::cautious(physics, tap_gap);
        Self {
            max_climb: cautious.max_climb + DARING_EXTRA_CLIMB,
            ..Self::ANY
        }
    }

    /// These speeds, for a search from `now` that gives up only as much climb as tapping would win
    /// back in so many `frames`.
    ///
    /// It matters when the tap gap takes nearly all that a tap adds. At a gap of 6 on classic
    /// physics, one needless idle frame takes 49 frames to make up for. A search that idled freely
    /// would slow down to a crawl, and then try every way of falling before it found one up.
    pub fn recovering_within(self, frames: i64, flight: &Flight<'_>, now: FlightState) -> Self {
        let gravity = i64::from(GRAVITY);
        let lift = i64::from(flight.physics.lift());
        let tap_gap = i64::from(flight.tap_gap);

        let gain_per_tap = lift - tap_gap * gravity;
        let recoverable = gain_per_tap * frames / (tap_gap + 1);

        let climb_after_wait = -i64::from(now.player.vy) - i64::from(now.wait) * gravity;
        // A pilot that is too fast to tap has to idle until there is room for the lift.
        let climb_with_room = self.max_climb - lift - gravity;
        Self {
            min_climb: climb_after_wait.min(climb_with_room) - recoverable,
            ..self
        }
    }

    #[inline]
    pub fn allow_tapping_to(self, next: Player) -> bool {
        let climb = -i64::from(next.vy);
        let drift = i64::from(next.vx.abs());
        climb <= self.max_climb && drift <= self.max_drift
    }

    #[inline]
    pub fn allow_idling_to(self, next: Player) -> bool {
        -i64::from(next.vy) >= self.min_climb
    }
}
