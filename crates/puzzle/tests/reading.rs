//! Every notation, and every way to get one wrong.

use breadth_puzzle::{Board, Goal, Move, Size, read_board, read_boards, read_moves};

fn read(
    text: &str,
    size: Option<(usize, usize)>,
) -> Result<String, (String, Option<(usize, usize)>)> {
    let size = size.map(|(rows, cols)| Size::new(rows, cols).unwrap());
    let board = read_board(text.as_bytes(), size, drop);
    board
        .map(|board| board.to_string())
        .map_err(|error| (error.message().to_owned(), error.position()))
}

#[test]
fn one_board_in_many_notations() {
    for text in [
        "2 3 4 1 5 x 7 6 8",
        "23415X768",
        "234 15. 768",
        "234/15_/768",
        "2,3,4;1,5,0;7,6,8",
        "[[2,3,4],[1,5,0],[7,6,8]]",
        "[\n [\n  2,\n  3,\n  4\n ],\n [1, 5, 0], [7, 6, 8]\n]",
        "(2, 3, 4, 1, 5, 0, 7, 6, 8)",
        "\u{feff}Puzzle 7\r\n\"2\",\"3\",\"4\"\r\n１，５，０\r\n7\t6\t8 \r\n\r\n",
        "# a comment\n3 # the size\n\n2 3 4 1 # 1 2\n5 0\n7 6 8",
        "3\n2\n3\n4\n1\n5\n0\n7\n6\n8",
        "3 3\n234\n150\n768",
        "3x3\n02 03 04\n01 05 __\n07 06 08",
        "2.0 3.0 4.0\n1.0 5.0 0.0\n7.0 6.0 8.0",
        "2 3 4\n1 5 9\n7 6 8",
        "2,3,4\n1,5,\n7,6,8",
        "2 3 4\n1 5  \n7 6 8",
        "23415-768",
        "[[ 2.  3.  4.]\n [ 1.  5. nan]\n [ 7.  6.  8.]]",
        "m <- matrix(c(2,1,7, 3,5,6, 4,0,8), nrow = 3)",
        "2,3,4,1,5,,7,6,8",
        "2-3-4-1-5-0-7-6-8",
        "[2 3 4; 1 5 NaN; 7 6 8]",
        "board = np.array([[2, 3, 4],  # top\n  [1, 5, None],\n  [7, 6, 8]], dtype=object)",
        "     [,1] [,2] [,3]\n[1,]    2    3    4\n[2,]    1    5   NA\n[3,]    7    6    8",
        "[1] 2 3 4 1 5 0 7 6 8",
        "A,B,C\n2,3,4\n1,5,0\n7,6,8",
        "0,1,2\n2,3,4\n1,5,0\n7,6,8",
        "+---+---+---+\n| 2 | 3 | 4 |\n\
         +---+---+---+\n| 1 | 5 |   |\n\
         +---+---+---+\n| 7 | 6 | 8 |\n+---+---+---+",
    ] {
        assert_eq!(
            read(text, None).as_deref(),
            Ok("2 3 4/1 5 0/7 6 8"),
            "{text:?}"
        );
    }
}

#[test]
fn other_shapes() {
    for (text, size, board) in [
        ("4 1 2 5 0 3", Some((2, 3)), "4 1 2/5 0 3"),
        ("2 3\n4 1 2 5 0 3", None, "4 1 2/5 0 3"),
        ("2 1\n3 0", None, "2 1/3 0"),
        ("1 2\n3 4\n5 0", None, "1 2/3 4/5 0"),
        ("1/2/3/0", None, "1/2/3/0"),
        ("1\n0\n2", None, "1/0/2"),
        ("1 0 2 3", Some((1, 4)), "[[1, 0, 2, 3]]"),
        ("[[1,0,2,3]]", None, "[[1, 0, 2, 3]]"),
        ("01 02\n03 00", None, "1 2/3 0"),
        ("1,2,\n4,5,3", None, "1 2 0/4 5 3"),
        (",1,3\n4,2,5", None, "0 1 3/4 2 5"),
        ("None 1/3 2", None, "0 1/3 2"),
        ("array([[1., 2.],\n [0., 3.]])", None, "1 2/0 3"),
        ("x", None, "[[0]]"),
    ] {
        assert_eq!(read(text, size).as_deref(), Ok(board), "{text:?}");
    }
    let largest = Goal::Snail.board(Size::new(100, 100).unwrap());
    assert_eq!(largest.to_string().parse(), Ok(largest));
}

