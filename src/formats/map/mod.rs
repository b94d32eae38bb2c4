//! Imports a map from whatever file holds it, in three steps.
//!
//! | Step | Files |
//! |---|---|
//! | **Find** every table of symbols | `tokens`, `arrays` and `flat` in code; `lines` and `cut` in text; `picture`; `dialect` and `tiled` |
//! | **Read** one with a legend | `legend` and `doors` guess it; `cells` and `grid`, or `segments`, make the walls |
//! | **Decide** which is the map, or ask | `decide` |
//!
//! The `map` key of a scene file is no import: `in_scene` takes the same steps, and never guesses.

mod arrays;
mod cells;
mod cut;
mod decide;
mod dialect;
mod doors;
mod flat;
mod grid;
mod in_scene;
mod legend;
mod lines;
mod picture;
mod segments;
mod table;
mod textures;
mod tiled;
mod tokens;

pub(super) use in_scene::walls;

use super::ReadError;
use super::images::Files;
use super::words::{listed, quoted};
use crate::document::{Candidate, Choices, Document, Import, Kind, Meaning};
use crate::keys::limits;
use crate::scene::Scene;
use cells::Cells;
use decide::{ReadAs, Weighed};
use dialect::Dialect;
use legend::Likeness;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use table::{Table, number};

const NO_MAP: &str = "this is not a scene or a map: expected three rows or more of walls (`#` or digits) and floor (`.`, `0` or blanks)";

/// A name is cut off here. The line above a map, which may give its name, can be of any length.
const LONGEST_NAME: usize = 30;

/// A table, and where it stands in its file.
#[derive(Clone)]
struct Found {
    name: String,
    /// Counted from 1.
    lines: Range<usize>,
    /// Whether it is in brackets or quotes.
    is_in_code: bool,
    /// Whether it is all that the file holds, a title aside.
    is_alone: bool,
    table: Table,
}

pub(super) fn read_text(
    text: &str,
    extension: &str,
    mut import: Import,
    files: Files,
) -> Result<Document, ReadError> {
    let dialect = Dialect::of(text, extension);
    let all = decide::candidates(text, dialect)?;
    if dialect == Some(Dialect::Cub) && import.original.textures.is_none() {
        import.original.textures = Some(textures::read(|key| dialect::header(text, key), files)?);
    }
    let mut document = read(&all, decide::decide(&all), dialect, import)?;
    if let Some(import) = &document.import
        && let Some(chosen) = import.chosen
    {
        document
            .notes
            .extend(note_on_edge(text, &all[chosen], import));
    }
    if let Some(dialect) = dialect {
        document
            .notes
            .extend(dialect.read_headers(text, &mut document.scene));
    }
    if !document.notes.is_empty() {
        document.notes = vec![document.notes.join(" ")];
    }
    Ok(document)
}

/// `None` if the picture is not of flat colours.
pub(super) fn read_picture(bytes: &[u8], import: Import) -> Result<Option<Document>, ReadError> {
    let Some(table) = picture::table(bytes)? else {
        return Ok(None);
    };
    let guess = picture::guess(&table);
    let found = Found {
        name: "picture".into(),
        lines: 0..0,
        is_in_code: false,
        is_alone: true,
        table,
    };
    let is_sure = picture::is_surely_a_map(&found.table, &guess);
    let only = Weighed {
        found,
        reading: ReadAs::Cells(guess.meanings),
        likeness: guess.likeness,
    };
    read(&[only], is_sure.then_some(0), None, import).map(Some)
}

/// Reads the candidate that the user chose, or else the `sure` one.
fn read(
    all: &[Weighed],
    sure: Option<usize>,
    dialect: Option<Dialect>,
    mut import: Import,
) -> Result<Document, ReadError> {
    let choices = import.original.choices.clone();
    import.candidates = all.iter().map(|one| describe(one, dialect)).collect();
    import.likeliest = decide::ranked(all);
    // Whoever gives a legend has said that the one table is a map.
    let only = (all.len() == 1 && !choices.legend.is_empty()).then_some(0);
    let chosen = match &choices.map {
        Some(key) => named(key, &import.candidates),
        None => sure.or(only),
    };
    let Some(chosen) = chosen else {
        return Err(refusal(all, import));
    };
    let one = &all[chosen];
    let (scene, mut notes) = match &one.reading {
        ReadAs::Segments(_) if !choices.legend.is_empty() => {
            return Err("rows of segments have no legend".into());
        }
        ReadAs::Segments(segments) => segments::scene(segments, choices.transpose)?,
        ReadAs::Cells(meanings) => read_cells(one, meanings, dialect, &mut import)?,
    };
    if choices.map.is_none() {
        notes.splice(0..0, note_on_choice(all, chosen, &import.candidates));
    }
    import.chosen = Some(chosen);
    let mut document = Document::new(scene, Kind::TextMap);
    document.notes = notes;
    document.import = Some(Arc::new(import));
    Ok(document)
}

