//! Sightline in somebody's article: what a link asks for after its scene, and the `<iframe>` for one.

use super::{Action, FileAction, Linked};
use crate::figure::escaped;
use crate::keys::Choice;
use crate::lessons::{Control, Step};
use crate::stage::Theme;
use crate::translation;
use std::fmt;

/// The end of a link such as `#pillar&embed&controls=fov,rays&theme=light`.
#[derive(Clone, Debug, Default)]
pub(super) struct LinkOptions {
    /// There are no menus, and no status line.
    pub is_embed: bool,
    /// These take the place of the usual ones.
    pub controls: Option<Vec<Control>>,
    pub theme: Option<Theme>,
    /// Its code.
    pub language: Option<&'static str>,
}

impl LinkOptions {
    /// Takes all that it can from the link, and tells of a name that it does not know.
    pub fn read(link: &str) -> (Self, Result<(), String>) {
        let mut options = Self::default();
        let mut outcome = Ok(());
        for option in link.replace("%2C", ",").split('&').skip(1) {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            let taken = options.take(key, value);
            outcome = outcome.and(taken.map_err(|why| format!("In this link's `{key}`: {why}")));
        }
        (options, outcome)
    }

    fn take(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "embed" => self.is_embed = true,
            "theme" => self.theme = Some(Theme::parse(value)?),
            "language" => self.language = Some(translation::language_called(value)?),
            "controls" => {
                let controls = self.controls.insert(Vec::new());
                for name in value.split_terminator(',') {
                    controls.push(Control::parse(name)?);
                }
            }
            // The rest belongs to the scene.
            _ => {}
        }
        Ok(())
    }

    /// Whether a lesson shows only its step's picture, with nothing hidden. The article has the words.
    pub fn is_a_figure(&self) -> bool {
        self.is_embed && self.controls.is_some()
    }

    pub fn controls_of<'a>(&'a self, step: &'a Step) -> &'a [Control] {
        self.controls.as_ref().unwrap_or(&step.controls)
    }

    /// An embed keeps to its scene, whatever key is pressed.
    pub fn allows(&self, action: &Action) -> bool {
        match action {
            Action::File(FileAction::NewWalls | FileAction::PlayOn) => true,
            Action::File(_) | Action::ToggleEditor | Action::Toggle(_) => !self.is_embed,
            Action::Lesson(_) => !self.is_a_figure(),
            _ => true,
        }
    }
}

pub fn language_of_link(link: &str) -> Option<&'static str> {
    LinkOptions::read(link).0.language
}

/// The present moment, as a figure for an article.
pub struct EmbedCode {
    pub(super) moment: Linked,
    pub(super) title: String,
    pub(super) controls: Vec<Control>,
    pub(super) theme: Theme,
}

impl EmbedCode {
    /// The HTML for the page at this address, and what to say once it is copied.
    pub fn write(&self, address: Option<impl fmt::Display>) -> Result<(String, String), String> {
        let (address, news) = match address {
            Some(address) => (
                address.to_string(),
                tr!("Copied the HTML for a figure in your article."),
            ),
            None => (
                "sightline.html".into(),
                tr!("Copied the HTML for a figure in your article. Put sightline.html beside it."),
            ),
        };
        let names: Vec<_> = self.controls.iter().map(|each| each.name()).collect();
        let options = format!("&embed&controls={}&theme={}", names.join(","), self.theme);
        let link = escaped(&(address + &self.moment.fragment()? + &options));
        let title = escaped(&self.title);
        let html = format!(
            r#"<iframe title="{title}" width="100%" height="480" style="border: 0" loading="lazy" src="{link}"></iframe>"#
        );
        Ok((html, news.into()))
    }
}
