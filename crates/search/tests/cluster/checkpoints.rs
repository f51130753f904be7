//! Going on from the work folders, in each state that a kill can leave them in.

use std::collections::BTreeMap;
use std::fs;

use breadth::{CensusError, Limits, Tally};

use crate::common::census::{Switches, binomials, contents};
use crate::team::Team;

type Files = BTreeMap<String, Vec<u8>>;
const MANIFEST: &str = "breadth-census.manifest";

fn count_to(team: &Team, depth: u32, reversible: bool) -> Vec<Result<Tally<u64>, CensusError>> {
    team.run(|process| {
        let census = team.census(process).reversible(reversible);
        let census = census.limits(Limits::new().depth(depth));
        census.count(&Switches(6), &[0])
    })
}

fn folders_at(team: &Team, depth: u32, reversible: bool) -> Vec<Files> {
    assert!(count_to(team, depth, reversible).iter().all(Result::is_ok));
    team.run(|process| contents(&team.folder(process)))
}

fn replace_folder(team: &Team, process: usize, files: &Files) {
    let folder = team.folder(process);
    fs::remove_dir_all(&folder).unwrap();
    fs::create_dir(&folder).unwrap();
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    HalfADraft,
    Drafted,
    Adopted,
}

fn between(before: &Files, after: &Files, phase: Phase) -> Files {
    let mut files = after.clone();
    files.extend(before.clone());
    let next = &after[MANIFEST];
    match phase {
        Phase::HalfADraft => files.insert("breadth-census.draft".into(), next[..40].to_vec()),
        Phase::Drafted => files.insert("breadth-census.draft".into(), next.clone()),
        Phase::Adopted => files.insert(MANIFEST.into(), next.clone()),
    };
    files
}

#[test]
fn a_kill_in_any_phase_of_a_commit_loses_no_checkpoint() {
    use Phase::{Adopted, Drafted, HalfADraft};
    // The step after depth 6 finds no new state, and completes the census.
    for (depth, reversible) in [(2, true), (2, false), (6, true)] {
        let team = Team::of(3);
        let before = folders_at(&team, depth, reversible);
        let after = folders_at(&team, depth + 1, reversible);
        for phases in [
            [Drafted, HalfADraft, Drafted],
            [Drafted, Drafted, Drafted],
            [Adopted, Drafted, Drafted],
            [Drafted, Adopted, Adopted],
        ] {
            for (process, &phase) in phases.iter().enumerate() {
                let files = between(&before[process], &after[process], phase);
                replace_folder(&team, process, &files);
            }
            let kept = 1 + depth as usize + usize::from(phases.contains(&Adopted));
            for tally in count_to(&team, u32::MAX, reversible) {
                let tally = tally.unwrap();
                assert_eq!(tally.layers, binomials(6));
                assert_eq!(tally.resumed_layers, kept.min(7));
            }
        }
    }
}

#[test]
fn folders_that_do_not_belong_together_are_refused_and_kept() {
    let team = Team::of(2);
    let earlier = folders_at(&team, 2, true);
    let later = folders_at(&team, 3, true);
    for (folders, words) in [
        (
            [&later[0], &earlier[1]],
            "lacks layers that process 0 holds",
        ),
        (
            [&Files::new(), &later[1]],
            "lacks layers that process 1 holds",
        ),
        ([&later[1], &later[0]], "was written by process"),
    ] {
        replace_folder(&team, 0, folders[0]);
        replace_folder(&team, 1, folders[1]);
        for (process, counted) in count_to(&team, 5, true).into_iter().enumerate() {
            let is_refused =
                matches!(&counted, Err(CensusError::Refused(it)) if it.contains(words));
            assert!(is_refused, "{counted:?}");
            let kept = contents(&team.folder(process));
            assert!(
                folders[process]
                    .iter()
                    .all(|(name, bytes)| kept[name] == *bytes)
            );
        }
    }
}
