//! Drawings in box characters: `┌─┬─┐`.
//!
//! Every character has arms toward some of its four sides. Posts stand where arms end, turn or
//! branch, and their spacing gives the size of a cell, down to one character.

use std::collections::BTreeSet;

use crate::read::error::Result;
use crate::read::text::rows::Header;
use crate::read::text::source::Source;
use crate::{Cell, Direction, Form, Grid, Maze};

const EXPECTED: &str = "a box-drawing character, a space, S or A (start), or E, G or B (goal)";

// A set of arms has a bit for each.
const UP: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 4;
const LEFT: u8 = 8;

const ARMS: [(&str, u8); 16] = [
    (" .·", 0),
    ("╵╹", UP),
    ("╶╺", RIGHT),
    ("╷╻", DOWN),
    ("╴╸", LEFT),
    ("│┃║╽╿|", UP | DOWN),
    ("─━═╼╾-", LEFT | RIGHT),
    ("┌┍┎┏╒╓╔╭", RIGHT | DOWN),
    ("┐┑┒┓╕╖╗╮", LEFT | DOWN),
    ("└┕┖┗╘╙╚╰", UP | RIGHT),
    ("┘┙┚┛╛╜╝╯", UP | LEFT),
    ("├┝┞┟┠┡┢┣╞╟╠", UP | DOWN | RIGHT),
    ("┤┥┦┧┨┩┪┫╡╢╣", UP | DOWN | LEFT),
    ("┬┭┮┯┰┱┲┳╤╥╦", LEFT | RIGHT | DOWN),
    ("┴┵┶┷┸┹┺┻╧╨╩", LEFT | RIGHT | UP),
    ("┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬+", UP | RIGHT | DOWN | LEFT),
];

/// A line is judged by so many of its characters.
const SAMPLED_SIGNS: usize = 400;

/// Whether `line` is the top of a drawing.
pub fn begins(line: &str) -> bool {
    let is_box_sign = |sign: &char| ('─'..='╿').contains(sign);
    line.chars().take(SAMPLED_SIGNS).filter(is_box_sign).count() >= 2
}

/// The arms of every character, by line and column.
struct Canvas(Vec<Vec<u8>>);

impl Canvas {
    /// Whether the character there has any of `arms`.
    fn has(&self, line: usize, column: usize, arms: u8) -> bool {
        self.0
            .get(line)
            .and_then(|line| line.get(column))
            .is_some_and(|found| found & arms != 0)
    }

    /// The lines and the columns of the posts along one axis: wherever a wall that runs along it,
    /// with both `arms`, ends or is met by another.
    fn posts_along(&self, arms: u8) -> impl Iterator<Item = (usize, usize)> {
        let is_post = move |found: u8| found != 0 && found != arms;
        self.0.iter().enumerate().flat_map(move |(line, signs)| {
            let columns = (0..signs.len()).filter(move |&column| is_post(signs[column]));
            columns.map(move |column| (line, column))
        })
    }
}

/// Evenly spaced posts along one axis.
#[derive(Clone, Copy)]
struct Posts {
    first: usize,
    pitch: usize,
    cells: usize,
}

impl Posts {
    /// The widest spacing that has a post at each of `positions`.
    fn through(positions: impl Iterator<Item = usize>) -> Option<Self> {
        let positions: BTreeSet<usize> = positions.collect();
        let first = *positions.first()?;
        let mut pitch = 0;
        for position in &positions {
            pitch = greatest_common_divisor(pitch, position - first);
        }
        Some(Self {
            first,
            pitch,
            cells: (positions.last()? - first).checked_div(pitch)?,
        })
    }

    fn position(self, post: u32) -> usize {
        self.first + post as usize * self.pitch
    }

    /// In a gap of the outer wall, a marker stands for the cell inside.
    fn cell_at(self, position: usize) -> u32 {
        (position.saturating_sub(self.first) / self.pitch).min(self.cells - 1) as u32
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
    }
}

pub fn read(source: Source, body: &str) -> Result<Maze> {
    let mut canvas = Canvas(Vec::new());
    let mut marked = Vec::new();
    for (number, line) in body.trim_end().lines().enumerate() {
        let mut arms = Vec::new();
        for (at, sign) in line.trim_end().char_indices() {
            let found = ARMS.iter().find(|(signs, _)| signs.contains(sign));
            match (source.legend.marker(sign), found) {
                (Some(end), _) => marked.push((end, number, arms.len())),
                (None, None) => return source.unknown(&line[at..], EXPECTED),
                (None, Some(_)) => {}
            }
            arms.push(found.map_or(0, |&(_, arms)| arms));
        }
        canvas.0.push(arms);
    }
    let down = Posts::through(canvas.posts_along(UP | DOWN).map(|(line, _)| line));
    let across = Posts::through(canvas.posts_along(LEFT | RIGHT).map(|(_, column)| column));
    let (Some(down), Some(across)) = (down, across) else {
        return source.error_after(body, "the drawing has no wall on one side: is it cut off?");
    };
    if down.position(down.cells as u32) + 1 < canvas.0.len() {
        return source.error_after(body, "the drawing has no bottom wall: is it cut off?");
    }
    Header::new(source, body, down.cells as u64, across.cells as u64)?;

    // Between two posts it is the characters that count, for a wall's end is often drawn with an
    // arm too many.
    let is_fenced = |post: Cell, side: Direction| {
        let line = down.position(post.row);
        let column = across.position(post.col);
        match side {
            Direction::Up if across.pitch == 1 => {
                canvas.has(line, column, RIGHT) && canvas.has(line, column + 1, LEFT)
            }
            Direction::Up => {
                (1..across.pitch).all(|step| canvas.has(line, column + step, LEFT | RIGHT))
            }
            _ if down.pitch == 1 => {
                canvas.has(line, column, DOWN) && canvas.has(line + 1, column, UP)
            }
            _ => (1..down.pitch).all(|step| canvas.has(line + step, column, UP | DOWN)),
        }
    };
    let grid = Grid::all_open(down.cells, across.cells).with_fences(is_fenced);
    let mut markers = [Vec::new(), Vec::new()];
    for (end, line, column) in marked {
        markers[end].push(Cell::new(down.cell_at(line), across.cell_at(column)));
    }
    let mut maze = Maze::new(grid, Form::WallDrawing, markers);
    maze.notes.push(format!(
        "read the box drawing as {}×{} cells between thin walls",
        down.cells, across.cells
    ));
    Ok(maze)
}
