//! `breadth maze generate`.

use std::io::Write;
use std::path::{Path, PathBuf};

use breadth_maze::{Cell, Grid};
use breadth_shell::{Failure, Result, check_outputs};
use clap::{Args, ValueEnum};
use serde_json::json;

use crate::options::{Format, Options};
use crate::output::{
    Out, Streamed, WithKey, check_picture_name, no_room_for, write_json, write_picture,
};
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
    /// Also saves it as a picture, which maze solve can read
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

impl From<Kind> for breadth_maze::Kind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Perfect => Self::Perfect,
            Kind::Braid => Self::Braid,
            Kind::Random => Self::Random,
            Kind::Rooms => Self::Rooms,
        }
    }
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let (rows, cols) = arguments.size;
    let picture = arguments.picture.as_deref();
    check_picture_name(picture)?;
    check_outputs(&[picture], &[])?;
    if picture.is_some() && rows.max(cols) > MAX_PICTURE_SIDE {
        let message = format!("--picture takes mazes of up to {MAX_PICTURE_SIDE} rows and columns");
        return Err(Failure::input(message));
    }

    let grid = breadth_maze::generate(rows, cols, arguments.kind.into(), arguments.seed);
    let grid = grid.map_err(Failure::input)?;
    if let Some(path) = picture {
        write_sheet(path, &grid, options)?;
    }
    match options.format {
        Format::Human => write_characters(&grid, out),
        Format::Judge => write_matrix(&grid, out),
        Format::Json => write_object(&grid, arguments.seed, out),
    }
}

/// The start and the goal.
fn corners(grid: &Grid) -> [Cell; 2] {
    [Cell::new(0, 0), Cell::new(grid.rows() - 1, grid.cols() - 1)]
}

fn write_sheet(path: &Path, grid: &Grid, options: &Options) -> Result {
    if breadth_draw::maze_sheet_bytes(grid) > options.memory() {
        return Err(no_room_for(path, options));
    }
    let grid = grid.clone();
    let draw = move || Ok(breadth_draw::maze_sheet(&grid, corners(&grid)));
    write_picture(path, options, draw)
}

fn write_characters(grid: &Grid, out: &mut Out) -> Result {
    let [start, goal] = corners(grid);
    // A single cell cannot hold both marks, and needs neither.
    let has_marks = start != goal;
    write_rows(grid, out, |cell, line| {
        let character = if has_marks && cell == start {
            b'S'
        } else if has_marks && cell == goal {
            b'E'
        } else if grid.is_open(cell) {
            b'.'
        } else {
            b'#'
        };
        line.push(character);
    })
}

/// The size, and then 1 for each wall and 0 for each open cell.
fn write_matrix(grid: &Grid, out: &mut Out) -> Result {
    writeln!(out, "{} {}", grid.rows(), grid.cols())?;
    write_rows(grid, out, |cell, line| {
        if cell.col > 0 {
            line.push(b' ');
        }
        line.push(if grid.is_open(cell) { b'0' } else { b'1' });
    })
}

/// Writes a line for each row, to which `push_cell` adds each of its cells.
fn write_rows(grid: &Grid, out: &mut Out, push_cell: impl Fn(Cell, &mut Vec<u8>)) -> Result {
    let mut line = Vec::new();
    for row in 0..grid.rows() {
        line.clear();
        for col in 0..grid.cols() {
            push_cell(Cell::new(row, col), &mut line);
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

fn write_object(grid: &Grid, seed: u64, out: &mut Out) -> Result {
    let [start, goal] = corners(grid).map(|cell| [cell.row, cell.col]);
    let object = json!({
        "rows": grid.rows(),
        "cols": grid.cols(),
        "seed": seed,
        "start": start,
        "goal": goal,
    });
    let digit = |row, col| u8::from(!grid.is_open(Cell::new(row, col)));
    let row_of_digits = |row| Streamed(move || (0..grid.cols()).map(move |col| digit(row, col)));
    let matrix = Streamed(|| (0..grid.rows()).map(row_of_digits));
    write_json(out, &WithKey(&object, "grid", Some(matrix)))?;
    Ok(())
}
