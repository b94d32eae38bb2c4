//! Sightline shows how raycasting works: an overhead map, and beside it each ray as a column.
//!
//! # From a ray to a column
//!
//! All of raycasting is in one short file, and it really runs. Start the program with
//! `cargo run -- --engine textbook`, and any change that you make to these shows in the view:
//!
//! 1. `textbook.rs` casts a fan of rays ([`textbook::cast`]), turns each hit into a depth, a height and
//!    a brightness ([`textbook::measure`]), and paints the columns ([`textbook::paint`]).
//! 2. `geometry/segment.rs` finds where a ray meets one wall ([`geometry::Segment::hit`]), and
//!    `geometry/shapes.rs` keeps the nearest ([`geometry::Shapes::cast`]).
//! 3. `formulas/lens.rs` has the formulas ([`formulas::Lens`]).
//!
//! Without that flag, [`geometry::Index`] and `render/view/rows.rs` give the same picture faster.
//!
//! # From a key press to the screen
//!
//! One frame is [`app::App::update`] in `app/mod.rs`, and data flows through it one way:
//!
//! 1. `app/keyboard.rs` turns held keys into [`sim::Controls`].
//! 2. [`sim::Sim::step`] moves the particle by one fixed step.
//! 3. [`stage::Stage::new`] lays out the panes, and has [`optics::Caster::cast`] make each ray a
//!    [`optics::Column`].
//! 4. [`render::Painter::paint`] turns that stage into pixels.
//!
//! # The modules
//!
//! Each may use only those above it, and a test holds them to that.
//!
//! | Module | Its job |
//! |---|---|
//! | [`geometry`] | Shapes, rays, the spatial index, the visible region |
//! | [`formulas`] | The lens: which way each ray goes, and how its hit becomes a column |
//! | [`textbook`] | A whole raycaster in plain loops |
//! | [`mistakes`] | The same, with a beginner's mistakes |
//! | [`figure`] | Shapes and text, drawn to pixels or to SVG |
//! | [`keys`] | What a key of a scene file may hold: choices, checks and limits |
//! | [`colors`] | Colours and images |
//! | [`things`] | Particles, lights and sprites |
//! | [`walking`] | Sliding along walls, and finding a way round them |
//! | [`games`] | The two games, whole |
//! | [`scene`] | All that is saved, as plain values; generators |
//! | [`lessons`] | Steps, answers, practice, the course, worksheets |
//! | [`document`] | All that is open, its edits and its history |
//! | [`formats`] | Bytes to a document and back |
//! | [`world`] | A scene with its index |
//! | [`optics`] | Casting in a scene: mirrors and light |
//! | [`check`] | Naming the faults in another program's picture or table |
//! | [`sim`] | One fixed step of time |
//! | [`stage`] | One moment, laid out and cast |
//! | [`render`] | Painting the map, the view and the cards; exports |
//! | [`app`] | The application, without a window |
//! | [`shell`] | The window, files and threads; desktop and browser |
//! | `cli` | The commands |
//!
//! # Without the program
//!
//! With `default-features = false` the crate is [`geometry`], [`formulas`], [`textbook`], [`mistakes`] and
//! [`check`], and those
//! parts of [`optics`] that need no scene. The rest comes with the default feature, `app`.

pub mod check;
pub mod formulas;
pub mod geometry;
pub mod mistakes;
pub mod optics;
pub mod textbook;

#[cfg(feature = "app")]
pub mod app;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub mod cli;
#[cfg(feature = "app")]
pub mod colors;
#[cfg(feature = "app")]
pub mod document;
#[cfg(feature = "app")]
pub mod figure;
#[cfg(feature = "app")]
pub mod formats;
#[cfg(feature = "app")]
pub mod games;
#[cfg(feature = "app")]
pub mod keys;
#[cfg(feature = "app")]
pub mod lessons;
#[cfg(feature = "app")]
pub mod render;
#[cfg(feature = "app")]
pub mod scene;
#[cfg(feature = "app")]
pub mod shell;
#[cfg(feature = "app")]
pub mod sim;
#[cfg(feature = "app")]
pub mod stage;
#[cfg(feature = "app")]
pub mod things;
#[cfg(feature = "app")]
pub mod walking;
#[cfg(feature = "app")]
pub mod world;
