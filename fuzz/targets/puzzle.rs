//! Whatever is read as a board reads back from its own text.
#![no_main]

use breadth_puzzle::{Boards, Size, read_board, read_boards, read_moves};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = read_moves(bytes);
    for size in [None, Size::new(2, 3).ok()] {
        let _ = read_boards(bytes, size, drop, |_, _| {});
        for has_goals in [false, true] {
            Boards::cases(bytes, size, drop)
                .with_goals(has_goals)
                .for_each(drop);
        }
        if let Ok(board) = read_board(bytes, size, drop).map_err(|error| format!("{error:#}")) {
            assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
});
