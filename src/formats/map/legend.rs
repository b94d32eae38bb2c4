//! Guesses what each symbol of a table stands for, and how much like a map that makes it.

use super::grid::Grid;
use super::table::{BLANK, Table, edge, number};
use crate::document::Meaning;

const WALL_SYMBOLS: &str = "#Xx*+-|";
const FLOOR_SYMBOLS: &str = "._·░⬜";
const FLOOR_WORDS: [&str; 8] = [
    BLANK, "empty", "floor", "air", "false", "none", "null", "nil",
];

/// A letter or two in the outer wall mark a start and an exit. More of one kind are the wall.
const FEWEST_IN_RING: usize = 3;
/// No map needs more, and the legend could not show them.
pub(super) const MOST_SYMBOLS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// Words, fractions, or all one thing.
    NoMap,
    /// It could be read as a map, but so could most tables.
    Table,
    /// Mostly floor and one kind of wall.
    Grid,
    /// With walls round it, but for a few gaps.
    Room,
    ClosedRoom,
}

pub(super) struct Guess {
    /// For each of the table's symbols.
    pub meanings: Vec<Meaning>,
    pub likeness: Likeness,
    /// How many floor cells have walls round them.
    floor_inside: usize,
}

/// The manual's rule. It has no word on letters and other signs.
pub(super) fn by_rule(symbol: &str) -> Option<Meaning> {
    let is_wall = match (number(symbol), symbol.parse::<char>()) {
        (Some(value), _) => value > 0.0,
        (_, Ok(sign)) if FLOOR_SYMBOLS.contains(sign) => false,
        // Box-drawing lines, blocks and squares.
        (_, Ok('\u{2500}'..='\u{25a0}' | '⬛')) => true,
        (_, Ok(sign)) => WALL_SYMBOLS.contains(sign).then_some(true)?,
        _ => {
            let word = symbol.to_lowercase();
            let is_wall = word.contains("wall") || word == "true";
            (is_wall || FLOOR_WORDS.iter().any(|floor| word.ends_with(floor))).then_some(is_wall)?
        }
    };
    Some(if is_wall {
        Meaning::Wall
    } else {
        Meaning::Floor
    })
}

pub(super) fn is_floor_by_rule(symbol: &str) -> bool {
    by_rule(symbol) == Some(Meaning::Floor)
}

/// How each of a table's symbols is spread over it.
pub(super) struct Spread {
    pub count: Vec<usize>,
    pub on_edge: Vec<usize>,
    /// Whether two of its cells lie side by side, as walls do and markers seldom.
    pub has_run: Vec<bool>,
}

impl Spread {
    pub fn of(table: &Table) -> Self {
        let mut count = vec![0; table.symbols.len()];
        let mut on_edge = count.clone();
        let mut has_run = vec![false; count.len()];
        for (at, &symbol) in table.cells.iter().enumerate() {
            count[symbol as usize] += 1;
            let is_next = |step: usize| table.cells.get(at + step) == Some(&symbol);
            has_run[symbol as usize] |= is_next(1) || is_next(table.width);
        }
        for at in edge(table.width, table.height) {
            on_edge[table.cells[at] as usize] += 1;
        }
        Self {
            count,
            on_edge,
            has_run,
        }
    }

    pub fn is_in_ring(&self, symbol: usize) -> bool {
        self.on_edge[symbol] >= FEWEST_IN_RING
    }

    fn inner(&self, symbol: usize) -> usize {
        self.count[symbol] - self.on_edge[symbol]
    }
}

