# My raycaster. Angles are in radians, y runs down,
# and grid[row][column] is 0 for floor.

import math


# Stage 1
def direction(angle):
    # Return (dx, dy): a step of length 1 at this angle.
    raise NotImplementedError


# Stage 2
def is_wall(grid, x, y):
    # Return True if the point (x, y) is in a wall cell.
    raise NotImplementedError


# Stage 3
def march(grid, x, y, angle):
    # Return the distance to the first wall, in small steps.
    raise NotImplementedError


# Stage 4
def even_angle(i, n, fov):
    # Return the angle to the middle of column i of n.
    raise NotImplementedError


# Stage 5
def height(depth, f):
    # Return the height in pixels of a wall that is 1 tall.
    raise NotImplementedError


# Stage 6
def depth(distance, theta):
    # Return how far ahead the hit is.
    raise NotImplementedError


# Stage 7
def brightness(depth, reach):
    # Return the brightness, from 0 to 1.
    raise NotImplementedError


# Stage 8
def flat_angle(i, n, fov):
    # Return the angle to column i of n on a flat screen.
    raise NotImplementedError


# Stage 9
def dda(grid, x, y, angle):
    # Return (distance, side), exactly.
    raise NotImplementedError


# Stage 10
def texture_u(x, y, side):
    # Return how far along its cell's side the hit is.
    raise NotImplementedError


# Stage 11
def hit(x, y, angle, x1, y1, x2, y2):
    # Return the distance to this wall, or None.
    raise NotImplementedError


# Stage 12
def nearest(walls, x, y, angle):
    # Return the distance to the nearest wall, or None.
    raise NotImplementedError


# ------------------------------------------------------
# The game. After stage 10, this file runs without
# Sightline: python3 raycaster.py (on Windows, py).
# Find the golden wall, and then change what you like.

MAZE = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2, 1],
    [1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 1, 1],
    [1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    [1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
]


def play():
    import tkinter

    wide, tall, n, fov = 800, 500, 200, 1.2
    f = wide / 2 / math.tan(fov / 2)
    x, y, heading = 1.5, 7.5, 0.0
    keys = set()

    window = tkinter.Tk()
    window.title("Find the golden wall, with the arrow keys")
    window.bind("<KeyPress>", lambda key: keys.add(key.keysym))
    window.bind("<KeyRelease>", lambda key: keys.discard(key.keysym))
    canvas = tkinter.Canvas(window, width=wide, height=tall, bg="#1c2836")
    canvas.pack()
    canvas.create_rectangle(0, tall / 2, wide, tall, fill="#34302c", width=0)
    columns = [canvas.create_rectangle(0, 0, 0, 0, width=0) for _ in range(n)]

    def cell_at(angle, distance):
        dx, dy = direction(angle)
        return MAZE[int(y + distance * dy)][int(x + distance * dx)]

    def draw_column(i):
        # Cast the ray, and work out how tall its wall is.
        theta = flat_angle(i, n, fov)
        distance, side = dda(MAZE, x, y, heading + theta)
        ahead = depth(distance, theta)
        half = min(height(ahead, f), tall) / 2
        dx, dy = direction(heading + theta)
        u = texture_u(x + distance * dx, y + distance * dy, side)
        # Far walls are darker, and so are one side and four stripes in each cell.
        light = math.sqrt(brightness(ahead, 2))
        if side == 1:
            light *= 0.8
        if u % 0.25 < 0.02:
            light *= 0.6
        # The wall's own cell is just behind the hit.
        is_gold = cell_at(heading + theta, distance + 0.0001) == 2
        color = (255, 205, 60) if is_gold else (205, 110, 85)
        fill = "#" + "".join(f"{int(part * light):02x}" for part in color)
        left, right = i * wide / n, (i + 1) * wide / n
        canvas.coords(columns[i], left, tall / 2 - half, right, tall / 2 + half)
        canvas.itemconfig(columns[i], fill=fill)

    def frame():
        nonlocal x, y, heading
        # A key that is down counts as 1, so these are -1, 0 or 1.
        heading += 0.05 * (("Right" in keys) - ("Left" in keys))
        way = ("Up" in keys) - ("Down" in keys)
        dx, dy = direction(heading)
        # Try x and y apart, so as to slide along a wall.
        if not is_wall(MAZE, x + 0.3 * way * dx, y):
            x += 0.06 * way * dx
        if not is_wall(MAZE, x, y + 0.3 * way * dy):
            y += 0.06 * way * dy
        for i in range(n):
            draw_column(i)
        if cell_at(heading, 0.5) == 2:
            canvas.create_text(wide / 2, tall / 2, text="You found it!", font=("", 40))
        else:
            window.after(16, frame)

    frame()
    window.mainloop()


if __name__ == "__main__":
    play()
