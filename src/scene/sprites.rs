//! How the scene's own things look: particles, lamps and billboards.

use super::{Billboard, Scene, State};
use crate::colors::{Color, MipLevel};
use crate::geometry::{DVec2, dvec2};
use crate::things::sprite::{
    MarkShape, Patch, PatchColor, Revealed, Silhouette, Sprite, SpriteImage, Tone,
};
use crate::things::{Light, Pose};

const PARTICLE: &[Patch] = &[
    // Its body with a lighter side, its head and its eyes.
    Silhouette::Oval.at([0.0, 0.2], [0.2, 0.2], PatchColor::Own(0.7)),
    Silhouette::Oval.at([-0.02, 0.22], [0.165, 0.165], PatchColor::Own(1.0)),
    Silhouette::Oval.at([0.0, 0.49], [0.12, 0.12], PatchColor::Own(1.0)),
    Silhouette::Oval.at([-0.045, 0.5], [0.02, 0.028], PatchColor::Own(0.02)),
    Silhouette::Oval.at([0.045, 0.5], [0.02, 0.028], PatchColor::Own(0.02)),
];
/// For a billboard that has no image to show.
const MARKER: &[Patch] = &[
    Silhouette::Box.at([0.0, 0.1], [0.012, 0.1], PatchColor::Own(0.4)),
    Silhouette::Diamond.at([0.0, 0.34], [0.13, 0.16], PatchColor::Own(1.0)),
];
const MARKER_TOP: f64 = 0.5;
/// A billboard on the map.
const LOZENGE: [DVec2; 4] = [
    dvec2(0.9, 0.0),
    dvec2(0.0, 0.9),
    dvec2(-0.9, 0.0),
    dvec2(0.0, -0.9),
];
/// On the map, pointing along +x.
const ARROW: [DVec2; 4] = [
    dvec2(0.72, 0.0),
    dvec2(-0.42, 0.5),
    dvec2(-0.15, 0.0),
    dvec2(-0.42, -0.5),
];
const NEARLY_BLACK: Color = Color::hex(0x10141b);

impl State {
    /// The particles first, in order, and then the lamps and the billboards.
    pub fn sprites(&self, scene: &Scene) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (number, (body, particle)) in self.bodies.iter().zip(&scene.particles).enumerate() {
            sprites.push(particle_sprite(body.pose, particle.color_as(number)));
        }
        for light in &scene.lights {
            sprites.push(lamp_sprite(light.with_mouse_at(self.pointer)));
        }
        for billboard in &scene.sprites {
            sprites.push(billboard_sprite(billboard, scene));
        }
        sprites
    }
}

fn billboard_sprite(billboard: &Billboard, scene: &Scene) -> Sprite {
    let mut sprite = Sprite::on_map(billboard.position, Vec::new(), Revealed::OnceExplored);
    sprite.base = billboard.base;
    let height = billboard.height(scene.wall_height);
    let mut ink = Color::PLASTER;
    if let Some(id) = billboard.image
        && let Some(image) = scene.images.get(id)
        && let Some(bitmap) = image.bitmap()
        && let Some(mean) = MipLevel::mean(image.levels())
    {
        ink = mean;
        let width = height * bitmap.width as f64 / bitmap.height as f64;
        sprite.image = Some(SpriteImage { id, width, height });
    } else {
        sprite.patches = MARKER;
        sprite.enlarged = height / (MARKER_TOP * scene.wall_height);
    }
    sprite.marks = vec![
        MarkShape::Polygon(LOZENGE.into()).inked(Tone::Text),
        MarkShape::Polygon(LOZENGE.map(|corner| 0.7 * corner).into()).inked(ink),
    ];
    sprite
}

fn particle_sprite(pose: Pose, color: Color) -> Sprite {
    let forward = pose.heading.direction();
    let marks = vec![
        MarkShape::Rim.inked(NEARLY_BLACK),
        MarkShape::disc(1.0).inked(color),
        MarkShape::Polygon(ARROW.map(|corner| forward.rotate(corner)).into()).inked(NEARLY_BLACK),
    ];
    Sprite {
        position: pose.position,
        base: 0.0,
        color,
        patches: PARTICLE,
        enlarged: 1.0,
        image: None,
        marks,
        shown: Revealed::Always,
    }
}

fn lamp_sprite(light: Light) -> Sprite {
    let at = light.position;
    let marks = vec![
        MarkShape::Dot { at, radius: 7.0 }
            .inked(Color::hex(0))
            .faded(0.7),
        MarkShape::Dot { at, radius: 5.0 }.inked(light.color),
    ];
    Sprite::on_map(at, marks, Revealed::OnceExplored)
}
