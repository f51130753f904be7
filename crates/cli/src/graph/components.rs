//! `breadth graph components`.

use std::io::{self, Write};
use std::path::PathBuf;

use breadth_draw::{counted, grouped};
use breadth_graph::{Components, Direction, Method};
use breadth_shell::{Result, note};
use clap::Args;
use serde_json::json;

use super::common::{GraphFlags, Input, Unanswered};
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, Streamed, WithKey, search_json, write_json, write_work};

/// Human format lists the sizes of no more components.
const MAX_LISTED: usize = 10;
/// A search starts at each node that no earlier one has reached.
const METHOD: Method = Method::Bfs;

#[derive(Args)]
pub struct Arguments {
    /// The graph, which may be gzipped; - or nothing for standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    graph: GraphFlags,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let flags = &arguments.graph;
    if flags.directed {
        note("--directed changes nothing here: an edge joins its nodes whichever way it leads");
    }
    if flags.weighted {
        note("--weighted changes nothing here: an edge joins its nodes whatever it weighs");
    }
    let file = arguments.file.as_deref();
    let input = Input::read(file, flags, || options.timer(), options);
    let input =
        input.or_else(|failure| Unanswered::Failed(failure).report(json!({}), options, out))?;
    let components = input.search(options, |graph, limits| Ok(graph.components(limits)?));
    let components = components.or_else(|unanswered| unanswered.report(json!({}), options, out))?;
    match options.format {
        Format::Human => write_human(input, &components, out)?,
        Format::Judge => writeln!(out, "{}", components.count())?,
        Format::Json => write_object(input, &components, out)?,
    }
    Ok(())
}

fn write_object(input: Input, components: &Components, out: &mut Out) -> io::Result<()> {
    let keys = json!({
        "count": components.count(),
        "nodes": input.graph.node_count(),
        "edges": input.graph.edge_count(),
    });
    let object = search_json("solved", keys, METHOD.name(), &components.stats());
    let sizes = Streamed(|| components.sizes());
    write_json(out, &WithKey(&object, "sizes", Some(sizes)))
}

fn write_human(input: Input, components: &Components, out: &mut Out) -> io::Result<()> {
    let count = counted(components.count(), "component");
    let sizes: Vec<String> = components.sizes().take(MAX_LISTED).map(grouped).collect();
    let sizes = sizes.join(", ");
    write!(out, "{BOLD}{count}.{BOLD:#}")?;
    match components.count() {
        0 => {}
        1 => write!(out, " The graph is connected.")?,
        2..=MAX_LISTED => write!(out, " Nodes in each: {sizes}.")?,
        _ => write!(out, " Nodes in the largest: {sizes}.")?,
    }
    if input.graph.direction() == Direction::Directed {
        write!(out, " Directions are ignored.")?;
    }
    writeln!(out)?;
    input.describe(out)?;
    write_work(out, METHOD, &components.stats())
}
