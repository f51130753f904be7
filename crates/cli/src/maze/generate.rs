//! `breadth maze generate`.

use std::io::Write;
use std::path::PathBuf;

use breadth_maze::{Cell, Grid};
use breadth_shell::{Failure, Result, check_outputs};
use clap::{Args, ValueEnum};
use serde_json::json;

use super::answer::Origin;
use super::files::{no_room_for, picture_kind, write_picture};
use crate::options::{Format, Options};
use crate::output::{Out, Streamed, WithKey, write_json};
use crate::values;

/// The longest side of a maze that can be drawn with a pixel for each cell.
const MAX_PICTURE_SIDE: u32 = 10_000;

#[derive(Args)]
pub struct Arguments {
    /// The size; odd numbers look best
    #[arg(value_name = "ROWSxCOLS", value_parser = values::rows_by_cols)]
    size: (u32, u32),
    /// The style
    #[arg(long, value_enum, ignore_case = true, default_value_t = Kind::Perfect)]
    kind: Kind,
    /// The same seed gives the same maze
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Also draws it, in a form that maze solve reads
    #[arg(long, value_name = "OUT.png|OUT.svg")]
    picture: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// Exactly one way between any two cells
    Perfect,
    /// Corridors with loops
    Braid,
    /// Scattered walls
    Random,
    /// Rooms and doors
    Rooms,
}

pub fn run(
    &Arguments {
        size: (rows, cols),
        kind,
        seed,
        ref picture,
    }: &Arguments,
    options: &Options,
    out: &mut Out,
) -> Result {
    picture.as_deref().map(picture_kind).transpose()?;
    check_outputs(&[picture.as_deref()], &[])?;
    if picture.is_some() && rows.max(cols) > MAX_PICTURE_SIDE {
        return Err(Failure::input(format!(
            "--picture takes mazes of up to {MAX_PICTURE_SIDE} rows and columns"
        )));
    }
    let kind = match kind {
        Kind::Perfect => breadth_maze::Kind::Perfect,
        Kind::Braid => breadth_maze::Kind::Braid,
        Kind::Random => breadth_maze::Kind::Random,
        Kind::Rooms => breadth_maze::Kind::Rooms,
    };
    let grid = &breadth_maze::generate(rows, cols, kind, seed).map_err(Failure::input)?;
    let [start, goal] = [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)];
    if let Some(path) = picture {
        if breadth_draw::maze_sheet_bytes(grid) > options.memory() {
            return Err(no_room_for(path, options));
        }
        let grid = grid.clone();
        write_picture(path, options, move || {
            Ok(breadth_draw::maze_sheet(&grid, [start, goal]))
        })?;
    }
    match options.format {
        Format::Human => write_rows(grid, out, |cell, line| {
            let ground = if grid.is_open(cell) { b'.' } else { b'#' };
            // A single cell cannot hold both marks, and needs neither.
            line.push(if start == goal {
                ground
            } else if cell == start {
                b'S'
            } else if cell == goal {
                b'E'
            } else {
                ground
            });
        }),
        Format::Judge => {
            writeln!(out, "{rows} {cols}")?;
            write_rows(grid, out, |cell, line| {
                line.extend(
                    &[b' ', b'1' - u8::from(grid.is_open(cell))][usize::from(cell.col == 0)..],
                )
            })
        }
        Format::Json => {
            let [start, goal] = [start, goal].map(|cell| Origin(0).pair(cell));
            let object =
                json!({"rows": rows, "cols": cols, "seed": seed, "start": start, "goal": goal});
            let row = |row| {
                Streamed(move || {
                    (0..cols).map(move |col| u8::from(!grid.is_open(Cell::new(row, col))))
                })
            };
            Ok(write_json(
                out,
                &WithKey(&object, "grid", Some(Streamed(|| (0..rows).map(row)))),
            )?)
        }
    }
}

fn write_rows(grid: &Grid, out: &mut Out, push: impl Fn(Cell, &mut Vec<u8>)) -> Result {
    let mut line = Vec::new();
    for row in 0..grid.rows() {
        line.clear();
        (0..grid.cols()).for_each(|col| push(Cell::new(row, col), &mut line));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
