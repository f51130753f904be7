//! The general path: any line of a table.

use breadth_text::{TextError, excerpt};

use super::layout::{Layout, WeightPlace};
use super::nodes::Nodes;
use super::row::split_row;
use super::weights::{DecimalMark, attribute};
use crate::Weight;
use crate::read::body::{Finding, Findings, LineReader, Part, PlainLines};
use crate::read::line::{Cell, Line, Separator};

/// Reads one edge from each line.
#[derive(Clone, Debug)]
pub struct EdgeLines {
    pub layout: Layout,
    nodes: Nodes,
    is_weighted: bool,
    /// The n of a first line `n m`, against which every node is held.
    watched: Option<u64>,
    pub plain: Option<PlainLines>,
}

impl EdgeLines {
    pub fn new(layout: Layout, nodes: Nodes, is_weighted: bool) -> Self {
        Self {
            plain: plain_lines(&layout, nodes, is_weighted),
            layout,
            nodes,
            is_weighted,
            watched: None,
        }
    }

    /// Also reports where 0, `count` and other names than the numbers between them first occur.
    pub fn watching(mut self, count: u64) -> Self {
        self.watched = Some(count);
        if let Some(plain) = &mut self.plain {
            let last = count.saturating_sub(1).min(u64::from(*plain.nodes.end()));
            plain.nodes = 1..=last as u32;
        }
        self
    }

    /// The notes on what was found in the whole file.
    pub fn notes(&self, findings: &Findings) -> Vec<String> {
        let mut notes = findings.notes();
        if let Some(line) = findings.line(Finding::OddWeight) {
            notes.push(format!(
                "only some lines have a third number (see line {line}), which was taken for a \
                 weight{}",
                self.layout.advice_on_lists()
            ));
        }
        notes
    }

    fn check_width(&self, cells: &[Cell], line: &Line) -> Result<(), TextError> {
        let widths = &self.layout.widths;
        let advice = || self.layout.advice(self.nodes);
        if let Some(last) = cells.last() {
            last.check_quotes(line)?;
        }
        if cells.len() <= self.layout.ends[0].max(self.layout.ends[1]) {
            return Err(line.error_at_end(format!("an edge needs two nodes{}", advice())));
        }
        if cells.len() < *widths.start() {
            let message = format!("the line has fewer cells than the others{}", advice());
            return Err(line.error_at_end(message));
        }
        if let Some(extra) = cells.get(*widths.end()) {
            let message = format!("the line has more cells than the others{}", advice());
            return Err(line.error(extra.text, message));
        }
        Ok(())
    }

    fn watch(&self, cell: Cell, line: &Line, findings: &mut Findings) {
        let Some(count) = self.watched else {
            return;
        };
        let finding = match cell.whole_number() {
            Some(0) => Finding::Zero,
            Some(number) if number < count => return,
            Some(number) if number == count => Finding::Top,
            _ => Finding::Outside,
        };
        findings.add(finding, line, cell.text);
    }

    /// The weight, if weights are asked for and the file has any.
    fn weight(
        &self,
        cell: Option<Cell>,
        line: &Line,
        findings: &mut Findings,
    ) -> Result<Option<Weight>, TextError> {
        let layout = &self.layout;
        // A word here may be the rest of a name, which would then be cut short.
        let may_be_name = layout.separator == Separator::Spaces || !layout.has_weights;
        if let Some(word) = cell.filter(|cell| may_be_name && cell.is_word()) {
            let shown = excerpt(word.text);
            let advice = layout.advice(self.nodes);
            return Err(line.error(word.text, format!("'{shown}' is no weight{advice}")));
        }
        match (cell, layout.has_weights, self.is_weighted) {
            (Some(cell), true, true) => {
                let amount = cell.without_currency(layout.currency);
                layout.decimal_mark.weight(amount.text, line).map(Some)
            }
            (Some(cell), false, true) => Err(line.error(
                cell.text,
                "this edge has a weight, but the first ones have none",
            )),
            (None, true, true) => Err(line.error_at_end("the weight is missing")),
            (Some(_), false, false) | (None, true, false) if !layout.is_weight_named => {
                findings.add(Finding::OddWeight, line, line.text);
                Ok(None)
            }
            _ => Ok(None),
        }
    }
}

impl LineReader for EdgeLines {
    fn read_line<'a>(&self, line: Line<'a>, part: &mut Part<'a>) -> Result<(), TextError> {
        let line = if self.layout.has_tuples {
            line.with_brackets()
        } else {
            line
        };
        let attributes = split_row(line, self.layout.separator, &mut part.cells);
        self.check_width(&part.cells, &line)?;
        let [source, target] = self.layout.ends.map(|column| part.cells[column]);
        let weight = match &self.layout.weight {
            WeightPlace::Nowhere => None,
            WeightPlace::Column(column) => part.cells.get(*column).copied(),
            WeightPlace::Attribute(key) => attributes.and_then(|inside| attribute(inside, key)),
        };
        let from = self.nodes.key(source, 0, &line, part)?;
        let to = self.nodes.key(target, 1, &line, part)?;
        let weight = weight.filter(|cell| !cell.is_empty());
        let weight = self.weight(weight, &line, &mut part.findings)?;
        self.watch(source, &line, &mut part.findings);
        self.watch(target, &line, &mut part.findings);
        part.add_edge(from, to, weight);
        Ok(())
    }

    /// The header comes again where files were joined.
    fn is_comment(&self, line: &Line) -> bool {
        self.layout.header.as_deref() == Some(line.text)
    }

    /// A hashtag such as `#rust` begins a row that looks like a comment.
    fn check_skipped(&self, line: &Line, findings: &mut Findings) {
        let after_mark = line.text.strip_prefix(['#', '%']);
        let is_name = after_mark.is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        if !is_name || self.nodes != Nodes::Names {
            return;
        }
        let mut cells = Vec::new();
        split_row(*line, self.layout.separator, &mut cells);
        if cells.len() == self.layout.usual_width.max(2) {
            findings.add(Finding::HiddenEdge, line, cells[0].text);
        }
    }

    fn plain_lines(&self) -> Option<&PlainLines> {
        self.plain.as_ref()
    }
}

/// The usual line of `layout`, if the fast path can read it.
fn plain_lines(layout: &Layout, nodes: Nodes, is_weighted: bool) -> Option<PlainLines> {
    let separator = match layout.separator {
        Separator::Spaces => b' ',
        Separator::Any(&[first, ..]) => first as u8,
        _ => return None,
    };
    let is_weighted = is_weighted && layout.has_weights;
    let further = match layout.weight {
        _ if layout.ends != [0, 1] => return None,
        _ if is_weighted && layout.decimal_mark == DecimalMark::Comma => return None,
        WeightPlace::Column(2) if !layout.has_weights => 0,
        WeightPlace::Column(2) => layout.usual_width.max(3) - 2,
        WeightPlace::Nowhere => layout.usual_width.max(2) - 2,
        _ => return None,
    };
    layout.widths.contains(&(2 + further)).then(|| PlainLines {
        tag: None,
        separator,
        nodes: nodes.plain_numbers(),
        further,
        is_weighted,
    })
}
