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
//! One frame is `App::update` and then `App::paint`, both in `app/mod.rs`. Data flows one way:
//!
//! 1. `app/input/keyboard.rs` turns held keys into `Controls`.
//! 2. `app/playback.rs` lets time pass, and `Sim::step` in `sim/mod.rs` moves the particle by one fixed step.
//! 3. `app/display/mod.rs` asks for a `Stage`. `Stage::new` in `stage/mod.rs` lays out the panes, and has
//!    `Caster::cast_gazing` in `optics/caster.rs` make each ray a [`formulas::Column`].
//! 4. `Painter::paint` in `render/mod.rs` turns that stage into pixels.
//!
//! To add an aid, name it in `scene/aids.rs`, which puts it in the Explain menu, and draw it in
//! `render/map`, `render/view` or `render/cards`. If it needs a ray of its own, cast that in `stage`.
//!
//! # The modules
//!
//! Each may use only those above it, and a test holds them to that.
//!
//! | Module | Its job |
//! |---|---|
//! | `translation` | Words in the user's language |
//! | [`geometry`] | Shapes, rays, the spatial index, the visible region |
//! | [`formulas`] | The lens: which way each ray goes, and how its hit becomes a column |
//! | [`textbook`] | A whole raycaster in plain loops |
//! | `mistakes` | The same, with a beginner's mistakes; finding them in another program's picture |
//! | `figure` | Shapes and text, drawn to pixels or to SVG |
//! | `keys` | What a key of a scene file may hold: choices, checks and limits |
//! | `colors` | Colours and images |
//! | `things` | Particles, lights and sprites |
//! | `walking` | Sliding along walls, and finding a way round them |
//! | `games` | The two games, whole |
//! | `scene` | All that is saved, as plain values; generators |
//! | `lessons` | Steps, answers, practice, the course, worksheets |
//! | `document` | All that is open, its edits and its history |
//! | `formats` | Bytes to a document and back |
//! | `world` | A scene with its index |
//! | `optics` | Casting in a scene: heights, mirrors and light |
//! | `sim` | One fixed step of time |
//! | `stage` | One moment: laid out, cast, and with what is pinned and hidden |
//! | `render` | Painting the map, the view and the cards; exports |
//! | `workshop` | Testing a learner's own functions, and drawing with them |
//! | `app` | The application, without a window |
//! | `shell` | The window, files and threads; desktop and browser |
//! | `cli` | The commands |
//!
//! # The library
//!
//! Other programs can rely on [`geometry`], [`formulas`] and [`textbook`], which need only
//! `default-features = false`. The rest is the program's own, and changes freely.

#[macro_use]
#[doc(hidden)]
pub mod translation;

pub mod formulas;
pub mod geometry;
#[doc(hidden)]
pub mod mistakes;
#[doc(hidden)]
pub mod optics;
pub mod textbook;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod colors;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod document;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod figure;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod formats;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod games;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod keys;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod lessons;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod render;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod scene;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod shell;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod sim;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod stage;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod things;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod walking;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod workshop;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod world;
