//! What a link opens, and the address that a browser shows.

use crate::document::Document;
use crate::formats::{link, toml};
use crate::render::export::Moment;

/// A scene with more walls than this would hold up each edit, and hardly fit a link.
const MOST_WALLS: usize = 20_000;

/// What a link opens.
pub enum Linked {
    Moment(Box<Moment>),
    Lesson(Box<Document>),
    /// By its short link, so that it stays the built-in one, with all that follows it.
    BuiltInLesson(String),
}

impl Linked {
    /// The link from its `#` on, or why there can be none.
    pub fn fragment(&self) -> Result<String, String> {
        self.packed_by(link::write)
    }

    /// The same for a saved web page, which holds more.
    pub fn fragment_for_a_page(&self) -> Result<String, String> {
        self.packed_by(link::write_for_page)
    }

    fn packed_by(&self, pack: fn(&str) -> Result<String, String>) -> Result<String, String> {
        match self {
            Self::Moment(moment) => pack(&moment.toml()),
            Self::Lesson(lesson) => pack(&toml::write_lesson(lesson)?),
            Self::BuiltInLesson(link) => Ok(link.clone()),
        }
    }

    /// What to say once its link is on the clipboard.
    pub fn copied(&self) -> &'static str {
        match self {
            Self::Moment(_) => tr!("Copied a link to this very moment."),
            Self::Lesson(_) | Self::BuiltInLesson(_) => tr!("Copied a link to the whole lesson."),
        }
    }
}

/// What an address opens.
#[derive(Clone, Debug)]
pub enum Address {
    Short(String),
    Whole(Box<Document>),
}

impl Address {
    /// From its `#` on.
    pub fn fragment(&self) -> String {
        let link = match self {
            Self::Short(link) => Some(link.clone()),
            Self::Whole(document) if document.wall_count() > MOST_WALLS => None,
            Self::Whole(document) => toml::write_with_play(document)
                .and_then(|text| link::write(&text))
                .ok(),
        };
        link.unwrap_or(link::TOO_LARGE.into())
    }
}

/// Where an address goes in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryEntry {
    /// Back returns to the address before it.
    New,
    /// It takes the place of the address before it.
    Same,
}
