//! Every text form, as people save it and as they get it wrong.

use breadth_maze::{Cell, EndsError, EndsRule, Form, Maze, ReadOptions, read_scenarios};

fn shown(maze: &Maze) -> String {
    let grid = maze.grid();
    let row = |row| {
        (0..grid.cols())
            .map(|col| {
                if grid.is_open(Cell::new(row, col)) {
                    '.'
                } else {
                    '#'
                }
            })
            .collect()
    };
    (0..grid.rows()).map(row).collect::<Vec<String>>().join("/")
}

fn read(text: &str) -> Maze {
    Maze::read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// Starts, goals and the rule.
fn ends(text: &str) -> (String, String, EndsRule) {
    let ends = read(text).ends(&[], &[]).unwrap();
    let list = |cells: Vec<Cell>| {
        cells
            .iter()
            .map(Cell::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    (list(ends.starts), list(ends.goals), ends.rule)
}

#[test]
fn one_maze_in_many_spellings() {
    for (form, spellings) in [
        (
            Form::Judge,
            &[
                "2 3\n0 1 0\n0 0 0",
                "2 3 010000",
                "2\n3\n01\n\n0000\n",
                "2,3,\n0,1,0\n0,0,0",
                "# my maze\n# 1\n2 3\r010\r000",
            ][..],
        ),
        (
            Form::Matrix,
            &[
                "0 1 0\n0 0 0",
                "010\n000\n\n",
                "\"0\";\"1\";\"0\"\r\n0;0;0\r\n;;\r\n",
                "0\t1\t0 \n\n0\t0\t0",
            ],
        ),
        (
            Form::Matrix,
            &[
                "[[0,1,0],[0,0,0]]",
                "maze = [\n [0, 1, 0],\n [0, 0, 0],\n]",
                "[[0 1 0]\n [0 0 0]]",
                "[0,1,0]\n[0,0,0]",
            ],
        ),
        (
            Form::Matrix,
            &[
                "int a[2][3] = {{0,1,0},{0,0,0}};",
                "0.0 1.0 0.0\n0.00e+00 0 0",
                "Level 1\n０，１，０\n0\u{a0}0 0",
                "```text\n010\n000\n```\n",
            ],
        ),
        (
            Form::Characters,
            &[
                "S#.\n..E",
                "2 3\na#.\n..b\n",
                "  S#.  \n  ..G",
                "S # .\n. . E",
                "S,#,.\n.,.,E",
                "S#\n  E",
                "My maze\n.#.\n...",
            ],
        ),
        (
            Form::MovingAi,
            &[
                "type octile\nheight 2\nwidth 3\nmap\n.@G\nS..",
                "A title\nTYPE octile\r\nwidth 3\r\nheight 2\r\nmap\r\n.t.\r\n...\r\n",
            ],
        ),
    ] {
        for text in spellings {
            let maze = read(text);
            assert_eq!(
                (shown(&maze).as_str(), maze.form()),
                (".#./...", form),
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_header_of_ones_and_zeros_is_told_from_a_row() {
    assert_eq!(read("1 1\n0").form(), Form::Judge);
    assert_eq!(shown(&read("1 1\n0 0")), "##/..");
    assert_eq!(shown(&read("10\n10")), "#./#.");
    assert_eq!(read("1 10\n0000000000").form(), Form::Judge);
    assert_eq!(
        read(&format!("10\n10\n{}", "0000000000\n".repeat(10))).form(),
        Form::Judge
    );
    assert_eq!(shown(&read("0")), ".");
}

#[test]
fn long_rows_read_the_same_fast_and_slowly() {
    for cols in [15, 16, 20, 21, 39, 40, 41, 64, 100, 129] {
        let digit = |row: usize, col: usize| {
            if (row * 7 + col * col) % 3 == 1 {
                "1"
            } else {
                "0"
            }
        };
        let rows = |between: &str| {
            (0..3)
                .map(|row| {
                    (0..cols)
                        .map(|col| digit(row, col))
                        .collect::<Vec<_>>()
                        .join(between)
                        + "\n"
                })
                .collect::<String>()
        };
        let slow = read(&rows(" , "));
        for between in ["", " ", ",", "\t"] {
            assert_eq!(read(&rows(between)).grid(), slow.grid());
            assert_eq!(
                read(&format!("3 {cols}\n{}", rows(between))).grid(),
                slow.grid()
            );
        }
    }
}

#[test]
fn named_walls_replace_the_usual_ones() {
    for (text, walls) in [
        ("1 0 1\n1 1 1", "0"),
        ("0 2 1\n0 0 0", "23"),
        ("oXo\nooo", "x"),
        ("#█.\n...", "█"),
        ("2 3\n101\n111", "0"),
    ] {
        assert_eq!(
            shown(&Maze::read_with_walls(text.as_bytes(), walls).unwrap()),
            ".#./...",
            "{text:?}"
        );
    }
    assert!(
        Maze::read_with_walls(b"2 2\n0 0\n0 0", "2")
            .unwrap_err()
            .message()
            .contains("ambiguous")
    );
}

#[test]
fn mistakes_are_named_and_placed() {
    let nested = "[".repeat(100_000);
    for (text, cause, position) in [
        ("0 1 O 0\n0 0 0 0", "unknown character 'O'", (1, 5)),
        ("0 0\n0 2", "unknown character '2'", (2, 3)),
        ("0 0 0\n0 0\n", "ragged", (2, 4)),
        ("0,,1\n0,1,", "empty", (1, 3)),
        ("0 10\n0 0 0", "not possible", (1, 1)),
        ("0 0 0\n0 10", "not one cell", (2, 3)),
        ("00\n00\n\n00", "blank line", (4, 1)),
        ("2 2\n0 0\n0\n", "too few", (3, 2)),
        ("2 2\n0 0\n0 0 1\n", "too many", (3, 5)),
        ("99999 99999\n0", "not possible", (1, 1)),
        ("16000 16000\n0", "too few", (2, 2)),
        ("3 99999999999999999999999\n0", "not possible", (1, 1)),
        ("S..\n.#\n..E", "ragged", (2, 3)),
        ("S..\n.x.\n..E", "unknown character 'x'", (2, 2)),
        ("3 3\nS..\n..E", "only 2 follow", (3, 4)),
        ("[[0,1],[0]]", "ragged", (1, 10)),
        ("[[0,1],[0,0]", "never closed", (1, 1)),
        ("[[0,1],0]", "outside the rows", (1, 8)),
        (&nested, "too deep", (1, 3)),
        ("+--+--+\n|     |\n+--+--", "ragged", (3, 7)),
        ("+--+--+\n|   | |\n+--+--+", "ragged", (2, 5)),
        ("+--+--+\n|     |\n", "cut off", (2, 8)),
        (
            "type octile\nheight 2\nwidth 2\nmap\n..\n.x",
            "unknown character 'x'",
            (6, 2),
        ),
        ("just some words", "no maze", (1, 1)),
    ] {
        let error = Maze::read(text.as_bytes()).expect_err(text);
        assert!(error.message().contains(cause), "{text:?}: {error}");
        assert_eq!(error.position(), Some(position), "{text:?}: {error}");
    }
}

#[test]
fn the_default_rule_takes_the_first_that_applies() {
    let expect = |text, starts: &str, goals: &str, rule| {
        assert_eq!(ends(text), (starts.into(), goals.into(), rule), "{text}")
    };
    expect("2 2\n1 0\n0 1", "0,0", "1,1", EndsRule::Corners);
    expect("..S\nE.G", "0,2", "1,0 1,2", EndsRule::Markers);
    expect("0 1\n0 0", "0,0", "1,1", EndsRule::Corners);
    expect("# ##\n#  #\n#   \n####", "0,1", "2,3", EndsRule::Openings);
    expect(
        "    # ##\n    #  #\n    ## #",
        "0,1",
        "2,2",
        EndsRule::Openings,
    );
    expect(
        "#.###\n....#\n#...#\n....#\n###.#",
        "0,1",
        "4,3",
        EndsRule::Openings,
    );
    expect("#S##\n#..#\n##.#", "0,1", "2,2", EndsRule::Openings);
    expect(
        "+-+-+\n|   |\n+ +-+\n|   |\n+-+-+",
        "0,0",
        "1,1",
        EndsRule::Corners,
    );
    expect(
        "+-+ +\n|   |\n+ +-+\n    |\n+-+-+",
        "0,1",
        "1,0",
        EndsRule::Openings,
    );
    expect(
        "o---o---o\n| G   S |\no---o---o",
        "0,1",
        "0,0",
        EndsRule::Markers,
    );
    assert_eq!(
        read("###\n#.#\n###").ends(&[], &[]),
        Err(EndsError::Unknown)
    );
    assert_eq!(
        read("#.#\n...\n#.#").ends(&[], &[]),
        Err(EndsError::Unknown)
    );
}

#[test]
fn a_named_end_must_be_open() {
    let message = read("0 0 0\n0 1 1")
        .ends(&[Cell::new(2, 0)], &[])
        .unwrap_err()
        .to_string();
    for part in [
        "outside",
        "2 rows and 3 columns",
        "nearest open cell is 1,0",
        "0,2 would fit",
    ] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_bad_scenario_keeps_its_place() {
    let text = "version 1\n0\tmy maps/a.map\t9\t8\t1\t2\t3\t4\t2.83\n\
                0 a.map 9 8 1 x 3 4 1\n0 a.map 9 8 1 2 3 4 5 6\n";
    let rows = read_scenarios(text.as_bytes(), |note| panic!("{note}")).unwrap();
    let first = rows[0].as_ref().unwrap();
    assert_eq!(
        (first.start, first.goal, first.map_size),
        (Cell::new(2, 1), Cell::new(4, 3), (8, 9))
    );
    assert_eq!(rows[1].as_ref().unwrap_err().position(), Some((3, 15)));
    assert!(rows[2].is_err());
}

#[test]
fn a_spreadsheets_oddities_are_read_or_refused_but_never_shift_the_maze() {
    let plain = Maze::read(b"0,0,1\n1,0,0\n1,1,0").unwrap();
    for (text, notes) in [
        ("0,0,1\n,,\n1,0,0\n1,1,0", 1),
        ("0E+00,0,1\n1E+00,0,0\n1E+00,1,0", 0),
        ("# 0,1,1\n0,0,1\n1,0,0\n1,1,0", 1),
    ] {
        let maze = Maze::read(text.as_bytes()).unwrap();
        assert_eq!(
            (maze.grid(), maze.notes().len()),
            (plain.grid(), notes),
            "{text}"
        );
    }
    assert_eq!(
        Maze::read(b"#DIV/0!,0,1,0\n1,0,0,0\n1,1,0,0")
            .unwrap_err()
            .position()
            .unwrap()
            .0,
        1
    );
}

#[test]
fn pastes_from_programs_read_as_the_maze_that_they_hold() {
    for text in [
        "[0 0 0; 1 1 0; 0 0 0]",
        "[0 0 0\n 1 1 0\n 0 0 0]",
        "0,0,0;1,1,0;0,0,0",
        "[[0. 0. 0.]\n [1. 1. 0.]\n [0. 0. 0.]]",
        r##"[["S",".","."],["#","#","."],[".",".","E"]]"##,
        "['S  ', '## ', '  E']",
        "np.array([0, 0, 0, 1, 1, 0, 0, 0, 0]).reshape(3, 3)",
        "Soo\nxxo\nooE",
        "3\n0 0 0\n1 1 0\n0 0 0",
        "3\nS..\n##.\n..E",
        "Base\n====\nS\n##\n  E",
    ] {
        assert_eq!(shown(&read(text)), ".../##./...", "{text:?}");
    }
    assert_eq!(
        shown(&read("# # # #\n# S   #\n# #   #\n# E   #\n# # # #")),
        "####/#..#/##.#/#..#/####"
    );
    assert_eq!(
        shown(&read("  ####\n  S  #\n  ####\n  E  #\n  ####")),
        "####/...#/####/...#/####"
    );
    assert_eq!(read("# v2\n+--+\n|  |\n+--+").form(), Form::WallDrawing);
    assert_eq!(
        shown(&Maze::read_with_walls(b"grow\nS..E", "w").unwrap()),
        "...#/...."
    );
}

#[test]
fn what_could_be_read_in_two_ways_is_refused() {
    for (text, walls, cause) in [
        ("S\t\t#\n#\t\tE", "", "empty"),
        ("1\t\t1\n1\t\t1", "", "empty"),
        ("###\nS E\n###\n\n###\nS#E\n###", "", "second maze"),
        ("0 -1\n0 0", "-1", "one character"),
        ("0 255 0\n0 0 0", "255", "not one cell"),
        ("S#.E\n.#..\nStop", "#", "words"),
        ("2 2\n0 0\n0 0\n2 2\n0 1\n1 0", "1", "--cases"),
        ("4 3\n1 2\n2 3\n3 4", "1", "breadth graph"),
    ] {
        let error = Maze::read_with_walls(text.as_bytes(), walls).expect_err(text);
        assert!(error.message().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn other_signs_are_guessed_with_a_note() {
    for text in [
        "S%.\n..E",
        "SX_\n__E",
        "S█\n  E",
        "@#.\n..*",
        "S,1,\n,,E",
        ",1.0,\n,,",
        "\t1\t\n\t\t",
        "False True False\nFalse False False",
        "     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    0    0    0",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",FALSE,TRUE,FALSE\n\"2\",FALSE,FALSE,FALSE",
        "   0  1  2\n0  0  1  0\n1  0  0  0",
        "3 2\nS#.\n..E",
        "1\n2 3\n0 1 0\n0 0 0",
        "2 x 3\nS#.\n..E\n\n",
    ] {
        let maze = read(text);
        assert_eq!(
            (shown(&maze).as_str(), maze.notes().is_empty()),
            (".#./...", false),
            "{text:?}"
        );
    }
    assert_eq!(shown(&read("██S ██\n██  ██\n██E ██")), "#.#/#.#/#.#");
}

#[test]
fn options_name_the_ground_and_the_markers() {
    let options = ReadOptions::new;
    for (text, options) in [
        ("2 0 1\n1 1 3", options().open("1").start("2").goal("3")),
        ("2 3\n2 1 0\n0 0 3", options().start("2").goal("3")),
        ("a~.\n..E", options().open(".").start("a").goal("E")),
        ("Me#\n##S", options().walls("e").start("m").goal("S")),
        (
            "2x3* o12\n1* \n  2",
            options().walls("*").start("1").goal("2"),
        ),
        ("Sxo\nooE", options().walls("x")),
        ("S#g\nagE", options().walls("#")),
        ("2x3\nS#.\n..E", options().walls("#")),
        ("2 3 9\n0 1 0\n0 0 0", options().walls("1")),
        ("0,1,2\n0,1,0\n0,0,0", options().walls("1")),
        ("x,y,z\nS,1,0\n0,0,E", options().walls("1")),
    ] {
        let maze = Maze::read_with(text.as_bytes(), &options).unwrap();
        let ends = maze.ends(&[], &[]).unwrap();
        assert_eq!(
            (shown(&maze).as_str(), ends.starts, ends.goals),
            (".#./...", vec![Cell::new(0, 0)], vec![Cell::new(1, 2)]),
            "{text:?}"
        );
    }
    assert!(
        Maze::read_with(b"S?E", &options().walls("#").open("."))
            .unwrap_err()
            .message()
            .contains("'?'")
    );
    assert!(
        Maze::read_with(b"S.E", &options().walls("#").open("#"))
            .unwrap_err()
            .message()
            .contains("both")
    );
}

#[test]
fn blank_lines_and_empty_cells_are_never_lost_in_silence() {
    assert_eq!(shown(&read("S# \n\n # \n\n  E\n")), ".#./.#./...");
    assert_eq!(shown(&read("   \n # \nS#E\n")), ".../.#./.#.");
    assert_eq!(
        shown(&read("# S#\n#  #\n#E #\n####\n    \n")),
        "#..#/#..#/#..#/####"
    );
    assert_eq!(shown(&read(",,\n,1,\n,1,")), ".../.#./.#.");
    for (text, cause) in [
        (",0,1\n0,1,", "empty"),
        ("####\n#S #\n\n#E #\n####", "blank line"),
        ("0\t1\t\t0\n0\t\t1\t0", "empty"),
    ] {
        assert!(
            Maze::read(text.as_bytes())
                .expect_err(text)
                .message()
                .contains(cause),
            "{text:?}"
        );
    }
}

#[test]
fn drawings_of_every_kind_give_the_same_walls() {
    let plain = read("+-+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+-+");
    for text in [
        "┌───┬─┐\n├─╴ ╵ │\n└─────┘",
        "┌─┬┐\n├╴╵│\n└──┘",
        "╔═══════╦═══╗\n║       ║   ║\n╠═══    ║   ║\n║           ║\n╚═══════════╝",
        " _____\n|_  | |\n|_____|",
    ] {
        assert_eq!(read(text).grid(), plain.grid(), "{text}");
    }
    assert_eq!(
        read("┌─┬─┐\n│ │ │\n│ ╵ │\n│   │\n└───┘").grid(),
        read("+-+-+\n| | |\n+ + +\n|   |\n+-+-+").grid()
    );
}

#[test]
fn the_centre_is_the_middle_cells_that_are_open() {
    let goals = |text: &str| {
        let maze = Maze::read_with(text.as_bytes(), &ReadOptions::new().to_centre(true)).unwrap();
        let ends = maze.ends(&[], &[]).unwrap();
        assert_eq!(ends.rule, EndsRule::Centre);
        ends.goals
            .iter()
            .map(Cell::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(goals("S...\n.#..\n....\n...E"), "1,2 2,1 2,2");
    assert_eq!(goals("#.###\n#...#\n###.#\n#####\n#####"), "1,2 2,3");
}

#[test]
fn a_count_of_cases_may_be_any_number() {
    let input = "99999999999999999999999\n1 3\nS.E\n";
    let mut cases = breadth_maze::Cases::new(input.as_bytes(), ReadOptions::new());
    assert!(cases.next().unwrap().unwrap().maze.is_ok());
    assert!(cases.next().unwrap().unwrap().maze.is_err());
}