/// Reads by the rule, unless the grid itself shows a room that the rule misses.
pub(super) fn guess(table: &Table) -> Guess {
    let spread = Spread::of(table);
    let meaning = |symbol: &String| by_rule(symbol).unwrap_or(Meaning::Floor);
    let plain = judge(table, &spread, table.symbols.iter().map(meaning).collect());
    if !is_made_of_cells(table, &spread) {
        return Guess {
            likeness: Likeness::NoMap,
            ..plain
        };
    }
    if let Some(meanings) = of_codes(table, &spread) {
        return judge(table, &spread, meanings);
    }
    let Some(floor) = ringed_symbol(&spread) else {
        return plain;
    };
    // Thick walls can outnumber the floor of a room, inside another wall or a margin.
    if plain.meanings[floor] == Meaning::Wall && 4 * plain.floor_inside >= spread.count[floor] {
        return plain;
    }
    let ringed = judge(table, &spread, round_floor(table, &spread, floor));
    let is_tiled = table.symbols[floor] == "-1";
    if ringed.likeness >= plain.likeness.max(Likeness::Room) || is_tiled {
        ringed
    } else {
        plain
    }
}

fn is_made_of_cells(table: &Table, spread: &Spread) -> bool {
    let mut kinds = 0;
    let mut in_words = 0;
    let edge_cells: usize = spread.on_edge.iter().sum();
    for (i, symbol) in table.symbols.iter().enumerate() {
        let count = spread.count[i];
        kinds += usize::from(count > 0);
        match number(symbol) {
            Some(value) if value.fract() != 0.0 && count > 0 => return false,
            // An outer wall may have any name, and in a small room it is most of the cells.
            None if 2 * spread.on_edge[i] > edge_cells => {}
            None if symbol.chars().count() > 3 && by_rule(symbol).is_none() => in_words += count,
            _ => {}
        }
    }
    (2..=MOST_SYMBOLS).contains(&kinds) && 2 * in_words < table.cells.len()
}

/// A meaning for each symbol, if they are codes of two characters. Walls, doors and furniture are
/// numbered alike, so a code is a wall if it is in the outer wall or lies beside itself.
fn of_codes(table: &Table, spread: &Spread) -> Option<Vec<Meaning>> {
    let names = &table.symbols[1..];
    let is_unusual = |name: &String| name.starts_with('0') || by_rule(name).is_none();
    let has_blank_floor = 5 * spread.count[0] >= table.cells.len();
    if !has_blank_floor || names.iter().any(|name| name.len() != 2) || !names.iter().any(is_unusual)
    {
        return None;
    }
    let mut all_solid = vec![Meaning::Wall; table.symbols.len()];
    all_solid[0] = Meaning::Floor;
    let mut meanings = vec![Meaning::Floor; table.symbols.len()];
    for place in Grid::plain(table, &all_solid).outer_walls() {
        meanings[table.cells[place] as usize] = Meaning::Wall;
    }
    for (meaning, &has_run) in meanings.iter_mut().zip(&spread.has_run).skip(1) {
        if has_run {
            *meaning = Meaning::Wall;
        }
    }
    Some(meanings)
}

/// The commonest inner symbol, apart from the one that most of the edge is made of.
fn ringed_symbol(spread: &Spread) -> Option<usize> {
    let symbols = 0..spread.count.len();
    let outer = symbols
        .clone()
        .max_by_key(|&symbol| spread.on_edge[symbol])?;
    let inner_cells: usize = symbols.clone().map(|symbol| spread.inner(symbol)).sum();
    let others = symbols.filter(|&symbol| symbol != outer);
    let floor = others.max_by_key(|&symbol| spread.inner(symbol))?;
    (4 * spread.inner(floor) >= inner_cells).then_some(floor)
}

/// The meanings if `floor` is the floor, and the symbols round it are walls.
fn round_floor(table: &Table, spread: &Spread, floor: usize) -> Vec<Meaning> {
    let in_ring = |symbol: usize| spread.is_in_ring(symbol);
    let is_letter = |symbol: usize| by_rule(&table.symbols[symbol]).is_none();
    let has_rule_walls = (0..table.symbols.len())
        .any(|symbol| in_ring(symbol) && by_rule(&table.symbols[symbol]) == Some(Meaning::Wall));
    let floor_name = table.symbols[floor].as_str();
    let mut meanings = Vec::new();
    for (symbol, name) in table.symbols.iter().enumerate() {
        let is_wall = if symbol == floor {
            false
        } else if number(name) == Some(0.0) {
            in_ring(symbol) || floor_name == "-1"
        } else if is_letter(symbol) {
            // Where the outer walls are letters, so are the inner ones.
            in_ring(symbol) || (!has_rule_walls && spread.has_run[symbol])
        } else {
            !is_floor_by_rule(name)
        };
        meanings.push(if is_wall {
            Meaning::Wall
        } else {
            Meaning::Floor
        });
    }
    meanings
}

