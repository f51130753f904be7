//! Comments, and the text above and below a graph.

use breadth_text::{excerpt, is_fence, line_number, offset_in, skipped_title};

/// A graph is looked for below so many lines of other text, not counting comments.
pub const MAX_TITLE_LINES: usize = 100;

/// `text` up to its first line feed.
pub fn first_line(text: &str) -> &str {
    &text[..text.find('\n').unwrap_or(text.len())]
}

/// `text` without the white space and the comments at its start. A `/*` that is never closed stays.
pub fn without_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if text.starts_with('#') || text.starts_with("//") {
            text = &text[first_line(text).len()..];
        } else if let Some(comment) = text.strip_prefix("/*")
            && let Some((_, after)) = comment.split_once("*/")
        {
            text = after;
        } else {
            return text;
        }
    }
}

/// Tells `note` of the lines that are skipped above the one on which `graph` begins.
pub fn note_titles(text: &str, graph: &str, mut note: impl FnMut(String)) {
    let above = &text[..offset_in(text, graph)];
    let mut rest = without_comments(above);
    let mut titles = Vec::new();
    while let Some((line, after)) = rest.split_once('\n') {
        if !is_fence(line) {
            titles.push(line);
        }
        rest = without_comments(after);
    }
    match titles[..] {
        [] => {}
        [title] => note(skipped_title(line_number(text, title), title)),
        [first, .., last] => note(format!(
            "skipped lines {} to {} above the graph: {}",
            line_number(text, first),
            line_number(text, last),
            excerpt(first.trim())
        )),
    }
}

/// The note on `rest`, which follows the graph, unless it is only comments and a closing fence.
pub fn ignored_rest(text: &str, rest: &str) -> Option<String> {
    let rest = without_comments(without_comments(rest).trim_start_matches('`'));
    if rest.is_empty() {
        return None;
    }
    let line = line_number(text, rest);
    let shown = excerpt(first_line(rest).trim_end());
    Some(format!(
        "ignored what follows the graph, from line {line}: {shown}"
    ))
}
