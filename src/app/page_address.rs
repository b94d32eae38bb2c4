//! The address of a teacher's own copy of the web page, with which the desktop's links begin.

use crate::translation::translated;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Far more than any page needs, in characters.
const LONGEST: usize = 2000;
const NOT_AN_ADDRESS: &str =
    english!("That is not a web address. Copy it from the top of your browser.");

/// A whole address, without a `#`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PageAddress(String);

impl PageAddress {
    /// Reads one as it is typed or pasted. The error is for the user.
    pub fn parse(typed: &str) -> Result<Self, &'static str> {
        // It may be a link to some scene, and each link brings its own.
        let address = typed.split('#').next().unwrap_or_default().trim();
        if address.len() > LONGEST {
            return Err(tr!("That is too long for the address of a page."));
        }
        let (scheme, rest) = match address.split_once("://") {
            Some((scheme, rest)) => (scheme.to_ascii_lowercase(), rest),
            // Browsers leave out the `https://` when they show an address.
            None if looks_like_a_site(host_of(address)) => ("https".into(), address),
            None => return Err(translated(NOT_AN_ADDRESS)),
        };
        let host = host_of(rest);
        if host.contains('@') {
            return Err(tr!(
                "Leave out the name and password before the @. Every link would show them."
            ));
        }
        let has_a_place = match scheme.as_str() {
            "http" | "https" => is_host(host),
            "file" => rest.len() > host.len() + 1,
            _ => false,
        };
        if !has_a_place || rest.contains(char::is_control) {
            return Err(translated(NOT_AN_ADDRESS));
        }
        // In a message, a space would end the link.
        Ok(Self(format!("{scheme}://{}", rest.replace(' ', "%20"))))
    }
}

/// The computer's name, from what comes after the `://`.
fn host_of(rest: &str) -> &str {
    rest.split(['/', '?']).next().unwrap_or_default()
}

fn is_host(host: &str) -> bool {
    let is_allowed = |symbol: char| symbol.is_alphanumeric() || ".-_:[]".contains(symbol);
    host.contains(char::is_alphanumeric) && host.chars().all(is_allowed)
}

/// As `school.example` does, and the name of the page's own file does not.
fn looks_like_a_site(host: &str) -> bool {
    host.contains('.') && !host.ends_with(".html")
}

impl TryFrom<String> for PageAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text)
    }
}

impl fmt::Display for PageAddress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
