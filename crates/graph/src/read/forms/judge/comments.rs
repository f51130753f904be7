//! Comments which show that the first line is an edge, as those of SNAP and KONECT do.

use breadth_text::whole_number;

use super::evidence::Evidence;
use crate::read::forms::counted;
use crate::read::input::Sample;
use crate::read::table::are_column_names;

/// The words with which the files of KONECT begin. They never have a line of counts.
const KONECT_BANNERS: [&str; 3] = ["% sym ", "% asym ", "% bip "];

/// Whether the comments of `sample` say that all its `rows` are edges.
pub fn show_edge_list(sample: &Sample, rows: usize, evidence: &Evidence) -> bool {
    let counts_all_rows = |count: u64| {
        if sample.is_whole {
            count == rows as u64
        } else {
            count >= rows as u64 && count != evidence.promised
        }
    };
    let is_telling = |comment: &str| {
        let is_banner = |banner: &&str| comment.starts_with(banner);
        KONECT_BANNERS.iter().any(is_banner)
            || names_columns(comment, evidence.width)
            || edge_count(comment).is_some_and(counts_all_rows)
    };
    evidence.could_be_edge() && sample.comments().any(is_telling)
}

/// Whether `comment` is a header for `width` columns, such as `# FromNodeId ToNodeId`.
fn names_columns(comment: &str, width: usize) -> bool {
    let words = counted::words(comment.trim_start_matches(['#', '%', '/', ' ']));
    let [first, second, ..] = words[..] else {
        return false;
    };
    // `# node edge` names the counts.
    let names_counts = second.text.to_lowercase().contains("edge");
    words.len() == width && are_column_names(first.text, second.text) && !names_counts
}

/// The 5 of `# Nodes: 4 Edges: 5`.
fn edge_count(comment: &str) -> Option<u64> {
    let comment = comment.to_ascii_lowercase();
    let (_, after) = comment.split_once("edges:")?;
    whole_number(after.split_whitespace().next()?)
}
