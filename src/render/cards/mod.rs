//! The cards under the panes, which work through the numbers; and the banners over them.

mod area;
mod banner;
mod crossing;
mod formulas;
mod grid_walk;
mod level_view;
mod notice;
mod pieces;
mod pixel;
mod plot;
mod search;
mod side_view;
mod sweep;
mod texture;

use super::paragraph::{Paragraph, ROW_HEIGHT, largest_size};
use super::sum::Sum;
use crate::figure::{Align, Figure, Ink};
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::scene::Secret;
use crate::stage::{Card, Palette, Stage};

/// A number for a sum, or the "?" in its place while it is hidden.
fn told(stage: &Stage, secret: Secret, number: f64) -> Sum {
    Sum::printed(stage.tell(secret, number))
}

/// The same for a number that has no name of its own.
fn result(stage: &Stage, number: f64) -> Sum {
    Sum::printed(stage.tell_result(number))
}

/// A card that is being written. Its positions are units from its top left corner.
struct Sheet<'a> {
    stage: &'a Stage,
    palette: Palette,
    figure: Figure,
    size: DVec2,
    /// Lines wait here with their rows, since each one's place depends on the length of all.
    lines: Vec<(usize, Ink, String)>,
}

/// The margin of a card's text.
const LEFT: f64 = 16.0;
/// With no more pixels than this to a unit, nobody could read a card.
const SMALLEST_UNIT: f64 = 0.2;

/// The height of the first line, and the step to the next where there is room.
const FIRST_LINE: f64 = 48.0;
const LINE_STEP: f64 = 22.5;
/// No line is nearer than this to the bottom of the card.
const BOTTOM: f64 = 12.0;
/// The height that holds two rows of a title or a label.
const TWO_ROWS: f64 = 34.0;

impl Sheet<'_> {
    /// Text that wraps within `room`, and is made smaller if that is not enough.
    fn fit(&mut self, at: DVec2, room: DVec2, size: f64, ink: Ink, words: &str) {
        Paragraph::fitted(words, size, room).draw(&mut self.figure, at, Align::Left, ink);
    }

    /// The room from `x` to the right margin.
    fn room(&self, x: f64, height: f64) -> DVec2 {
        dvec2(self.size.x - LEFT - x, height)
    }

    /// Text that has only one row, between others.
    fn text(&mut self, x: f64, y: f64, size: f64, ink: Ink, words: impl AsRef<str>) {
        self.fit(dvec2(x, y), self.room(x, 0.0), size, ink, words.as_ref());
    }

    fn title(&mut self, words: impl AsRef<str>) {
        self.title_within(self.size.x - 2.0 * LEFT, words.as_ref());
    }

    fn title_within(&mut self, width: f64, words: &str) {
        let room = dvec2(width, TWO_ROWS);
        self.fit(dvec2(LEFT, 22.0), room, 14.5, self.palette.text, words);
    }

    /// The name of the eye, in the margin to its left.
    fn name_the_eye(&mut self, right_end: DVec2, size: f64) {
        // Translators: at most 5 letters.
        let name = Paragraph::fitted(tr!("eye"), size, dvec2(right_end.x - 4.0, 0.0));
        name.draw(
            &mut self.figure,
            right_end,
            Align::Right,
            self.palette.faint,
        );
    }

    /// Line `row` of six. They must come in order.
    fn line(&mut self, row: usize, ink: Ink, words: impl Into<String>) {
        self.lines.push((row, ink, words.into()));
    }

    /// A long line wraps, and pushes the later ones down. On a full card the gaps between them
    /// close, and only then do the letters shrink. Returns the height of each line's first row.
    fn write_lines(&mut self) -> Vec<f64> {
        let lines = std::mem::take(&mut self.lines);
        let width = self.size.x - 2.0 * LEFT;
        let wrapped = |size| -> Vec<Paragraph> {
            let wrap = |(_, _, words): &(_, _, String)| Paragraph::wrapped(words, size, width);
            lines.iter().map(wrap).collect()
        };
        // What is left for the gaps.
        let spare = |size: f64| {
            let height: f64 = wrapped(size).iter().map(Paragraph::height).sum();
            (self.size.y - BOTTOM - FIRST_LINE).max(0.0) + ROW_HEIGHT * size - height
        };
        let size = largest_size(14.0, |size| {
            spare(size) >= 0.0 && wrapped(size).iter().all(|line| line.width() <= width)
        });
        let gap = |pair: &[(usize, Ink, String)]| {
            LINE_STEP * (pair[1].0 - pair[0].0) as f64 - ROW_HEIGHT * size
        };
        let gaps: Vec<f64> = lines.windows(2).map(gap).chain([0.0]).collect();
        let share_kept = (spare(size) / gaps.iter().sum::<f64>().max(1.0)).clamp(0.0, 1.0);

        let mut heights = Vec::new();
        let mut y = FIRST_LINE;
        for (i, line) in wrapped(size).iter().enumerate() {
            let middle = dvec2(LEFT, y + line.extra_height() / 2.0);
            line.draw(&mut self.figure, middle, Align::Left, lines[i].1);
            heights.push(y);
            y += line.height() + share_kept * gaps[i];
        }
        heights
    }
}

