//! The keys of an address that describe the level, and who plays it how.

use breadth_brick::Physics;

use super::settings::{CONTROLS, Control, PHYSICS, Settings};
use crate::address::{Query, values};

/// The key that says that the DQN has weights from a file, which no address can hold.
const OWN_WEIGHTS: &str = "own-weights";

impl Settings {
    pub fn write_address(&self, query: &mut Query) {
        if self.physics != Physics::Classic {
            query.add("physics", self.physics.name());
        }
        if self.control != Control::Keys {
            query.add_detail("pilot", values::name_of(self.control, &CONTROLS));
        }
        if self.tap_gap > 0 {
            query.add_detail("tap-gap", self.tap_gap);
        }
        let uses_own_weights = self.control == Control::Dqn && self.network.is_some();
        for (key, is_on) in [
            ("display", self.displays),
            ("exact", self.exact),
            ("no-idle", self.no_idle),
            (OWN_WEIGHTS, uses_own_weights),
        ] {
            if is_on {
                query.add_detail(key, "");
            }
        }
    }

    /// Weights that were opened stay.
    pub(super) fn read_address(&mut self, query: &mut Query) {
        let physics = query.take("physics", |name| values::one_of(name, &PHYSICS));
        let control = query.take("pilot", |name| values::one_of(name, &CONTROLS));
        let tap_gap = query.take("tap-gap", values::whole_number);
        self.physics = physics.unwrap_or_default();
        self.control = control.unwrap_or_default();
        self.tap_gap = tap_gap.unwrap_or_default();

        let mut is_on = |key| query.take(key, values::switch).unwrap_or_default();
        self.displays = is_on("display");
        self.exact = is_on("exact");
        self.no_idle = is_on("no-idle");
        if is_on(OWN_WEIGHTS) && self.network.is_none() {
            query.complain(
                "This DQN had weights from a file, which an address cannot hold. It plays with \
                 the shipped ones until you open that file.",
            );
        }
    }
}
