//! The census against plain breadth-first search, and its work folder.

mod common;

use std::fs;
use std::path::Path;

use breadth::{
    Cancel, Census, CensusError, Encoded, Limits, Ranked, Space, Stop, Storage, Successors, Tally,
};
use common::census::{Switches, binomials, contents, layer_counts};
use common::{Graph, graphs, seeded};
use proptest::prelude::*;

impl Ranked for Graph {
    fn ranks(&self) -> u64 {
        self.len as u64
    }

    fn rank(&self, &node: &usize) -> u64 {
        node as u64
    }

    fn unrank(&self, rank: u64) -> usize {
        rank as usize
    }
}

fn in_folder(folder: &Path, limits: Limits) -> Result<Tally<u64>, CensusError> {
    Census::new()
        .reversible(true)
        .work_dir(folder)
        .limits(limits)
        .count(&Switches(8), &[0])
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_method_agrees_with_plain_bfs(
        graph in graphs(120),
        reversible: bool,
        starts in prop::collection::vec(0..120_usize, 0..4),
        threads in 1..4_usize,
        depth in prop_oneof![Just(u32::MAX), 0..6_u32],
    ) {
        let graph = if reversible { graph.both_ways() } else { graph };
        let starts: Vec<usize> = starts.iter().map(|start| start % graph.len).collect();
        let steps = graph.steps_from(&starts);
        let layers = layer_counts(&steps, depth);

        let limits = Limits::new().depth(depth);
        let census = Census::new()
            .reversible(reversible)
            .threads(threads)
            .samples(3)
            .limits(limits.clone());
        let tight = census.clone().limits(limits.memory(400)).spill(true);
        let folder = tempfile::tempdir().unwrap();
        for tally in [
            census.count_dense(&graph, &starts),
            census.count(&graph, &starts),
            tight.count(&graph, &starts),
            census.clone().work_dir(folder.path()).count(&graph, &starts),
        ] {
            let tally = tally.unwrap();
            prop_assert_eq!(&tally.layers, &layers);
            prop_assert_eq!(tally.complete, layers.len() <= depth as usize);
            let samples = layers.last().map_or(0, |&states| states.min(3));
            prop_assert_eq!(tally.farthest.len() as u64, samples);
            for &node in &tally.farthest {
                prop_assert_eq!(steps[node], Some(layers.len() as u32 - 1));
            }
        }
    }
}

#[test]
fn layers_far_larger_than_the_memory_take_several_passes() {
    for reversible in [true, false] {
        let census = Census::new()
            .reversible(reversible)
            .limits(Limits::new().memory(600));
        let tally = census
            .clone()
            .spill(true)
            .count(&Switches(13), &[0])
            .unwrap();
        assert_eq!(
            (tally.layers, tally.storage),
            (binomials(13), Storage::Disk)
        );
        assert!(tally.stats.memory <= 600);
        assert!(matches!(
            census.count(&Switches(13), &[0]),
            Err(CensusError::Stopped(Stop::Memory, _))
        ));
    }
}

#[test]
fn the_result_is_the_same_for_any_number_of_threads() {
    let [one, five] = [1, 5].map(|threads| {
        Census::new()
            .threads(threads)
            .limits(Limits::new().depth(9))
            .count(&Switches(18), &[0])
            .unwrap()
    });
    assert_eq!(
        (one.layers, one.farthest, one.stats.generated),
        (five.layers, five.farthest, five.stats.generated)
    );
}

#[test]
fn a_stopped_census_goes_on_and_leaves_other_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let others = [
        "notes.txt",
        "breadth-census.layer-03",
        "breadth-census.part-1.bak",
    ];
    for name in others {
        fs::write(folder.path().join(name), "mine").unwrap();
    }
    let Err(CensusError::Stopped(Stop::States, part)) =
        in_folder(folder.path(), Limits::new().states(500))
    else {
        panic!()
    };
    assert_eq!(part.layers, [1, 8, 28, 56]);
    // As a kill would leave them.
    for name in ["part-0", "layer-4", "draft"] {
        fs::write(folder.path().join(format!("breadth-census.{name}")), "half").unwrap();
    }
    let whole = in_folder(folder.path(), Limits::new()).unwrap();
    assert_eq!(
        (&whole.layers, whole.complete, whole.resumed_layers),
        (&binomials(8), true, 4)
    );
    assert_eq!(
        in_folder(folder.path(), Limits::new()).unwrap().farthest,
        [255]
    );
    let shallow = in_folder(folder.path(), Limits::new().depth(2)).unwrap();
    assert_eq!((shallow.layers, shallow.complete), (vec![1, 8, 28], false));
    assert!(
        others
            .iter()
            .all(|name| contents(folder.path())[*name] == b"mine")
    );
}

