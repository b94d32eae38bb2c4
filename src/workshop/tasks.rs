//! What each stage asks for, in words. They are written for Python: see [`Language::worded`].
//! Whoever shows them translates them first. A hint that is only a formula needs no translation.
//!
//! [`Language::worded`]: super::Language::worded

use super::Function;

pub struct Task {
    pub name: &'static str,
    pub parameters: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    /// Each gives more away than the one before.
    pub hints: [&'static str; 3],
    /// What to look at, once it works.
    pub reward: &'static str,
    /// The name of the built-in lesson behind it.
    pub lesson: &'static str,
}

impl Function {
    pub fn task(self) -> &'static Task {
        &TASKS[self as usize]
    }
}

static TASKS: [Task; 12] = [
    Task {
        name: "direction",
        parameters: "angle",
        // Translators: in all of the workshop, keep code and formulas as they are, with their decimal points.
        title: english!("Which way?"),
        // Translators: code, to keep as it is: (dx, dy)
        text: english!(
            "You will draw a 3D maze with rays: lines of sight, from your eye to a wall. First, a ray needs a direction.\n\
               Return (dx, dy): a step of length 1 at this angle. Angles are in radians, so a full turn is 2π. \
               0 points along x, and since y runs down the map, angles grow clockwise."
        ),
        hints: [
            english!(
                "The step is the long side of a right triangle, and dx and dy are the other two."
            ),
            // Translators: code, to keep as it is: math.cos
            english!(
                "dx is next to the angle, so it is the cosine: math.cos(angle). dy is opposite it."
            ),
            "return (math.cos(angle), math.sin(angle))",
        ],
        reward: english!("Turn, and your arrow turns with you."),
        lesson: "one-ray",
    },
    Task {
        name: "is_wall",
        parameters: "grid, x, y",
        title: english!("Wall or floor?"),
        // Translators: code, to keep as it is: True, False
        text: english!(
            "The map is a list of rows. grid[row][column] is 0 for floor, and any other number is a wall. \
               Each cell is 1 wide.\nReturn True if the point (x, y) is in a wall, and False if not."
        ),
        hints: [
            english!("x and y have decimals, but a cell's number is whole: 4.3 is in column 4."),
            // Translators: code, to keep as it is: math.floor
            english!("Round down with math.floor. y gives the row, and x the column."),
            // Translators: code, to keep as it is: math.floor
            english!("Look at grid[math.floor(y)][math.floor(x)]. Is it something other than 0?"),
        ],
        reward: english!("The map now shows what your function calls a wall."),
        lesson: "one-ray",
    },
    Task {
        name: "march",
        parameters: "grid, x, y, angle",
        title: english!("One ray"),
        text: english!(
            "How far is it to the first wall? Start at (x, y), and take small steps at this angle until you are in one.\n\
               Return the distance, to within 0.15. Every map has a wall all round it."
        ),
        hints: [
            // Translators: code, to keep as it is: direction, is_wall
            english!("Use your own direction and is_wall."),
            english!("After going a distance d, you are at (x + d × dx, y + d × dy)."),
            english!(
                "Start with d = 0. While that point is not in a wall, add 0.02 to d. Then return d."
            ),
        ],
        reward: english!("That is a ray. Walk about, and watch it stop at the walls."),
        lesson: "one-ray",
    },
    Task {
        name: "even_angle",
        parameters: "i, n, fov",
        title: english!("A fan of rays"),
        text: english!(
            "Your field of view is fov radians wide, from −fov / 2 on the left to +fov / 2 on the right. \
               Cut it into n columns of equal angle, counted from 0.\n\
               Return θ, the angle from straight ahead to the middle of column i."
        ),
        hints: [
            english!("Each column is fov / n wide."),
            english!("The middle of column i is i + 0.5 columns from the left edge."),
            "θ = −fov / 2 + (i + 0.5) × fov / n",
        ],
        // Translators: code, to keep as it is: march
        reward: english!("Your march now runs once for each column."),
        lesson: "many-rays",
    },
    Task {
        name: "height",
        parameters: "depth, f",
        title: english!("The first picture"),
        // Translators: code, to keep as it is: depth
        text: english!(
            "Far walls look small. A wall is 1 tall, and stands depth ahead of your eye. The screen is f pixels from your eye.\n\
               Return how many pixels tall the wall is on the screen, without rounding."
        ),
        hints: [
            english!(
                "The figure has two triangles of the same shape: one ends at the screen, and one at the wall."
            ),
            // Translators: code, to keep as it is: height, depth
            english!("So height / f is the same as 1 / depth."),
            "height = f / depth",
        ],
        reward: english!(
            "It is 3D! But face a wall: it bulges, because its depth is still the ray's distance."
        ),
        lesson: "height",
    },
    Task {
        name: "depth",
        parameters: "distance, theta",
        title: english!("No more fisheye"),
        text: english!(
            "A ray at the side goes farther to reach a flat wall than the one in the middle, so the wall bulges. \
               What counts is the depth: how far ahead the hit is.\n\
               Return the depth of a hit at this distance, θ from straight ahead."
        ),
        hints: [
            english!("The ray is the long side of a right triangle."),
            english!("The depth is the side next to θ."),
            "depth = distance × cos θ",
        ],
        reward: english!("Face a wall, and it is flat. Seen at a slant, it still bends a little."),
        lesson: "cosine",
    },
    Task {
        name: "brightness",
        parameters: "depth, reach",
        title: english!("Light and dark"),
        text: english!(
            "You carry a lamp. Up to its reach, a wall has brightness 1. Beyond that the light spreads: \
               twice as far is a quarter as bright.\nReturn the brightness at this depth."
        ),
        hints: [
            // Translators: code, to keep as it is: depth, reach
            english!("It is an inverse square, and at depth = reach it is exactly 1."),
            // Translators: code, to keep as it is: reach, depth
            english!("That is (reach / depth)². Near a wall, it would be more than 1."),
            // Translators: code, to keep as it is: reach, depth
            english!("Return the smaller of 1 and (reach / depth) ** 2."),
        ],
        reward: english!("Far walls fade into the dark."),
        lesson: "inverse-square",
    },
    Task {
        name: "flat_angle",
        parameters: "i, n, fov",
        title: english!("Straight walls"),
        text: english!(
            "Your screen is flat, and equal steps across it are not equal angles. That is why walls bend.\n\
               Cut a flat screen into n columns of equal width. Return θ for the middle of column i."
        ),
        hints: [
            english!(
                "Put the screen 1 ahead of the eye. Its right edge is then tan(fov / 2) from its middle."
            ),
            english!(
                "From −1 on the left to +1 on the right, column i has its middle at s = 2 × (i + 0.5) / n − 1."
            ),
            "θ = atan(s × tan(fov / 2))",
        ],
        reward: english!("Every wall is straight now, from any side."),
        lesson: "curves",
    },
    Task {
        name: "dda",
        parameters: "grid, x, y, angle",
        title: english!("Jump from line to line"),
        // Translators: code, to keep as it is: (distance, side), side
        text: english!(
            "Small steps are slow and rough. A wall can only begin at a grid line, so jump from line to line: \
               always cross the nearer of the next vertical and the next horizontal one. This walk is called DDA.\n\
               Return (distance, side), exactly. side is 0 if the wall begins at a vertical line, and 1 at a horizontal one."
        ),
        hints: [
            // Translators: code, to keep as it is: abs, math.inf
            english!(
                "From one vertical line to the next, the ray goes\ngap_x = abs(1 / dx)\nor math.inf if dx is 0. The same goes for y."
            ),
            // Translators: code, to keep as it is: the formulas
            english!(
                "Start in column = floor(x). The first vertical line is at\nnext_x = (column + 1 − x) × gap_x\nor, if dx is negative, at\nnext_x = (x − column) × gap_x"
            ),
            english!(
                "Repeat: if next_x < next_y, the distance is next_x and the side 0; move one column the way dx points, and add gap_x to next_x. \
             Otherwise do the same for y. Stop when grid[row][column] is a wall."
            ),
        ],
        reward: english!("The steps in the walls have gone, and there is time for more rays."),
        lesson: "dda",
    },
    Task {
        name: "texture_u",
        parameters: "x, y, side",
        title: english!("Bricks"),
        // Translators: code, to keep as it is: side
        text: english!(
            "To paint bricks, a column must know where along the cell's side its ray has hit.\n\
               The hit is at (x, y), on a vertical line if side is 0. Return u, from 0 to 1, growing with x or y."
        ),
        hints: [
            english!("Along a vertical line only y changes, and along a horizontal one only x."),
            english!("A hit at y = 2.7 is 0.7 of the way down its cell."),
            // Translators: code, to keep as it is: side
            english!("If side is 0, u = y − floor(y). Otherwise do that with x."),
        ],
        reward: english!(
            "Bricks! Your file is a whole game now: its last part says how to run it."
        ),
        lesson: "texturing",
    },
    Task {
        name: "hit",
        parameters: "x, y, angle, x1, y1, x2, y2",
        title: english!("A wall at any slant"),
        // Translators: code, to keep as it is: None
        text: english!(
            "Leave the grid behind. This wall is a line from (x1, y1) to (x2, y2).\n\
               Return the distance along the ray to it, or None if the ray misses it."
        ),
        hints: [
            english!(
                "Go a distance t along the ray, and a fraction u along the wall, which is wx = x2 − x1 by wy = y2 − y1. They meet where\n\
             x + t × dx = x1 + u × wx\ny + t × dy = y1 + u × wy"
            ),
            english!(
                "Multiply the first by wy and the second by wx, and subtract. Then u is gone:\n\
             d = dx × wy − dy × wx\nt = ((x1 − x) × wy − (y1 − y) × wx) / d\nIf d is 0, they are parallel."
            ),
            english!(
                "In the same way,\nu = ((x1 − x) × dy − (y1 − y) × dx) / d\nThe ray hits if t > 0 and 0 ≤ u ≤ 1."
            ),
        ],
        reward: english!("There is a new wall in the maze, at a slant."),
        lesson: "nearest-wall",
    },
    Task {
        name: "nearest",
        parameters: "walls, x, y, angle",
        title: english!("Any walls at all"),
        // Translators: code, to keep as it is: None, walls
        text: english!(
            "walls is a list, and each row of it is [x1, y1, x2, y2]. A ray may cross several, and you see the nearest.\n\
               Return the least distance, or None if the ray misses them all."
        ),
        hints: [
            // Translators: code, to keep as it is: hit
            english!("Call your hit for each wall in turn."),
            // Translators: code, to keep as it is: None
            english!("Keep the best distance so far. At the start it is None."),
            // Translators: code, to keep as it is: None
            english!(
                "If a distance is not None, and the best is None or larger, it becomes the best."
            ),
        ],
        reward: english!(
            "That was the last stage: you have written a raycaster! It now draws random walls, as Sightline's first screen does. \
                 Keep your file, play the game at its end, and make that your own."
        ),
        lesson: "nearest-wall",
    },
];
