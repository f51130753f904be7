//! The readers of the forms.

mod document;
pub(super) mod dot;
pub(super) mod literal;
