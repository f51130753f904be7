//! The maps of the Moving AI benchmarks.

use breadth_text::{cells, excerpt, whole_number};

use crate::bits::Bits;
use crate::maze::NamedEnds;
use crate::read::error::Result;
use crate::read::text::legend::{Legend, Meaning};
use crate::read::text::rows::{Header, Rows};
use crate::read::text::source::{Source, filled_lines};
use crate::{Cell, Direction, Form, Grid, Maze};

/// The first two cells of a line, in lower case.
fn key_and_value(line: &str) -> [String; 2] {
    let mut words = cells(line)
        .flatten()
        .map(|word| excerpt(word).to_ascii_lowercase());
    let key = words.next().unwrap_or_default();
    let value = words.next().unwrap_or_default();
    [key, value]
}

/// Whether `line` is the first of a map.
pub fn begins(line: &str) -> bool {
    key_and_value(line) == ["type", "octile"]
}

pub fn read(source: Source, body: &str) -> Result<Maze> {
    if source.legend.has_digit_costs {
        let message = "a Moving AI map has no digits: name the cost of each character, \
                       as in --costs 'T=5,S=3'";
        return source.error(body, message);
    }
    let mut lines = filled_lines(body).map(str::trim).skip(1);
    let mut height = None;
    let mut width = None;
    let header = loop {
        let Some(line) = lines.next() else {
            return source.error_after(body, "the map is cut off before its `map` line");
        };
        let [key, value] = key_and_value(line);
        match (key.as_str(), whole_number(&value), height.zip(width)) {
            ("height", Some(number), _) => height = Some(number),
            ("width", Some(number), _) => width = Some(number),
            ("map", _, Some((height, width))) => break Header::new(source, line, height, width)?,
            _ => return source.error(line, "expected `height N`, `width N` and then `map`"),
        }
    };

    let legend = source.legend;
    let mut rows = Rows::new(source, Some(header));
    let mut water = Bits::new();
    let mut has_water = false;
    for line in lines {
        for (at, sign) in line.char_indices() {
            let Some(cell) = meaning_of(sign, legend) else {
                let expected = "one of .GS (open), @OT (blocked) or W (water)";
                return source.unknown(&line[at..], expected);
            };
            let is_water =
                sign.eq_ignore_ascii_case(&'W') && cell == Meaning::Wall && !legend.names_ground;
            has_water |= is_water;
            water.push(is_water);
            rows.push(sign, cell);
        }
        rows.end_row(line)?;
    }
    let maze = rows.finish(Form::MovingAi)?;
    Ok(Maze {
        water: has_water.then(|| Grid::from_bits(header.cols, water)),
        ..maze
    })
}

/// `S` is swamp here and `G` is ground, so only markers that the user named count.
#[inline]
fn meaning_of(sign: char, legend: &Legend) -> Option<Meaning> {
    match legend.marker(sign) {
        Some(end) if legend.names_end[end] => Some(Meaning::Marker(end)),
        _ if legend.has_cost(sign) => Some(Meaning::Open),
        Some(_) if legend.names_ground => Some(Meaning::Open),
        None if legend.names_ground => Some(legend.character(sign).unwrap_or(Meaning::Wall)),
        _ => match sign.to_ascii_uppercase() {
            '.' | 'G' | 'S' => Some(Meaning::Open),
            '@' | 'O' | 'T' | 'W' => Some(Meaning::Wall),
            _ => None,
        },
    }
}

/// Opens the water, behind thin walls along its shore, if one of the `named` ends lies on it.
pub fn open_water_if_named(maze: &mut Maze, named: &NamedEnds) {
    let Some(water) = &maze.water else { return };
    if !named.cells().any(|cell| water.is_open(cell)) {
        return;
    }
    let land = &maze.grid;
    let is_shore = |cell: Cell, side: Direction| {
        let beyond = cell.toward(side);
        (land.is_open(cell) && water.is_open(beyond))
            || (water.is_open(cell) && land.is_open(beyond))
    };
    let both = Bits::from_fn(land.area(), |index| {
        let cell = land.cell_at(index as u32);
        land.is_open(cell) || water.is_open(cell)
    });
    maze.grid = Grid::from_bits(land.cols() as usize, both).with_fences(is_shore);
}
