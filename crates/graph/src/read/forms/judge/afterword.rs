//! A last line that cannot be one more edge: a start, a start and a goal, or `0 0` for the end.

use breadth_text::excerpt;

use super::Judge;
use crate::read::LoadError;
use crate::read::forms::counted::Promise;
use crate::read::input::{Sample, Source};
use crate::read::line::{Cell, Line};
use crate::read::table::{Row, Top};

/// Whether `row` may follow the `edges`.
pub fn is_afterword(row: &Row, edges: &[Row]) -> bool {
    let is_short =
        row.cells.len() <= 2 && edges.iter().all(|edge| edge.cells.len() > row.cells.len());
    let are_nodes = row.cells.iter().all(|cell| cell.whole_number().is_some());
    is_end_mark(row) || (is_short && are_nodes && !edges.is_empty())
}

fn is_end_mark(row: &Row) -> bool {
    let are_all = |mark| row.cells.iter().all(|cell| cell.text == mark);
    are_all("-1") || (are_all("0") && row.cells.len() > 1)
}

/// The only line of `rest`, if it may follow edges like those of `top`.
pub fn row_in<'a>(rest: &'a Sample, top: &Top) -> Option<Row<'a>> {
    let lines: Vec<Line> = rest.lines().take(2).collect();
    let row = Row::all(&lines, top.separator).pop()?;
    (lines.len() == 1 && is_afterword(&row, &top.rows)).then_some(row)
}

/// Takes what follows the last edge, and gives the start and the goal that it may hold.
pub(super) fn read(
    source: &mut Source,
    judge: &mut Judge,
    promise: Promise,
) -> Result<Vec<u64>, LoadError> {
    let rest = source.sample()?;
    let Some(line) = rest.lines().next() else {
        return Ok(Vec::new());
    };
    let extra = || {
        let advice = "Give a start and a goal with --from and --to, and not below the edges";
        LoadError::invalid(promise.extra(&line).followed_by(advice))
    };
    let row = row_in(&rest, &judge.below).ok_or_else(extra)?;
    let (meaning, cells) = match row.cells.len() {
        _ if is_end_mark(&row) => ("the end of the input", &[][..]),
        1 => ("the start", &row.cells[..]),
        _ => ("the start and the goal", &row.cells[..]),
    };
    let ends: Vec<u64> = cells.iter().filter_map(Cell::whole_number).collect();
    if ends.iter().any(|&end| end > judge.counts.nodes.value) {
        return Err(extra());
    }
    source.skip_to(line.number + 1);
    let shown = excerpt(line.text.trim());
    judge
        .notes
        .push(format!("took line {} for {meaning}: {shown}", line.number));
    Ok(ends)
}
