//! The window's own settings, which belong to no scene. Most are remembered from one run to the next.

use super::PageAddress;
use crate::optics::Engine;
use crate::stage::Theme;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    /// In percent.
    pub text_size: u16,
    /// Its code. Until the user chooses one, it is the system's.
    pub language: Option<String>,
    /// What the desktop's links begin with. A page knows its own address.
    pub page_address: Option<PageAddress>,
    /// Not remembered: it leaves much out, and the next user should see everything.
    #[serde(skip)]
    pub engine: Engine,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            text_size: 100,
            language: None,
            page_address: None,
            engine: Engine::Fast,
        }
    }
}

impl Settings {
    pub const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];

    /// Settings that cannot be read are not worth a complaint: the usual ones apply.
    pub fn from_toml(text: &str) -> Self {
        toml::from_str(text)
            .ok()
            .filter(|settings: &Self| Self::TEXT_SIZES.contains(&settings.text_size))
            .unwrap_or_default()
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("TOML can hold the settings")
    }
}
