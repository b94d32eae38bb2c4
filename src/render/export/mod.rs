//! Things to take home, as bytes: pictures, films and tables.

mod film;
mod grid;
mod limits;
mod palette;
mod tables;
mod worksheet;

pub use film::{Film, Plot};
pub use grid::grid_csv;
pub use tables::{cast_csv, pieces_csv, visible_json};
pub use worksheet::Worksheet;

use super::{Painter, map, marks, view};
use crate::document::Document;
use crate::figure::{Frame, Svg};
use crate::formats::{screenshot, toml};
use crate::scene::{Aids, Panes, State};
use crate::stage::{Asked, Look, Stage};
use crate::world::World;
use std::io::{self, Write};

/// A moment that is kept for exporting, while the program goes on.
#[derive(Clone, Debug)]
pub struct Moment {
    pub world: World,
    pub state: State,
    pub aids: Aids,
    /// Its area starts at (0, 0).
    pub look: Look,
}

/// A file that is yet to be made.
pub enum Export {
    Png(Moment),
    Svg(Moment),
    /// The table of every wall that the inspected rays show.
    Csv(Moment),
    Gif(Box<Film>),
    Worksheet(Box<Worksheet>),
}

impl Export {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Png(_) => "png",
            Self::Svg(_) => "svg",
            Self::Csv(..) => "csv",
            Self::Gif(_) => "gif",
            Self::Worksheet(_) => "html",
        }
    }

    /// Writes the next part of the file, and returns the share that is done. Call it until that
    /// is 1; between calls, show progress or give up.
    pub fn write_some(&mut self, out: &mut dyn Write) -> io::Result<f32> {
        match self {
            Self::Png(moment) => {
                limits::picture(moment)?;
                write_png(out, moment.size(), &moment.pixels(), Some(moment.toml()))?
            }
            Self::Svg(moment) => {
                limits::picture(moment)?;
                out.write_all(moment.svg()?.as_bytes())?;
            }
            Self::Csv(moment) => {
                let stage = moment.stage();
                pieces_csv(out, stage.cast(), stage.light.as_ref())?;
            }
            Self::Gif(film) => return film.write_frame(out),
            Self::Worksheet(worksheet) => return worksheet.write_some(out),
        }
        Ok(1.0)
    }
}

impl Moment {
    /// A document as it opens, with its step's answer not yet shown. `world` is what it shows.
    pub fn of(document: Document, world: World, mut look: Look) -> Self {
        if let Some(step) = document.step() {
            look.asked = Asked::by(step, &world);
        }
        Self {
            world,
            state: document.state,
            aids: document.switches.aids,
            look,
        }
    }

    pub fn size(&self) -> [u32; 2] {
        self.look.area.size().as_uvec2().to_array()
    }

    /// Shows both panes, or one of them bare, whatever the scene's own switch says.
    pub fn show_panes(&mut self, panes: Panes) {
        match panes {
            Panes::Both | Panes::Walk => self.world.edit(|scene| scene.view.panes = panes),
            Panes::Map | Panes::View => self.look.bare = Some(panes),
        }
    }

    /// As a scene file that reopens at this moment. That has no step, so it lists what the step hid.
    pub fn toml(&self) -> String {
        let mut aids = self.aids.clone();
        aids.hide.extend(&self.look.asked.secrets);
        toml::write_moment(self.world.scene(), &self.state, &aids)
    }

    /// The picture, row by row.
    pub fn pixels(&self) -> Vec<u32> {
        self.painted(&mut Painter::default(), Painter::paint)
    }

    /// The picture laid out, with its rays cast.
    pub fn stage(&self) -> Stage {
        let Self {
            world,
            state,
            aids,
            look,
        } = self.clone();
        Stage::once(&world, state, aids, look)
    }

    fn painted(
        &self,
        painter: &mut Painter,
        paint: fn(&mut Painter, &Stage, &mut Frame),
    ) -> Vec<u32> {
        let [width, height] = self.size().map(|side| side as usize);
        let mut pixels = vec![0; width * height];
        let stage = self.stage();
        paint(
            painter,
            &stage,
            &mut Frame {
                pixels: &mut pixels,
                width,
            },
        );
        pixels
    }

    /// All shapes, unless the ground has light, fog, textures or sprites: that goes in as a picture.
    pub fn svg(&self) -> io::Result<String> {
        let [width, height] = self.size();
        let svg = Svg::new(width, height, &self.world.scene().title);
        Ok(self.drawn_on(svg)?.finish())
    }

    fn drawn_on(&self, mut svg: Svg) -> io::Result<Svg> {
        let stage = self.stage();
        if stage.layout.is_inset
            || map::needs_pixels(&stage)
            || (view::needs_pixels(&stage) && !stage.layout.views.is_empty())
        {
            let mut png = Vec::new();
            write_png(
                &mut png,
                self.size(),
                &self.painted(&mut Painter::default(), Painter::paint_ground),
                None,
            )?;
            svg.image(&png);
        } else {
            stage
                .map
                .iter()
                .for_each(|&viewport| svg.figure(&map::plain_ground(&stage, viewport)));
            stage
                .views
                .iter()
                .for_each(|pane| svg.figure(&view::columns(&stage, pane)));
        }
        marks(&stage).for_each(|figure| svg.figure(&figure));
        Ok(svg)
    }
}

fn write_png(
    out: &mut dyn Write,
    [width, height]: [u32; 2],
    pixels: &[u32],
    scene_toml: Option<String>,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    if let Some(text) = scene_toml {
        writer.write_text_chunk(&screenshot::chunk(text))?;
    }
    writer.write_image_data(bytemuck::cast_slice(pixels))?;
    Ok(writer.finish()?)
}
