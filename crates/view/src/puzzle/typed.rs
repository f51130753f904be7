//! A board that is typed or opened, and the size boxes that shape a flat list of tiles.

use breadth_puzzle::{Board, ReadError, Size, read_board};

pub struct Typed {
    /// What stands in the text field.
    pub text: String,
    /// The rows and the columns in the size boxes.
    pub size: [usize; 2],
    /// Why the text is no board. Nothing is solved while it is not.
    pub problem: Option<String>,
}

/// A board, and what was guessed in reading it.
pub type Reading = (Board, Vec<String>);

impl Typed {
    /// An empty field, and the size of `board`.
    pub fn beside(board: &Board) -> Self {
        Self {
            text: String::new(),
            size: sides_of(board),
            problem: None,
        }
    }

    pub fn size(&self) -> Size {
        let [rows, cols] = self.size;
        Size::new(rows, cols).expect("the boxes allow only possible sizes")
    }

    /// A flat list has the size in the boxes if it fits that, and is square otherwise.
    pub fn read(&self, bytes: &[u8]) -> Result<Reading, ReadError> {
        read(bytes, Some(self.size())).or_else(|_| read(bytes, None))
    }

    /// The board in the field, if there is one. After a change to the boxes it must have their size.
    pub fn read_field(&mut self, must_fit: bool) -> Option<Reading> {
        self.problem = None;
        if self.text.trim().is_empty() {
            return None;
        }
        let reading = match must_fit {
            true => read(self.text.as_bytes(), Some(self.size())),
            false => self.read(self.text.as_bytes()),
        };
        self.problem = reading.as_ref().err().map(ReadError::to_string);
        reading.ok()
    }
}

pub fn read(bytes: &[u8], size: Option<Size>) -> Result<Reading, ReadError> {
    let mut notes = Vec::new();
    let board = read_board(bytes, size, |note| notes.push(note))?;
    Ok((board, notes))
}

pub fn sides_of(board: &Board) -> [usize; 2] {
    [board.size().rows(), board.size().cols()]
}
