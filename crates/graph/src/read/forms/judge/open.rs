//! A long file whose first line may be `n m` or an edge. It is read once, in a way that suits both.

use breadth_text::Block;

use super::verdict::Verdict;
use super::{Judge, afterword, numbering};
use crate::read::LoadError;
use crate::read::body::{Body, Finding};
use crate::read::contents::Contents;
use crate::read::forms::edges;
use crate::read::input::Source;

pub(super) fn read(source: &mut Source, mut judge: Judge) -> Result<Contents, LoadError> {
    let first_line = judge.first_line();
    let reader = judge.lenient_reader()?;
    let promised = judge.counts.evidence.promised;
    let mut body = Body::new();
    source.skip_to(first_line.number + 1);
    body.read_up_to(promised.try_into().unwrap_or(usize::MAX), source, &reader)?;
    let rest = source.sample()?;
    let sequel = afterword::sequel_in(&rest, &judge);
    if sequel.is_none() {
        body.read(source, &reader)?;
    }

    let evidence = &mut judge.counts.evidence;
    evidence.is_whole = true;
    evidence.sequel = sequel;
    evidence.edges = body.builder.edge_count() as u64;
    evidence.outside = body.findings.place(Finding::Outside).is_some().into();
    evidence.greatest = body
        .builder
        .number_range()
        .map_or(0, |(_, greatest)| greatest.into());
    match evidence.verdict() {
        Verdict::Counts => {
            let extra = rest.lines().next().filter(|_| sequel.is_none());
            let result = numbering::check(&body.findings, judge.counts.nodes.value).and_then(
                |()| match extra {
                    Some(line) => Err(LoadError::invalid(judge.promise()?.extra(&line))),
                    None => judge.finish(source, body, &reader),
                },
            );
            return result.map_err(|error| judge.explain(error));
        }
        Verdict::DoubtfulEdge => judge.notes.push(judge.doubt()),
        Verdict::Edge | Verdict::Open => {}
    }
    // The first line was an edge after all, and is read out of turn.
    source.put_back(Block {
        first_line: first_line.number,
        text: first_line.whole.into(),
    });
    body.read(source, &reader)?;
    Ok(edges::contents(body, &reader, judge.notes))
}
