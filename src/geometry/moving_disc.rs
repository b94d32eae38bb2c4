//! A disc that moves in a straight line, and where it first touches one wall: a *shape cast*.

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

/// A chord is square to the radius through its middle. Taking the radius a little past the middle
/// turns the chord inwards, so that rounding never carries the disc out of a round room.
const PAST_THE_MIDDLE: f64 = 0.51;

impl Shape {
    /// The first contact of a disc that moves `length` along `path`. A disc that already overlaps
    /// the wall can leave but go no deeper, and one centred on it can leave to either side.
    pub fn cast_disc(self, path: Ray, length: f64, radius: f64, tol: f64) -> Option<Contact> {
        let away = path.origin - self.nearest(path.origin);
        let is_centred_on_it = away.length() <= tol;
        let is_out_of_reach = away.length() > length + radius + 2.0 * tol;
        if is_centred_on_it || is_out_of_reach {
            return None;
        }
        let is_touching = away.length() <= radius + 2.0 * tol;

        // The disc touches the wall when its centre meets the wall thickened by the radius.
        let distance = match self {
            Self::Segment(wall) if wall.a == wall.b => return None,
            Self::Circle(room) if path.origin.distance(room.center) < room.radius => {
                return inside_room(room, path, length, radius);
            }
            _ if is_touching => 0.0,
            Self::Circle(pillar) => {
                Circle::new(pillar.center, pillar.radius + radius).hit(path, 0.0)?
            }
            Self::Segment(wall) => hit_thickened(wall, path, radius, away)?,
        };
        let center = path.at(distance);
        let normal = (center - self.nearest(center)).normalize_or(-path.direction);
        let is_closing_in = normal.dot(path.direction) < -(SLIDING + tol / radius);
        (distance <= length && is_closing_in).then_some(Contact { distance, normal })
    }
}

/// A thickened segment has two round ends, and a straight side that faces `away`.
fn hit_thickened(wall: Segment, path: Ray, radius: f64, away: DVec2) -> Option<f64> {
    let shift = wall.normal() * radius.copysign(wall.normal().dot(away));
    let hits = [
        Circle::new(wall.a, radius).hit(path, 0.0),
        Circle::new(wall.b, radius).hit(path, 0.0),
        Segment::new(wall.a + shift, wall.b + shift).hit(path, 0.0),
    ];
    hits.into_iter().flatten().reduce(f64::min)
}

/// In a round room every tangent leads into the wall. So the contact's normal is that of the chord
/// which the rest of the step would follow, and sliding along it stays inside.
fn inside_room(room: Circle, path: Ray, length: f64, radius: f64) -> Option<Contact> {
    let start = path.origin - room.center;
    // How far from the room's centre the disc's centre may go.
    let free = (room.radius - radius).max(start.length());
    let ahead = -start.dot(path.direction);
    let half_chord = (ahead * ahead + (free * free - start.length_squared()).max(0.0)).sqrt();
    let distance = ahead + half_chord;
    if distance >= length {
        return None;
    }
    let touch = start + path.direction * distance;
    let tangent = touch.perp().normalize_or_zero();
    let rest = tangent * tangent.dot(path.direction) * (length - distance);
    let normal = -(touch + rest * PAST_THE_MIDDLE).normalize_or(path.direction);
    Some(Contact { distance, normal })
}
