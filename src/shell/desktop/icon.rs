//! The window's icon: a particle and its rays.

use crate::figure::{Figure, Frame, Ink, Rasterizer};
use crate::geometry::{DVec2, dvec2};

const SIDE: usize = 64;

pub(super) fn icon() -> Option<winit::window::Icon> {
    let whole = [DVec2::ZERO, DVec2::splat(SIDE as f64)];
    let eye = dvec2(14.0, 32.0);
    let gold = Ink::hex(0xffc94d);
    let mut figure = Figure::new(whole, 1.0);
    figure.block(whole, Ink::hex(0x1e2631));
    for y in [12.0, 25.0, 39.0, 52.0] {
        figure.line([eye, dvec2(52.0, y)], gold.pen(2.5));
    }
    figure.line(
        [dvec2(53.0, 8.0), dvec2(53.0, 56.0)],
        Ink::hex(0x3fc1b0).pen(6.0),
    );
    figure.disc(eye, 8.0, gold);
    let mut pixels = vec![0; SIDE * SIDE];
    Rasterizer::default().draw(
        &figure,
        &mut Frame {
            pixels: &mut pixels,
            width: SIDE,
        },
    );
    winit::window::Icon::from_rgba(
        bytemuck::cast_slice(&pixels).to_vec(),
        SIDE as u32,
        SIDE as u32,
    )
    .ok()
}
