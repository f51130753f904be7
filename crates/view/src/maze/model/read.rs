//! Reading a file as a draft. A photo takes seconds, so that can run as a [job](crate::jobs).

use breadth_draw::grouped;
use breadth_maze::{Cell, Grid, Limits, Maze, Movement, ReadError, ReadOptions, Regions};

use super::draft::{Draft, MAX_CELLS};
use crate::address::bytes::{Reader, Writer};
use crate::advice::without_advice;

const NOTE: &str = "Note:";

/// A maze from a file.
pub struct Opened {
    pub draft: Draft,
    /// How it was read, with every guess.
    pub about: String,
}

impl Opened {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let maze = read_maze(bytes, |options| Maze::read_with(bytes, options))?;
        Self::of(&maze)
    }

    /// Outside a job use only this, so that a page's first download has no picture codecs.
    pub fn read_text(text: &str) -> Result<Self, String> {
        let maze = read_maze(text.as_bytes(), |options| Maze::read_text(text, options))?;
        Self::of(&maze)
    }

    fn of(maze: &Maze) -> Result<Self, String> {
        let grid = maze.grid();
        let size = format!("{}×{}", grid.rows(), grid.cols());
        if u64::from(grid.rows()) * u64::from(grid.cols()) > MAX_CELLS {
            return Err(format!(
                "The window takes mazes of up to {} cells, and this is {size}. The command line \
                 takes larger ones.",
                grouped(MAX_CELLS)
            ));
        }

        let mut about = format!("Opened {size} ({}); ", maze.form());
        let mut notes = maze.notes().to_vec();
        let ends = match maze.ends(&[], &[]) {
            Ok(ends) => {
                about += &format!("its ends are {}.", ends.rule);
                notes.extend(ends.notes);
                [ends.starts, ends.goals]
            }
            Err(error) => {
                about += &format!(
                    "{}. Drag S and G into place.",
                    without_advice(&error.to_string())
                );
                first_and_last_open(grid).map(|cell| vec![cell])
            }
        };
        if maze.costs().is_some() {
            notes.push("took each number for the cost of entering its cell".into());
        }
        for note in notes.iter().map(|note| without_advice(note)) {
            if !note.is_empty() {
                about += &format!(" {NOTE} {note}.");
            }
        }
        if grid.has_fences() {
            about += " Its thin walls cannot be erased.";
        }
        let draft = Draft::new(grid.clone(), maze.costs().cloned(), ends);
        Ok(Self { draft, about })
    }

    pub fn has_guesses(&self) -> bool {
        self.about.contains(NOTE)
    }

    /// What [`run_reading`] replied.
    pub fn from_reply(reply: &[u8]) -> Result<Self, String> {
        let reader = &mut Reader(reply);
        let about = reader.text()?.to_owned();
        if reader.0.is_empty() {
            return Err(about);
        }
        let draft = Draft::read(reader)?;
        Ok(Self { draft, about })
    }
}

/// The reply is a text and the draft, or only the text of an error.
pub fn run_reading(bytes: &[u8]) -> Vec<u8> {
    let mut writer = Writer::default();
    match Opened::read(bytes) {
        Ok(opened) => {
            writer.text(&opened.about);
            opened.draft.write(&mut writer);
        }
        Err(error) => writer.text(&error),
    }
    writer.0
}

/// The command line reads costs only when it is told to. The window cannot be told, so it reads
/// them where nothing else fits.
fn read_maze(
    bytes: &[u8],
    read: impl Fn(&ReadOptions) -> Result<Maze, ReadError>,
) -> Result<Maze, String> {
    let error = match read(&ReadOptions::new()) {
        Ok(maze) => return Ok(maze),
        Err(error) => format!("{error:#}"),
    };
    // A 2 among the zeros and ones of a matrix is more likely a marker or a slip than a cost.
    let is_marked = bytes.contains(&b'S');
    let kinds_of_digit = (b'2'..=b'9').filter(|digit| bytes.contains(digit)).count();
    let as_costs = ReadOptions::new().digit_costs(true).walls("#");
    if (kinds_of_digit > 2 || is_marked && !bytes.contains(&b'0'))
        && let Ok(maze) = read(&as_costs)
    {
        return Ok(maze);
    }
    Err(format!("This is not a maze: {}", without_advice(&error)))
}

/// They are those of the largest region, so that there is a route between them.
fn first_and_last_open(grid: &Grid) -> [Cell; 2] {
    let Ok(regions) = Regions::new(grid, Movement::Four, Limits::new()) else {
        return Default::default();
    };
    let largest = (0..regions.count() as u32).max_by_key(|&number| regions.size(number));
    let mut open = grid.cells().filter(|&cell| regions.of(cell) == largest);
    let first = open.next().unwrap_or_default();
    let last = open.last().unwrap_or(first);
    [first, last]
}
