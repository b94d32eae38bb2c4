//! Reads a table as a map of cells, one cell to a unit.

use super::dialect::Dialect;
use super::grid::{Cell, Grid};
use super::legend::{self, Spread};
use super::table::{Table, number};
use super::textures;
use crate::colors::{Color, ImageId, Images};
use crate::document::{Choices, LegendEntry, Meaning, Sketch};
use crate::formats::legend::apply_legend;
use crate::formats::{ReadError, quoted};
use crate::geometry::{Angle, Shape, dvec2};
use crate::keys::limits;
use crate::scene::{Billboard, SolidId, Surface, Walls};
use crate::things::Pose;

/// The symbols that mark a start, the likeliest first.
const STARTS: &str = "P@SNEW>v<^";
/// In a `.cub` file these come first.
const COMPASS: &str = "NESW";

/// A table with a meaning for each of its symbols.
pub(super) struct Cells<'a> {
    table: &'a Table,
    dialect: Option<Dialect>,
    spread: Spread,
    /// In the order of the table's symbols.
    entries: Vec<LegendEntry>,
}

impl<'a> Cells<'a> {
    pub fn new(table: &'a Table, meanings: &[Meaning], dialect: Option<Dialect>) -> Self {
        let spread = Spread::of(table);
        let mut entries = Vec::new();
        let mut letter_walls = 0;
        for (i, symbol) in table.symbols.iter().enumerate() {
            let color = own_color(symbol, dialect).unwrap_or_else(|| numbered(letter_walls + 1));
            if meanings[i] == Meaning::Wall && own_color(symbol, dialect).is_none() {
                letter_walls += 1;
            }
            entries.push(LegendEntry {
                symbol: symbol.clone(),
                count: spread.count[i],
                meaning: meanings[i],
                color,
            });
        }
        let is_lone = |entry: &LegendEntry, mark: char| {
            // In a `.cub` file, small letters are things.
            let is_mark = entry.symbol == mark.to_string()
                || (dialect.is_none() && entry.symbol.eq_ignore_ascii_case(&mark.to_string()));
            entry.count == 1 && entry.meaning == Meaning::Floor && is_mark
        };
        let starts = if dialect == Some(Dialect::Cub) {
            COMPASS
        } else {
            STARTS
        };
        let lone = |mark: char| entries.iter().position(|entry| is_lone(entry, mark));
        if let Some(start) = starts.chars().chain(STARTS.chars()).find_map(lone) {
            entries[start].meaning = Meaning::Start;
        }
        Self {
            table,
            dialect,
            spread,
            entries,
        }
    }

    pub fn choose(&mut self, choices: &Choices) {
        if choices
            .legend
            .iter()
            .any(|(_, meaning)| *meaning == Meaning::Start)
        {
            for entry in &mut self.entries {
                if entry.meaning == Meaning::Start {
                    entry.meaning = Meaning::Floor;
                }
            }
        }
        apply_legend(&mut self.entries, choices);
    }

    pub fn legend(&self) -> Vec<LegendEntry> {
        let mut legend = self.entries.clone();
        legend.retain(|entry| entry.count > 0);
        legend.sort_by_key(|entry| std::cmp::Reverse(entry.count));
        legend
    }

    /// Walls of one colour are of one kind: the place from 1 of the first entry with that colour.
    fn grid(&self) -> Grid {
        let kind = |entry: &LegendEntry| {
            let first = self
                .entries
                .iter()
                .position(|other| other.color == entry.color);
            first
                .filter(|_| entry.meaning == Meaning::Wall)
                .map_or(0, |place| place as u16 + 1)
        };
        Grid::new(
            self.table,
            &self.entries.iter().map(kind).collect::<Vec<_>>(),
        )
    }

    pub fn walls(&self, images: &Images) -> Result<Walls, String> {
        let grid = self.grid();
        let blocks = grid.blocks();
        let mut walls = Walls::default();
        for face in grid.faces() {
            let plain = Surface {
                solid: SolidId::new(blocks[face.cell]),
                ..self.entries[usize::from(face.kind) - 1].color.into()
            };
            let surface = textures::wall(images, plain, face.inwards);
            walls.push(Shape::Segment(face.segment), surface);
            limits::check("walls", walls.count(), limits::WALLS)?;
        }
        for cell in self.find(|entry| entry.meaning == Meaning::Door) {
            walls.push(Shape::Segment(grid.across(cell)), textures::door(images));
            limits::check("walls", walls.count(), limits::WALLS)?;
        }
        if self.dialect == Some(Dialect::MovingAi) {
            for gap in grid.gaps_in_edge() {
                walls.push(Shape::Segment(gap), Color::PLASTER.into());
            }
            limits::check("walls", walls.count(), limits::WALLS)?;
        }
        Ok(walls)
    }

    /// A sprite as tall as a wall on each `2` that is floor, as a `.cub` file has them.
    pub fn sprites(&self, image: ImageId) -> impl Iterator<Item = Billboard> {
        let cells = self.find(|entry| entry.symbol == "2" && entry.meaning == Meaning::Floor);
        cells.map(move |[x, y]| Billboard {
            position: dvec2(x as f64, y as f64) + 0.5,
            image: Some(image),
            height: Some(1.0),
            ..Billboard::default()
        })
    }

