//! The player's actions, and what they do to its speed.

/// What an idle frame adds to the speed downward.
pub(crate) const GRAVITY: i32 = 35;
/// What an idle frame takes from the speed sideways.
pub(super) const DRAG: i32 = 1;
/// What a tap adds to the speed sideways.
pub(crate) const TAP_SIDEWAYS: i32 = 450;
/// The limit on the speed sideways.
pub(super) const MAX_SIDEWAYS: i32 = 1000;

/// What the player does in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Nothing: gravity and drag act.
    Idle,
    /// A tap to the left, which also lifts.
    Left,
    /// A tap to the right, which also lifts.
    Right,
}

impl Action {
    /// All three, in the order of a [`Network`](crate::Network)'s outputs.
    pub const ALL: [Self; 3] = [Self::Idle, Self::Left, Self::Right];

    /// `.`, `L` or `R`, as in a game file.
    pub fn letter(self) -> char {
        match self {
            Self::Idle => '.',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// The idle frames that are due after this action, if `wait` were due before it.
    #[inline]
    pub(crate) fn wait_after(self, wait: u32, tap_gap: u32) -> u32 {
        if self == Self::Idle {
            wait.saturating_sub(1)
        } else {
            tap_gap
        }
    }
}

/// The strength of a tap and the limit on climbing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Physics {
    /// The game.
    #[default]
    Classic,
    /// Stronger taps and twice the speed limit.
    Boosted,
}

impl Physics {
    /// `classic` or `boosted`, as in a game file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Boosted => "boosted",
        }
    }

    /// The physics with this [`name`](Self::name), in either case.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Classic, Self::Boosted]
            .into_iter()
            .find(|physics| physics.name().eq_ignore_ascii_case(name))
    }

    /// What a tap adds to the speed upward.
    #[inline]
    pub(crate) fn lift(self) -> i32 {
        match self {
            Self::Classic => 215,
            Self::Boosted => 465,
        }
    }

    /// The most idle frames between taps that still take less speed than a tap adds.
    pub(crate) fn longest_tap_gap(self) -> u32 {
        ((self.lift() - 1) / GRAVITY) as u32
    }

    /// The limit on the speed up or down.
    #[inline]
    pub(super) fn max_vertical(self) -> i32 {
        match self {
            Self::Classic => 1000,
            Self::Boosted => 2000,
        }
    }
}