#[test]
fn mistakes_are_named_and_placed() {
    let nested = "[".repeat(9999);
    let endless = "1 ".repeat(99_999);
    for (text, cause, position) in [
        (
            "1 2 3\n4 4 6\n7 8 0",
            "tile 4 is repeated, and tile 5 is missing",
            (2, 3),
        ),
        (
            "1 2 3\n4 5 6\n7 8 10",
            "tile 10 is out of range: a board of 3×3 has tiles 1 to 8, \
             and the blank is missing",
            (3, 5),
        ),
        ("1 2 x 0", "the blank is repeated", (1, 7)),
        ("1 2 -3 0", "out of range", (1, 5)),
        ("1 2 3 4 5 6 7 0", "8 cells do not make a square", (1, 1)),
        ("1 2 3\n4 5\n6 7 0", "ragged", (2, 1)),
        ("3\n1 2 3\n4 5 6\n7 0", "needs 9 cells", (4, 4)),
        ("1 2 O 0", "`O` is not a tile", (1, 5)),
        ("1,2\n3,,0", "empty", (2, 3)),
        ("4 1 3\n2 6\n7 5 8", "ragged", (2, 1)),
        ("1,2,3,0,#N/A,5,6,7,8", "`#N/A` is not a tile", (1, 9)),
        ("1\n2\n3\n0", "ambiguous", (1, 1)),
        ("5000\n1 2 3 0", "not possible", (1, 1)),
        ("1234567891011120", "run together", (1, 1)),
        ("[[1,2],[3,0]", "never closed", (1, 1)),
        (&nested, "too deep", (1, 3)),
        (&endless, "too many", (1, 20005)),
    ] {
        let (message, at) = read(text, None).unwrap_err();
        assert!(message.contains(cause), "{text:?}: {message}");
        assert_eq!(at, Some(position), "{text:?}: {message}");
    }
    assert!(
        read("1 2 3/4 5 0", Some((3, 2)))
            .unwrap_err()
            .0
            .contains("is 2×3, but the shape must be 3×2")
    );
}

#[test]
fn a_bad_line_of_a_batch_keeps_its_number() {
    let mut lines = Vec::new();
    let each = |number, board: Result<Board, _>| {
        lines.push((
            number,
            board
                .map(|board| board.blank())
                .map_err(|error: breadth_puzzle::ReadError| error.position()),
        ))
    };
    read_boards(b"# boards\n123x\n\n1 2 2 0\nx123 # last", None, drop, each).unwrap();
    assert_eq!(lines, [(2, Ok(3)), (4, Err(Some((4, 5)))), (5, Ok(0))]);
}

#[test]
fn moves_and_goals() {
    assert_eq!(
        read_moves(b"U d,lR\n"),
        Ok(vec![Move::Up, Move::Down, Move::Left, Move::Right])
    );
    assert_eq!(read_moves(b"UDX").unwrap_err().position(), Some((1, 3)));
    let spelt = |text: &str| {
        read_moves(text.as_bytes())
            .map(|moves| moves.iter().map(|step| step.letter()).collect::<String>())
    };
    for text in [
        "R2D3",
        "2r 3d",
        "My solution\nRR # so far\nDDD",
        "['Right', 'right', 'DOWN', 'D', 'D']",
        "→→↓↓↓",
        "R → R → D3",
        "Solution: RRDDD",
        "moves = ['right', 'right', 'd3']",
        "right 2, down 3",
        "Right Right\nD3",
    ] {
        assert_eq!(spelt(text).as_deref(), Ok("RRDDD"), "{text}");
    }
    for text in ["LURXD\nUU", "R99999999999", "Rihgt"] {
        assert!(spelt(text).is_err(), "{text}");
    }
    let snail = |rows, cols| {
        Goal::Snail
            .board(Size::new(rows, cols).unwrap())
            .to_string()
    };
    assert_eq!(
        [snail(3, 3), snail(2, 3), snail(3, 1)],
        ["1 2 3/8 0 4/7 6 5", "1 2 3/0 5 4", "1/2/0"]
    );
}