#[test]
fn a_damaged_folder_is_refused_and_not_changed() {
    let harms: [fn(&Path); 3] = [
        |file| fs::remove_file(file).unwrap(),
        |file| fs::write(file, &fs::read(file).unwrap()[..40]).unwrap(),
        |file| {
            let mut bytes = fs::read(file).unwrap();
            bytes[63] ^= 1;
            fs::write(file, bytes).unwrap();
        },
    ];
    for (name, harm) in ["manifest", "layer-2", "layer-3"]
        .into_iter()
        .flat_map(|name| harms.map(|harm| (name, harm)))
    {
        let folder = tempfile::tempdir().unwrap();
        in_folder(folder.path(), Limits::new().depth(3)).unwrap();
        harm(&folder.path().join(format!("breadth-census.{name}")));
        let before = contents(folder.path());
        let error = in_folder(folder.path(), Limits::new()).unwrap_err();
        assert!(
            matches!(&error, CensusError::Refused(reason) if reason.contains("damaged")),
            "{name}: {error}"
        );
        assert_eq!(contents(folder.path()), before);
    }
}

#[test]
fn a_folder_in_use_or_of_another_census_or_version_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_owned();
    let cancel = Cancel::new();
    let outer = Limits::new().cancel(cancel.clone()).progress(move |_| {
        assert!(
            in_folder(&path, Limits::new())
                .unwrap_err()
                .to_string()
                .contains("in use")
        );
        cancel.cancel();
    });
    assert!(matches!(
        in_folder(folder.path(), outer),
        Err(CensusError::Stopped(Stop::Cancelled, _))
    ));

    let census = Census::new().work_dir(folder.path());
    for (space, start, reversible) in [
        (Switches(9), 0, true),
        (Switches(8), 1, true),
        (Switches(8), 0, false),
    ] {
        assert!(
            census
                .clone()
                .reversible(reversible)
                .count(&space, &[start])
                .unwrap_err()
                .to_string()
                .contains("another census")
        );
    }
    fs::write(folder.path().join("breadth-census.manifest"), "version 3\n").unwrap();
    assert!(
        in_folder(folder.path(), Limits::new())
            .unwrap_err()
            .to_string()
            .contains("format version 3")
    );
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "cannot be undone")]
fn a_wrong_promise_of_reversible_moves_is_caught() {
    let ring = Graph {
        len: 3,
        edges: vec![(0, 1, 1), (1, 2, 1), (2, 0, 1)],
    };
    let _ = Census::new().reversible(true).count(&ring, &[0]);
}

/// Switches that call a hook before each expansion.
struct Hooked<F>(F);

impl<F: Fn(u64, &mut Successors<u64, ()>)> Space for Hooked<F> {
    type State = u64;
    type Action = ();

    fn successors(&self, &bits: &u64, out: &mut Successors<u64, ()>) {
        self.0(bits, out);
        Switches(16).successors(&bits, out);
    }
}

impl<F: Fn(u64, &mut Successors<u64, ()>)> Encoded for Hooked<F> {
    fn name(&self) -> String {
        "hooked switches".into()
    }

    fn encode(&self, &bits: &u64) -> [u64; 1] {
        [bits]
    }

    fn decode(&self, [bits]: [u64; 1]) -> u64 {
        bits
    }
}

impl<F: Fn(u64, &mut Successors<u64, ()>)> Ranked for Hooked<F> {
    fn ranks(&self) -> u64 {
        1 << 16
    }

    fn rank(&self, &bits: &u64) -> u64 {
        bits
    }

    fn unrank(&self, rank: u64) -> u64 {
        rank
    }
}

#[test]
fn a_space_that_fails_gives_no_count() {
    let space = Hooked(|bits, out: &mut Successors<u64, ()>| {
        if bits == 0b111 {
            out.fail("a broken switch");
        }
    });
    let folder = tempfile::tempdir().unwrap();
    let census = Census::new().reversible(true);
    for result in [
        census.count_dense(&space, &[0]),
        census.count(&space, &[0]),
        census.clone().work_dir(folder.path()).count(&space, &[0]),
    ] {
        assert!(
            matches!(result, Err(CensusError::Failed(error)) if error.to_string() == "a broken switch")
        );
    }
}

#[test]
fn cancelling_does_not_wait_for_the_end_of_a_chunk() {
    for is_dense in [false, true] {
        let (cancel, late) = (Cancel::new(), std::sync::Mutex::new(0));
        let space = Hooked(|bits: u64, _: &mut Successors<u64, ()>| {
            *late.lock().unwrap() += u32::from(cancel.is_cancelled());
            if bits.count_ones() == 7 {
                cancel.cancel();
            }
        });
        let census = Census::new()
            .threads(1)
            .limits(Limits::new().cancel(cancel.clone()));
        let result = if is_dense {
            census.count_dense(&space, &[0])
        } else {
            census.count(&space, &[0])
        };
        assert!(matches!(
            result,
            Err(CensusError::Stopped(Stop::Cancelled, _))
        ));
        assert!(*late.lock().unwrap() < 16);
    }
}
