//! Settings that are one of a few words, spelt the same in files, flags and menus.

/// An enum whose values have names.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// The word in files and flags.
    fn name(self) -> &'static str;

    /// The words in menus.
    fn label(self) -> &'static str;

    /// Reads a name in any letter case, with a space, `_` or `-` between its words.
    fn parse(text: &str) -> Result<Self, String> {
        let word = text.trim().to_lowercase().replace([' ', '_'], "-");
        Self::ALL
            .iter()
            .copied()
            .find(|choice| choice.name() == word)
            .ok_or_else(|| {
                let names: Vec<_> = Self::ALL
                    .iter()
                    .map(|choice| format!("`{}`", choice.name()))
                    .collect();
                format!(
                    "unknown value `{text}`, expected one of {}",
                    names.join(", ")
                )
            })
    }
}

/// Declares a [`Choice`]. The first value is the default.
macro_rules! choices {
    ($(#[$doc:meta])* $kind:ident { $($(#[$value_doc:meta])* $value:ident = $name:literal, $label:literal;)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String")]
        pub enum $kind { $($(#[$value_doc])* #[serde(rename = $name)] $value,)+ }

        impl $crate::scene::Choice for $kind {
            const ALL: &'static [Self] = &[$(Self::$value),+];

            fn name(self) -> &'static str {
                match self { $(Self::$value => $name,)+ }
            }

            fn label(self) -> &'static str {
                match self { $(Self::$value => $label,)+ }
            }
        }

        impl Default for $kind {
            fn default() -> Self {
                <Self as $crate::scene::Choice>::ALL[0]
            }
        }

        impl TryFrom<String> for $kind {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                $crate::scene::Choice::parse(&text)
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str($crate::scene::Choice::name(*self))
            }
        }
    };
}
pub(crate) use choices;