    /// The cells whose entry is `wanted`, row by row.
    fn find(&self, wanted: impl Fn(&LegendEntry) -> bool) -> impl Iterator<Item = Cell> {
        let is_wanted: Vec<bool> = self.entries.iter().map(wanted).collect();
        let Table { width, cells, .. } = self.table;
        let places = (0..cells.len()).filter(move |&place| is_wanted[cells[place] as usize]);
        places.map(move |place| [place % width, place / width])
    }

    /// A `.cub` file has one compass letter. `first_line` is that of the table's first row.
    pub fn check_one_start(&self, first_line: usize) -> Result<(), ReadError> {
        let is_compass =
            |entry: &LegendEntry| entry.symbol.len() == 1 && COMPASS.contains(&entry.symbol);
        match self.find(is_compass).nth(1) {
            Some([x, y]) => {
                let symbol = self.table.symbol(x, y);
                let problem = format!("cell {}: a second start, `{symbol}`; expected one", x + 1);
                Err(ReadError::from(problem).on_line(first_line + y))
            }
            None => Ok(()),
        }
    }

    pub fn has_floor(&self) -> bool {
        self.entries
            .iter()
            .any(|entry| entry.count > 0 && entry.meaning != Meaning::Wall)
    }

    pub fn marked_start(&self) -> Option<Cell> {
        self.find(|entry| entry.meaning == Meaning::Start).next()
    }

    pub fn start(&self) -> Result<Pose, String> {
        if !self.has_floor() {
            return Err("every cell is a wall; the legend needs a symbol for the floor".into());
        }
        let grid = self.grid();
        let marked = self.marked_start();
        let [x, y] = marked.unwrap_or_else(|| grid.roomiest_cell());
        let degrees = match self.table.symbol(x, y).to_uppercase().as_str() {
            _ if marked.is_none() => None,
            "E" | ">" => Some(0.0),
            "V" => Some(90.0),
            // Elsewhere it stands for "start".
            "S" if self.dialect == Some(Dialect::Cub) => Some(90.0),
            "W" | "<" => Some(180.0),
            "N" | "^" => Some(270.0),
            _ => None,
        };
        Ok(Pose {
            position: dvec2(x as f64, y as f64) + 0.5,
            heading: degrees.map_or_else(|| grid.longest_view([x, y]), Angle::from_degrees),
        })
    }

    /// What was guessed of the symbols: all that the rule does not settle and the user did not
    /// choose, and numbers that stand so alone that they may be sprites.
    pub fn guesses(&self, choices: &Choices) -> Vec<String> {
        let mut notes = Vec::new();
        for meaning in [Meaning::Wall, Meaning::Floor, Meaning::Door] {
            let mut symbols = Vec::new();
            for (i, entry) in self.entries.iter().enumerate() {
                let is_chosen = choices
                    .legend
                    .iter()
                    .any(|(symbol, _)| *symbol == entry.symbol);
                let is_ruled = legend::by_rule(&entry.symbol) == Some(meaning);
                let may_be_marker = meaning == Meaning::Wall
                    && !self.spread.has_run[i]
                    && self.spread.on_edge[i] == 0;
                let is_guess =
                    self.dialect != Some(Dialect::MovingAi) && (!is_ruled || may_be_marker);
                if entry.count > 0 && entry.meaning == meaning && is_guess && !is_chosen {
                    symbols.push(entry.symbol.as_str());
                }
            }
            if !symbols.is_empty() {
                notes.push(format!("Read {} as {meaning}.", quoted(symbols)));
            }
        }
        notes
    }

    pub fn sketch(&self) -> Sketch {
        let step = self
            .table
            .width
            .max(self.table.height)
            .div_ceil(Sketch::SIDE);
        let mut pixels = Vec::new();
        for y in (0..self.table.height).step_by(step) {
            for x in (0..self.table.width).step_by(step) {
                let entry = &self.entries[self.table.get(x, y)];
                pixels.push((entry.meaning == Meaning::Wall).then_some(entry.color));
            }
        }
        Sketch {
            width: self.table.width.div_ceil(step),
            height: self.table.height.div_ceil(step),
            pixels,
        }
    }
}

/// The colour that a symbol brings. Letters bring none, and are coloured in turn.
fn own_color(symbol: &str, dialect: Option<Dialect>) -> Option<Color> {
    match (dialect, symbol, number(symbol)) {
        (Some(Dialect::MovingAi), "T", _) => Some(numbered(7)),
        (Some(Dialect::MovingAi), "W", _) => Some(numbered(6)),
        (Some(Dialect::MovingAi), ..) => Some(Color::PLASTER),
        (_, _, Some(value)) => Some(numbered(value as usize)),
        _ if symbol.len() == "#rrggbb".len() && symbol.starts_with('#') => {
            symbol.parse().ok().map(Color::as_wall)
        }
        _ => legend::by_rule(symbol).map(|_| Color::PLASTER),
    }
}

/// By its last digit: 1 is plaster, and the other nine each have a colour.
fn numbered(number: usize) -> Color {
    match number % 10 {
        1 => Color::PLASTER,
        digit => Color::PALETTE[(digit + 8) % 10],
    }
}
