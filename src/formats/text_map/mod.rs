//! Imports a map typed as text, one cell to a unit.
//!
//! The rule: a cell is a wall if it holds a number above 0 or one of `# X █ * + - |`. It is open
//! if it is blank or holds `0`, `.`, `_` or a letter. Two file types have their own symbols:
//! in a `.cub` file only `1` is a wall, and in a Moving AI map `@`, `O`, `T` and `W` are.

mod grid;
mod rows;

use super::{Document, Kind, ReadError};
use crate::geometry::{Angle, dvec2};
use crate::scene::{Color, Ground, Pose, Scene, Texture, Walls, limits};
use grid::Grid;
use rows::{Row, Separator};
use std::sync::Arc;

const WALL_SYMBOLS: &str = "#Xx█▓■*+-|";
const MAX_CELLS: usize = 4096 * 4096;

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Plain,
    Cub,
    MovingAi,
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Open,
    /// With its number, which picks its colour.
    Wall(u8),
    /// Open, and a possible start.
    Mark(char),
}

impl Dialect {
    fn cell(self, text: &str) -> Option<Cell> {
        let mut symbols = text.chars();
        let (symbol, None) = (symbols.next().unwrap_or(' '), symbols.next()) else {
            // Tile editors write −1 for an empty cell.
            let number = text
                .replace(',', ".")
                .parse::<f64>()
                .ok()
                .filter(|number| number.fract() == 0.0 && (-1.0..1000.0).contains(number))?;
            return Some(if number < 1.0 {
                Cell::Open
            } else {
                Cell::Wall(((number as u32 - 1) % 10 + 1) as u8)
            });
        };
        Some(match (self, symbol.to_ascii_uppercase()) {
            (_, ' ' | '\u{a0}' | '0' | '.' | '_' | '·')
            | (Self::Cub, '2'..='9')
            | (Self::MovingAi, 'G' | 'S') => Cell::Open,
            (Self::MovingAi, '@' | 'O') => Cell::Wall(1),
            (Self::MovingAi, 'T') => Cell::Wall(7),
            (Self::MovingAi, 'W') => Cell::Wall(6),
            (_, digit @ '1'..='9') => Cell::Wall(digit as u8 - b'0'),
            (_, symbol) if WALL_SYMBOLS.contains(symbol) => Cell::Wall(1),
            (_, letter @ ('A'..='Z' | '@' | '$')) => Cell::Mark(letter),
            _ => return None,
        })
    }

    /// Whether a line is words rather than cells: letters stand side by side in it.
    fn is_prose(self, line: &str) -> bool {
        let is_letter = |symbol: char| {
            symbol.is_alphabetic()
                && !matches!(
                    self.cell(symbol.encode_utf8(&mut [0; 4])),
                    Some(Cell::Wall(_) | Cell::Open)
                )
        };
        line.chars()
            .zip(line.chars().skip(1))
            .any(|(a, b)| is_letter(a) && is_letter(b))
    }
}

pub(super) fn read(text: &str, named_cub: bool) -> Result<Document, ReadError> {
    let header = |key: &str| {
        text.split(['\r', '\n']).take(200).find_map(|line| {
            line.trim()
                .split_once([' ', '\t'])
                .filter(|(word, _)| word.eq_ignore_ascii_case(key))
        })
    };
    let dialect = match (header("type"), header("NO").and(header("SO"))) {
        (Some((_, kind)), _) if kind.trim().eq_ignore_ascii_case("octile") => Dialect::MovingAi,
        (_, textures) if named_cub || textures.is_some() => Dialect::Cub,
        _ => Dialect::Plain,
    };
    let rows = rows::find(text, dialect)?;
    let (grid, marks) = cells(&rows, dialect)?;

    let ground = |key| {
        header(key)
            .filter(|_| dialect == Dialect::Cub)
            .map(|(_, numbers)| cub_ground(numbers))
            .transpose()
    };
    let scene = Scene {
        walls: Arc::new(faces(&grid)?),
        particles: vec![start(&grid, &marks, dialect)?.into()],
        floor: ground("F")?,
        ceiling: ground("C")?,
        ..Scene::default()
    };
    Ok(Document::new(scene, Kind::TextMap))
}

/// Only the walls of a map, for the `map` key of a scene file.
pub(super) fn walls(text: &str) -> Result<Walls, ReadError> {
    faces(&cells(&rows::find(text, Dialect::Plain)?, Dialect::Plain)?.0)
}

fn faces(grid: &Grid) -> Result<Walls, ReadError> {
    let mut walls = Walls::default();
    for (shape, number) in grid.faces() {
        let color = if number == 1 {
            Color::PLASTER
        } else {
            Color::PALETTE[usize::from(number - 2) % 9]
        };
        walls.push(shape, color.into());
        limits::check("walls", walls.count(), limits::WALLS)?;
    }
    Ok(walls)
}

