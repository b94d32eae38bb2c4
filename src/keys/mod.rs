//! What a key of a scene file may hold: one of a few named choices, or a number that passes a
//! check on entry and keeps to the limits.

mod choice;
pub mod limits;
pub mod valid;

pub use choice::Choice;
pub(crate) use choice::choices;
