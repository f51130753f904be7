//! Limits, observers and the promises in the docs.

mod common;

use std::rc::Rc;
use std::time::Duration;

use breadth::{
    AStar, Beam, Bfs, Bidirectional, BoxedSearch, Cancel, Dfs, Event, Fate, Limits, Outcome, Space,
    Stop, Successors,
};
use common::{Graph, Torus};

fn searches(side: u32, limits: &Limits) -> [BoxedSearch<'static, (u32, u32), ()>; 5] {
    let (torus, far) = (Torus(side), (side / 2, side / 2));
    [
        Bfs::new(torus)
            .limits(limits.clone())
            .start([(0, 0)], move |&cell| cell == far)
            .boxed(),
        Bidirectional::new(torus)
            .limits(limits.clone())
            .start([(0, 0)], [far])
            .boxed(),
        Dfs::new(torus)
            .limits(limits.clone())
            .start([(0, 0)], move |&cell| cell == far)
            .boxed(),
        AStar::new(torus)
            .limits(limits.clone())
            .start([(0, 0)], move |&cell| cell == far)
            .boxed(),
        Beam::new(torus, |_| 0)
            .limits(limits.clone())
            .start([(0, 0)], move |&cell| cell == far)
            .boxed(),
    ]
}

#[test]
fn every_limit_stops_every_algorithm_and_it_goes_on_unharmed() {
    let cancelled = Cancel::new();
    cancelled.cancel();
    for (limits, stop) in [
        (Limits::new().states(1000), Stop::States),
        (Limits::new().memory(20_000), Stop::Memory),
        (Limits::new().memory(0), Stop::Memory),
        (
            Limits::new().memory(1 << 20).heap_per_state(1000),
            Stop::Memory,
        ),
        (Limits::new().time(Duration::ZERO), Stop::Time),
        (Limits::new().cancel(cancelled), Stop::Cancelled),
    ] {
        for (mut search, mut unbounded) in searches(120, &limits)
            .into_iter()
            .zip(searches(120, &Limits::new()))
        {
            assert_eq!(search.run(), Outcome::Stopped(stop));
            assert_eq!(search.run(), Outcome::Stopped(stop));
            assert!(search.stats().memory <= limits.max_memory());
            assert!(search.stats().generated <= limits.max_states());
            search.set_limits(Limits::new());
            assert_eq!(search.run(), unbounded.run());
            assert_eq!(search.stats().generated, unbounded.stats().generated);
        }
    }
}

#[test]
fn a_running_search_can_be_cancelled() {
    let cancel = Cancel::new();
    let limits = Limits::new().cancel(cancel.clone()).progress(move |stats| {
        if stats.expanded > 5000 {
            cancel.cancel();
        }
    });
    let [mut search, ..] = searches(1 << 30, &limits);
    assert_eq!(search.run(), Outcome::Stopped(Stop::Cancelled));
}

#[test]
fn a_dense_index_beyond_all_memory_stops() {
    let mut search = Bfs::new(Torus(3))
        .dense(usize::MAX, |_| 0)
        .start([(0, 0)], |_| false);
    assert_eq!(search.run(), Outcome::Stopped(Stop::Memory));
}

struct Fenced;

impl Space for Fenced {
    type State = i8;
    type Action = ();

    fn successors(&self, n: &i8, out: &mut Successors<i8, ()>) {
        for next in [n - 1, n + 1] {
            if next < 0 {
                out.reject((), next)
            } else {
                out.push((), next)
            }
        }
    }
}

#[test]
fn events_come_in_the_order_of_the_textbook() {
    let mut events = Vec::new();
    let space: Box<dyn Space<State = i8, Action = ()>> = Box::new(Fenced);
    let outcome = Bfs::new(space)
        .start([0], |&n| n == 2)
        .run_for(9, &mut |event: Event<i8>| {
            events.push((
                *event.state,
                event.fate,
                event.id,
                event.parent,
                event.depth,
            ));
        });
    assert_eq!(outcome.path().unwrap().states(), [0, 1, 2]);
    let expected = [
        (0, Fate::New, Some(0), None, 0),
        (0, Fate::Expanded, Some(0), None, 0),
        (-1, Fate::Rejected, None, Some(0), 1),
        (1, Fate::New, Some(1), Some(0), 1),
        (1, Fate::Expanded, Some(1), Some(0), 1),
        (0, Fate::Duplicate, None, Some(1), 2),
        (2, Fate::New, Some(2), Some(1), 2),
    ];
    assert_eq!(events, expected);
}

#[test]
fn ties_go_to_the_first_start_and_then_the_first_successor() {
    let graph = Graph {
        len: 6,
        edges: [(0, 2), (1, 4), (1, 3), (2, 5), (3, 5), (4, 5)]
            .map(|(a, b)| (a, b, 1))
            .to_vec(),
    };
    assert_eq!(
        Bfs::new(graph)
            .start([1, 0], |&n| n == 5)
            .run()
            .path()
            .unwrap()
            .states(),
        [1, 4, 5]
    );
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "cannot be undone")]
fn a_wrong_reversible_is_caught() {
    let ring = Graph {
        len: 3,
        edges: vec![(0, 1, 1), (1, 2, 1), (2, 0, 1)],
    };
    let _ = Bfs::new(ring).reversible(true).start([0], |_| false).run();
}

#[test]
fn the_short_form_takes_any_states_and_expands_each_once() {
    let mut asked = Vec::new();
    let longer = |word: &Rc<str>| {
        asked.push(word.clone());
        ["a", "b"].map(|letter| Rc::from(format!("{word}{letter}")))
    };
    let path = breadth::bfs(Rc::from(""), longer, |word| &**word == "ba")
        .into_path()
        .unwrap();
    assert_eq!(path.states(), ["", "b", "ba"].map(Rc::from));
    assert_eq!(asked, ["", "a", "b"].map(Rc::from));
    assert_eq!(
        breadth::bfs(0, |&n| [(n + 2) % 10], |&n| n == 5),
        Outcome::Unreachable
    );
}

#[test]
fn depth_first_search_needs_no_call_stack() {
    let ring = Torus(700);
    let path = Dfs::new(ring)
        .start([(0, 0)], |&cell| cell == (350, 600))
        .run()
        .into_path()
        .unwrap();
    assert!(path.cost() > 100_000);
}
