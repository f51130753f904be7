//! One episode, or many side by side.

use breadth_brick::{Action, Environment, FRAMES_PER_SECOND, Observation, Physics, Setting, Step};
use breadth_draw::brick_scene;
use breadth_random::Random;
use breadth_record::Thought;
use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::bad_input;

/// The levels from here on are those that the shipped DQN has learnt from or was chosen by.
const FIRST_TRAINING_LEVEL: u64 = 1 << 62;

type Array1<'py, T> = Bound<'py, PyArray1<T>>;

#[derive(Clone)]
pub(super) struct Episode {
    pub environment: Environment,
    /// The seed of its level.
    pub level: u64,
    is_over: bool,
}

impl Episode {
    /// Without a level, it takes one that follows from the last. So an episode in a vector and one
    /// by itself go through the same levels.
    fn reset(&mut self, level: Option<u64>) -> Observation {
        let next_level = || Random::new(self.level).bits() % FIRST_TRAINING_LEVEL;
        self.level = level.unwrap_or_else(next_level);
        self.is_over = false;
        self.environment.reset(self.level)
    }

    fn step(&mut self, action: Action, max_frames: u64) -> Step {
        let mut step = self.environment.step(action);
        step.truncated |= self.environment.game().frame_count() >= max_frames;
        self.is_over = step.terminated || step.truncated;
        step
    }

    fn score(&self) -> u32 {
        self.environment.game().score()
    }
}

#[pyclass(module = "breadth._native")]
#[derive(Clone)]
pub struct Games {
    pub(super) episodes: Vec<Episode>,
    pub(super) setting: Setting,
    /// An episode is truncated after so many, as by Gymnasium's `TimeLimit`.
    #[pyo3(get, set)]
    max_frames: u64,
}

#[pymethods]
impl Games {
    #[classattr]
    const FRAMES_PER_SECOND: u32 = FRAMES_PER_SECOND;
    #[classattr]
    const FIRST_TRAINING_LEVEL: u64 = FIRST_TRAINING_LEVEL;
    #[classattr]
    const OBSERVATION_LEN: usize = Observation::LEN;

    #[new]
    fn new(count: usize, physics: &str, tap_gap: u32, max_gates: u32) -> PyResult<Self> {
        let Some(physics) = Physics::named(physics) else {
            return Err(bad_input(format!(
                "physics must be 'classic' or 'boosted', not '{physics:.40}'"
            )));
        };
        let episode = Episode {
            environment: Environment::new(physics, max_gates).tap_gap(tap_gap),
            level: 0,
            is_over: false,
        };
        Ok(Self {
            episodes: vec![episode; count],
            setting: Setting::new(physics, tap_gap),
            max_frames: u64::MAX,
        })
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    #[getter]
    fn warning(&self) -> Option<String> {
        self.setting.gravity_warning()
    }

    #[getter]
    fn levels(&self) -> Vec<u64> {
        self.episodes.iter().map(|episode| episode.level).collect()
    }

    fn reset(&mut self, index: usize, level: Option<u64>) {
        self.episodes[index].reset(level);
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let screens = self
            .episodes
            .iter()
            .map(|it| it.environment.game().screen());
        let rows: Vec<_> = screens.map(|screen| Observation::of(&screen).0).collect();
        table_of(py, rows)
    }

    /// The scores, and whether a tap would count.
    fn infos<'py>(&self, py: Python<'py>) -> (Array1<'py, i64>, Array1<'py, bool>) {
        let episodes = || self.episodes.iter();
        let scores = episodes().map(|episode| episode.score().into());
        let can_tap = episodes().map(|episode| episode.environment.can_tap());
        (
            PyArray1::from_iter(py, scores),
            PyArray1::from_iter(py, can_tap),
        )
    }

    /// Plays a frame of the first episode. Gives what Gymnasium's `step` does, with the score and
    /// whether a tap would count in place of the dictionary.
    fn step_first<'py>(
        &mut self,
        action: &Bound<'py, PyAny>,
    ) -> PyResult<(Array1<'py, f32>, f32, bool, bool, u32, bool)> {
        let number = action.extract().map_err(|_| no_action(action))?;
        let episode = &mut self.episodes[0];
        let step = episode.step(action_numbered(number)?, self.max_frames);
        Ok((
            PyArray1::from_slice(action.py(), &step.observation.0),
            step.reward,
            step.terminated,
            step.truncated,
            episode.score(),
            episode.environment.can_tap(),
        ))
    }

    /// Plays a frame of each episode, or begins a new one where the last frame ended it.
    #[expect(clippy::type_complexity, reason = "it is Gymnasium's")]
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(
        Bound<'py, PyArray2<f32>>,
        Array1<'py, f64>,
        Array1<'py, bool>,
        Array1<'py, bool>,
    )> {
        // All are checked first, so that a bad one changes nothing.
        let actions = actions.as_slice()?.iter().copied().map(action_numbered);
        let actions: Vec<Action> = actions.collect::<PyResult<_>>()?;

        let count = self.episodes.len();
        let mut observations = Vec::with_capacity(count);
        let mut rewards = vec![0.0; count];
        let mut terminated = vec![false; count];
        let mut truncated = vec![false; count];
        for (index, (episode, action)) in self.episodes.iter_mut().zip(actions).enumerate() {
            if episode.is_over {
                observations.push(episode.reset(None).0);
                continue;
            }
            let step = episode.step(action, self.max_frames);
            observations.push(step.observation.0);
            rewards[index] = step.reward.into();
            terminated[index] = step.terminated;
            truncated[index] = step.truncated;
        }
        Ok((
            table_of(py, observations)?,
            PyArray1::from_vec(py, rewards),
            PyArray1::from_vec(py, terminated),
            PyArray1::from_vec(py, truncated),
        ))
    }

    /// The screen, by row, column and colour.
    fn render<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let screen = self.episodes[index].environment.game().screen();
        let (shape, bytes) = py.detach(|| {
            let image = brick_scene(&screen, &Thought::Hidden, &[]).pixels();
            let (pixels, _) = image.as_raw().as_chunks::<4>();
            let colours = pixels
                .iter()
                .map(|&[red, green, blue, _]| [red, green, blue]);
            let shape = [image.height() as usize, image.width() as usize, 3];
            (shape, colours.collect::<Vec<_>>().into_flattened())
        });
        PyArray1::from_vec(py, bytes).reshape(shape)
    }
}

fn table_of(
    py: Python<'_>,
    rows: Vec<[f32; Observation::LEN]>,
) -> PyResult<Bound<'_, PyArray2<f32>>> {
    let shape = [rows.len(), Observation::LEN];
    PyArray1::from_slice(py, rows.as_flattened()).reshape(shape)
}

fn action_numbered(number: i64) -> PyResult<Action> {
    let action = usize::try_from(number)
        .ok()
        .and_then(|it| Action::ALL.get(it));
    action.copied().ok_or_else(|| no_action(number))
}

fn no_action(given: impl std::fmt::Debug) -> PyErr {
    let given = format!("{given:?}");
    bad_input(format!(
        "an action must be 0 (idle), 1 (left) or 2 (right), not {given:.40}"
    ))
}