fn read_cells(
    one: &Weighed,
    meanings: &[Meaning],
    dialect: Option<Dialect>,
    import: &mut Import,
) -> Result<(Scene, Vec<String>), ReadError> {
    let choices: &Choices = &import.original.choices;
    if dialect == Some(Dialect::Cub) && choices.legend.is_empty() {
        Cells::new(&one.found.table, meanings, dialect).check_one_start(one.found.lines.start)?;
    }
    let transposed = choices.transpose.then(|| one.found.table.transposed());
    let mut cells = Cells::new(
        transposed.as_ref().unwrap_or(&one.found.table),
        meanings,
        dialect,
    );
    cells.choose(choices);
    let textures = import.original.textures.clone().unwrap_or_default();
    let mut scene = Scene {
        walls: Arc::new(cells.walls(&textures.images)?),
        images: textures.images.clone(),
        particles: vec![cells.start()?.into()],
        ..Scene::default()
    };
    let mut notes = cells.guesses(choices);
    if let Some(image) = textures.images.find("sprite") {
        let mut sprites = cells.sprites(image);
        scene.sprites.extend(sprites.by_ref().take(limits::SPRITES));
        if sprites.next().is_some() {
            let most = limits::grouped(limits::SPRITES);
            notes.push(format!(
                "Put a sprite on only the first {most} of the `2` cells."
            ));
        } else if !scene.sprites.is_empty() {
            notes.push("Put a sprite on each `2`.".into());
        }
    }
    notes.extend(note_on_top_row(&one.found));
    if one.likeness < Likeness::ClosedRoom && choices.legend.is_empty() {
        notes.push("The map is open at its edge.".into());
    }
    import.legend = cells.legend();
    Ok((scene, notes))
}

fn describe(one: &Weighed, dialect: Option<Dialect>) -> Candidate {
    let Found {
        name, lines, table, ..
    } = &one.found;
    let (name, size, sketch) = match &one.reading {
        ReadAs::Segments(walls) => (
            "segments",
            format!("{} walls", walls.len()),
            segments::sketch(walls),
        ),
        ReadAs::Cells(meanings) => (
            if name.is_empty() { "grid" } else { name },
            format!("{} × {} cells", table.width, table.height),
            Cells::new(table, meanings, dialect).sketch(),
        ),
    };
    Candidate {
        name: name.into(),
        line: (lines.start > 0).then_some(lines.start),
        size,
        sketch,
    }
}

/// The place of the candidate with this name or number.
fn named(key: &str, candidates: &[Candidate]) -> Option<usize> {
    match key.parse::<usize>() {
        Ok(number) => number
            .checked_sub(1)
            .filter(|&place| place < candidates.len()),
        Err(_) => candidates
            .iter()
            .position(|one| one.name.eq_ignore_ascii_case(key)),
    }
}

/// The error carries the candidates, if there are any worth asking about.
fn refusal(all: &[Weighed], import: Import) -> ReadError {
    let message = match &import.original.choices.map {
        Some(key) if !all.is_empty() => format!("there is no map `{key}` in this file"),
        _ if !all.iter().any(Weighed::is_worth_asking) => return NO_MAP.into(),
        _ if all.len() == 1 => "cannot tell whether this is a map".into(),
        _ => "cannot tell which part of this file is the map".into(),
    };
    ReadError {
        undecided: Some(Arc::new(import)),
        ..message.into()
    }
}

/// A row of units or of names may stand above a sheet's numbers.
fn note_on_top_row(found: &Found) -> Option<String> {
    let table = &found.table;
    let (top, rest) = table.cells.split_at(table.width);
    let is_number = |&symbol: &u32| number(&table.symbols[symbol as usize]).is_some();
    let heads: BTreeSet<&u32> = top.iter().filter(|&&symbol| symbol != 0).collect();
    let first = heads.first()?;
    let stands_apart = !heads
        .iter()
        .any(|&head| is_number(head) || rest.contains(head));
    (stands_apart && rest[..table.width].iter().any(is_number)).then(|| {
        format!(
            "Read the row that starts with {} as the top of the map. If it gives units or names, delete it.",
            quoted([table.symbols[**first as usize].as_str()])
        )
    })
}

/// An open map may have lost rows that are written in some other way. So this names the lines
/// just above and below it that have its walls' symbols in them.
fn note_on_edge(text: &str, one: &Weighed, import: &Import) -> Option<String> {
    if one.likeness == Likeness::ClosedRoom {
        return None;
    }
    let lines: Vec<&str> = text.lines().collect();
    let has_walls = |number: &usize| {
        let mut walls = import
            .legend
            .iter()
            .filter(|entry| entry.meaning == Meaning::Wall);
        let line = lines.get(number - 1).unwrap_or(&"");
        walls.any(|wall| line.contains(&wall.symbol))
    };
    let read = &one.found.lines;
    let mut left_out: Vec<usize> = (1..read.start).rev().take_while(has_walls).collect();
    left_out.reverse();
    left_out.extend((read.end..).take_while(has_walls));
    let shown = |&number: &usize| format!("line {number} (`{:.40}`)", lines[number - 1].trim());
    let shown = listed(left_out.iter().map(shown).collect());
    (!left_out.is_empty())
        .then(|| format!("Left out {shown}: a row is read only if it is written like the others."))
}

/// Says which part of a file was read, unless that was all of it, or its one table and called a map.
fn note_on_choice(all: &[Weighed], chosen: usize, candidates: &[Candidate]) -> Option<String> {
    let found = &all[chosen].found;
    let is_other = |&place: &usize| {
        all[place].found.lines != found.lines || all[place].found.table != found.table
    };
    let others: Vec<usize> = (0..all.len()).filter(is_other).collect();
    let read = format!(
        "Read `{}` from line {}",
        candidates[chosen].name, found.lines.start
    );
    if others.is_empty() && all[chosen].is_segments() {
        return Some("Read each row as a wall: x1 y1 x2 y2.".into());
    }
    if others.is_empty() {
        let note = format!("Read the map from line {}.", found.lines.start);
        return (!found.is_vouched_for()).then_some(note);
    }
    let labels: Vec<String> = others
        .iter()
        .map(|&place| {
            format!(
                "`{}` (line {})",
                candidates[place].name, all[place].found.lines.start
            )
        })
        .collect();
    Some(format!("{read}, and left out {}.", listed(labels)))
}
