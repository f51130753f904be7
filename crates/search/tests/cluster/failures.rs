//! One process fails or is slow, and what the others then do.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use breadth::{Cancel, CensusError, Encoded, Limits, Space, Stop, Successors};

use crate::common::census::{Switches, binomials};
use crate::team::Team;

/// Switches, with something that happens at each expansion.
struct Watched<F>(Switches, F);

impl<F: Fn(u64, &mut Successors<u64, ()>)> Space for Watched<F> {
    type State = u64;
    type Action = ();

    fn successors(&self, &bits: &u64, out: &mut Successors<u64, ()>) {
        self.1(bits, out);
        self.0.successors(&bits, out);
    }
}

impl<F: Fn(u64, &mut Successors<u64, ()>)> Encoded for Watched<F> {
    fn name(&self) -> String {
        self.0.name()
    }

    fn encode(&self, &bits: &u64) -> [u64; 1] {
        [bits]
    }

    fn decode(&self, [bits]: [u64; 1]) -> u64 {
        bits
    }
}

#[test]
fn whatever_ends_one_process_is_told_to_the_others_and_they_can_go_on() {
    for words in ["out of paper", "it panicked", "cancelled"] {
        let team = Team::of(3);
        let endings = team.run(|process| {
            let cancel = Cancel::new();
            let census = team.census(process);
            let census = census.limits(Limits::new().cancel(cancel.clone()));
            let space = Watched(Switches(12), |bits: u64, out: &mut Successors<_, _>| {
                if process == 1 && bits.count_ones() == 4 {
                    match words {
                        "it panicked" => std::panic::resume_unwind(Box::new(())),
                        "cancelled" => cancel.cancel(),
                        _ => out.fail(words),
                    }
                }
            });
            let count = || census.count(&space, &[0]).unwrap_err();
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(count)).ok()
        });
        assert_eq!(endings[1].is_none(), words == "it panicked");
        for ending in [&endings[0], &endings[2]] {
            let Some(CensusError::Lost(message)) = ending else {
                panic!("{ending:?}");
            };
            let name = format!("process 1 ({})", team.hosts[1]);
            assert!(
                message.starts_with(&name) && message.contains(words),
                "{message}"
            );
        }
        for tally in team.run(|process| team.census(process).count(&Switches(12), &[0])) {
            let tally = tally.unwrap();
            assert_eq!((tally.layers, tally.resumed_layers), (binomials(12), 5));
        }
    }
}

#[test]
fn a_limit_stops_those_that_have_the_same_and_loses_no_layer() {
    let team = Team::of(3);
    let endings = team.run(|process| {
        let states = [500, 500, 1_000_000][process];
        let census = team.census(process).limits(Limits::new().states(states));
        census.count(&Switches(12), &[0])
    });
    let is_told = matches!(&endings[2], Err(CensusError::Lost(it)) if it.contains("gave up"));
    assert!(is_told, "{:?}", endings[2]);
    for ending in &endings[..2] {
        let Err(CensusError::Stopped(Stop::States, tally)) = ending else {
            panic!("{ending:?}");
        };
        // A peer may hear of the stop before it hears that all have the last layer.
        let is_behind = tally.layers == [1, 12, 66];
        assert!(is_behind || tally.layers == [1, 12, 66, 220], "{tally:?}");
    }
    for tally in team.run(|process| team.census(process).count(&Switches(12), &[0])) {
        let tally = tally.unwrap();
        assert_eq!((tally.layers, tally.resumed_layers), (binomials(12), 4));
    }
}

#[test]
fn a_sender_waits_for_a_slow_peer_which_is_not_taken_for_lost() {
    const DEPTH: u32 = 5;
    let team = Team::of(2);
    let expanded = [AtomicU64::new(0), AtomicU64::new(0)];
    let tallies = team.run(|process| {
        let space = Watched(Switches(48), |bits: u64, _: &mut Successors<_, _>| {
            if bits.count_ones() != DEPTH - 1 {
                return;
            }
            let is_first = expanded[process].fetch_add(1, Ordering::Relaxed) == 0;
            if process == 1 && is_first {
                // Unchecked, process 0 would send all of its 97,000 states' successors meanwhile.
                thread::sleep(Duration::from_secs(3));
                let sent = expanded[0].load(Ordering::Relaxed);
                assert!(sent < 20_000, "{sent}");
            }
        });
        let cluster = team.cluster(process).timeout(Duration::from_secs(2));
        let census = team.census(process).cluster(cluster);
        let census = census.limits(Limits::new().depth(DEPTH));
        census.count(&space, &[0]).unwrap()
    });
    assert_eq!(tallies[0].layers, [1, 48, 1128, 17_296, 194_580, 1_712_304]);
}
