//! The tile numbers of the Tiled editor, whose top four bits say how a tile is flipped or turned.

use super::table::Table;

const FLAGS: u32 = 0xf000_0000;
/// No tileset has so many tiles. With a larger rest, a number is something else, such as -1.
const MOST_TILES: u32 = 1 << 20;

/// The tile that a number with such bits stands for. Tiled's CSV files write it with a sign.
fn unflipped(symbol: &str) -> Option<String> {
    let bits = symbol
        .parse()
        .or(symbol.parse().map(i32::cast_unsigned))
        .ok()?;
    let tile = bits & !FLAGS;
    (tile != bits && tile < MOST_TILES).then(|| tile.to_string())
}

/// The table in which a flipped tile is the same as any other, if it has one.
pub(super) fn without_flags(table: &Table) -> Option<Table> {
    let tiles: Vec<Option<String>> = table.symbols.iter().map(|name| unflipped(name)).collect();
    tiles.iter().flatten().next()?;
    let name = |&symbol: &u32| match symbol as usize {
        0 => "",
        symbol => tiles[symbol].as_ref().unwrap_or(&table.symbols[symbol]),
    };
    let rows = table.cells.chunks(table.width);
    Table::from_rows(rows.map(|row| row.iter().map(name))).ok()?
}
