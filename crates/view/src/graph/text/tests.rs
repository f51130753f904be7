use super::*;

fn rewritten(text: &str) -> String {
    write(&read(text.as_bytes()).unwrap().sketch)
}

fn error(text: &str) -> String {
    read(text.as_bytes()).unwrap_err()
}

#[test]
fn every_form_keeps_its_edges_as_they_were_listed() {
    for (text, plain) in [
        ("A-B\nC\n", "A - B\nC\n"),
        ("\u{feff}A\u{a0}→ B: 0.50\r\nC\r\n", "A -> B: 0.5\nC\n"),
        ("A-B, B-C; D", "A - B\nB - C\nD\n"),
        ("c,a\nb,a\na,a\nb,c\n", "c - a\nb - a\na - a\nb - c\n"),
        ("New York - Rome: 7\n", "\"New York\" - Rome: 7\n"),
        ("4 2\n3 1 5\n1 2 6\n", "3 - 1: 5\n1 - 2: 6\n4\n"),
        ("{'a': ['c', 'b'], 'd': []}", "a -> c\na -> b\nd\n"),
        (
            "digraph { b -> a; a -> b; a -> b }",
            "b -> a\na -> b\na -> b\n",
        ),
        ("[[1, 1, 0], [1, 0, 1], [0, 1, 0]]", "0 - 0\n0 - 1\n1 - 2\n"),
    ] {
        assert_eq!(rewritten(text), plain, "{text}");
    }
}

#[test]
fn any_name_reads_back() {
    let names = [
        "", " ", "a b", "\"", "\"\"a", "a\nb", "#x", "a-b", "->", "a:1", "007", "１", "東京", "\\",
        "a,b", "\u{202e}", "source", "\0",
    ];
    for is_directed in [false, true] {
        let mut sketch = Sketch::default();
        sketch.is_directed = is_directed;
        for name in names {
            sketch.add_node(name).unwrap();
        }
        let weights = ["0", "0.1", "1e250", "1e-40", "12345678901234567890"];
        for node in 0..names.len() - 3 {
            let weight = weights.get(node).map(|weight| weight.parse().unwrap());
            sketch.add_edge([node, node + 1], weight).unwrap();
        }
        assert_eq!(read(write(&sketch).as_bytes()).unwrap().sketch, sketch);
    }
}

#[test]
fn guesses_are_told_without_flags() {
    for (text, note) in [
        ("4 3\n1 2\n2 3\n3 4\n", "took line 1 for 'n m'"),
        ("a,b,-1\nb,c,2\n", "left the weights out: line 1"),
        ("# Directed graph\na b\n", "the switch 'Directed'"),
    ] {
        let notes = read(text.as_bytes()).unwrap().notes;
        assert!(
            matches!(&notes[..], [only] if only.contains(note) && !only.contains("--")),
            "{notes:?}"
        );
    }
}

#[test]
fn a_mistake_is_pointed_at() {
    assert!(error("A - B\nC\nD E\n").starts_with("line 3, column 3: expected an edge"));
    assert!(error("A - B: -1\n").contains("must not be negative"));
    for last_line in ["B - C:", "B - C: x", "B - C: 1,5"] {
        assert!(error(&format!("A - B: 2\n{last_line}")).starts_with("line 2"));
    }
}

#[test]
fn a_large_graph_is_left_to_the_command() {
    let nodes: Vec<String> = (0..3000).map(|node| node.to_string()).collect();
    let all = nodes.join(" ");
    for text in [
        nodes.join("\n"),
        "a b\n".repeat(1001),
        "a - b\n".repeat(1001),
        "a b\n".repeat(1 << 20),
        "p sp 2000000000 1\na 1 2 3\n".into(),
        format!("digraph {{ {{{all}}} -> {{{all}}} }}"),
        "a".repeat(201),
    ] {
        assert!(error(&text).contains("'breadth graph'"));
    }
}

#[test]
fn the_command_reads_what_is_copied() {
    for (list, copied) in [
        ("A-B,B-C", "A - B\nB - C\n"),
        ("A>B:2.5,B>C", "A -> B: 2.5\nB -> C: 1\n"),
        ("A-B,C", "graph {"),
        ("A", "graph {"),
        ("source-target,a-b", ""),
        ("3-2,1-2,1-3", ""),
        (r##""#a"-"b ""c""":3,"C:\d"-"x -> y":4"##, ""),
    ] {
        let sketch = read_list(list).unwrap();
        let text = write_for_command(&sketch);
        assert!(text.starts_with(copied), "{text}");
        let read_back = File::read(text.as_bytes(), true).unwrap().sketch().unwrap();
        assert_eq!(
            write(&read_back),
            write(&sketch).replace("B -> C", "B -> C: 1")
        );
    }
}
