//! The one line for the user, at the bottom of the window.

/// Seconds after which good news gives way to the hint, once something else redraws the window.
const NEWS_SECONDS: f64 = 8.0;

#[derive(Clone, Debug)]
pub(super) struct Message {
    pub text: String,
    /// An error stays until it is dismissed.
    pub is_error: bool,
    since: f64,
}

#[derive(Debug, Default)]
pub(super) struct Messages {
    showing: Option<Message>,
    now: f64,
}

impl Messages {
    pub fn showing(&self) -> Option<&Message> {
        self.showing.as_ref()
    }

    pub fn set_time(&mut self, now: f64) {
        self.now = now;
        self.showing
            .take_if(|message| !message.is_error && now - message.since > NEWS_SECONDS);
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.show(text.into(), false);
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.show(text.into(), true);
    }

    fn show(&mut self, text: String, is_error: bool) {
        if !text.is_empty() {
            let text = crate::formats::printable(&text);
            self.showing = Some(Message {
                text,
                is_error,
                since: self.now,
            });
        }
    }

    pub fn has_error(&self) -> bool {
        self.showing().is_some_and(|message| message.is_error)
    }

    pub fn clear(&mut self) {
        self.showing = None;
    }
}
