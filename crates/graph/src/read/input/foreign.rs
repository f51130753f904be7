//! Naming the formats that are not read, so that none is taken for an edge list.

use breadth_text::TextError;

use super::Sample;
use crate::read::line::Line;

/// So many bytes show every signature below.
pub const SIGNATURE_BYTES: usize = 512;

const UNPACK: &str = "Unpack it first; only gzip is undone";
const EXPORT: &str = "Save the graph as an edge list, such as a CSV file";

/// Where a signature stands, what it is, what it means and what to do about it.
const SIGNATURES: [(usize, &[u8], &str, &str); 12] = [
    (0, b"\xfd7zXZ\0", "packed with xz", UNPACK),
    (0, b"\x28\xb5\x2f\xfd", "packed with zstd", UNPACK),
    (4, b"1AY&SY", "packed with bzip2", UNPACK),
    (0, b"\x1f\x8b", "packed with gzip twice", "Unpack it once"),
    (0, b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (0, b"Rar!\x1a", "a RAR archive", UNPACK),
    (257, b"ustar\0", "a tar archive", UNPACK),
    (257, b"ustar  \0", "a tar archive", UNPACK),
    (0, b"\xd0\xcf\x11\xe0", "an Excel workbook", EXPORT),
    (0, b"\x93NUMPY", "a binary NumPy array", EXPORT),
    (0, b"PAR1\x15", "a Parquet file", EXPORT),
    (0, b"%PDF-", "a PDF document", EXPORT),
];

/// Refuses archives and binary formats by their first bytes.
pub fn refuse_foreign_bytes(start: &[u8]) -> Result<(), TextError> {
    if start.starts_with(b"PK\x03\x04") {
        let what = "a zip archive or a workbook (xlsx, ods)";
        return Err(refusal(what, "Unpack it first, or save the sheet as CSV"));
    }
    for (offset, signature, what, advice) in SIGNATURES {
        if start.get(offset..offset + signature.len()) == Some(signature) {
            return Err(refusal(what, advice));
        }
    }
    Ok(())
}

/// Refuses the text formats of other programs by their first lines.
pub fn refuse_foreign_text(sample: &Sample) -> Result<(), TextError> {
    let lines = sample.lines().take(8);
    let starts = lines.map(|line| &line.text[..line.text.floor_char_boundary(200)]);
    let top: Vec<String> = starts.map(|start| start.trim().to_lowercase()).collect();
    match name_of_text(&top) {
        Some(what) => Err(refusal(what, EXPORT)),
        None => refuse_mermaid_labels(sample),
    }
}

/// Mermaid's bare arrows are an edge list, but its labels and shapes would stick to the names.
fn refuse_mermaid_labels(sample: &Sample) -> Result<(), TextError> {
    let is_heading = |line: Line| {
        let heading = line.text.trim().trim_end_matches(';').split_once(' ');
        matches!(
            heading,
            Some(("graph" | "flowchart", "TD" | "TB" | "BT" | "LR" | "RL"))
        )
    };
    if !sample.lines().take(8).any(is_heading) {
        return Ok(());
    }
    for line in sample.lines() {
        let signs = ["[", "(", "{", "|", " & ", " -- ", "-.", ":::"];
        if let Some(at) = signs.iter().filter_map(|sign| line.text.find(sign)).min() {
            let message = "of Mermaid only bare edges are read. Write each as 'A --> B', without \
                           labels or shapes";
            return Err(line.error(&line.text[at..], message));
        }
    }
    Ok(())
}

fn name_of_text(top: &[String]) -> Option<&'static str> {
    let has = |start: &str| top.iter().any(|line| line.starts_with(start));
    let has_xml = |tag: &str| has("<") && top.iter().any(|line| line.contains(tag));
    let opens_gml = |key: &str| {
        let is_key_above_bracket = |pair: &[String]| pair[0] == key && pair[1] == "[";
        has(&format!("{key} [")) || top.windows(2).any(is_key_above_bracket)
    };
    if has_xml("<graphml") {
        Some("GraphML")
    } else if has_xml("<gexf") {
        Some("GEXF")
    } else if has_xml("<html") || has("<!doctype html") {
        Some("a web page")
    } else if has("<?xml") {
        Some("XML")
    } else if opens_gml("graph") {
        Some("GML")
    } else if has("*vertices") {
        Some("a Pajek file")
    } else if has("nodedef>") {
        Some("a GDF file")
    } else if has("dl n=") || has("dl n =") {
        Some("a UCINET file")
    } else if has("leda.graph") {
        Some("a LEDA file")
    } else if has("version https://git-lfs") {
        Some("a Git LFS pointer in place of the file")
    } else {
        None
    }
}

fn refusal(what: &str, advice: &str) -> TextError {
    TextError::new(format!("the input is {what}, which is not read. {advice}"))
}