fn cub_ground(numbers: &str) -> Result<Ground, String> {
    let bytes: Option<Vec<u8>> = numbers
        .split(',')
        .map(|number| number.trim().parse::<u8>().ok())
        .collect();
    let color = bytes
        .and_then(|bytes| bytes.try_into().ok())
        .ok_or(format!(
            "found the colour `{numbers}`, expected three numbers from 0 to 255"
        ))?;
    Ok(Ground {
        color: Color(color),
        texture: Texture::None,
    })
}

/// A letter on the map.
struct Mark {
    letter: char,
    cell: [usize; 2],
    line: usize,
}

fn cells(rows: &[Row], dialect: Dialect) -> Result<(Grid, Vec<Mark>), ReadError> {
    let separator = Separator::of(rows);
    let blanks = |row: &Row| {
        separator
            .split(row.text)
            .take_while(|(_, cell)| cell.trim().is_empty())
            .count()
    };
    let margin = rows.iter().map(blanks).min().unwrap_or(0);
    let width = rows
        .iter()
        .map(|row| separator.split(row.text).count() - margin)
        .max()
        .unwrap_or(0);
    limits::check("cells", width.saturating_mul(rows.len()), MAX_CELLS)?;

    if width * rows.len() > 10_000 + 64 * rows.iter().map(|row| row.text.len()).sum::<usize>() {
        return Err(rows::NO_MAP.into());
    }
    let has = |test: fn(char) -> bool| rows.iter().any(|row| row.text.trim().contains(test));
    let has_blank_floor = separator == Separator::None && has(|symbol| symbol == ' ');
    // Dates, sums and telephone numbers mix the two.
    if separator == Separator::None
        && has(|symbol| symbol == '-')
        && rows
            .iter()
            .all(|row| row.text.contains(|symbol: char| symbol.is_ascii_digit()))
    {
        return Err(rows::NO_MAP.into());
    }
    let (mut grid, mut marks) = (Grid::new(width, rows.len()), Vec::new());
    for (y, row) in rows.iter().enumerate() {
        let refuse = |at: usize, problem: String| {
            ReadError::from(format!("character {}: {problem}", row.character(at))).on_line(row.line)
        };
        for (x, (at, text)) in separator.split(row.text).skip(margin).enumerate() {
            match dialect.cell(text) {
                Some(Cell::Wall(number)) => grid.set([x, y], number),
                Some(Cell::Mark(letter)) => marks.push(Mark {
                    letter,
                    cell: [x, y],
                    line: row.line,
                }),
                Some(Cell::Open) if text == "0" && y == 0 && has_blank_floor => {
                    return Err(refuse(
                        at,
                        "with blanks for the floor, this `0` may be a wall or open; number the walls from 1"
                            .into(),
                    ));
                }
                Some(Cell::Open) => {}
                None => {
                    return Err(refuse(
                        at,
                        format!(
                            "found `{text}`, expected a wall (`#` or a whole number) or floor (`.`, `0` or a blank)"
                        ),
                    ));
                }
            }
        }
    }
    // A letter or two marks a start or a goal. One that is everywhere is probably the walls.
    let walls = grid.wall_count();
    if let Some(mark) = marks.first().filter(|_| marks.len() > walls) {
        let problem = format!(
            "character {}: cannot tell whether `{}` is a wall; write walls as `#` or as digits",
            mark.cell[0] + margin + 1,
            mark.letter
        );
        return Err(ReadError::from(problem).on_line(mark.line));
    }
    if width < 3 || walls == 0 || walls == width * rows.len() {
        return Err(rows::NO_MAP.into());
    }
    Ok((grid, marks))
}

/// `P`, `@` or `S` marks the start. So do `N`, `E` and `W`, and in a `.cub` file all four compass
/// letters give the heading too.
fn start(grid: &Grid, marks: &[Mark], dialect: Dialect) -> Result<Pose, ReadError> {
    let compass = |letter| {
        "ESWN"
            .find(letter)
            .map(|quarters| Angle::from_degrees(90.0 * quarters as f64))
    };
    let starts: Vec<&Mark> = marks
        .iter()
        .filter(|mark| compass(mark.letter).is_some())
        .collect();
    if let (Dialect::Cub, [_, second, ..]) = (dialect, &starts[..]) {
        return Err(ReadError::from(format!(
            "character {}: a second start, `{}`; expected one",
            second.cell[0] + 1,
            second.letter
        ))
        .on_line(second.line));
    }
    let only = |letter| {
        Some(
            marks
                .iter()
                .filter(|mark| mark.letter == letter)
                .collect::<Vec<_>>(),
        )
        .filter(|found| found.len() == 1)
    };
    let mark = "P@SNEW".chars().find_map(only).map(|found| found[0]);
    let cell = mark.map_or_else(|| grid.roomiest_cell(), |mark| mark.cell);
    let heading = mark
        .filter(|mark| dialect == Dialect::Cub || mark.letter != 'S')
        .and_then(|mark| compass(mark.letter));
    Ok(Pose {
        position: dvec2(cell[0] as f64, cell[1] as f64) + 0.5,
        heading: heading.unwrap_or_else(|| grid.longest_view(cell)),
    })
}
