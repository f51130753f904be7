//! Observers, and the promises in the docs.

use std::rc::Rc;

use crate::common::{Graph, Torus};
use breadth::{
    AStar, Beam, Bfs, Bidirectional, Dfs, Event, Fate, IdaStar, Outcome, SendSearch, Space,
    Successors,
};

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

#[test]
fn events_carry_cost_and_estimate() {
    let graph = Graph::of(&[(0, 1, 5), (0, 2, 1), (2, 1, 2), (2, 0, 4), (1, 3, 1)]);
    let mut events = Vec::new();
    let mut note =
        |event: Event<usize>| events.push((*event.state, event.fate, event.cost, event.estimate));
    let astar = AStar::new(&graph).heuristic(|&node| [3, 1, 2, 0][node]);
    assert_eq!(
        astar
            .start([0], |&node| node == 3)
            .run_for(9, &mut note)
            .path()
            .unwrap()
            .cost(),
        4
    );
    let expected = [
        (0, Fate::New, Some(0.0), Some(3.0)),
        (0, Fate::Expanded, Some(0.0), Some(3.0)),
        (1, Fate::New, Some(5.0), Some(1.0)),
        (2, Fate::New, Some(1.0), Some(2.0)),
        (2, Fate::Expanded, Some(1.0), Some(2.0)),
        (1, Fate::New, Some(3.0), Some(1.0)),
        (0, Fate::Duplicate, Some(5.0), None),
        (1, Fate::Expanded, Some(3.0), Some(1.0)),
        (3, Fate::New, Some(4.0), Some(0.0)),
    ];
    assert_eq!(events, expected);

    let mut last = None;
    let idastar = IdaStar::new(&graph).heuristic(|&node| [2, 1, 2, 0][node]);
    let mut note = |event: Event<usize>| last = Some((event.cost, event.estimate));
    let _ = idastar.start([0], |&node| node == 3).run_for(1, &mut note);
    assert_eq!(last, Some((Some(1.0), Some(1.0))));
}

#[test]
fn a_path_comes_apart() {
    let graph = Graph::of(&[(0, 1, 5), (1, 2, 7)]);
    let path = AStar::new(&graph)
        .start([0], |&n| n == 2)
        .run()
        .into_path()
        .unwrap();
    assert_eq!((path.len(), path.is_empty()), (2, false));
    assert_eq!(path.clone().into_states(), [0, 1, 2]);
    assert_eq!(path.into_parts(), (vec![0, 1, 2], vec![0, 1], 12));
    assert!(
        breadth::bfs(0, |_| [1], |_| true)
            .path()
            .unwrap()
            .is_empty()
    );
}

#[test]
fn a_boxed_search_goes_on_in_another_thread() {
    let space = breadth::from_fn(|&n: &u32| [n + 1]);
    let mut search: SendSearch<'static, u32, ()> =
        Bfs::new(space).start([0], |&n| n == 9).boxed_send();
    assert!(search.run_for(3, &mut ()).path().is_none());
    let outcome = std::thread::spawn(move || search.run()).join().unwrap();
    assert_eq!(outcome.path().unwrap().len(), 9);
}

#[test]
fn builders_and_searches_are_debug_whatever_they_hold() {
    let space = breadth::from_fn(|&n: &u32| [n + 1]);
    for (text, name) in [
        (format!("{:?}", Bfs::new(&space).key(|n| n / 2)), "Bfs"),
        (format!("{:?}", Dfs::new(&space)), "Dfs"),
        (
            format!("{:?}", AStar::new(&space).heuristic(|_| 0)),
            "AStar",
        ),
        (format!("{:?}", Beam::new(&space, |_| 0)), "Beam"),
        (
            format!("{:?}", Bidirectional::new(Torus(3))),
            "Bidirectional",
        ),
        (
            format!("{:?}", IdaStar::new(breadth::Copying(&space))),
            "IdaStar",
        ),
        (
            format!("{:?}", Bfs::new(&space).start([0], |_| true).boxed()),
            "Search",
        ),
    ] {
        assert!(text.starts_with(name) && text.contains("limits"), "{text}");
    }
}
