//! The workshop, in which a learner writes a raycaster as twelve small functions.
//!
//! Sightline calls those functions, so nothing has to be guessed:
//!
//! 1. `tasks` says what each is to do, and `cases` lists the [`Call`]s that test it.
//! 2. A [`Runner`] makes the calls, in the lines of `protocol`, to a [`Program`]: a child process
//!    on the desktop, and a worker in the page.
//! 3. `testing` holds each answer against the right one, and `slips` knows the usual wrong ones.
//! 4. `drawing` calls the same functions for a whole picture, which `picture` paints.
//!
//! Waiting for an answer is `async`, so the same plain steps serve a thread and a browser.

mod call;
mod cases;
mod code;
mod drawing;
mod grid_map;
pub mod picture;
mod protocol;
pub mod results;
mod runner;
mod slips;
mod tasks;
mod testing;
mod value;
mod words;
mod workbench;
mod worlds;

pub use call::{AngledRay, Call, Function, ScreenColumn};
pub use code::{Code, Language, Source};
pub use drawing::{Drawing, Pace, Viewpoint};
pub use protocol::Ending;
pub use runner::{Heard, Program, Runner};
pub use slips::Slip;
pub use tasks::Task;
pub use testing::{Failure, Test, TestResult};
pub use value::Value;
pub use workbench::{Done, Errand, Workbench};
pub use worlds::Place;
