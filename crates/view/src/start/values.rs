//! The values that both the command line and the address take.

use breadth_brick::Physics;

use crate::brick::Control;

pub fn physics(name: &str) -> Result<Physics, String> {
    Physics::named(name).ok_or_else(|| "expected classic or boosted".into())
}

pub fn control(name: &str) -> Result<Control, String> {
    let has_name = |control: &Control| control.name().eq_ignore_ascii_case(name);
    let named = Control::ALL.into_iter().find(has_name);
    named.ok_or_else(|| "expected keys, bfs, dfs or dqn".into())
}
