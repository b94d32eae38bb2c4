//! The mistakes that pupils typically make, each with the number that it gives and a hint.

use crate::scene::{Quantity, Readings};

const USED_DISTANCE: &str = "You used the distance. Use the depth: how far ahead the wall is.";
const UPSIDE_DOWN: &str = "Your fraction is upside down. Divide by the depth.";

pub(super) fn typical(quantity: Quantity, ray: &Readings) -> Vec<(f64, &'static str)> {
    let (Some(distance), Some(depth), Some(angle_deg)) = (ray.distance, ray.depth, ray.angle_deg)
    else {
        return Vec::new();
    };
    let angle = angle_deg.to_radians();
    let ahead = distance * angle.cos();
    let aside = distance * angle.sin().abs();
    let wall_times_f = ray.wall_height * ray.focal_length;
    let mut slips = match quantity {
        Quantity::Distance => vec![
            (
                ahead,
                "That is how far ahead the wall is. The distance is along the ray.",
            ),
            (
                ahead + aside,
                "You added the two short sides. Use Pythagoras.",
            ),
            (
                distance * distance,
                "That is the distance squared. Take the square root.",
            ),
        ],
        Quantity::Depth => vec![
            (
                distance,
                "That is the distance, along the ray. The depth is straight ahead.",
            ),
            (
                distance / angle.cos(),
                "You divided by cos θ. Multiply by it.",
            ),
            (
                aside,
                "That is how far to the side it is. Use the cosine, not the sine.",
            ),
            (
                distance * angle_deg.cos(),
                "Your calculator is set to radians. Set it to degrees.",
            ),
        ],
        Quantity::Height => vec![
            (wall_times_f / distance, USED_DISTANCE),
            (depth / wall_times_f, UPSIDE_DOWN),
            (ray.wall_height / depth, "You left out f. Multiply by it."),
            (
                wall_times_f * depth,
                "You multiplied by the depth. Divide by it.",
            ),
        ],
        Quantity::Brightness => vec![
            (ray.reach / depth, "You forgot to square it."),
            ((ray.reach / distance).powi(2), USED_DISTANCE),
            ((depth / ray.reach).powi(2), UPSIDE_DOWN),
            (
                ray.reach / depth.powi(2),
                "Square the reach too, not only the depth.",
            ),
        ],
        Quantity::Angle => vec![
            (angle, "That is in radians. Give it in degrees."),
            (
                90.0 - angle_deg.abs(),
                "That is the other angle. θ is the one at your eye.",
            ),
        ],
        Quantity::Cos => vec![
            (
                angle.sin().abs(),
                "That is the sine. The cosine uses the side next to θ.",
            ),
            (
                angle.cos().recip(),
                "Your fraction is upside down. Divide by the distance.",
            ),
        ],
        Quantity::Focal => Vec::new(),
    };
    slips.retain(|(number, _)| number.is_finite());
    slips
}
