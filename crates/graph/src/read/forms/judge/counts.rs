//! The numbers at the top of a file, which may count its nodes and edges.

use breadth_text::TextError;

use super::evidence::Evidence;
use super::sequel::Sequel;
use super::verdict::Verdict;
use crate::read::forms::counted;
use crate::read::line::{Cell, Line};
use crate::read::table::{Row, Top};
use crate::read::{Form, LoadError, ReadOptions};

/// A number, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Count<'a> {
    pub value: u64,
    pub cell: Cell<'a>,
    pub line: Line<'a>,
}

/// `n m` on one line or two, or one number alone.
#[derive(Clone, Debug)]
pub struct Counts<'a> {
    pub nodes: Count<'a>,
    pub edges: Option<Count<'a>>,
    /// The numbers after those, such as the `s` of `n m s`.
    pub further: Vec<Cell<'a>>,
    /// All the numbers on the line of n.
    pub first_numbers: Vec<u64>,
    /// The line of a number above them, which counts the test cases.
    pub case_count_line: Option<usize>,
    /// How many of the sample's rows they take.
    pub rows: usize,
    /// What the sample shows.
    pub evidence: Evidence,
    pub verdict: Verdict,
}

impl<'a> Counts<'a> {
    /// `None` if the first row is plainly an edge.
    pub fn of(
        top: &Top<'a>,
        is_whole: bool,
        options: &ReadOptions,
    ) -> Result<Option<Self>, LoadError> {
        let is_forced = options.form == Some(Form::Judge);
        let has_header = top
            .header
            .as_ref()
            .is_some_and(|header| !header.may_be_title());
        if !is_forced && (options.form.is_some() || has_header) {
            return Ok(None);
        }
        let counts = Self::below_case_count(&top.rows, is_whole);
        match counts.or_else(|| Self::at_top(&top.rows, is_whole)) {
            Some(counts) if is_forced => Ok(Some(Self {
                verdict: Verdict::Counts,
                ..counts
            })),
            Some(counts) => Ok((counts.verdict != Verdict::Edge).then_some(counts)),
            None if is_forced => {
                let message = "expected the numbers of nodes and of edges, 'n m'";
                let at_row = |row: &Row| row.line.error(row.line.text, message);
                let error = top
                    .rows
                    .first()
                    .map_or(TextError::on_line(1, message), at_row);
                Err(LoadError::invalid(error))
            }
            None => Ok(None),
        }
    }

    /// The counts of the first test case, below a line that says how many there are.
    fn below_case_count(rows: &[Row<'a>], is_whole: bool) -> Option<Self> {
        let (first, below) = rows.split_first()?;
        let [case_count] = numbers(first)?[..] else {
            return None;
        };
        let mut counts = Self::at_top(below, is_whole)?;
        counts.case_count_line = Some(first.line.number);
        counts.rows += 1;
        let found = match counts.evidence.sequel {
            Some(Sequel::Cases(cases)) => cases.count,
            _ => None,
        };
        let is_right = case_count.value == 1 || Some(case_count.value) == found;
        let has_edges = below.len() > 1;
        let are_counts = matches!(counts.verdict, Verdict::Counts | Verdict::Open);
        (is_right && has_edges && are_counts).then_some(counts)
    }

    fn at_top(rows: &[Row<'a>], is_whole: bool) -> Option<Self> {
        let first = numbers(rows.first()?)?;
        let second = rows.get(1).and_then(numbers).unwrap_or_default();
        let (edges, further, taken) = match (&first[..], &second[..]) {
            ([_], [edges]) => (Some(*edges), &[][..], 2),
            ([_], _) => (None, &[][..], 1),
            // The size line of a Matrix Market file that has lost its banner.
            ([nodes, columns, edges], _)
                if nodes.value == columns.value
                    && (!is_whole || edges.value == rows.len() as u64 - 1) =>
            {
                (Some(*edges), &[][..], 1)
            }
            ([_, edges, further @ ..], _) if further.len() <= 3 => (Some(*edges), further, 1),
            _ => return None,
        };
        let below = &rows[taken..];
        let promised = edges.map(|edges| edges.value);
        let first_numbers: Vec<u64> = first.iter().map(|count| count.value).collect();
        let evidence = Evidence::of(&first_numbers, promised, below, is_whole);
        Some(Self {
            nodes: first[0],
            edges,
            further: further.iter().map(|count| count.cell).collect(),
            first_numbers,
            case_count_line: None,
            rows: taken,
            verdict: evidence.verdict(),
            evidence,
        })
    }
}

/// The numbers of `row`, if it has nothing else.
fn numbers<'a>(row: &Row<'a>) -> Option<Vec<Count<'a>>> {
    let count = |cell: Cell<'a>| {
        let value = cell.whole_number().filter(|_| !cell.is_padded())?;
        Some(Count {
            value,
            cell,
            line: row.line,
        })
    };
    let numbers: Option<Vec<Count>> = counted::words(row.line.text)
        .into_iter()
        .map(count)
        .collect();
    numbers.filter(|numbers| !numbers.is_empty())
}
