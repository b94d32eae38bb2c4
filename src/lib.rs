//! Sightline shows how raycasting works: an overhead map, and beside it each ray as a column.
//!
//! # From a key press to a column
//!
//! Data flows one way, and this is a good order in which to read it:
//!
//! 1. `app/keys.rs` turns held keys into [`sim::Controls`].
//! 2. [`sim::Sim::step`] moves the particle by one fixed step.
//! 3. [`optics::Lens`] says which way each ray goes.
//! 4. [`geometry::Segment::hit`] finds where a ray meets one wall, and [`geometry::Shapes::cast`]
//!    keeps the nearest. [`geometry::Index`] gives the same answer faster.
//! 5. [`optics::Caster::cast`] makes each hit a [`optics::Column`], with a depth, a height and a
//!    brightness.
//! 6. `render/view/rows.rs` paints the columns.
//!
//! [`textbook`] is steps 3 to 6 in one short file, and `--engine textbook` runs it. Start there.
//!
//! # The modules
//!
//! Each may use only those above it, and a test holds them to that.
//!
//! | Module | Its job |
//! |---|---|
//! | [`geometry`] | Shapes, rays, the spatial index, the visible region |
//! | [`formulas`] | The lens: which way each ray goes, and how its hit becomes a column |
//! | [`textbook`] | A whole raycaster in plain loops, which `--engine textbook` runs |
//! | [`figure`] | Shapes and text, drawn to pixels or to SVG |
//! | [`scene`] | All that is saved, as plain values; generators |
//! | [`formats`] | Bytes to those values and back |
//! | [`world`] | A scene with its index; edits and undo |
//! | [`optics`] | Casting in a scene: mirrors and light |
//! | [`sim`] | Movement, autopilot, sentries, the game |
//! | [`render`] | The map, the view and the cards; exports |
//! | [`app`] | The application, without a window |
//! | [`shell`] | The window, files and threads; desktop and browser |
//! | `cli` | The commands |
//!
//! # Without the program
//!
//! With `default-features = false` the crate is [`geometry`], [`formulas`] and [`textbook`], and those
//! parts of [`optics`] that need no scene. The rest comes with the default feature, `app`.

pub mod formulas;
pub mod geometry;
pub mod optics;
pub mod textbook;

#[cfg(feature = "app")]
pub mod app;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub mod cli;
#[cfg(feature = "app")]
pub mod figure;
#[cfg(feature = "app")]
pub mod formats;
#[cfg(feature = "app")]
pub mod games;
#[cfg(feature = "app")]
pub mod parts;
#[cfg(feature = "app")]
pub mod render;
#[cfg(feature = "app")]
pub mod scene;
#[cfg(feature = "app")]
pub mod shell;
#[cfg(feature = "app")]
pub mod sim;
#[cfg(feature = "app")]
pub mod walking;
#[cfg(feature = "app")]
pub mod world;
