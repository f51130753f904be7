//! The steps in which the commands differ.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use breadth::{Limits, Stats, Stop};
use breadth_maze::{EndsError, Form, Maze, Movement};
use breadth_shell::{Failure, Result};
use serde_json::{Value, json};

use super::question::{ChosenEnds, Question, Request};
use crate::options::Options;
use crate::output::{Out, joined, search_json};

/// Why a search has nothing to print.
pub enum Unanswered {
    Stopped(Stop),
    /// The question cannot be asked of this maze, for this reason.
    Refused(String),
}

impl From<Stop> for Unanswered {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// What a command does with a maze. Reading and searching may run on another thread.
pub trait Task: Clone + Send + 'static {
    type Findings: Send + 'static;

    /// For an error to suggest: how to name the ends by position, and the other flags that do so in
    /// text.
    const END_FLAGS: [&str; 2] = ["", ""];

    /// The ends that it needs.
    fn ends(maze: &Maze) -> std::result::Result<ChosenEnds, EndsError>;

    /// The question, or why the maze has no ends and which flags settle that. `note` hears of each
    /// guess.
    fn question(
        maze: Maze,
        request: &Request,
        mut note: impl FnMut(String),
    ) -> std::result::Result<Question, String> {
        let form = maze.form();
        maze.notes().iter().cloned().for_each(&mut note);
        let ends = Self::ends(&maze).map_err(|error| {
            let advice = advice_for(&error, form, Self::END_FLAGS);
            error.counted_from(request.origin.0) + &advice
        })?;
        ends.notes.iter().cloned().for_each(&mut note);
        if form == Form::Picture && request.movement == Movement::Knight {
            note("in a picture a knight jumps from pixel to pixel, and so over thin walls".into());
        }
        Ok(Question {
            terrain: maze.into_terrain(request.movement),
            form,
            picture: None,
            ends,
            origin: request.origin,
        })
    }

    fn search(
        &self,
        question: &Question,
        limits: Limits,
    ) -> std::result::Result<Self::Findings, Unanswered>;

    /// The failure for findings that tell of a stop themselves.
    fn failure(&self, _findings: &Self::Findings, _options: &Options) -> Option<Failure> {
        None
    }

    fn write_files(
        &self,
        question: &Arc<Question>,
        findings: &Self::Findings,
        options: &Options,
    ) -> Result;

    /// Prints in the format of `options`. `line` is that of a case in a batch.
    fn print(
        &self,
        question: &Question,
        findings: &Self::Findings,
        line: Option<usize>,
        options: &Options,
        out: &mut Out,
    ) -> io::Result<()>;

    /// What JSON says about the ends even if there is no answer. There is no question either if the
    /// reading was stopped.
    fn ends_json(_question: Option<&Question>) -> Value {
        json!({})
    }
}

/// The sentence that follows an error about the ends.
fn advice_for(error: &EndsError, form: Form, [by_position, in_text]: [&str; 2]) -> String {
    let is_picture = form == Form::Picture;
    match error {
        EndsError::NotOpen { .. } if is_picture => ". A picture's margin counts as wall".into(),
        EndsError::NotOpen { .. } => String::new(),
        _ if is_picture => format!(". Name {by_position}, or the walls' shade with --ink"),
        EndsError::Listed => format!(". Name {by_position}, and perhaps --one-based"),
        _ => format!(". Name {by_position}, or with {in_text}"),
    }
}

/// The object for an answer that is no route. `line` is that of a case in a batch.
pub fn solved_json(keys: Value, elapsed: Duration, line: Option<usize>) -> Value {
    let mut object = joined(json!({"status": "solved"}), keys);
    object["stats"] = json!({"seconds": elapsed.as_secs_f64()});
    if let Some(line) = line {
        object["line"] = line.into();
    }
    object
}

/// The object for a maze that got no answer because of a limit.
pub fn stopped_json<T: Task>(
    failure: &Failure,
    question: Option<&Question>,
    stats: &Stats,
) -> Value {
    let keys = joined(json!({"reason": failure.message()}), T::ends_json(question));
    search_json("stopped", keys, "none", stats)
}
