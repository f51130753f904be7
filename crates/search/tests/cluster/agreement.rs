//! Any number of processes count what plain breadth-first search does.

use breadth::{Census, Limits};
use proptest::prelude::*;

use crate::common::census::{Switches, binomials, contents, layer_counts};
use crate::common::{graphs, seeded};
use crate::team::Team;

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_process_agrees_with_plain_bfs(
        graph in graphs(120),
        reversible: bool,
        starts in prop::collection::vec(0..120_usize, 0..4),
        processes in prop::sample::select(vec![1, 2, 3, 5]),
        memory in prop::sample::select(vec![1000, usize::MAX]),
        depth in prop_oneof![Just(u32::MAX), 0..6_u32],
    ) {
        let graph = if reversible { graph.both_ways() } else { graph };
        let starts: Vec<usize> = starts.iter().map(|start| start % graph.len).collect();
        let steps = graph.steps_from(&starts);
        let layers = layer_counts(&steps, depth);

        let limits = Limits::new().depth(depth);
        let census = Census::new().reversible(reversible).samples(3).limits(limits.clone());
        let alone = census.count(&graph, &starts).unwrap();
        let team = Team::of(processes);
        let tallies = team.run(|process| {
            let census = census.clone().limits(limits.clone().memory(memory));
            let census = census.threads(1 + process % 2).cluster(team.cluster(process));
            census.count(&graph, &starts).unwrap()
        });
        for tally in tallies {
            prop_assert_eq!(&tally.layers, &layers);
            prop_assert_eq!(tally.complete, layers.len() <= depth as usize);
            prop_assert_eq!(&tally.farthest, &alone.farthest);
            prop_assert_eq!(tally.stats.generated, alone.stats.generated);
        }
    }
}

#[test]
fn layers_of_many_rounds_and_partitions_are_shared_evenly() {
    const DEPTH: usize = 9;
    for reversible in [true, false] {
        let team = Team::of(3);
        let tallies = team.run(|process| {
            let limits = Limits::new().depth(DEPTH as u32).memory(4 << 20);
            let census = team.census(process).reversible(reversible).limits(limits);
            census.count(&Switches(21), &[0]).unwrap()
        });
        let layers = &binomials(21)[..=DEPTH];
        for (process, tally) in tallies.iter().enumerate() {
            assert_eq!(tally.layers, layers);
            let bytes = contents(&team.folder(process))["breadth-census.layer-9"].len();
            let percent = 100 * (bytes as u64 / 8) / layers[DEPTH];
            assert!((32..=34).contains(&percent), "{percent}%");
        }
    }
}
