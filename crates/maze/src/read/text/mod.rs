//! Mazes in text.
//!
//! Labels and `titles` come off first. The first line that is left tells which of the `forms` it
//! is. The `legend` says what each character means, with guesses from `signs`. A form's reader adds
//! cells to `rows`, and its errors point into the `source`.

mod empty_board;
mod forms;
mod legend;
mod lookalike;
mod rows;
mod signs;
mod source;
mod stand_ins;
mod titles;

use breadth_text::{
    TextError, cells, is_separator, is_title, list_opening, without_closing_fence, without_labels,
};

pub use forms::cost_cells::Spacing;
pub use forms::digits::{cells_in, has_digit_above_one, is_numeric};
pub use forms::header::numbers_in;
pub use forms::moving_ai::begins as begins_map;
use forms::{cost_grid, digits, header, moving_ai};
pub use legend::Legend;
pub use lookalike::with_lookalike;
use source::{Source, filled_lines, first_line, sample};

use super::error::Result;
use super::options::ReadOptions;
use crate::maze::GOAL;
use crate::{Form, Maze};

pub fn read(text: &str, options: &ReadOptions) -> Result<Maze> {
    let text = without_closing_fence(text);
    if let Some(first) = options.empty_board {
        return empty_board::read(text, first, options);
    }
    match stand_ins::put_in(text, options) {
        Some((text, options)) => read_grid(&text, &options),
        None => read_grid(text, options),
    }
}

fn read_grid(text: &str, options: &ReadOptions) -> Result<Maze> {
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

    let options = &options_for_costs(body, options, &mut notes);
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
    if maze.form == Form::WallDrawing && options.has_costs() {
        return Err(TextError::new(
            "--costs cannot be used with a wall drawing, whose cells have no characters",
        ));
    }
    moving_ai::open_water_if_named(&mut maze, &options.ends);
    notes.append(&mut maze.notes);
    notes.extend(legend::unused_signs(options, cells));
    if options.has_costs() && maze.form != Form::MovingAi {
        notes.extend(legend.lost_markers(cells));
    }
    if options.has_digit_costs && has_goal_without_digit(&legend, cells) {
        notes.push(
            "a marker has no digit, so it costs 1; --costs digits,E=0 gives it another cost".into(),
        );
    }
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

/// `options`, with a name such as `89` taken apart if each cell of `body` is one digit.
fn options_for_costs(body: &str, options: &ReadOptions, notes: &mut Vec<String>) -> ReadOptions {
    let apart = legend::with_digits_apart(options);
    if apart.signs() == options.signs() || cost_grid::is_run_together(body) {
        return apart;
    }
    if cost_grid::has_long_number(header::without_size(body)) {
        return options.clone();
    }
    notes.push("no cost has several digits, so a flag's number was taken digit by digit".into());
    apart
}

fn has_goal_without_digit(legend: &Legend, cells: &str) -> bool {
    let is_such = |cell: &str| {
        let is_goal = |sign| legend.marker(sign) == Some(GOAL) && !legend.has_cost(sign);
        cell.parse::<f64>().is_err() && !is_title(cell, |_| false) && cell.contains(is_goal)
    };
    cells.contains(char::is_alphabetic) && cells.split(is_separator).any(is_such)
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
        let is_terrain = last.len() == 1 && last.contains(|sign| options.has_cost_for(sign));
        return are_markers
            || is_terrain
            || (last.len() == 1 && !is_above_digits && below.contains(last));
    }
    // `0 1 2` is as likely a row with a typing error or a marker, while `0,1,2` is what pandas
    // writes.
    let is_like_pandas = top.contains(',') && top.starts_with('0');
    if options.has_digit_costs {
        // Costs may count up by chance, but hardly from 0 and for long.
        return !is_like_pandas || labels.len() < 6;
    }
    let least_labels = if is_like_pandas { 3 } else { 4 };
    let last_is_a_sign =
        last.len() == 1 && (below.contains(last) || options.signs().contains(last));
    labels.len() < least_labels || last_is_a_sign
}
