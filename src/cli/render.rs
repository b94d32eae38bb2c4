//! `sightline render`: a picture or a film.

use super::args::Render;
use super::output::{extension, spare_source, write_export};
use crate::app::Loaded;
use crate::document::Kind;
use crate::render::export::{Export, Film, Moment, Plot};
use crate::scene::Pin;
use crate::stage::Look;

impl Render {
    pub(super) fn run(self) -> Result<(), String> {
        let kind = extension(&self.output);
        if !["png", "svg", "gif"].contains(&kind.as_str()) {
            return Err(format!(
                "cannot write {}: expected a name that ends in .png, .svg or .gif",
                self.output.display()
            ));
        }
        if kind != "gif" && (self.seconds.is_some() || self.sweep) {
            return Err("--seconds and --sweep are for a .gif".into());
        }
        let usual_size = if kind == "gif" {
            [800, 400]
        } else {
            [1280, 720]
        };
        let moment = self.moment(self.size.unwrap_or(usual_size))?;
        super::tell_what_is_left_out(self.engine.choice);
        let export = match kind.as_str() {
            "png" => Export::Png(moment),
            "svg" => Export::Svg(moment),
            _ => {
                let plot = if self.sweep { Plot::Sweep } else { Plot::Walk };
                Export::Gif(Box::new(Film::new(
                    moment,
                    plot,
                    self.seconds.unwrap_or(6.0),
                )))
            }
        };
        write_export(export, &self.output)
    }

    fn moment(&self, [width, height]: [u32; 2]) -> Result<Moment, String> {
        let Loaded {
            document,
            world,
            file,
        } = self.scene.open(0)?;
        if document.kind != Kind::Screenshot {
            spare_source(file.as_ref(), &self.output)?;
        }
        let look = Look {
            theme: self.theme,
            engine: self.engine.choice,
            ..Look::of_size(width, height)
        };
        let mut moment = Moment::of(document, world, look);
        if let Some(panes) = self.pane {
            moment.show_panes(panes);
        }
        if let Some(ray) = self.pin {
            moment.aids.pin = Some(Pin::Ray(ray));
        }
        if moment.aids.pin.is_some() || moment.aids.sweep.is_some() {
            let stage = moment.stage();
            let count = stage.cast().columns.len();
            if let Some(ray) = self.pin
                && ray as usize >= count
            {
                return Err(format!(
                    "cannot pin ray {ray}: the rays are numbered 0 to {}",
                    count - 1
                ));
            }
            // The picture holds its scene, which may be opened at another width.
            stage.fit(&mut moment.aids);
        }
        Ok(moment)
    }
}
