//! Costs in every text form, and the inputs that could be misread as other costs.

use breadth_maze::{Cases, Cell, EndsError, EndsRule, Form, Maze, ReadOptions};

fn digits() -> ReadOptions {
    ReadOptions::new().digit_costs(true)
}

fn table(costs: &[(char, u32)]) -> ReadOptions {
    ReadOptions::new().costs(costs)
}

#[track_caller]
fn read(text: &str, options: &ReadOptions) -> Maze {
    Maze::read_with(text.as_bytes(), options).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn refusal(text: &str, options: &ReadOptions) -> String {
    match Maze::read_with(text.as_bytes(), options) {
        Ok(maze) => panic!("{text:?} was read as {}", shown(&maze)),
        Err(error) => error.to_string(),
    }
}

/// The costs, with `#` for a wall and `/` between rows.
fn shown(maze: &Maze) -> String {
    let grid = maze.grid();
    let costs = maze.costs().unwrap();
    let cell = |cell| match grid.is_open(cell) {
        true => costs.get(cell).unwrap().to_string(),
        false => "#".into(),
    };
    let row = |row| {
        let cells = (0..grid.cols()).map(|col| cell(Cell::new(row, col)));
        cells.collect::<Vec<_>>().join(" ")
    };
    (0..grid.rows()).map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn one_grid_of_digits_in_many_spellings() {
    for text in [
        "193\n405",
        "1 9 3\n4 0 5\n",
        "\u{feff}1,9,3\r\n4,0,5\r\n,,\r\n",
        "\"1\";\"9\";\"3\"\n4;0;5",
        "1\t9\t3\n4\t0\t5",
        "1.0, 9.0, 3.0\n4.0, 0.0, 5.00e+00",
        "１ ９ ３\n4\u{a0}0 5",
        "2 3\n193\n405",
        "2 3\n1 9 3\n4 0 5",
        "2\n3\n1 9 3\n4 0 5",
        "2 3\n1 9\n3 4 0\n5",
        "2 3\n193405",
        "1\n2 3\n1 9 3\n4 0 5",
        "Level 1,,\n1,9,3\n4,0,5",
        "Risk levels\n# from my notes\n193\n405",
        "```\n193\n405\n```",
        "[[1,9,3],[4,0,5]]",
        "grid = np.array([[1., 9., 3.],\n [4., 0., 5.]])",
        "[[\"1\",\"9\",\"3\"],[\"4\",\"0\",\"5\"]]",
        "[\"193\", \"405\"]",
        "[1 9 3; 4 0 5]",
        "np.array([1, 9, 3, 4, 0, 5]).reshape(2, 3)",
        ",0,1,2\n0,1,9,3\n1,4,0,5",
        "A,B,C\n1,9,3\n4,0,5",
    ] {
        assert_eq!(shown(&read(text, &digits())), "1 9 3/4 0 5", "{text:?}");
    }
}

#[test]
fn the_shape_tells_a_header_from_a_row_and_a_doubt_gets_a_note() {
    for (text, costs, note) in [
        ("10 200 3\n4 50 6", "10 200 3/4 50 6", ""),
        ("1 2 3 4\n5 6 7 8", "1 2 3 4/5 6 7 8", ""),
        ("7 3\n4 5\n6 1", "7 3/4 5/6 1", ""),
        ("2 2\n12\n34", "1 2/3 4", ""),
        ("3\n1 2 3\n4 5 6\n7 8 9", "1 2 3/4 5 6/7 8 9", ""),
        ("3\n123\n456\n789", "1 2 3/4 5 6/7 8 9", ""),
        ("3 1\n12\n34\n5", "12/34/5", ""),
        ("5\n1\n7", "5/1/7", ""),
        ("12.0\n3.0", "12/3", ""),
        ("[[12],[34]]", "12/34", ""),
        ("4294967295 1", "4294967295 1", ""),
        ("2 2\n1 3\n4 5", "1 3/4 5", "for a header"),
        ("3 2\n1 3\n4 5", "3 2/1 3/4 5", "could be a header"),
        ("1 2 3 4", "1 2 3 4", "could be a header"),
        (
            "2 3 9\n1 1 1\n1 1 1",
            "2 3 9/1 1 1/1 1 1",
            "could be a header",
        ),
        ("2\n5\n7", "2/5/7", "could be a header"),
        ("0,1,2\n5,5,5", "0 1 2/5 5 5", "or labels"),
        (
            "0,1,2,3,4,5\n7,7,7,7,7,7",
            "7 7 7 7 7 7",
            "skipped the labels",
        ),
        ("12\n34\n56", "1 2/3 4/5 6", "each digit for a cell"),
        ("3 2\n1 2 3\n4 5 6", "1 2/3 4/5 6", "columns first"),
        ("2 3 1 1\n1 2 3\n4 5 6", "1 2 3/4 5 6", "only its size"),
    ] {
        let maze = read(text, &digits());
        let notes = maze.notes().concat();
        assert_eq!(shown(&maze), costs, "{text:?}");
        assert!(
            notes.contains(note) && notes.is_empty() == note.is_empty(),
            "{text:?}: {notes}"
        );
    }
}

#[test]
fn what_is_no_cost_is_refused() {
    for (text, cause) in [
        ("1 -1 3\n4 5 6", "--wall -1"),
        ("1 2.5 3\n4 5 6", "not a whole number"),
        ("1.5\n2.5", "not a whole number"),
        ("1,5;2,5\n3,5;4,5", "comma"),
        ("1,000 2,000\n3,000 4,000", "comma"),
        ("\"1,000\",\"2,000\"\n\"3,000\",\"4,000\"", "comma"),
        ("1 4294967296 3", "limit of 4294967295"),
        ("1X3\n456", "--wall 'X'"),
        ("#12\n345", "--wall '#'"),
        ("inf inf 1\n1 1 1", "--wall 'inf'"),
        ("1,,3\n4,5,6", "empty"),
        ("1 2 3\n4 5", "ragged"),
        ("5\n12\n7", "header `rows 1`"),
        ("123\n456\n\n789\n123", "blank line"),
        ("2 3\n1 2 3\n4 5", "too few"),
        ("2 3\n12 34 56", "too few"),
        ("2 3\n1 2 3\n4 5 6\n7 8 9", "too many"),
        ("2 4\n1 2 3 4\n1 2 3 4\n1 2 3 4", "too many"),
        ("99999 99999\n1 2 3", "not possible"),
        ("S.#\n..E", "no cost"),
        ("+--+\n|  |\n+--+", "wall drawing"),
        ("type octile\nheight 1\nwidth 1\nmap\n.", "T=5"),
    ] {
        let error = refusal(text, &digits());
        assert!(error.contains(cause), "{text:?}: {error}");
    }
    for bad in ["n/a", "#REF!", "about 10"] {
        let text = format!("{bad},200,3\n5,-1,7\n9,1,11");
        assert!(
            refusal(&text, &digits().walls("-1")).starts_with("line 1"),
            "{bad}"
        );
    }
    assert!(refusal("..", &table(&[('.', 1), ('.', 2)])).contains("twice"));
    assert!(refusal("1163751\n1381373\n2136511", &ReadOptions::new()).contains("--costs digits"));
    assert!(refusal("S~\n.E", &ReadOptions::new()).contains("--costs"));
}

#[test]
fn walls_and_markers_among_digits() {
    for (text, options, costs) in [
        ("1 -1 3\n-1.0 11 1", digits().walls("-1"), "1 # 3/# 11 1"),
        ("[[1,-1],[2,3]]", digits().walls("-1"), "1 #/2 3"),
        ("X 2 3\n4 x 16", digits().walls("X"), "# 2 3/4 # 16"),
        ("#12\n345", digits().walls("#"), "# 1 2/3 4 5"),
        ("0 10 3\n4 0 100", digits().walls("0"), "# 10 3/4 # 100"),
        ("9 99 3\n4 5 999", digits().walls("99"), "9 # 3/4 5 999"),
        ("inf 2 3\n4 5 Inf", digits().walls("inf"), "# 2 3/4 5 #"),
        ("1 2 30\n12 5 1", digits().open("1,30"), "1 # 30/# # 1"),
        (
            "1.3\n4.E",
            digits().costs(&[('.', 7), ('E', 0)]),
            "1 7 3/4 7 0",
        ),
    ] {
        let maze = read(text, &options);
        assert_eq!(shown(&maze), costs, "{text:?}");
        assert_eq!(maze.notes(), [""; 0], "{text:?}");
    }

    let maze = read("5 0 10\n19 9 1", &digits().start("0").goal("9"));
    let ends = maze.ends(&[], &[]).unwrap();
    assert_eq!(shown(&maze), "5 0 10/19 9 1");
    assert_eq!(
        [ends.starts, ends.goals],
        [[Cell::new(0, 1)], [Cell::new(1, 1)]]
    );
    assert!(read("S23\n45E", &digits()).notes()[0].contains("costs 1"));
    assert!(read("1 2 3", &digits().walls("-1")).notes()[0].contains("names -1"));
}

#[test]
fn costs_by_character_in_every_form() {
    let terrain = table(&[('~', 5), ('#', 20)]);
    for text in [
        "S~#\n.~E",
        "2 3\nS~#\n.~E",
        "S ~ #\n. ~ E",
        "S,~,#\n.,~,E",
        "[\"S~#\", \".~E\"]",
        "[['S','~','#'],['.','~','E']]",
    ] {
        assert_eq!(shown(&read(text, &terrain)), "1 5 20/1 5 1", "{text:?}");
    }

    let long_rows = format!("2 80\n{}\n{}", "0".repeat(80), "1".repeat(80));
    let long_costs = format!("{}/{}", ["0"; 80].join(" "), ["1"; 80].join(" "));
    let breaking = [('0', 0), ('1', 1)];
    let map = "type octile\nheight 2\nwidth 3\nmap\n.TW\n@St";
    for (text, options, costs) in [
        ("2 3\n0 1 1\n1 0 0", table(&breaking), "0 1 1/1 0 0"),
        ("[[0,1],[1,0]]", table(&breaking), "0 1/1 0"),
        (&long_rows, table(&breaking), &long_costs),
        ("0 2 1\n2 0 0", table(&[('2', 7)]), "1 7 #/7 1 1"),
        ("999\nS.#\n.9E", table(&[('9', 9)]), "9 9 9/1 1 #/1 9 1"),
        (map, table(&[('T', 5), ('W', 8), ('S', 3)]), "1 5 8/# 3 5"),
        (",,,\nS,E\n,,,", table(&[(',', 2)]), "2 2 2/1 2 1/2 2 2"),
        ("[\"S,\", \",E\"]", table(&[(',', 2)]), "1 2/2 1"),
        (
            "a,b,c\nb,b,a",
            table(&[('a', 1), ('b', 2), ('c', 3)]),
            "1 2 3/2 2 1",
        ),
        ("S==\n.#E", table(&[('=', 3)]), "1 3 3/1 # 1"),
        ("S . E\n. . .", table(&[(' ', 4)]), "1 4 1 4 1/1 4 1 4 1"),
        ("S # E\n# # #", table(&[('#', 9)]), "1 1 9 1 1/9 1 9 1 9"),
        ("S,,#\n,#,E", table(&[('#', 9)]), "1 1 9/1 9 1"),
        ("SXY\nZ.E", table(&[('X', 4)]).walls("XY"), "1 4 #/1 1 1"),
        ("S~Y\nZ.E", table(&[('~', 4)]).open("."), "1 4 #/# 1 1"),
        ("S#.\n.#E", table(&[('.', 0), ('#', 1)]), "0 1 0/0 1 0"),
        ("S#.\n.#E", table(&[('.', 2), ('E', 7)]), "1 # 2/2 # 7"),
    ] {
        assert_eq!(shown(&read(text, &options)), costs, "{text:?}");
    }
}

#[test]
fn a_letter_with_a_cost_is_terrain_unless_it_is_the_only_marker() {
    let goals = |text, options| read(text, &options).ends(&[], &[]).unwrap().goals;
    let last = [Cell::new(1, 2)];
    assert_eq!(goals("SG.\nG.E", table(&[('G', 2)])), last);
    assert_eq!(goals("SG.\n..E", table(&[('G', 2)])), last);
    assert_eq!(goals("Sb.\n...", table(&[('b', 2)])), last);
    assert_eq!(goals("SE.\n...", table(&[('E', 2)])), [Cell::new(0, 1)]);
    assert_eq!(goals("SGG\n...", table(&[('G', 2)]).goal("G")).len(), 2);
    assert!(read("SGG\n...", &table(&[('G', 2)])).notes()[0].contains("--goal G"));
    assert!(read("S.E", &table(&[('~', 2)])).notes()[0].contains("does not occur"));
}

#[test]
fn cases_of_costs() {
    let both = ["1 2/3 4", "5 6 7/8 9 1/2 3 4"];
    for text in [
        "2 2\n1 2\n3 4\n3 3\n5 6 7\n8 9 1\n2 3 4\n0 0\n",
        "2\n2 2\n1 2\n3 4\n3 3\n5 6 7\n8 9 1\n2 3 4\n",
        "2\n2 2\n12\n34\n3 3\n567\n891\n234\n",
        "2\n1 2\n3 4\n3\n5 6 7\n8 9 1\n2 3 4\n0\n",
        "2\n2\n1 2\n3 4\n3\n5 6 7\n8 9 1\n2 3 4\n",
        "12\n34\n\n567\n891\n234\n",
    ] {
        let cases = Cases::new(text.as_bytes(), digits());
        let read: Vec<String> = cases
            .map(|case| shown(&case.unwrap().maze.unwrap()))
            .collect();
        assert_eq!(read, both, "{text:?}");
    }

    let short = Cases::new(&b"3 3\n1 1 1\n1 1 1\n1 3\n7 8 9\n"[..], digits());
    let are_read: Vec<bool> = short.map(|case| case.unwrap().maze.is_ok()).collect();
    assert_eq!(are_read, [false, true]);

    let mut words = Cases::new(&b"Sfw\nwfE\n"[..], table(&[('f', 2), ('w', 3)]));
    assert_eq!(
        shown(&words.next().unwrap().unwrap().maze.unwrap()),
        "1 2 3/3 2 1"
    );

    let commas = Cases::new(&b"2 2\n,,\nSE\n1 3\nS,E\n"[..], table(&[(',', 2)]));
    let read: Vec<String> = commas
        .map(|case| shown(&case.unwrap().maze.unwrap()))
        .collect();
    assert_eq!(read, ["2 2/1 1", "1 2 1"]);
}

#[test]
fn an_empty_board_is_a_size_and_perhaps_its_ends() {
    let from_one = ReadOptions::new().empty_board(1);
    for (text, size, start, goal) in [
        ("8", [8, 8], [0, 0], [7, 7]),
        ("3x4", [3, 4], [0, 0], [2, 3]),
        ("3 4 2 1\n", [3, 4], [1, 0], [2, 3]),
        ("5\n1 2\n3 4\n", [5, 5], [0, 1], [2, 3]),
    ] {
        let maze = read(text, &from_one);
        let ends = maze.ends(&[], &[]).unwrap();
        let pair = |cell: Cell| [cell.row, cell.col];
        let found = [maze.grid().rows(), maze.grid().cols()];
        assert_eq!(maze.form(), Form::EmptyBoard);
        assert_eq!(
            [found, pair(ends.starts[0]), pair(ends.goals[0])],
            [size, start, goal]
        );
    }
    for (text, cause) in [
        ("3 3 0 1", "outside"),
        ("3 3 4 1", "outside"),
        ("0 3", "not possible"),
        ("3 3 1 1 2 2 3", "too many"),
        ("3 -3", "no whole number"),
        ("", "no size"),
    ] {
        assert!(refusal(text, &from_one).contains(cause), "{text:?}");
    }
}

#[test]
fn starts_need_no_goal() {
    let plain = ReadOptions::new();
    for (text, options, count, rule) in [
        ("S.#\n.S#", &plain, 2, EndsRule::Markers),
        ("..#\n..#", &plain, 1, EndsRule::Corners),
        ("#.#\n#.#\n###", &plain, 1, EndsRule::Openings),
        ("#..\n...", &plain, 1, EndsRule::Openings),
        (
            "...",
            &plain.clone().from(&[Cell::new(0, 1); 2]),
            1,
            EndsRule::Given,
        ),
        ("011\n110", &plain.clone().start("1"), 4, EndsRule::Markers),
        ("000\n000", &plain.clone().start("1"), 0, EndsRule::Markers),
    ] {
        let starts = read(text, options).starts().unwrap();
        assert_eq!((starts.cells.len(), starts.rule), (count, rule), "{text:?}");
    }
    assert_eq!(
        read("###\n#.#\n###", &plain).starts(),
        Err(EndsError::NoStart)
    );
}

#[test]
fn a_wall_of_several_digits_is_one_number_unless_each_cell_is_one_digit() {
    for (text, wall, expected) in [
        ("3 1\n10\n20\n30", "20", "10/#/30"),
        ("2 3\n1\n99\n9\n1\n1\n1", "99", "1 # 9/1 1 1"),
        ("5 1 3\n4 0 6\n7 8 9", "100", "5 1 3/4 0 6/7 8 9"),
        ("89\n11", "89", "# #/1 1"),
        ("2 3\n189\n911", "89", "1 # #/# 1 1"),
        ("1 8 9\n9 1 12", "89", "1 8 9/9 1 12"),
        ("1 8 9\n9 1 1", "8,9", "1 # #/# 1 1"),
    ] {
        let maze = read(text, &digits().walls(wall));
        assert_eq!(shown(&maze), expected, "{text:?}");
        let is_noted = maze
            .notes()
            .iter()
            .any(|note| note.contains("does not occur"));
        assert_eq!(is_noted, !expected.contains('#'), "{:?}", maze.notes());
    }
}

#[test]
fn a_number_that_is_taken_for_digits_among_separated_cells_gets_a_note() {
    let maze = read("9 8 3\n4 5 6", &digits().walls("89"));
    assert_eq!(shown(&maze), "# # 3/4 5 6");
    assert!(matches!(maze.notes(), [note] if note.contains("digit by digit")));
}

#[test]
fn commas_between_thousands_are_refused() {
    for text in [
        "1,000, 2,500\n3,000, 4,250",
        "1,000\n2,000",
        "1,500, 7\n2,500, 8",
    ] {
        assert!(refusal(text, &digits()).contains("comma"), "{text:?}");
    }
    assert_eq!(shown(&read("001,002\n010,000", &digits())), "1 2/10 0");
    assert_eq!(shown(&read("1,500,3\n4,5, 6", &digits())), "1 500 3/4 5 6");
}
