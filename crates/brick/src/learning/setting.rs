//! What a network is trained for.

use std::fmt;

use crate::model::Physics;

/// The rules under which a pilot plays. A network plays well only in the setting that it has learnt.
///
/// It is shown as, for example, `classic physics with tap gap 2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// The rules of motion.
    pub physics: Physics,
    /// The idle frames that must follow each tap.
    pub tap_gap: u32,
}

impl Setting {
    /// The setting of `physics` and `tap_gap`. The default is classic physics with no tap gap.
    pub fn new(physics: Physics, tap_gap: u32) -> Self {
        Self { physics, tap_gap }
    }

    /// A sentence for the user, if taps so far apart cannot overcome gravity.
    pub fn gravity_warning(self) -> Option<String> {
        let longest = self.physics.longest_tap_gap();
        if self.tap_gap <= longest {
            return None;
        }
        Some(format!(
            "on {self}, taps cannot overcome gravity, so every pilot falls. \
             The longest gap that can climb is {longest}"
        ))
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let physics = self.physics.name();
        match self.tap_gap {
            0 => write!(f, "{physics} physics with no tap gap"),
            tap_gap => write!(f, "{physics} physics with tap gap {tap_gap}"),
        }
    }
}
