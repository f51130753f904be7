//! A pilot for each episode.

use std::sync::Mutex;

use breadth::Stop;
use breadth_brick::{Action, Network, Pilot, Planning};
use pyo3::prelude::*;

use super::Games;
use super::games::Episode;
use crate::ending::stopped;
use crate::signals::here;
use crate::{bad_input, lock};

#[derive(Clone)]
enum Kind {
    Bfs,
    Dfs,
    Dqn(Network),
}

#[pyclass(frozen, module = "breadth._native")]
pub struct Pilots {
    kind: Kind,
    /// Each with the level that it plays, since its plan holds for no other. They are locked only
    /// without the GIL.
    flying: Mutex<Vec<Option<(u64, Pilot)>>>,
}

#[pymethods]
impl Pilots {
    #[new]
    fn new(name: &str, weights: Option<&[u8]>) -> PyResult<Self> {
        let kind = match (name, weights) {
            ("dqn", Some(bytes)) => Kind::Dqn(Network::read(bytes).map_err(bad_input)?),
            ("dqn", None) => Kind::Dqn(Network::shipped()),
            ("bfs" | "dfs", Some(_)) => return Err(bad_input("weights are for the pilot 'dqn'")),
            ("bfs", None) => Kind::Bfs,
            ("dfs", None) => Kind::Dfs,
            _ => {
                let message = format!("a pilot must be 'bfs', 'dfs' or 'dqn', not '{name:.40}'");
                return Err(bad_input(message));
            }
        };
        let flying = Mutex::default();
        Ok(Self { kind, flying })
    }

    /// Pilots of the same kind, for other games.
    fn fresh(&self) -> Self {
        Self {
            kind: self.kind.clone(),
            flying: Mutex::default(),
        }
    }

    /// Why they may do badly in `games`.
    fn warning(&self, games: &Games) -> Option<String> {
        let Kind::Dqn(network) = &self.kind else {
            return None;
        };
        let [learnt, setting] = [network.setting(), games.setting];
        (learnt != setting).then(|| {
            format!(
                "the DQN has learnt {learnt}, and may do badly on {setting}. \
                 breadth-train makes weights for any setting"
            )
        })
    }

    /// The number of the action for each episode.
    fn act(&self, py: Python<'_>, games: &Games) -> PyResult<Vec<usize>> {
        let actions = here(py, |listener| {
            let mut flying = lock(&self.flying);
            flying.resize_with(games.episodes.len(), || None);
            let seats = flying.iter_mut().zip(&games.episodes);
            seats
                .take_while(|_| !listener.is_interrupted())
                .map(|(seat, episode)| self.action_in(episode, seat))
                .collect::<Result<_, _>>()
        })?;
        actions.map_err(stopped)
    }
}

impl Pilots {
    fn action_in(&self, episode: &Episode, seat: &mut Option<(u64, Pilot)>) -> Result<usize, Stop> {
        seat.take_if(|(level, _)| *level != episode.level);
        let (_, pilot) = seat.get_or_insert_with(|| (episode.level, self.new_pilot()));
        let action = pilot.act_in(&episode.environment)?;
        let number = Action::ALL.iter().position(|&known| known == action);
        Ok(number.expect("every action is listed"))
    }

    fn new_pilot(&self) -> Pilot {
        match &self.kind {
            Kind::Bfs => Pilot::bfs(Planning::new()),
            Kind::Dfs => Pilot::dfs(Planning::new()),
            Kind::Dqn(network) => Pilot::dqn(network.clone()),
        }
    }
}
