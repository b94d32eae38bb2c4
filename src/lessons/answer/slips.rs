//! The mistakes that pupils typically make, each with the number that it gives and a hint.

use crate::scene::{Quantity, Readings};

pub(super) fn typical(quantity: Quantity, ray: &Readings) -> Vec<(f64, &'static str)> {
    let (Some(distance), Some(depth), Some(angle_deg)) = (ray.distance, ray.depth, ray.angle_deg)
    else {
        return Vec::new();
    };
    let angle = angle_deg.to_radians();
    let ahead = distance * angle.cos();
    let aside = distance * angle.sin().abs();
    let wall_times_f = ray.wall_height * ray.focal_length;
    let used_distance = tr!("You used the distance. Use the depth: how far ahead the wall is.");
    let upside_down = tr!("Your fraction is upside down. Divide by the depth.");
    let mut slips = match quantity {
        Quantity::Distance => vec![
            (
                ahead,
                tr!("That is how far ahead the wall is. The distance is along the ray."),
            ),
            (
                ahead + aside,
                tr!("You added the two short sides. Use Pythagoras."),
            ),
            (
                distance * distance,
                tr!("That is the distance squared. Take the square root."),
            ),
        ],
        Quantity::Depth => vec![
            (
                distance,
                tr!("That is the distance, along the ray. The depth is straight ahead."),
            ),
            (
                distance / angle.cos(),
                tr!("You divided by cos θ. Multiply by it."),
            ),
            (
                aside,
                tr!("That is how far to the side it is. Use the cosine, not the sine."),
            ),
            (
                distance * angle_deg.cos(),
                tr!("Your calculator is set to radians. Set it to degrees."),
            ),
        ],
        Quantity::Height => vec![
            (wall_times_f / distance, used_distance),
            (depth / wall_times_f, upside_down),
            (
                ray.wall_height / depth,
                tr!("You left out f. Multiply by it."),
            ),
            (
                wall_times_f * depth,
                tr!("You multiplied by the depth. Divide by it."),
            ),
        ],
        Quantity::Brightness => vec![
            (ray.reach / depth, tr!("You forgot to square it.")),
            ((ray.reach / distance).powi(2), used_distance),
            ((depth / ray.reach).powi(2), upside_down),
            (
                ray.reach / depth.powi(2),
                tr!("Square the reach too, not only the depth."),
            ),
        ],
        Quantity::Angle => vec![
            (angle, tr!("That is in radians. Give it in degrees.")),
            (
                90.0 - angle_deg.abs(),
                tr!("That is the other angle. θ is the one at your eye."),
            ),
        ],
        Quantity::Cos => vec![
            (
                angle.sin().abs(),
                tr!("That is the sine. The cosine uses the side next to θ."),
            ),
            (
                angle.cos().recip(),
                tr!("Your fraction is upside down. Divide by the distance."),
            ),
        ],
        Quantity::Focal => Vec::new(),
    };
    slips.retain(|(number, _)| number.is_finite());
    slips
}
