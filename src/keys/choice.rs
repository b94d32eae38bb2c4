//! Settings that are one of a few words, spelt the same in files, flags and menus.

/// An enum whose values have names.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// The word in files and flags.
    fn name(self) -> &'static str;

    /// The words in menus, in the user's language.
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

/// Declares a [`Choice`], whose first value is the default. After `for`, it only names the values
/// of an enum that is declared elsewhere.
macro_rules! choices {
    ($(#[$doc:meta])* $kind:ident { $($(#[$value_doc:meta])* $value:ident = $name:literal, $label:literal;)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind { $($(#[$value_doc])* $value,)+ }

        impl Default for $kind {
            fn default() -> Self {
                <Self as $crate::keys::Choice>::ALL[0]
            }
        }

        choices! { for $kind { $($value = $name, $label;)+ } }
    };
    (for $kind:ident { $($value:ident = $name:literal, $label:literal;)+ }) => {
        impl $crate::keys::Choice for $kind {
            const ALL: &'static [Self] = &[$(Self::$value),+];

            fn name(self) -> &'static str {
                match self { $(Self::$value => $name,)+ }
            }

            fn label(self) -> &'static str {
                match self { $(Self::$value => $crate::translation::translated($label),)+ }
            }
        }

        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                output.serialize_str($crate::keys::Choice::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let text: String = serde::Deserialize::deserialize(input)?;
                $crate::keys::Choice::parse(&text).map_err(serde::de::Error::custom)
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str($crate::keys::Choice::name(*self))
            }
        }
    };
}
pub(crate) use choices;
