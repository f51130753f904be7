//! What the page's address asks for.

use std::str::FromStr;

use super::values;
use crate::brick::Control;
use crate::launch::{Launch, Mode};

/// Reads the keys and values after the `?` of an address. The first bad value is the error.
pub fn read_query<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Launch {
    let mut launch = Launch::default();
    let mut named_mode = None;
    for (key, value) in pairs {
        let read = read_pair(key, value, &mut launch, &mut named_mode);
        if let Err(cause) = read
            && launch.error.is_none()
        {
            launch.error = Some(format!("`{key}` in the address: {cause}"));
        }
    }
    // Without a mode, a maze or a board implies one, and so does a pilot.
    if let Some(mode) = named_mode {
        launch.mode = mode;
    } else if launch.input.is_none() && launch.brick.control != Control::Keys {
        launch.mode = Mode::Brick;
    }
    launch
}

fn read_pair(
    key: &str,
    value: &str,
    launch: &mut Launch,
    named_mode: &mut Option<Mode>,
) -> Result<(), String> {
    match key {
        "mode" => *named_mode = Some(mode(value)?),
        "seed" => launch.seed = whole_number(value)?,
        // Forms write a space as a plus.
        "board" => {
            launch.mode = Mode::Puzzle;
            launch.input = Some(value.replace('+', " ").into());
        }
        // An address cannot hold a line break as it is.
        "maze" => {
            launch.mode = Mode::Maze;
            launch.input = Some(value.replace('/', "\n").into());
        }
        "pilot" => launch.brick.control = values::control(value)?,
        "physics" => launch.brick.physics = values::physics(value)?,
        "tap-gap" => launch.brick.tap_gap = whole_number(value)?,
        "display" => launch.brick.displays = !matches!(value, "0" | "false"),
        // Others add keys too, such as trackers.
        _ => {}
    }
    Ok(())
}

fn mode(name: &str) -> Result<Mode, String> {
    let has_name = |mode: &Mode| mode.name().eq_ignore_ascii_case(name);
    let named = Mode::ALL.into_iter().find(has_name);
    named.ok_or_else(|| "expected maze, puzzle or brick".into())
}

fn whole_number<N: FromStr>(text: &str) -> Result<N, String> {
    text.parse().map_err(|_| "expected a whole number".into())
}
