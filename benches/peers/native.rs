//! The C++ peers, loaded from the libraries that `benches/peers/install` builds.
#![allow(unsafe_code, reason = "calls into C++")]

use glam::Vec2;
use libloading::Library;
use sightline::geometry::{DVec2, Shapes};
use std::ffi::c_void;

/// Room for `count` rays in whole packets of the widest kind.
pub fn padded(count: usize) -> usize {
    count.next_multiple_of(16)
}

/// How Embree is given its rays.
#[derive(Clone, Copy)]
pub struct Packets {
    pub width: u32,
    /// The hint that they go much the same way.
    pub are_coherent: bool,
}

/// A peer's copy of a scene. Both libraries export `peer_new` and `peer_free`.
pub struct Native {
    /// Never unloaded: its threads outlive the scene.
    library: &'static Library,
    scene: *mut c_void,
}

impl Native {
    pub fn load(name: &str, shapes: &Shapes) -> Option<Self> {
        let path = format!("{}/target/peers/{name}.so", env!("CARGO_MANIFEST_DIR"));
        let rows: Vec<f64> = shapes
            .segments
            .iter()
            .flat_map(|wall| [wall.a.x, wall.a.y, wall.b.x, wall.b.y])
            .collect();
        // SAFETY: the library is ours, and `rows` holds four numbers for each wall.
        unsafe {
            let library = Box::leak(Box::new(Library::new(path).ok()?));
            let new = library
                .get::<unsafe extern "C" fn(*const f64, usize) -> *mut c_void>(b"peer_new")
                .ok()?;
            let scene = new(rows.as_ptr(), shapes.segments.len());
            Some(Self { library, scene })
        }
    }

    /// Embree's fan of `count` rays, in given packets. The slices are [`padded`].
    pub fn fan(&self, count: usize) -> impl Fn(Packets, DVec2, DVec2, &[f32], &[f32], &mut [f32]) {
        type Cast = unsafe extern "C" fn(
            *mut c_void,
            u32,
            bool,
            *const f32,
            *const f32,
            *const f32,
            usize,
            *mut f32,
        );
        // SAFETY: the signature is that of embree.cpp, and all slices hold whole packets.
        let cast = unsafe { self.library.get::<Cast>(b"peer_fan") }.expect("this is Embree");
        move |packets, eye, forward, cos, sin, distances| {
            assert_eq!([cos.len(), sin.len(), distances.len()], [padded(count); 3]);
            let pose = [eye.x, eye.y, forward.x, forward.y].map(|number| number as f32);
            unsafe {
                cast(
                    self.scene,
                    packets.width,
                    packets.are_coherent,
                    pose.as_ptr(),
                    cos.as_ptr(),
                    sin.as_ptr(),
                    count,
                    distances.as_mut_ptr(),
                )
            }
        }
    }

    /// Embree's shadow rays, in packets of a given width, from a light to `count` pixels of a row.
    /// It sets 1 for each that is lit, in a slice that is at least [`padded`].
    pub fn shadows(&self) -> impl Fn(u32, Vec2, Vec2, usize, &mut [f32]) + Sync {
        type Cast =
            unsafe extern "C" fn(*mut c_void, u32, *const Vec2, *const Vec2, usize, *mut f32);
        // SAFETY: the signature is that of embree.cpp, and `lit` holds whole packets.
        let cast = *unsafe { self.library.get::<Cast>(b"peer_shadows") }.expect("this is Embree");
        // Many threads may query one of Embree's scenes.
        let scene = self.scene as usize;
        move |width, light, first, count, lit| {
            assert!(lit.len() >= padded(count));
            unsafe { cast(scene as _, width, &light, &first, count, lit.as_mut_ptr()) }
        }
    }

    /// CGAL's visible area from `eye`, and the nanoseconds of its visibility query alone.
    pub fn region(&self, eye: DVec2) -> (f64, f64) {
        type Query = unsafe extern "C" fn(*mut c_void, f64, f64, *mut f64) -> f64;
        let mut nanoseconds = 0.0;
        // SAFETY: the signature is that of cgal.cpp.
        let area = unsafe {
            self.library
                .get::<Query>(b"peer_region")
                .expect("this is CGAL")(self.scene, eye.x, eye.y, &mut nanoseconds)
        };
        (area, nanoseconds)
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        // SAFETY: the scene came from this library's `peer_new`.
        unsafe {
            self.library
                .get::<unsafe extern "C" fn(*mut c_void)>(b"peer_free")
                .expect("both have it")(self.scene)
        }
    }
}
