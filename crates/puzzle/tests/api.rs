//! What a user can do with this crate as the only dependency.

use std::fmt::Debug;

use breadth_puzzle::{
    Boards, Cancel, Census, CensusError, Goal, Limits, Size, Solver, Stats, Storage, Strategy,
    Tally, census,
};

#[test]
fn the_types_in_signatures_are_exported() {
    let limits = Limits::new().cancel(Cancel::new()).progress(|_: &Stats| {});
    let options = Census::new().limits(limits);
    let counted: Result<Tally<_>, CensusError> = census(Size::new(2, 3).unwrap(), options);
    let tally = counted.unwrap();
    let _: Storage = tally.storage;
    assert_eq!(tally.total(), 360);
}

#[test]
fn solvers_and_readers_can_be_debugged() {
    let goal = Goal::Standard.board(Size::new(2, 2).unwrap());
    let solver = Solver::new();
    let proof = solver.prove(&goal, &goal, Strategy::Optimal).unwrap();
    let boards = Boards::cases(std::io::empty(), None, |_| {});
    let values: [(&dyn Debug, &str); 3] =
        [(&solver, "Solver"), (&proof, "Proof"), (&boards, "Boards")];
    for (value, name) in values {
        assert!(format!("{value:?}").starts_with(name));
    }
}
