use crate::build::{Builder, Key};
use crate::{Direction, Graph, Limits};

fn graph_of(names: &[&str]) -> Graph {
    Graph::from_edges(names.iter().map(|name| (name, name)), Direction::Directed).unwrap()
}

/// The name that was found, or what the message says beyond that there is none.
fn look_up(graph: &Graph, name: &str) -> String {
    match graph.node(name) {
        Ok(node) => graph.name(node).to_string(),
        Err(error) => error
            .to_string()
            .replace(&format!("the graph has no node '{name}'"), ""),
    }
}

#[test]
fn a_name_is_found_however_unicode_writes_it() {
    let graph = graph_of(&[
        "Zürich",
        "Malmo\u{308}",
        "第１站",
        "7",
        "é",
        "e\u{301}",
        "x2",
    ]);
    for (name, found) in [
        ("Zu\u{308}rich", "Zürich"),
        ("Malmö", "Malmo\u{308}"),
        ("Ｚüｒｉｃｈ", "Zürich"),
        ("第1站", "第１站"),
        ("７", "7"),
        ("é", "é"),
        ("e\u{301}", "e\u{301}"),
        ("x²", ". Did you mean 'x2'?"),
    ] {
        assert_eq!(look_up(&graph, name), found);
    }
}

#[test]
fn the_nearest_names_are_suggested() {
    let names = [
        "Oslo",
        "São Paulo",
        "San Francisco",
        "cat",
        "car",
        "cap",
        "can",
        "007",
        "8",
        "A",
    ];
    let graph = graph_of(&names);
    for (name, meant) in [
        ("oslo", "'Oslo'"),
        ("Olso", "'Oslo'"),
        ("sao paulo", "'São Paulo'"),
        ("San Fran", "'San Francisco'"),
        ("Francisco", "'San Francisco'"),
        ("cab", "'cat', 'car' or 'cap'"),
        ("7", "'007'"),
        ("08", "'8'"),
        ("8.0", "'8'"),
        ("a", "'A'"),
    ] {
        assert_eq!(look_up(&graph, name), format!(". Did you mean {meant}?"));
    }
    for name in ["Tokyo", "B", ""] {
        assert_eq!(look_up(&graph, name), "");
    }
}

#[test]
fn numbered_nodes_give_their_range() {
    let graph = graph_of(&["1", "2", "9"]);
    assert_eq!(look_up(&graph, "0"), ". Its nodes are numbered from 1 to 9");
    assert_eq!(
        look_up(&graph, "5"),
        ". Its nodes are numbered from 1 to 9, with gaps"
    );

    let mut builder = Builder::new();
    let mut batch = builder.batch();
    batch.add_edge(Key::number(5), Key::number(6));
    builder.append(batch).unwrap();
    builder.declare_numbers(1, 2_000_000_000);
    let graph = builder.build(Direction::Directed, &Limits::new()).unwrap();
    assert_eq!(
        look_up(&graph, "x"),
        ". Its nodes are numbered from 1 to 2000000000"
    );
}

/// Comparing each of these names with each node would take many minutes.
#[test]
fn many_slips_in_a_large_graph_find_their_names() {
    let name = |number: u64| format!("n{:012x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 16);
    let edges = (0..50_000).map(|number| (name(number), name(number + 1)));
    let graph = Graph::from_edges(edges, Direction::Directed).unwrap();
    for number in 0..50_000 {
        let meant = name(number);
        let mut typed = meant.clone();
        typed.insert(number as usize % meant.len(), 'z');
        assert_eq!(
            look_up(&graph, &typed),
            format!(". Did you mean '{meant}'?")
        );
    }
}
