//! Reading what follows the last edge: a start and a goal, the mark for the end, or queries.

use breadth_text::{TextError, excerpt};

use super::Judge;
use super::sequel::{Queries, Sequel, is_end_mark};
use crate::read::LoadError;
use crate::read::forms::counted::Promise;
use crate::read::input::{Sample, Source};
use crate::read::line::{Cell, Line};
use crate::read::table::Row;

const QUERY_ADVICE: &str = "Give a start and a goal with --from and --to, and many pairs to \
                            'breadth graph queries' in a file of their own";

/// What `rest` is, which follows the last edge.
pub(super) fn sequel_in(rest: &Sample, judge: &Judge) -> Option<Sequel> {
    let lines: Vec<Line> = rest.lines().collect();
    let rows = Row::all(&lines, judge.below.separator);
    let first = &judge.counts.first_numbers;
    Sequel::of(first, &judge.below.rows, &rows, rest.is_whole)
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
    let extra = |advice| LoadError::invalid(promise.extra(&line).followed_by(advice));
    match sequel_in(&rest, judge) {
        Some(Sequel::LastLine) => {
            source.skip_to(line.number + 1);
            read_last_line(line, judge).ok_or_else(|| extra(QUERY_ADVICE))
        }
        Some(Sequel::Queries(queries)) => {
            skip_queries(source, queries, line, judge)?;
            Ok(Vec::new())
        }
        Some(Sequel::Cases(_)) => Err(extra("If it begins another test case, give one at a time")),
        Some(Sequel::Other) | None => Err(extra(QUERY_ADVICE)),
    }
}

/// The ends that `line` names, unless they are out of range.
fn read_last_line(line: Line, judge: &mut Judge) -> Option<Vec<u64>> {
    let row = Row::all(&[line], judge.below.separator).pop()?;
    let (meaning, cells) = match row.cells.len() {
        _ if is_end_mark(&row) => ("the end of the input", &[][..]),
        1 => ("the start", &row.cells[..]),
        _ => ("the start and the goal", &row.cells[..]),
    };
    let ends: Vec<u64> = cells.iter().filter_map(Cell::whole_number).collect();
    if ends.iter().any(|&end| end > judge.counts.nodes.value) {
        return None;
    }
    let shown = excerpt(line.text.trim());
    judge
        .notes
        .push(format!("took line {} for {meaning}: {shown}", line.number));
    Some(ends)
}

/// Skips the `queries` from the line `first` on. They may be more than a sample holds, so only here
/// is their number checked.
fn skip_queries(
    source: &mut Source,
    queries: Queries,
    first: Line,
    judge: &mut Judge,
) -> Result<(), LoadError> {
    let count = queries.count;
    let count_line = if queries.has_count_line {
        source.skip_to(first.number + 1);
        first.number
    } else {
        judge.counts.further.pop();
        judge.first_line().number
    };
    let noun = if count == 1 { "query" } else { "queries" };
    let promise = format!("line {count_line} promises {count} {noun}");
    let mut found = 0;
    let mut last_line = first.number;
    loop {
        source.check_limits(0)?;
        let sample = source.sample()?;
        if sample.lines().next().is_none() {
            break;
        }
        for line in sample.lines() {
            if found == count {
                let message = format!("this line is extra: {promise}");
                return Err(LoadError::invalid(line.error(line.text, message)));
            }
            found += 1;
            last_line = line.number;
        }
        source.skip_to(last_line + 1);
    }
    if found < count {
        let message = format!("a query is missing: {promise}, but the input ends after {found}");
        let error = TextError::on_line(last_line + 1, message);
        return Err(LoadError::invalid(error.followed_by(QUERY_ADVICE)));
    }
    judge.notes.push(format!(
        "skipped {count} {noun} below the edges, from line {} on. 'breadth graph queries' answers \
         pairs of nodes",
        first.number
    ));
    Ok(())
}
