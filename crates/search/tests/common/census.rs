//! Spaces to count, their right counts, and a look into a work folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use breadth::{Encoded, Space, Successors};

use super::Graph;

/// Two words, with the first the same for many states.
impl Encoded<2> for Graph {
    fn name(&self) -> String {
        "a\ngraph".into()
    }

    fn encode(&self, &node: &usize) -> [u64; 2] {
        [node as u64 % 3, node as u64 / 3]
    }

    fn decode(&self, [low, high]: [u64; 2]) -> usize {
        (high * 3 + low) as usize
    }
}

/// So many switches, of which a move flips one.
pub struct Switches(pub u32);

impl Space for Switches {
    type State = u64;
    type Action = ();

    fn successors(&self, bits: &u64, out: &mut Successors<u64, ()>) {
        for switch in 0..self.0 {
            out.push((), bits ^ (1 << switch));
        }
    }
}

impl Encoded for Switches {
    fn name(&self) -> String {
        format!("{} switches", self.0)
    }

    fn encode(&self, &bits: &u64) -> [u64; 1] {
        [bits]
    }

    fn decode(&self, [bits]: [u64; 1]) -> u64 {
        bits
    }
}

/// The number of states at each distance up to `max_depth`, from the `steps` to each state.
pub fn layer_counts(steps: &[Option<u32>], max_depth: u32) -> Vec<u64> {
    let count_at = |depth| steps.iter().filter(|&&steps| steps == Some(depth)).count() as u64;
    let counts = (0..=max_depth).map(count_at);
    counts.take_while(|&states| states > 0).collect()
}

pub fn binomials(n: u64) -> Vec<u64> {
    (0..=n)
        .map(|k| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1)))
        .collect()
}

pub fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files
        .map(|file| {
            (
                file.file_name().into_string().unwrap(),
                fs::read(file.path()).unwrap(),
            )
        })
        .collect()
}
