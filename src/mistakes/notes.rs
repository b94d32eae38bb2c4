//! What each fault looks like, why it happens, and how to mend it.

use super::Fault;

/// A fault in words. All but its name and its code are in the user's language.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// In files and flags.
    pub name: &'static str,
    pub title: &'static str,
    pub symptom: &'static str,
    pub cause: &'static str,
    /// A line of pseudocode with the fault, and the same line without.
    pub wrong: &'static str,
    pub right: &'static str,
}

impl Fault {
    pub fn note(self) -> Note {
        match self {
            Self::NoCosine => Note {
                name: "no-cosine",
                title: tr!("No cosine (fisheye)"),
                symptom: tr!("Flat walls bulge towards you in the middle."),
                cause: tr!(
                    "The height comes from the distance along the ray. Rays at the sides go farther to reach the same wall."
                ),
                wrong: "depth = distance",
                right: "depth = distance * cos(angle - heading)",
            },
            Self::EvenAngles => Note {
                name: "even-angles",
                title: tr!("Equal angles"),
                symptom: tr!("Straight walls bend a little, most of all in a wide view."),
                cause: tr!(
                    "The rays are equal angles apart, but the columns, x, are equal steps apart on a flat screen."
                ),
                wrong: "angle = heading + (2 * x / width - 1) * fov / 2",
                right: "angle = heading + atan((2 * x / width - 1) * tan(fov / 2))",
            },
            Self::LinearHeight => Note {
                name: "linear-height",
                title: tr!("Height by subtraction"),
                symptom: tr!("Walls curve, and near ones hardly grow as you walk up to them."),
                cause: tr!(
                    "Each step away takes off the same height. Really, twice as far is half as tall."
                ),
                wrong: "height = tallest - depth * shrink",
                right: "height = scale / depth",
            },
            Self::DoubleCosine => Note {
                name: "double-cosine",
                title: tr!("The cosine twice"),
                symptom: tr!("Flat walls are pinched in the middle, and grow at the sides."),
                cause: tr!(
                    "Take one cosine out. With a camera plane you need none, since its grid walk already gives the depth."
                ),
                wrong: "depth = perpWallDist * cos(angle - heading)",
                right: "depth = perpWallDist",
            },
            Self::Mirrored => Note {
                name: "mirrored",
                title: tr!("Left and right swapped"),
                symptom: tr!("What is on your left on the map is on the right of the view."),
                cause: tr!(
                    "The rays go from right to left, or the camera plane points to the left."
                ),
                wrong: "plane = (dir.y, -dir.x) * 0.66",
                right: "plane = (-dir.y, dir.x) * 0.66",
            },
            Self::YUp => Note {
                name: "y-up",
                title: tr!("y points up"),
                symptom: tr!("Facing down the map, you see what is up it, as in a mirror."),
                cause: tr!(
                    "In maths y points up, but a map's rows count down. The ray's y has the wrong sign."
                ),
                wrong: "ray = (cos(angle), -sin(angle))",
                right: "ray = (cos(angle), sin(angle))",
            },
            Self::Transposed => Note {
                name: "transposed",
                title: tr!("Rows and columns swapped"),
                symptom: tr!("The view is of another place: the map flipped over its diagonal."),
                cause: tr!("A map is typed row by row, so its first index is y."),
                wrong: "wall = map[x][y]",
                right: "wall = map[y][x]",
            },
            Self::CellCorner => Note {
                name: "cell-corner",
                title: tr!("Start at the cell's corner"),
                symptom: tr!("You stand half a cell off, and may start against a wall."),
                cause: tr!(
                    "A cell's column and row are those of its top left corner, not of its middle."
                ),
                wrong: "eye = (column, row)",
                right: "eye = (column + 0.5, row + 0.5)",
            },
            Self::Marching => Note {
                name: "marching",
                title: tr!("Fixed steps"),
                symptom: tr!("Walls have steps or saw teeth, and corners are nibbled away."),
                cause: tr!(
                    "The ray moves in steps of one length, so it stops somewhere inside the wall."
                ),
                wrong: "distance += step",
                right: "distance = min(sideDistX, sideDistY)",
            },
            Self::WholeDistance => Note {
                name: "whole-distance",
                title: tr!("Whole-number distance"),
                symptom: tr!("Walls are a few big slabs, which jump as you walk."),
                cause: tr!("The distance is kept in an integer, which cuts off its fraction."),
                wrong: "int distance = ...",
                right: "double distance = ...",
            },
            Self::Degrees => Note {
                name: "degrees",
                title: tr!("Degrees for radians"),
                symptom: tr!(
                    "The room repeats in thin slices, or you face the wrong way and a small turn spins it."
                ),
                cause: tr!("sin and cos take radians. Given degrees, they turn 57 times too far."),
                wrong: "ray = (cos(degrees), sin(degrees))",
                right: "a = degrees * PI / 180; ray = (cos(a), sin(a))",
            },
            Self::CornerLeak => Note {
                name: "corner-leak",
                title: tr!("Leaks at corners"),
                symptom: tr!("Thin cracks show where cells meet, or straight along an axis."),
                cause: tr!(
                    "At a corner the ray steps in x and y at once, and skips a cell. Along an axis it divides by zero."
                ),
                wrong: "if nextX <= nextY: stepX; if nextY <= nextX: stepY",
                right: "if nextX < nextY: stepX, else: stepY",
            },
            Self::Overshoot => Note {
                name: "overshoot",
                title: tr!("One step too far"),
                symptom: tr!("Walls are too far away, and the two sides of a corner do not meet."),
                // Translators: code, to keep as it is: deltaDist, sideDist
                cause: tr!(
                    "The grid walk adds deltaDist before it looks at the cell, so sideDist is already one grid line past the wall."
                ),
                wrong: "distance = sideDist",
                right: "distance = sideDist - deltaDist",
            },
            Self::WrongCosine => Note {
                name: "wrong-cosine",
                title: tr!("Cosine of the wrong angle"),
                symptom: tr!(
                    "Facing along x it looks right. As you turn, walls tilt, and grow until they fill the view."
                ),
                cause: tr!(
                    "The cosine needs the angle between the ray and the heading, not the ray's angle on the map."
                ),
                wrong: "depth = distance * cos(angle)",
                right: "depth = distance * cos(angle - heading)",
            },
            Self::SkewedPlane => Note {
                name: "skewed-plane",
                title: tr!("Skewed camera plane"),
                symptom: tr!(
                    "The room is sheared: a wall that you face squarely is taller at one side."
                ),
                cause: tr!(
                    "The camera plane is not at right angles to the direction. It must turn whenever that does."
                ),
                wrong: "plane = (0, 0.66)",
                right: "plane = (-dir.y, dir.x) * 0.66",
            },
            Self::Uncentred => Note {
                name: "uncentred",
                title: tr!("Walls not centred"),
                symptom: tr!("All walls hang from one line, such as the top of the view."),
                cause: tr!(
                    "The eye is halfway up a wall, so half of its column belongs above the horizon."
                ),
                wrong: "top = 0",
                right: "top = screenHeight / 2 - height / 2",
            },
            Self::ClampedTexture => Note {
                name: "clamped-texture",
                title: tr!("Squashed texture"),
                symptom: tr!("Close to a wall, its picture is squashed and bends."),
                cause: tr!(
                    "The height is cut to the screen's first, so the whole texture is fitted into what is left."
                ),
                wrong: "v = (y - top) / min(height, screenHeight)",
                right: "v = (y - horizon) / height + 0.5",
            },
            Self::FlippedTexture => Note {
                name: "flipped-texture",
                title: tr!("Backwards texture"),
                symptom: tr!("Writing reads backwards on half of the walls."),
                cause: tr!(
                    "u always grows with x or y. On a wall seen from its other side, that is from right to left."
                ),
                wrong: "u = fraction(hit)",
                right: "u = fraction(hit); if facing -x or +y: u = 1 - u",
            },
            Self::SpriteOrder => Note {
                name: "sprite-order",
                title: tr!("Sprites out of order"),
                symptom: tr!("Far things are drawn over near ones."),
                cause: tr!(
                    "Sprites are drawn in the order of their list, and the last one drawn is on top."
                ),
                wrong: "for sprite in sprites: draw(sprite)",
                right: "for sprite in farthestFirst(sprites): draw(sprite)",
            },
        }
    }
}
