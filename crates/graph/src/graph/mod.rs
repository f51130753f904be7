//! A graph: its nodes with their names, and its edges in compressed rows.

mod lookup;
mod model;
mod names;
mod node;
mod rows;
mod space;
mod texts;

pub use lookup::UnknownNode;
pub use model::{Direction, Graph};
pub use names::{MAX_NUMBER, Name, Names, Numbers, plain_number};
pub use node::Node;
pub use rows::Rows;
pub use space::Edge;
pub use texts::Texts;