/// How much like a map the table is with these meanings.
pub(super) fn judge(table: &Table, spread: &Spread, meanings: Vec<Meaning>) -> Guess {
    let commonest = |meaning: Meaning| {
        let symbols = (0..meanings.len()).filter(|&symbol| meanings[symbol] == meaning);
        let present = symbols.filter(|&symbol| spread.count[symbol] > 0);
        present.max_by_key(|&symbol| spread.count[symbol])
    };
    let (Some(floor), Some(wall)) = (commonest(Meaning::Floor), commonest(Meaning::Wall)) else {
        let likeness = Likeness::Table;
        return Guess {
            meanings,
            likeness,
            floor_inside: 0,
        };
    };
    let cells = table.cells.len();
    let kinds = spread.count.iter().filter(|&&count| count > 0).count();
    let share_of_both = (spread.count[floor] + spread.count[wall]) as f64 / cells as f64;
    let floor_share = spread.inner(floor) as f64 / ((table.width - 2) * (table.height - 2)) as f64;
    let has_much_floor = floor_share >= 0.4;
    let areas = Grid::plain(table, &meanings).areas();
    let is_walled = areas.is_closed() || areas.is_nearly_closed();

    // Any table has a commonest symbol. It takes more to believe in a floor that the rule does not know.
    let has_known_floor = is_floor_by_rule(&table.symbols[floor]);
    let is_credible = if has_known_floor {
        let is_plain = (share_of_both >= 0.6 || has_much_floor) && kinds <= 5 + cells / 8;
        is_plain || (is_walled && floor_share >= 0.2 && kinds <= 12)
    } else {
        (share_of_both >= 0.8 && kinds <= 8) || (has_much_floor && cells >= 100)
    };
    let likeness = if !is_credible {
        Likeness::Table
    } else if areas.is_closed() {
        Likeness::ClosedRoom
    } else if areas.is_nearly_closed() {
        Likeness::Room
    } else if has_known_floor && share_of_both >= 0.6 {
        Likeness::Grid
    } else {
        Likeness::Table
    };
    let floor_inside = if is_walled {
        spread.count[floor]
    } else {
        areas.enclosed_cells()
    };
    Guess {
        meanings,
        likeness,
        floor_inside,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walls(rows: &str) -> (String, Likeness) {
        let table = Table::of(rows);
        let guess = guess(&table);
        let symbols = table.symbols.iter().zip(guess.meanings);
        let walls = symbols.filter(|(_, meaning)| *meaning == Meaning::Wall);
        (
            walls.map(|(name, _)| name.as_str()).collect(),
            guess.likeness,
        )
    }

    #[test]
    fn the_grid_wins_over_the_rule() {
        for (rows, expected) in [
            ("WWWWW/W..PW/W.BBW/W...W/WWWWW", "WB"),
            ("00220/1   0/1 3 0/00000", "0213"),
            ("00000/01110/01110/00000", "0"),
            ("#####/#---#/#-P-#/#####", "#"),
        ] {
            assert_eq!(
                walls(rows),
                (expected.into(), Likeness::ClosedRoom),
                "{rows}"
            );
        }
    }

    #[test]
    fn the_rule_holds_where_the_grid_does_not_gainsay_it() {
        assert_eq!(walls("11111/12221/10001/12221/11111").0, "12");
        assert_eq!(
            walls("00000/00100/00000/00000"),
            ("1".into(), Likeness::Grid)
        );
        assert_eq!(
            walls("0000000/0111110/0100010/0111110/0000000/0000000").0,
            "1"
        );
        assert_eq!(walls("#S#####/#..WW.#/#.....#/#######").0, "#");
    }
}
