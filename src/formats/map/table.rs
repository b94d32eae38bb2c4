//! Rows of symbols, before anything is known of what they mean.

use crate::keys::limits;
use std::collections::HashMap;

pub(super) const MAX_CELLS: usize = 4096 * 4096;

/// The smallest map has a wall on each side of one cell.
pub(super) const MIN_SIDE: usize = 3;

/// The name of the symbol of a cell with nothing in it. Its number is always 0.
pub(super) const BLANK: &str = "blank";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Table {
    pub width: usize,
    pub height: usize,
    /// Row by row, each cell's place in `symbols`.
    pub cells: Vec<u32>,
    pub symbols: Vec<String>,
}

impl Table {
    /// Short rows are filled up with blanks. `None` if the rows are too few, or nothing alike.
    pub fn from_rows<'a, Row: IntoIterator<Item = &'a str>>(
        rows: impl IntoIterator<Item = Row>,
    ) -> Result<Option<Self>, String> {
        let mut symbols = Symbols::new();
        let mut written = Vec::new();
        let mut lengths = Vec::new();
        for row in rows {
            let start = written.len();
            for cell in row {
                written.push(symbols.number(cell.trim()));
                limits::check("cells", written.len(), MAX_CELLS)?;
            }
            lengths.push(written.len() - start);
        }
        let width = lengths.iter().copied().max().unwrap_or(0);
        let height = lengths.len();
        let area = width.saturating_mul(height);
        // One long row among many short ones would make a huge table of a small file.
        if width.min(height) < MIN_SIDE || area > 10_000 + 64 * written.len() {
            return Ok(None);
        }
        limits::check("cells", area, MAX_CELLS)?;
        let mut cells = vec![0; area];
        let mut rest = &written[..];
        for (row, length) in cells.chunks_mut(width).zip(lengths) {
            row[..length].copy_from_slice(&rest[..length]);
            rest = &rest[length..];
        }
        Ok(Some(Self {
            width,
            height,
            cells,
            symbols: symbols.names,
        }))
    }

    pub fn get(&self, x: usize, y: usize) -> usize {
        self.cells[y * self.width + x] as usize
    }

    pub fn symbol(&self, x: usize, y: usize) -> &str {
        &self.symbols[self.get(x, y)]
    }

    /// The table of only these columns and rows.
    pub fn part(&self, columns: std::ops::Range<usize>, rows: &[usize]) -> Option<Self> {
        let mut cells = Vec::new();
        for y in rows {
            cells.extend(&self.cells[y * self.width..][columns.clone()]);
        }
        (columns.len().min(rows.len()) >= MIN_SIDE).then(|| Self {
            width: columns.len(),
            height: rows.len(),
            cells,
            symbols: self.symbols.clone(),
        })
    }

    pub fn transposed(&self) -> Self {
        let mut cells = Vec::with_capacity(self.cells.len());
        for x in 0..self.width {
            cells.extend(self.cells[x..].iter().step_by(self.width));
        }
        Self {
            width: self.height,
            height: self.width,
            cells,
            symbols: self.symbols.clone(),
        }
    }
}

/// The places of the cells round the edge of a table of this size, each once.
pub(super) fn edge(width: usize, height: usize) -> impl Iterator<Item = usize> {
    let top = 0..width;
    let bottom = (height - 1) * width..height * width;
    let sides = (1..height - 1).flat_map(move |y| [y * width, y * width + width - 1]);
    top.chain(sides).chain(bottom)
}

/// A symbol as a number, in the ways that programs and spreadsheets write them.
pub(super) fn number(symbol: &str) -> Option<f64> {
    if let Some(hex) = symbol.strip_prefix("0x") {
        return u32::from_str_radix(hex, 16).ok().map(f64::from);
    }
    if !symbol.contains(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    // A type may follow, as in `1.5f` and `1u8`.
    let digits = match symbol.split_once(['f', 'u', 'i']) {
        Some((digits, "" | "8" | "16" | "32" | "64" | "size")) => digits.trim_end_matches('_'),
        _ => symbol,
    };
    digits.replace(',', ".").parse().ok()
}

/// Numbers the symbols in the order in which they appear.
struct Symbols<'a> {
    names: Vec<String>,
    numbers: HashMap<&'a str, u32>,
    /// Most symbols are one byte, and a list is quicker than a hash. 0 stands for not seen yet.
    of_byte: [u32; 128],
}

impl<'a> Symbols<'a> {
    fn new() -> Self {
        Self {
            names: vec![BLANK.into()],
            numbers: HashMap::new(),
            of_byte: [0; 128],
        }
    }

    fn number(&mut self, symbol: &'a str) -> u32 {
        let number = match symbol.as_bytes() {
            [] => return 0,
            &[byte] => &mut self.of_byte[usize::from(byte)],
            _ => self.numbers.entry(symbol).or_default(),
        };
        if *number == 0 {
            *number = self.names.len() as u32;
            self.names.push(symbol.into());
        }
        *number
    }
}

#[cfg(test)]
impl Table {
    /// From rows of one-letter cells with `/` between them.
    pub fn of(rows: &str) -> Self {
        let cells = |row| str::matches(row, |_| true);
        Self::from_rows(rows.split('/').map(cells))
            .unwrap()
            .unwrap()
    }

    pub fn shown(&self) -> String {
        let row = |y| (0..self.width).map(|x| self.symbol(x, y)).collect();
        let rows: Vec<String> = (0..self.height).map(row).collect();
        rows.join("/").replace(BLANK, " ")
    }
}
