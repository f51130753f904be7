//! A graph with its positions as a packed value. The start and the goal have keys of their own.
//!
//! In version 1 the bytes are: 1 if it is directed and else 0; the number of nodes, and for each
//! its name, x and y; the number of edges, and for each the indices of its ends and its weight as a
//! text, which is empty if it has none.

use breadth_draw::graph::sketch::Sketch;

use crate::address::bytes::{DAMAGED, Reader, Writer};
use crate::address::packed;

const VERSION: u32 = 1;
/// The largest sketch takes less, also with the longest names and weights.
const MAX_BYTES: u64 = 1 << 20;

pub fn pack(sketch: &Sketch) -> String {
    let mut writer = Writer::default();
    writer.number(sketch.is_directed);
    writer.number(sketch.nodes().len() as u64);
    for node in sketch.nodes() {
        writer.text(&node.name);
        writer.number(node.position[0]);
        writer.number(node.position[1]);
    }
    writer.number(sketch.edges().len() as u64);
    for edge in sketch.edges() {
        writer.number(edge.ends[0] as u64);
        writer.number(edge.ends[1] as u64);
        let weight = edge.weight.map(|weight| weight.to_string());
        writer.text(&weight.unwrap_or_default());
    }
    packed::pack(VERSION, &writer.0)
}

pub fn unpack(text: &str) -> Result<Sketch, String> {
    let bytes = packed::unpack(VERSION, text, MAX_BYTES)?;
    let mut reader = Reader(&bytes);
    let mut sketch = Sketch::default();
    sketch.is_directed = reader.number::<u8>()? == 1;
    for _ in 0..reader.number::<usize>()? {
        read_node(&mut reader, &mut sketch)?;
    }
    for _ in 0..reader.number::<usize>()? {
        read_edge(&mut reader, &mut sketch)?;
    }
    Ok(sketch)
}

fn read_node(reader: &mut Reader, sketch: &mut Sketch) -> Result<(), String> {
    let name = reader.text()?;
    if sketch.find(name).is_some() {
        return Err(DAMAGED.into());
    }
    let node = sketch.add_node(name).map_err(|limit| limit.to_string())?;
    sketch.move_node(node, [reader.number()?, reader.number()?]);
    Ok(())
}

fn read_edge(reader: &mut Reader, sketch: &mut Sketch) -> Result<(), String> {
    let ends: [usize; 2] = [reader.number()?, reader.number()?];
    if ends.iter().any(|&end| end >= sketch.nodes().len()) {
        return Err(DAMAGED.into());
    }
    let weight = match reader.text()? {
        "" => None,
        written => Some(written.parse().map_err(|_| DAMAGED)?),
    };
    let added = sketch.add_edge(ends, weight);
    added.map_err(|limit| limit.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::examples::EXAMPLES;

    #[test]
    fn no_byte_that_is_changed_or_missing_does_harm() {
        let mut sketch = EXAMPLES[2].sketch();
        sketch.goal = None;
        assert_eq!(unpack(&pack(&sketch)).unwrap(), sketch);
        let bytes = packed::unpack(VERSION, &pack(&sketch), MAX_BYTES).unwrap();
        for index in 0..bytes.len() {
            assert!(unpack(&packed::pack(VERSION, &bytes[..index])).is_err());
            for byte in [0, b'A', 0x7f, 0xff] {
                let mut changed = bytes.clone();
                changed[index] = byte;
                if let Ok(mut sketch) = unpack(&packed::pack(VERSION, &changed)) {
                    sketch.tidy();
                }
            }
        }
    }
}
