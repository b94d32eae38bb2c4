//! A disc that moves in a straight line, and where it first touches one wall.

use super::{Circle, Ray, Segment, Shape};
use glam::DVec2;

/// Where a moving disc is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// How far the disc got.
    pub distance: f64,
    /// The unit vector along which the wall pushes back.
    pub normal: DVec2,
}

/// A disc that closes in by less than this for each unit that it travels is sliding, not hitting.
const SLIDING: f64 = 1e-9;

impl Shape {
    /// The first contact of a disc that moves `length` along `path`. A disc that already overlaps
    /// the wall can leave but go no deeper, and one centred on it can leave to either side.
    pub fn cast_disc(self, path: Ray, length: f64, radius: f64, tol: f64) -> Option<Contact> {
        let away = path.origin - self.nearest(path.origin);
        if away.length() <= tol || away.length() > length + radius + 2.0 * tol {
            return None;
        }
        let distance = match self {
            Self::Segment(Segment { a, b }) if a == b => return None,
            Self::Circle(room) if path.origin.distance(room.center) < room.radius => {
                return inside_room(room, path, length, radius);
            }
            _ if away.length() <= radius + 2.0 * tol => 0.0,
            Self::Circle(circle) => {
                Circle::new(circle.center, circle.radius + radius).hit(path, 0.0)?
            }
            // The disc's centre meets the wall thickened by the radius: a side and two round ends.
            Self::Segment(wall) => {
                let shift = wall.normal() * radius.copysign(wall.normal().dot(away));
                let side = Segment::new(wall.a + shift, wall.b + shift).hit(path, 0.0);
                let ends = [wall.a, wall.b].map(|end| Circle::new(end, radius).hit(path, 0.0));
                ends.into_iter().chain([side]).flatten().reduce(f64::min)?
            }
        };
        let center = path.at(distance);
        let normal = (center - self.nearest(center)).normalize_or(-path.direction);
        let closing_in = normal.dot(path.direction) < -(SLIDING + tol / radius);
        (distance <= length && closing_in).then_some(Contact { distance, normal })
    }
}

/// In a round room every tangent leads into the wall. So the contact's normal is that of the chord
/// which the rest of the step would follow, and sliding along it stays inside.
fn inside_room(room: Circle, path: Ray, length: f64, radius: f64) -> Option<Contact> {
    let start = path.origin - room.center;
    let free = (room.radius - radius).max(start.length());
    let ahead = -start.dot(path.direction);
    let distance = ahead + (ahead * ahead + (free * free - start.length_squared()).max(0.0)).sqrt();
    (distance < length).then(|| {
        let touch = start + path.direction * distance;
        let tangent = touch.perp().normalize_or_zero();
        let rest = tangent * tangent.dot(path.direction) * (length - distance);
        Contact {
            distance,
            normal: -(touch + rest * 0.51).normalize_or(path.direction),
        }
    })
}
