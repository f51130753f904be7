//! Mazes in text.
//!
//! Labels and `titles` come off first. The first line that is left tells which of the `forms` it
//! is. The `legend` says what each character means, with guesses from `signs`. A form's reader adds
//! cells to `rows`, and its errors point into the `source`.

mod forms;
mod legend;
mod lookalike;
mod rows;
mod signs;
mod source;
mod titles;

use breadth_text::{TextError, cells, list_opening, without_closing_fence, without_labels};

pub use forms::digits::{cells_in, has_digit_above_one, is_numeric};
pub use forms::header::numbers_in;
pub use forms::moving_ai::begins as begins_map;
use forms::{digits, header, moving_ai};
pub use legend::Legend;
pub use lookalike::with_lookalike;
use source::{Source, filled_lines, first_line, sample};

use super::error::Result;
use super::options::ReadOptions;
use crate::{Form, Maze};

pub fn read(text: &str, options: &ReadOptions) -> Result<Maze> {
    let text = without_closing_fence(text);
    let unlabelled = without_labels(text, |top, below| may_be_row(top, below, options));
    let text = unlabelled.as_ref().map_or(text, |(text, _)| text);

    let legend = Legend::new(options, text)?;
    let (body, mut notes) = titles::skip(Source {
        text,
        legend: &legend,
    });
    if let Some((_, note)) = &unlabelled {
        notes.push(note.clone());
    }
    if body.is_empty() {
        return Err(match filled_lines(text).next() {
            Some(line) => TextError::at(
                text,
                line,
                "no maze found: this reads as words, not as a row of a maze",
            ),
            None => TextError::new("the input is empty: expected a maze"),
        });
    }

    // A named marker counts only if a cell has it, and the titles and the size are no cells.
    let cells = header::without_size(body);
    let legend = Legend::new(options, cells)?;
    let source = Source {
        text,
        legend: &legend,
    };
    let mut maze = forms::read(source, body)?;
    if maze.form == Form::Characters && list_opening(first_line(body)).is_none() {
        titles::refuse_footer(source, body)?;
    }
    if maze.form == Form::WallDrawing && legend.names_ground {
        return Err(TextError::new(
            "wall characters cannot be named for a wall drawing",
        ));
    }
    moving_ai::open_water_if_named(&mut maze, &options.ends);
    notes.append(&mut maze.notes);
    notes.extend(legend::unused_signs(options, cells));
    if options.ink.is_some() {
        notes.push("--ink changes nothing: the maze is text, not a picture".into());
    }
    if let Some(note) = digits::walled_corners(&maze, &legend, &options.ends) {
        notes.push(note);
    }
    Ok(Maze {
        notes,
        named: options.ends.clone(),
        ..maze
    })
}

/// Whether `top`, which counts its cells off as labels do, may as well be the first row above
/// `below`.
fn may_be_row(top: &str, below: &str, options: &ReadOptions) -> bool {
    let Ok(legend) = Legend::new(options, below) else {
        return true;
    };
    let labels: Vec<&str> = cells(sample(top)).flatten().collect();
    let last = labels.last().copied().unwrap_or_default();
    if top.contains(char::is_alphabetic) {
        let is_above_digits = filled_lines(below)
            .next()
            .is_some_and(|row| is_numeric(&legend, row));
        let are_markers = labels.len() == 2 && last.len() == 1;
        return are_markers || (last.len() == 1 && !is_above_digits && below.contains(last));
    }
    // `0 1 2` is as likely a row with a typing error or a marker, while `0,1,2` is what pandas
    // writes.
    let is_like_pandas = top.contains(',') && top.starts_with('0');
    let least_labels = if is_like_pandas { 3 } else { 4 };
    let last_is_a_sign =
        last.len() == 1 && (below.contains(last) || options.signs().contains(last));
    labels.len() < least_labels || last_is_a_sign
}