/// The gaps between the panes, the cards, and any banner.
pub(super) fn figures(stage: &Stage) -> impl Iterator<Item = Figure> {
    let layout = &stage.layout;
    let mut figures = vec![gaps(stage)];
    if layout.card_unit > SMALLEST_UNIT {
        for (&card, &area) in stage.cards.iter().zip(&layout.cards) {
            figures.push(figure_of(stage, card, area));
        }
    }
    figures.extend(turn_line(stage));
    figures.extend(notice::figure(stage));
    figures.extend(banner::figure(stage));
    figures.into_iter()
}

/// Under cards that take turns: which are showing, and how to see the others.
fn turn_line(stage: &Stage) -> Option<Figure> {
    let layout = &stage.layout;
    let shelf = layout.shelf?;
    let first = layout.first_card + 1;
    let last = layout.first_card + layout.cards.len();
    let count = layout.card_count;
    let which = if first == last {
        tr!("Card {number} of {count}.", number = first, count)
    } else {
        tr!("Cards {first} to {last} of {count}.", first, last, count)
    };
    let how = stage
        .look
        .device
        .pick(tr!("Click for the next."), tr!("Tap for the next."));
    let words = format!("{which} {how}");
    let size = shelf.size() / layout.card_unit;
    let middle = dvec2(size.x / 2.0, size.y - 10.0);
    let mut figure = Figure::local(shelf, layout.card_unit);
    let line = Paragraph::fitted(&words, 14.0, dvec2(size.x - 8.0, 0.0));
    line.draw(&mut figure, middle, Align::Center, stage.palette.accent);
    Some(figure)
}

/// The gaps, with a grip on the divider where that can be dragged.
fn gaps(stage: &Stage) -> Figure {
    let layout = &stage.layout;
    let mut figure = Figure::new(stage.look.area, stage.look.unit);
    for &gap in &layout.gaps {
        figure.block(gap, stage.palette.chrome);
    }
    if let Some(divider) = layout.divider
        && stage.look.is_live
    {
        let grip = if layout.is_stacked {
            dvec2(36.0, 2.0)
        } else {
            dvec2(2.0, 36.0)
        };
        let half = grip * stage.look.unit / 2.0;
        figure.block(
            [divider.center() - half, divider.center() + half],
            stage.palette.faint,
        );
    }
    figure
}

pub(super) fn figure_of(stage: &Stage, card: Card, area: Bounds) -> Figure {
    let unit = stage.layout.card_unit;
    let mut sheet = Sheet {
        stage,
        palette: stage.palette,
        figure: Figure::local(area, unit),
        size: area.size() / unit,
        lines: Vec::new(),
    };
    let paper = [dvec2(2.0, 4.0), sheet.size - dvec2(2.0, 0.0)];
    sheet.figure.block(paper, stage.palette.card);
    match (card, stage.pick()) {
        (Card::Plot, _) => plot::draw(&mut sheet),
        (Card::Area, _) => area::draw(&mut sheet),
        (_, None) => {}
        (Card::Sweep, Some(pick)) => sweep::draw(&mut sheet, pick.ray, &pick.column),
        (Card::Formulas, Some(pick)) => pixel::draw(&mut sheet, pick),
        (Card::SideView, Some(pick)) => pieces::draw(&mut sheet, pick),
        (Card::Texture, Some(pick)) => texture::draw(&mut sheet, pick),
        (Card::Candidates, Some(_)) => search::nearest(&mut sheet),
        (Card::Crossing, Some(pick)) => crossing::draw(&mut sheet, &pick.column),
        (Card::Boxes, Some(_)) => search::savings(&mut sheet),
        (Card::GridWalk, Some(pick)) => grid_walk::draw(&mut sheet, &pick.column),
    }
    sheet.write_lines();
    sheet.figure
}
