//! What the window opens on, from the command line or from the page's address.

use breadth_brick::Physics;

use crate::brick::{Control, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Maze,
    Puzzle,
    Brick,
}

#[derive(Default)]
pub struct Launch {
    pub mode: Mode,
    /// A maze or a board, as the mode says.
    pub input: Option<Vec<u8>>,
    pub seed: u64,
    pub brick: Settings,
    /// To be shown in the window.
    pub error: Option<String>,
}

pub fn physics(name: &str) -> Result<Physics, String> {
    Physics::named(name).ok_or_else(|| "expected classic or boosted".into())
}

pub fn control(name: &str) -> Result<Control, String> {
    let named = Control::ALL
        .into_iter()
        .find(|control| control.name().eq_ignore_ascii_case(name));
    named.ok_or_else(|| "expected keys, bfs, dfs or dqn".into())
}

#[cfg(any(test, target_arch = "wasm32"))]
impl Launch {
    /// From the keys and values after the `?` of an address. Keys of others, such as trackers, are ignored.
    pub fn from_query<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let (mut launch, mut mode) = (Self::default(), None);
        for (key, value) in pairs {
            let (brick, is_on) = (&mut launch.brick, !["0", "false"].contains(&value));
            let taken = match key {
                "mode" => [
                    ("maze", Mode::Maze),
                    ("puzzle", Mode::Puzzle),
                    ("brick", Mode::Brick),
                ]
                .into_iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(value))
                .map(|(_, named)| mode = Some(named))
                .ok_or_else(|| "expected maze, puzzle or brick".into()),
                "seed" => value
                    .parse()
                    .map(|seed| launch.seed = seed)
                    .map_err(|_| "expected a whole number".into()),
                "board" | "maze" => {
                    // An address cannot hold a line break as it is, and forms write a space as a plus.
                    let is_board = key == "board";
                    let text = if is_board {
                        value.replace('+', " ")
                    } else {
                        value.replace('/', "\n")
                    };
                    (launch.mode, launch.input) = (
                        if is_board { Mode::Puzzle } else { Mode::Maze },
                        Some(text.into()),
                    );
                    Ok(())
                }
                "pilot" => control(value).map(|control| brick.control = control),
                "physics" => physics(value).map(|physics| brick.physics = physics),
                "tap-gap" => value
                    .parse()
                    .map(|gap| brick.tap_gap = gap)
                    .map_err(|_| "expected a whole number".into()),
                "display" => {
                    brick.displays = is_on;
                    Ok(())
                }
                _ => Ok(()),
            };
            launch.error = launch.error.or(taken
                .err()
                .map(|cause: String| format!("`{key}` in the address: {cause}")));
        }
        let is_piloted = launch.brick.control != Control::Keys;
        launch.mode = mode.unwrap_or(if is_piloted && launch.input.is_none() {
            Mode::Brick
        } else {
            launch.mode
        });
        launch
    }
}
