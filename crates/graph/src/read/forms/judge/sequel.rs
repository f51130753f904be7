//! Telling what follows the m edges of a judge's file from more edges.

use crate::read::line::Cell;
use crate::read::table::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// One last line: a start, a start and a goal, or the mark for the end.
    LastLine,
    Queries(Queries),
    Cases(Cases),
    /// Something else that is too short for edges like those above it.
    Other,
}

/// As many lines as the last number of `n m q` says, or a number above them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queries {
    pub count: u64,
    pub has_count_line: bool,
    pub are_like_edges: bool,
}

/// More test cases, each with its own `n m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cases {
    /// How many there are, with the first. `None` if they go on beyond the sample.
    pub count: Option<u64>,
    pub has_end_mark: bool,
}

impl Sequel {
    /// What `rest` is, below the numbers of the `first` line and their `edges`. `None` if it is
    /// nothing, or may well be more edges.
    pub fn of(first: &[u64], edges: &[Row], rest: &[Row], is_whole: bool) -> Option<Self> {
        let next = rest.first()?;
        let is_short = |row: &Row| {
            !edges.is_empty() && edges.iter().all(|edge| row.cells.len() < edge.cells.len())
        };
        if is_whole && rest.len() == 1 {
            let are_ends = is_short(next) && numbers(next).is_some_and(|ends| ends.len() <= 2);
            if are_ends || is_end_mark(next) {
                return Some(Self::LastLine);
            }
        }
        // Lines of many widths are rather lists of neighbours.
        let width = even_width(edges)?;
        if let Some(queries) = Queries::of(first, width, rest, is_whole) {
            return Some(Self::Queries(queries));
        }
        if are_within(first[0], edges)
            && !are_falling(edges.iter().chain(rest))
            && let Some(cases) = Cases::of(first.len().max(2), rest, is_whole)
        {
            return Some(Self::Cases(cases));
        }
        let has_count_line = next.cells.len() == 1 && even_width(&rest[1..]).is_some();
        let are_short = even_width(rest).is_some_and(|other| other < width);
        ((has_count_line || are_short) && edges.len() > 1).then_some(Self::Other)
    }
}

impl Queries {
    fn of(first: &[u64], edge_width: usize, rest: &[Row], is_whole: bool) -> Option<Self> {
        let fits = |count: u64, rows: &[Row]| {
            let found = rows.len() as u64;
            found == count || (found < count && !is_whole)
        };
        if let [_, _, .., count] = *first
            && fits(count, rest)
            && let Some(width) = even_width(rest)
        {
            return Some(Self {
                count,
                has_count_line: false,
                are_like_edges: width == edge_width,
            });
        }
        let (count_line, rows) = rest.split_first()?;
        match numbers(count_line)?[..] {
            [count] if fits(count, rows) => Some(Self {
                count,
                has_count_line: true,
                are_like_edges: false,
            }),
            _ => None,
        }
    }
}

impl Cases {
    /// Follows the counts from case to case. Each has `width` numbers above its edges.
    fn of(width: usize, mut rest: &[Row], is_whole: bool) -> Option<Self> {
        let mut count = 1;
        while let Some((first, below)) = rest.split_first() {
            if below.is_empty() && is_end_mark(first) {
                break;
            }
            let counts = numbers(first).filter(|counts| counts.len() == width && counts[0] > 0)?;
            let (edges, after) = match below.split_at_checked(counts[1].try_into().ok()?) {
                Some(parts) => parts,
                None if is_whole => return None,
                None => (below, &[][..]),
            };
            if !are_within(counts[0], edges) {
                return None;
            }
            rest = after;
            count += 1;
        }
        Some(Self {
            count: is_whole.then_some(count),
            has_end_mark: is_whole && !rest.is_empty(),
        })
    }
}

pub fn is_end_mark(row: &Row) -> bool {
    let are_all = |mark| row.cells.iter().all(|cell| cell.text == mark);
    are_all("-1") || (are_all("0") && row.cells.len() > 1)
}

fn numbers(row: &Row) -> Option<Vec<u64>> {
    row.cells.iter().map(Cell::whole_number).collect()
}

/// The number of cells, if there are `rows` and all have the same.
fn even_width(rows: &[Row]) -> Option<usize> {
    let width = rows.first()?.cells.len();
    rows.iter()
        .all(|row| row.cells.len() == width)
        .then_some(width)
}

/// In a list that begins with its greatest node and falls, any line would pass for `n m`.
fn are_falling<'r>(rows: impl Iterator<Item = &'r Row<'r>>) -> bool {
    let sources = rows.map(|row| row.cell(0).and_then(Cell::whole_number));
    sources.is_sorted_by(|above, below| above >= below)
}

fn are_within(nodes: u64, edges: &[Row]) -> bool {
    let ends = edges.iter().flat_map(|edge| edge.filled().take(2));
    ends.filter_map(Cell::whole_number).all(|end| end <= nodes)
}
